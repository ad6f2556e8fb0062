import type { Scope } from "../../index/vault-reader";
import { pictureAt } from "../players/pictures";
import { type Public, publicValue } from "../players/public-text";
import type { Character } from "../sheets/character";
import type { GameTypes } from "../sheets/contract";

/** All that a handout is drawn from. */
export interface HandoutProps<T extends GameTypes = GameTypes> {
  sheet: Public<T["sheet"]>;
  /** The path of a picture. */
  portrait?: string;
}

export const forPlayers = ({ vault }: Scope, { sheet, path }: Character): HandoutProps => ({
  sheet: publicValue(sheet),
  portrait: sheet.image && pictureAt({ vault, path }, sheet.image),
});
