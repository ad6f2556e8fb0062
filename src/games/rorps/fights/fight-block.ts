import { encounterBlock, markFields, type WrittenFight } from "../../../schema/blocks/fight-block";
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { dictionary } from "../../../schema/dictionary-field";
import type { Field } from "../../../schema/field";
import { list } from "../../../schema/list-field";
import { type Infer, record } from "../../../schema/record-field";
import { choice, flag, name, whole } from "../../../schema/scalar-fields";
import { once } from "../../../text/values";
import { DAMAGE_RATINGS } from "../rules/tables";
import { PLAY_STATE, sheetBlock } from "../sheets/sheet-block";

/** One turn's damage to a combatant. A tie is one turn. */
const tallyFields = () => ({
  hurt: whole(0, MAX_COUNT),
  /** Ouch Points before that damage. */
  before: whole(0, MAX_COUNT),
  /** Some of it is from a blow of the turn itself, whose stun roll waits for the end of a tie. */
  struck: flag(),
  /** The stun already rolled against. */
  rolledFor: choice(["splat", "knocked out", "fallen"]),
  /** That roll failed, and gave the condition. */
  stunned: flag(),
});

/** The tally of a turn that the marker has left. `due` says that Back left its stun roll unmade. */
const otherTurnFields = () => ({
  round: whole(1, MAX_COUNT),
  initiative: whole(-99, 99),
  ...tallyFields(),
  due: flag(),
});

const ownMarkFields = () => ({
  ...markFields(),
  skill: name(),
  /** Taken so far this turn. */
  actions: whole(0, 99),
  spentOddity: flag(),
  /** The hit that waits to be rated is a free attack's. */
  freeHit: flag(),
  /** Felled within their own tie, which leaves them this round's turn. */
  lastBlow: flag(),
  ...tallyFields(),
  otherTurns: list(record(otherTurnFields())),
});

export type OtherTurn = Infer<typeof otherTurnFields>;
export type RorpsMarks = Infer<typeof ownMarkFields>;

const forecastFields = () => ({
  damage: whole(1, DAMAGE_RATINGS.length),
  tactics: dictionary(record({ weapon: name(), skill: name() })),
});

export const fightBlock = once((): Field<WrittenFight> =>
  encounterBlock(sheetBlock(), PLAY_STATE, record(ownMarkFields()), record(forecastFields())),
);
