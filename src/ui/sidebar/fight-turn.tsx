import type { VNode } from "preact";
import type { FightBlock } from "../../index/block";
import { attempt, Refusal } from "../../index/refusal";
import { fightOf } from "../../play/fights/fight";
import { endFight, nextTurn, verdict } from "../../play/fights/turns";
import { gameOf } from "../../play/game";
import { capitalise } from "../../text/names";
import { Button } from "../controls/buttons";
import { NoteLink } from "../controls/layout";
import { Root } from "../view/root";
import type { ViewContext } from "../view/view-context";

/** Whose turn it is. It acts as the fight's tracker does, and shares its undo steps. */
export function FightTurn({ outer, block }: { outer: ViewContext; block: FightBlock }): VNode {
  const view = outer.at(outer.vault.handleOf(block), undefined, block.path);
  const fight = attempt(() => fightOf(view.vault, gameOf(block), block));
  const link = <NoteLink path={block.path}>{block.name ?? "Fight"}</NoteLink>;
  const classes = `oc-desk-turn oc-${block.game.id}`;
  if (fight instanceof Refusal)
    return (
      <Root view={view} class={classes}>
        <small>
          {link}: {fight.message}
        </small>
      </Root>
    );
  const over = verdict(fight);
  const question = view.services.viewsOf(fight.game).question?.(fight)?.text;
  return (
    <Root view={view} label="Running fight" class={classes}>
      <div class="oc-who">
        <div class="oc-about">
          Round {fight.state?.round} · {link}
        </div>
        <b>{question ?? (over ? capitalise(over) : fight.current && `${fight.current.name} is up`)}</b>
      </div>
      <Button
        label={over && !question ? "End fight" : "Next turn"}
        class="oc-primary"
        next={1}
        onClick={() => view.act((transaction) => (over && !question ? endFight : nextTurn)(transaction, block))}
      />
    </Root>
  );
}
