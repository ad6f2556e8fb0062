import type { VNode } from "preact";
import { count } from "../../../../markdown/line";
import { Button } from "../../../../ui/controls/buttons";
import { plainOptions, Select, SlotInput } from "../../../../ui/controls/fields";
import { NearMiss, useOffer } from "../../../../ui/sheets/offers";
import { slot } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import { buy, priceText, type Purchase, purchases, similarSkill } from "../../prep/advance";
import type { RorpsCharacter } from "../../types";

const PURCHASE = slot<string | undefined>(undefined);
const NEW_NAME = slot("");

export function Advance({ hero }: { hero: RorpsCharacter }): VNode {
  const view = useView();
  const all = purchases(hero.sheet);
  const describe = (purchase: Purchase): string => `${purchase.label}, ${priceText(purchase)}`;
  const named = all.filter(({ names }) => names);
  const choice = useOffer(PURCHASE, plainOptions(named.map(describe)));
  const chosen = named.find((purchase) => describe(purchase) === choice.value);
  const name = view.get(NEW_NAME);
  const buyChosen = (certain: boolean): void => {
    const typed = view.get(NEW_NAME);
    if (chosen) view.act((transaction) => buy(transaction, hero, chosen, typed, certain), NEW_NAME);
  };
  const similar = chosen?.names === "skills" && similarSkill(hero.sheet, name);
  return (
    <div class="oc-section">
      <small>
        {count(hero.sheet.stuffPoints ?? 0, "Stuff Point")} and {hero.sheet.yen} Yen to spend.
        {all.length === 0 && " That buys nothing yet."}
      </small>
      <div class="oc-row">
        {all.map(
          (purchase) =>
            !purchase.names && (
              <Button
                label={`Buy ${describe(purchase)}`}
                taps="first"
                onClick={() => view.act((transaction) => buy(transaction, hero, purchase))}
              >
                {purchase.label} <small>{priceText(purchase)}</small>
              </Button>
            ),
        )}
      </div>
      {named.length > 0 && (
        <div class="oc-row">
          <Select bare label="Something new" {...choice} />
          <SlotInput label="Called" slot={NEW_NAME} class="oc-wide" onEnter={() => buyChosen(false)} />
          <Button label="Buy" taps="first" disabled={!chosen} onClick={() => buyChosen(false)} />
        </div>
      )}
      {similar && <NearMiss similar={similar} onCertain={() => buyChosen(true)} />}
    </div>
  );
}
