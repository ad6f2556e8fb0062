/** What happens to notes without the plugin. */

const copyPath = (path, mark) => path.replace(/\.md$/, `${mark}.md`);

const EVENTS = {
  "conflict copy of": {
    detail: (random) => random.pick([" (conflicted copy)", ".sync-conflict-20270305-193000-ABCDEFG"]),
    run: ({ host }, path, mark) => host.write(copyPath(path, mark), host.read(path)),
  },
  "retitle note": {
    detail: (random) => ` ${random.between(2, 9)}`,
    run: ({ host }, path, mark) => host.disk(copyPath(path, mark)) ?? host.rename(path, copyPath(path, mark)),
  },
  "type a name over in": {
    detail: (random, vault) => vault.name(random),
    run: ({ host }, path, name) => host.write(path, host.read(path).replace(/(?<=-char\nname: ).*/, name)),
  },
};

export const OUTSIDE_EVENTS = Object.keys(EVENTS);

/** It befalls the open note, or the one that a sync most often finds changed: the running session's. */
export function outsideEvent(random, vault, event, open, notes) {
  const session = Object.keys(notes).find((path) => notes[path].includes("odd-coffee-session:"));
  return { event, path: (random.chance(0.4) && session) || open, detail: EVENTS[event].detail(random, vault) };
}

export async function happen(device, { event, path, detail }) {
  if (device.host.disk(path) === null) return false;
  await device.clock.finish(EVENTS[event].run(device, path, detail));
  return true;
}
