export { hurt } from "./damage";
