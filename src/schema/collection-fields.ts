import type { Field } from "./field";

export type Fields<T> = { [K in keyof Required<T>]: Field<NonNullable<T[K]>> };
