/** The parts of Advance that both games share. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { quote } from "../../text/names";
import { Button } from "../controls/buttons";
import type { Slot } from "../view/slots";
import { useView } from "../view/view-context";

interface Choice {
  /** Empty when what was chosen is no longer on offer. */
  value: string;
  options: [string, string][];
  onChange: (value: string) => void;
}

/** A choice that starts at the first offer. If that offer goes, no other takes its place until the user picks one. */
export function useOffer(picked: Slot<string | undefined>, offers: [string, string][]): Choice {
  const view = useView();
  const chosen = view.get(picked) ?? offers[0]?.[0];
  useLayoutEffect(() => {
    if (view.get(picked) === undefined && chosen) view.keep(picked, chosen);
  });
  const value = offers.find(([offer]) => offer === chosen)?.[0] ?? "";
  const options: Choice["options"] = value ? offers : [["", "Choose…"], ...offers];
  return { value, options, onChange: (offer) => view.set(picked, offer) };
}

export const NearMiss = ({ similar, onCertain }: { similar: string; onCertain: () => void }): VNode => (
  <div class="oc-row">
    <small>The sheet already has {quote(similar)}.</small>
    <Button label="It is different: add it" taps="first" onClick={onCertain} />
  </div>
);
