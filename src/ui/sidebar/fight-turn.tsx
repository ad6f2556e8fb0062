import type { VNode } from "preact";
import { blockId, type FightBlock, type PartyBlock } from "../../index/block";
import { distance } from "../../index/candidates";
import { attempt, Refusal } from "../../index/refusal";
import { fightOf } from "../../play/fights/fight";
import { endFight, nextTurn, verdict } from "../../play/fights/turns";
import { gameOf } from "../../play/game";
import { nearestParties } from "../../play/party/party";
import { capitalise } from "../../text/names";
import { Button } from "../controls/buttons";
import { NoteLink } from "../controls/layout";
import { runningFights } from "../fights/find-fights";
import { Root } from "../view/root";
import type { ViewContext } from "../view/view-context";

/** The running fight of this note, or else the party's: the one last played in, or the nearest. */
export function fightInPlay({ vault, path, services }: ViewContext, party?: PartyBlock): FightBlock | undefined {
  const last = services.results.lastFight(vault);
  const isTheirs = (fight: FightBlock): boolean => {
    const parties = nearestParties({ vault, path: fight.path }, [fight.game]);
    return !party || parties.length === 0 || parties.includes(party);
  };
  const fights = runningFights(vault, last);
  const far = (fight: FightBlock): number => (fight === last ? -1 : distance(path, fight.path));
  return fights.find((fight) => fight.path === path) ?? fights.filter(isTheirs).sort((a, b) => far(a) - far(b))[0];
}

/** Whose turn it is. It acts as the fight's tracker does, and shares its undo steps. */
export function FightTurn({ outer, block }: { outer: ViewContext; block: FightBlock }): VNode {
  const view = outer.at(blockId(block), undefined, block.path);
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
