/** Those for whom the table would not clap, for as long as they stay down, and whatever they come to be called. */
import * as z from "zod/mini";
import type { Handles } from "../../index/handles";
import { optional } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";
import { gameOf } from "../../play/game";
import { pleaOf } from "../../play/players/public-view";
import { characterIn } from "../../play/sheets/character";
import { lastingSlot } from "../view/slots";
import type { ViewContext } from "../view/view-context";

/** Their sheets, which are stored by their handles. */
class Sheets {
  constructor(
    private all: Handles,
    readonly handles: string[],
  ) {}

  toJSON(): string[] {
    return this.handles.map((handle) => this.all.spell(handle));
  }
}

const LET_GO = lastingSlot<Sheets | undefined>("sheets let go", undefined, ({ handles }) =>
  z.pipe(
    z.array(z.string()),
    z.transform(
      (ids) =>
        new Sheets(
          handles,
          ids.map((id) => handles.of(id)),
        ),
    ),
  ),
);

/** A sheet that is being typed in may not be readable, which is no sign of life. */
function hasRisen(vault: VaultReader, handle: string): boolean {
  const sheet = vault.blockAt(handle);
  const hero = sheet && optional(() => characterIn(vault, gameOf(sheet), sheet));
  return hero !== undefined && !pleaOf(hero);
}

/** The serials of their sheets. */
export function thoseLetGo(view: ViewContext): number[] {
  const { vault } = view;
  const { handles = [] } = view.get(LET_GO) ?? {};
  const down = handles.filter((handle) => !hasRisen(vault, handle));
  if (down.length < handles.length) view.keep(LET_GO, new Sheets(vault.vaultIndex.handles, down));
  return down.flatMap((handle) => vault.blockAt(handle)?.serial ?? []);
}

export function letGo(view: ViewContext, serials: number[]): void {
  const { vault } = view;
  const sheets = [...thoseLetGo(view), ...serials].flatMap((serial) => vault.lookUp(keys.serial(serial)));
  view.set(
    LET_GO,
    new Sheets(
      vault.vaultIndex.handles,
      sheets.map((sheet) => vault.handleOf(sheet)),
    ),
  );
}
