/** The id of a twin's view is a handle, and then its serial. */
import type { Handles } from "../../index/handles";
import type { Place } from "../../index/places";
import { blockWording, type Occurrences } from "../../play/rolls/occurrences";

const SUFFIX = /\n#(-?\d+)$/;

export const suffixOf = ({ serial }: { serial: number }): string => (serial === 0 ? "" : `\n#${serial}`);

export const withoutSuffix = (id: string): string => id.replace(SUFFIX, "");

/** The id of the view that `storedId` gave this for. */
export const loadedId = (stored: string, handles: Handles): string =>
  handles.of(withoutSuffix(stored)) + (SUFFIX.exec(stored)?.[0] ?? "");

/** A restart numbers twins afresh, in the order of their note. Undefined for one that has been deleted. */
export function storedId(id: string, handles: Handles, occurrences: Map<Place, Occurrences>): string | undefined {
  const handle = withoutSuffix(id);
  const { place, wording = "" } = handles.spotOf(handle) ?? {};
  const [, language, text = ""] = /^(\S+-roll):\n([^]*)/.exec(wording) ?? [];
  const written = (place && occurrences.get(place))?.twins(language ? blockWording(language, text) : wording) ?? [];
  const serial = Number(SUFFIX.exec(id)?.[1] ?? 0);
  const ordinal = written.length === 0 ? serial : written.findIndex((twin) => twin.serial === serial);
  return ordinal < 0 ? undefined : handles.spell(handle) + suffixOf({ serial: ordinal });
}
