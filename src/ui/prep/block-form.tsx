/** The dialog that inserts or edits a roll or a fight, with its odds as they would be. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BlockOf, FightBlock } from "../../index/block";
import { attempt, Refusal } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { fightOf } from "../../play/fights/fight";
import type { Game } from "../../play/game";
import { fenceFor } from "../../play/prep/adventure";
import {
  blockInForm,
  draftBlock,
  firstFight,
  type FormKind,
  partyOrNobody,
  saveEdits,
} from "../../play/prep/block-form";
import { catchUp, changesTo, type Edited, pick, settled } from "../../play/prep/three-way";
import { quote, spellKey } from "../../text/names";
import { DialogFooter, openDialog, useUnsaved } from "../controls/dialog";
import { TextField } from "../controls/form-parts";
import { ForecastView } from "../fights/forecast";
import type { Origin } from "../view/dispatcher";
import type { Services } from "../view/services";
import { useView, type ViewContext } from "../view/view-context";
import { ClashChoice } from "./builder-parts";
import { FightFields } from "./fight-form";
import { insertInNote } from "./insert";
import { RollFields, rollOdds } from "./roll-form";

type Written = { name?: string };

const NOUNS = { roll: "roll", encounter: "fight" };

function fightOdds(view: ViewContext, game: Game, block: FightBlock): VNode {
  if (!block.value?.party?.length || !block.value.foes?.length)
    throw new Refusal("A fight needs someone on each side.");
  return (
    <div inert>
      <ForecastView fight={fightOf(view.vault, game, block)} views={view.services.viewsOf(game)} />
    </div>
  );
}

/** Refuses a block that would not work. */
function oddsOf(view: ViewContext, game: Game, draft: BlockOf<FormKind>): VNode {
  if (!draft.value) throw new Refusal(draft.problems[0]?.message ?? "");
  return draft.kind === "roll" ? rollOdds(view, game, draft.value) : fightOdds(view, game, draft);
}

function firstValue(view: ViewContext, game: Game, kind: FormKind): object {
  if (kind === "roll") return view.services.viewsOf(game).firstRoll(partyOrNobody(view, game));
  const fight = firstFight(view, game);
  return { name: unusedName(view.vault, draftBlock(game, kind, view.path, fight), "Fight"), ...fight };
}

interface Props {
  game: Game;
  kind: FormKind;
  origin: Origin;
  block?: BlockOf<FormKind>;
  close: () => void;
}

function BlockForm({ game, kind, origin, block, close }: Props): VNode {
  const view = useView();
  const { services, vault } = view;
  const found = block && attempt(() => blockInForm(vault, block));
  const latest = found instanceof Refusal ? undefined : found;
  const path = latest?.path ?? view.path;
  const [first] = useState(() => block?.value ?? firstValue(view, game, kind));
  const inNote: Written = latest?.value ?? first;
  const [entered, setEntered] = useState<Edited<Written>>({ base: first, written: first });
  const { written, clashes } = catchUp(entered, inNote, "by key");
  const edits = changesTo(inNote, written);
  useUnsaved(Object.keys(edits).length > 0);
  const change = (more: object): void =>
    setEntered((last) => {
      const form = catchUp(last, inNote, "by key");
      // To edit a key again is to keep one's own change.
      return { base: { ...form.base, ...pick(inNote, Object.keys(more)) }, written: { ...form.written, ...more } };
    });

  const draft = draftBlock(game, kind, path, written);
  const odds = attempt(() => {
    if (found instanceof Refusal) throw found;
    if (clashes[0]) throw new Refusal(`Meanwhile, ${quote(spellKey(clashes[0].key))} was changed in the note.`);
    const isNewName = kind === "encounter" && draft.name !== latest?.name;
    if (isNewName && draft.name && unusedName(vault, draft, draft.name) !== draft.name)
      throw new Refusal("Another fight in this note has that name.");
    return oddsOf(view, game, draft);
  });
  const submit = (): ReturnType<typeof insertInNote> =>
    block
      ? services.dispatcher.act(origin, (transaction) => saveEdits(transaction, block, edits))
      : insertInNote(services, path, fenceFor(game, kind, written), written.name ?? "Scene");
  const Fields = kind === "roll" ? RollFields : FightFields;
  return (
    <>
      <div class="oc-form oc-block-form">
        <TextField label="Name" value={written.name} onChange={(name) => change({ name })} />
        <Fields game={game} written={written} change={change} />
        {!(odds instanceof Refusal) && (
          <div class="oc-form-odds" role="group" aria-label="Odds">
            {odds}
          </div>
        )}
      </div>
      {clashes.length > 0 && (
        <ClashChoice settle={(keepMine) => setEntered(settled(entered, inNote, "by key", keepMine))} />
      )}
      <DialogFooter
        label={block ? "Save" : "Insert"}
        blocked={odds instanceof Refusal ? odds.message : undefined}
        submit={submit}
        close={close}
      />
    </>
  );
}

/** Edits `block`, or with none inserts a new one in the note that is being looked at. */
export const openBlockForm = (
  services: Services,
  game: Game,
  kind: FormKind,
  origin: Origin,
  block?: BlockOf<FormKind>,
): void =>
  openDialog(services, {
    title: `${block ? "Edit" : "New"} ${game.title} ${NOUNS[kind]}`,
    path: block?.path ?? origin.lookedAt.path,
    class: `oc-${game.id}`,
    content: (close) => <BlockForm game={game} kind={kind} origin={origin} block={block} close={close} />,
  });
