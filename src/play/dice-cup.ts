import { count } from "../markdown/line";
import { type Die, realDie } from "./dice";
import { Refusal } from "./refusal";

export interface Throw {
  faces: number[];
  /** How the log introduces them. */
  called: "dice" | "table dice";
}

/** Where one action's dice come from: the faces that the referee typed, or else chance. */
export class DiceCup {
  constructor(
    readonly die: Die = realDie,
    /** Faces rolled by hand, as typed. Emptied once they are used. */
    public typed = "",
  ) {}

  /** `sides` may give each die a size of its own. */
  throw(dice: number, sides: number | number[] = 6): Throw {
    const sizes = Array.isArray(sides) ? sides : new Array<number>(dice).fill(sides);
    const typed = this.typed.trim();
    if (!typed) return { faces: sizes.map((size) => this.die(size)), called: "dice" };
    this.typed = "";
    const runTogether = /^\d+$/.test(typed) && sizes.every((size) => size <= 9);
    const faces = (runTogether ? [...typed] : typed.split(/[\s,;/+−–-]+/).filter(Boolean)).map(Number);
    const wrong = faces.findIndex((face, i) => !Number.isInteger(face) || face < 1 || face > (sizes[i] ?? Infinity));
    if (wrong >= 0)
      throw new Refusal(`Table dice must be faces from 1 to ${sizes[wrong] ?? sizes[0]}, with spaces between them.`);
    if (faces.length !== dice)
      throw new Refusal(`This roll takes ${count(dice, "die", "dice")}, and Table dice has ${faces.length}.`);
    return { faces, called: "table dice" };
  }
}
