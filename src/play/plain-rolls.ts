export { tooManyDice } from "./tables/notation";
