/** Runs in the page, which is asked for whole evenings so that no click costs a round trip. */
import { Device } from "./device.js";
import { enough } from "./enough.js";
import { Evening } from "./evening.js";
import { undo } from "./undo.js";
import { whole } from "./whole.js";

const LAWS = { undo, whole, enough };
let devices;

async function play(law, seed, script) {
  const evening = new Evening(devices, seed, script);
  return { evening, broken: await evening.play(LAWS[law]) };
}

/** Leaves out rounds, in ever smaller runs, for as long as the law is broken in the same way. */
async function shorten(law, seed, shortest) {
  for (const size of [12, 6, 3, 1, 1])
    for (let end = shortest.evening.rounds.size; end > 0; end -= size) {
      const kept = [...shortest.evening.rounds].filter((_, i) => i < end - size || i >= end);
      const tried = await play(law, seed, new Map(kept));
      if (tried.broken?.message === shortest.broken.message) shortest = tried;
    }
  return shortest;
}

window.laws = {
  async setUp(build) {
    devices = [await Device.create(build), await Device.create(build)];
  },

  async playEvening(law, seed, shortens) {
    const played = await play(law, seed);
    const { evening, broken } = played.broken && shortens ? await shorten(law, seed, played) : played;
    const failure = broken && {
      seed,
      kind: evening.kind,
      how: broken.message,
      details: broken.details,
      story: evening.story,
    };
    return { cases: played.evening.cases, failure };
  },
};
