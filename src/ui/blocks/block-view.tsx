/** Chooses what to draw for a block, and what to say when it cannot be drawn. */
import { type ComponentChildren, h, type VNode } from "preact";
import { type Block, hasPlaceholders, isNamed, type SheetBlock } from "../../index/block";
import { languageOf } from "../../index/languages";
import { attempt, Refusal, Waiting } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { isConflictCopy, keys } from "../../index/vault-index";
import { problemsOf, twinProblem } from "../../play/block-problems";
import { fightOf } from "../../play/fights/fight";
import { gameOf } from "../../play/game";
import { forPlayers } from "../../play/handouts/for-players";
import { rowsOf } from "../../play/party/party";
import { findCharacter, ownCharacter } from "../../play/sheets/character";
import { writtenRules } from "../../play/sheets/house-rules";
import { NO_NOTE } from "../../play/transactions/edit-plan";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import type { Problem } from "../../schema/field";
import type { Finding } from "../../schema/read-block";
import { AdventureView } from "../adventure/adventure";
import { Button } from "../controls/buttons";
import { EncounterView } from "../fights/encounter";
import { PartyView } from "../party/party";
import { openBlockForm } from "../prep/block-form";
import { ResultView } from "../rolls/result";
import { RollBlockView } from "../rolls/roll-block";
import { RollUnlisted, SWITCHES } from "../rolls/unlisted";
import { Root } from "../view/root";
import { useView, type ViewContext } from "../view/view-context";
import { BlockErrors, Notices } from "./problems";

interface Drawing {
  view: ViewContext;
  content: ComponentChildren;
  label?: string;
  look?: string;
  findings?: Finding[];
}

function drawSheet(view: ViewContext, block: SheetBlock, written: WrittenSheet, playedAt: string): Drawing {
  const game = gameOf(block);
  const character = written.character
    ? findCharacter(view, game, written.character)
    : ownCharacter(view.vault, game, block, playedAt);
  const form = written.view ?? character.sheet.view ?? "full";
  const { Sheet, Handout } = view.services.viewsOf(game);
  return {
    // Every view of one character shares its toggles, its result and its undo steps.
    view: view.at(view.vault.handleOf(character.block ?? block)),
    content:
      form === "handout"
        ? h(Handout, forPlayers(view, character))
        : h(Sheet, { character, compact: form === "compact" }),
    label: character.name,
    look: `is-${form}`,
    findings: written.character ? [] : character.notices,
  };
}

/** A sheet or party in the sidebar is played away from its own note. */
function draw(view: ViewContext, block: Block, written: object, playedAt: string): Drawing {
  const { kind } = block;
  const game = gameOf(block);
  const views = view.services.viewsOf(game);
  if (kind === "char") return drawSheet(view, block, written, playedAt);
  if (kind === "party")
    return {
      view,
      content: <PartyView block={block} members={rowsOf(view.vault, game, block, playedAt)} views={views} />,
    };
  if (kind === "encounter") {
    const fight = fightOf(view.vault, game, block);
    return { view, content: <EncounterView fight={fight} views={views} />, findings: fight.notices };
  }
  if (kind === "roll") {
    const offer = game.readRollBlock(written, view, view.get(SWITCHES));
    return { view, content: <RollBlockView written={written} offer={offer} views={views} />, findings: offer.notices };
  }
  if (kind === "adventure") return { view, content: <AdventureView block={block} /> };
  const inForce = writtenRules(view, game, block);
  return { view, content: [h(views.Screen, { rules: game.houseRules(inForce), written: inForce }), <ResultView />] };
}

/** A form can choose someone else for a name that leads nowhere. */
function EditInForm(): VNode | null {
  const { block, services, origin } = useView();
  if (!block?.path || (block.kind !== "roll" && block.kind !== "encounter")) return null;
  return <Button label="Edit" onClick={() => openBlockForm(services, gameOf(block), block.kind, origin, block)} />;
}

const A_TEMPLATE = "This block has a template's placeholder in it, so other blocks and rolls do not see it.";

const A_CONFLICT_COPY = "This note is a sync's conflict copy, so other notes do not see this block.";

function placeNotices({ vault }: ViewContext, block: Block): Problem[] {
  if (isConflictCopy(block.path)) return [{ severity: "notice", line: 0, message: A_CONFLICT_COPY }];
  if (block.kind !== "roll" && hasPlaceholders(block)) return [{ severity: "notice", line: 0, message: A_TEMPLATE }];
  if (!isNamed(block) || block.isDraft) return [];
  if (!block.path) return [{ severity: "notice", line: 0, message: NO_NOTE }];
  return vault.lookUp(keys.id(block)).length > 1 ? [twinProblem(block, unusedName(vault, block, block.name))] : [];
}

/** `lazy` lets the browser skip laying the block out while it is off screen. `suffix` sets it apart from its twins. */
export function blockView(
  outer: ViewContext,
  block: Block,
  { lazy = false, inNote = true, suffix = "", id = "" } = {},
): VNode {
  const own = outer.at(id || outer.vault.handleOf(block) + suffix, inNote ? block : undefined, block.path);
  const { value } = block;
  const drawing = value && attempt(() => draw(own, block, value, inNote ? block.path : outer.path));
  const classes = `oc-block oc-${block.game.id} oc-${block.kind}`;
  if (!drawing || drawing instanceof Refusal)
    return (
      <Root view={own} class={drawing instanceof Waiting ? classes : `${classes} has-trouble`}>
        <BlockErrors block={block} refusal={drawing}>
          {drawing?.details.unlisted && <RollUnlisted />}
          {drawing && !(drawing instanceof Waiting) && <EditInForm />}
        </BlockErrors>
      </Root>
    );
  const { view, content, label = block.name ?? languageOf(block), look = "", findings } = drawing;
  return (
    <Root
      view={view}
      label={label}
      class={`${classes} ${look} ${lazy && !view.services.page.viewState.has(view.id) ? "is-lazy" : ""}`}
    >
      {content}
      <Notices block={block} problems={[...placeNotices(view, block), ...problemsOf(block, findings)]} />
    </Root>
  );
}

/** With a memory of its own, so that nothing played in the note's block shows in it. */
export const DraftView = ({ draft }: { draft: Block }): VNode =>
  blockView(useView(), draft, { inNote: false, id: "draft" });
