/** When what the players were shown stops belonging to the present. */
import { optional } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";
import { gameOf } from "../game";
import { isRunning } from "../place/where";
import { ownCharacter } from "../sheets/character";
import type { Transaction } from "../transactions/transaction";
import { allOf } from "./known";
import { pleaOf } from "./public-view";

export interface Scene {
  /** The serials of the fights that are running. */
  fights: string;
  /** The running session, and each who is marked absent. */
  arrivals: Set<string>;
}

/** It is read from the notes, so that a change counts whether it was clicked, typed or synced. */
export function sceneOf(vault: VaultReader): Scene {
  const { games, sessions } = vault.vaultIndex;
  vault.asked.add(keys.session);
  const fights = games.flatMap((game) => allOf(vault, game, "encounter")).filter(isRunning);
  const absent = games
    .flatMap((game) => allOf(vault, game, "party"))
    .flatMap(({ serial, value }) => value?.absent?.map((name) => `${serial} ${name}`) ?? []);
  return {
    fights: fights
      .map(({ serial }) => serial)
      .sort()
      .join(),
    arrivals: new Set([sessions.key(), ...absent].filter(Boolean)),
  };
}

export const isNewScene = (before: Scene, now: Scene): boolean =>
  before.fights !== now.fights || [...now.arrivals].some((arrival) => !before.arrivals.has(arrival));

/** Whether a step that has been saved brought someone back, as a clap does. */
export const revives = (vault: VaultReader, { values }: Transaction): boolean =>
  [...values.keys()].some((before) => {
    if (before.kind !== "char") return false;
    const [was, is] = [before, vault.current(before)].map((sheet) =>
      optional(() => ownCharacter(vault, gameOf(sheet), sheet)),
    );
    return was && is && pleaOf(was) && !pleaOf(is);
  });
