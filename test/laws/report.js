const MOST_STORIES = 5;
const MOST_DETAILS = 14;

function groupsOf(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

const tell = ({ how, seed, story, details }) =>
  [
    `LAW_VAULT=${seed}: ${how}`,
    ...story.map((step) => `  ${step}`),
    ...details.slice(0, MOST_DETAILS).map((line) => `  ! ${line}`),
  ].join("\n");

/** The shortest story for each way that the law was broken and each kind of step, up to a few. */
export function describeFailures(failures) {
  const shortestFirst = failures.toSorted((a, b) => a.story.length - b.story.length);
  const stories = groupsOf(shortestFirst, ({ how }) => how).flatMap(([how, alike]) => {
    const told = groupsOf(alike, ({ kind }) => kind).slice(0, MOST_STORIES);
    const all = alike.map(({ seed, kind }) => `${seed} ${kind}`).join(", ");
    return [...told.map(([, [failure]]) => tell(failure)), `In all, ${how}: ${all}`];
  });
  return stories.join("\n\n");
}

export const tally = (cases) =>
  groupsOf(cases, (kind) => kind)
    .map(([kind, alike]) => `${kind} ${alike.length}`)
    .join(", ");
