export type { Scalar } from "./yaml-tree";
