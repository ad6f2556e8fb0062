export { otherAction, rateHit } from "./attacks";
