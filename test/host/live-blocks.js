// Finds what Live Preview renders. It runs on every keystroke, so it is one scan and not a full Markdown parse.
const PATTERNS = [
  // Frontmatter and comments are matched only to skip what they hold.
  /(?<![^])---\n[^]*?\n---$/,
  /%%(?!.*%%)[^]*?(?:%%|(?![^]))/,
  /(?<indent>[ \t]*(?:[-*+] +|\d+[.)] +)?)(?<fence>(?<mark>[`~])\k<mark>{2,})(?<info>[^`\n]*)$(?:(?<body>[^]*?)\n[ \t]*\k<fence>\k<mark>*[ \t]*$|[^]*)/,
  /(?<quote>>.*(?:\n>.*)*)/,
  /(?<table>[^|\n]*\|.*\n *\|? *:?-+:? *\|[-:| ]*$(?:\n.*\|.*)*)/,
  /(?<embed>!\[\[[^\]\n]+\]\] *)$/,
];
const BLOCK = new RegExp(`^(?:${PATTERNS.map((pattern) => pattern.source).join("|")})`, "gm");

export function findLiveBlocks(note, languages) {
  return [...note.matchAll(BLOCK)].flatMap(({ 0: text, index: from, groups }) => {
    const block = describe(groups, languages);
    return block ? [{ ...block, text, from, to: from + text.length }] : [];
  });
}

function describe({ indent, info, body, quote, table, embed }, languages) {
  if (table) return { kind: "table" };
  if (embed) return { kind: "embed" };
  if (quote) return /^> *\[!|^[> ]+(```|~~~)/m.test(quote) && { kind: "callout" };
  const language = info?.trim().split(/\s/)[0];
  if (body === undefined || !languages.has(language)) return null;
  // A block in a list keeps its indentation here, unlike in reading view.
  return { kind: "code", language, source: body.slice(1), isNested: indent !== "" };
}
