/** The game's kinds of block. Each schema is built on first use. */
import type { Kind } from "../../index/languages";
import { adventureBlock } from "../../schema/blocks/adventure-block";
import { partyBlock } from "../../schema/blocks/party-block";
import type { Field } from "../../schema/field";
import { once } from "../../text/values";
import { fightBlock } from "./fights/fight-block";
import { rollBlock } from "./rolls/roll-block";
import { houseRulesBlock } from "./sheets/house-rules-block";
import { sheetBlock } from "./sheets/sheet-block";

export { PLAY_STATE } from "./sheets/sheet-block";

export const BLOCKS: Record<Kind, () => Field<object>> = {
  char: sheetBlock,
  roll: rollBlock,
  encounter: fightBlock,
  party: once(partyBlock),
  rules: houseRulesBlock,
  adventure: once(adventureBlock),
};
