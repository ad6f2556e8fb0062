import type { VNode } from "preact";
import { linkTo, referenceTo } from "../../index/resolve";
import type { Fight } from "../../play/fights/contract";
import type { Team } from "../../play/fights/entrants";
import { join, setLeft } from "../../play/fights/comings-and-goings";
import { gameOf } from "../../play/game";
import { copyOf } from "../../play/prep/block-form";
import { MenuButton } from "../controls/icons";
import { pickCharacter } from "../controls/pickers";
import { openBlockForm } from "../prep/block-form";
import { useView } from "../view/view-context";

export function FightMenu({ fight: { game, block, departed, state } }: { fight: Fight }): VNode {
  const view = useView();
  const { services } = view;
  const add = (team: Team, linked: boolean) => (): void =>
    pickCharacter(services, [game], block.path, (sheet) =>
      view.act((transaction) => {
        const scope = { vault: transaction, path: block.path };
        const referTo = linked ? linkTo : team === "foes" ? copyOf : referenceTo;
        join(transaction, block, team, referTo(scope, sheet));
      }),
    );
  const edit = (): void => openBlockForm(services, gameOf(block), "encounter", view.origin, block);
  const canPin = Boolean(block.name && block.path);
  return (
    <MenuButton
      label="More"
      choices={[
        !state && { title: "Edit", icon: "pencil", choose: edit },
        { title: "Add a foe, as a fresh copy", icon: "copy-plus", choose: add("foes", false) },
        { title: "Add a foe, on its own sheet", icon: "file-plus", choose: add("foes", true) },
        { title: "Add to the party", icon: "user-plus", choose: add("party", false) },
        ...departed.map(({ name }) => ({
          title: `Bring back ${name}`,
          icon: "log-in",
          choose: () => view.act((transaction) => setLeft(transaction, block, name, false)),
        })),
        canPin && { title: "Pin", icon: "pin", choose: () => void services.panes.openSidebar(block) },
      ]}
    />
  );
}
