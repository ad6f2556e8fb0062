import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { rorps } from "../../games/rorps/game";
import { tmcrps } from "../../games/tmcrps/game";
import { attempt, Refusal } from "../../index/refusal";
import { scanNote } from "../../markdown/note";
import { passageAt } from "./passage";
import { publicText } from "./public-text";

const html = (part) =>
  typeof part === "string"
    ? part
    : part.picture
      ? `(${part.picture})`
      : `<${part.tag}>${part.parts.map(html).join("")}</>`;

/** What is sent from a note with its cursor at ‸, or with a selection between two of them. */
function sent(marked) {
  const note = scanNote(marked.replaceAll("‸", ""));
  const [from, to] = [marked.indexOf("‸"), marked.lastIndexOf("‸") - 1];
  const findPicture = (link) => (/^[\w ]+\.png$/.test(link) ? link : undefined);
  const selected = from < to ? { from, to } : passageAt(note, from);
  const parts = publicText(note, { games: [rorps, tmcrps], findPicture }, selected);
  return parts.map(html).join("").replace(/ +/g, " ").replace(/> /g, ">");
}

test.each([
  ["One\n\nT‸wo **bold**\nlines ^id\n\nThree", "<p>Two <strong>bold</>\nlines</>"],
  ["One\r\n\r\nTwo‸\r\n\r\nThree", "<p>Two</>"],
  ["One\n‸\nTwo", ""],
  ["- a\n- ‸b\n- c", "<ul><li><p>b</></></>"],
  [
    "> [!quote]- A *sign*\n> Keep ‸out\n>\n> > [!note]- Hush\n> > no",
    "<blockquote><h2>A <em>sign</></><p>Keep out</></>",
  ],
  ["‸The [[no|old\nmaid]] and [a man](no no.md#no)", "<p>The old\nmaid and [a man]</>"],
  ["‸| a |\n| - |\n%%| no |%%\n| b |‸", "<table><tr><td>a</></><tr><td>b</></></>"],
  ["See ![[ma‸p.png|200]] here", "<p>(map.png)</>"],
  ['‸![x](old%20map.png) <img src="b.png">', "<p>(old map.png) (b.png)</>"],
  ["| a | b |\n| - | - |\n| ‸1 | 2 |", "<table><tr><td>a</><td>b</></><tr><td>1</><td>2</></></>"],
  ["| a |\n| - |\n| ‸[[no|1]] | no |", "<table><tr><td>a</></><tr><td>1</></></>"],
  ["> | a | |\n> |-|-|\n> | ‸1 | 2 | no", "<blockquote><table><tr><td>a</><td></></><tr><td>1</><td>2</></></></>"],
  ["‸[[Killer|The butler]] and [a *friend*](Ghost.md)![^1]^[no]", "<p>The butler and a <em>friend</>!</>"],
  ["‸[The *butler*][killer] and [the cook][] [sic]", "<p>The <em>butler</>and the cook [sic]</>"],
  ["‸Out comes `dice: [[Traps]]` `= this.killer` `VIEW[killer]`!", "<p>Out comes !</>"],
  ["Out `dice: [[Tr‸aps]]` comes‸", "<p>comes</>"],
  ["‸`Password: fish` at `12:30`", "<p>Password: fish at 12:30</>"],
  ["```text\n‸Type `open: sesame`\n```", "<pre>Type `open: sesame`</>"],
  ["‸Give 110\\%% and `a key`!", "<p>Give 110%% and a key!</>"],
  ["‸Give 100%\n\nOr 110%%", "<p>Give 100%</>"],
  ["‸Ask [[#no]][no](#no) [Cook > no](Cook.md#no)", "<p>Ask Cook</>"],
  ["> [!gm]- Hush\n> In ‸here‸", "<blockquote><p>here</></>"],
  ["‸The inn`s door %% no `no` no %% is shut", "<p>The inn`s door is shut</>"],
  ["[[The mur‸derer|the butler]] bows‸", "<p>the butler bows</>"],
  ["‸Ask [[The mur‸derer|the butler]]", "<p>Ask</>"],
  ["[the butler](The%20mur‸derer.md) bows‸", "<p>bows</>"],
  ["‸[[Secrets/Folder/Butler]] and [[Secrets/Cook#Guilt]]", "<p>Butler and Cook</>"],
  ["[[Sec‸rets/Butler]] bows‸", "<p>Butler bows</>"],
  ["Type `%%` twice\n\n‸Yes", "<p>Yes</>"],
  ["Type this:\n\n    ‸`rorps: 2d6`", "<pre>`rorps: 2d6`</>"],
  ["‸Rain\n    `rorps: 2d6` falls", "<p>Rain\n falls</>"],
  ["‸Rain `rorps: 2d6 no\nno\n\nIt falls‸", "<p>Rain</><p>It falls</>"],
  ["```\nSTOP‸\n```", "<pre>STOP</>"],
])("%j sends %j", (marked, expected) => expect(sent(marked)).toBe(expected));

test.each([
  "‸Yes%% no %%‸",
  "‸Yes\n\n> [!gm]- no\n> no‸",
  "> [!gm]- no\n> n‸o\nno\n\nYes‸",
  "‸Yes\n\n- > [!gm]- no\n  > no\n\n[no]: no.md‸",
  "‸Yes\n\n<div>\n> [!gm]- no\n</div>‸",
  "‸Yes<details><!-- </details> -->\n\nno\n\n</details>‸",
  '‸Yes<b title="a > b" hidden>no</b><b style="font-size: 0px">no</b>‸',
  "‸Yes`RORPS : no`‸",
  "%% n‸o\n\nno %%\nYes‸",
  "‸Yes`rorps: no `rorps: no`",
  "‸Yes\n%%\nno\n\nn‸o\n%%",
  "‸Yes\n\n[^1]: no\n    no\n\n    no\n\n\tno‸",
  "[^1]: no\n\n    n‸o\n\nYes‸",
  "^[n‸o [[no]] no]Yes‸",
  "!‸[[no]]Yes‸",
  "> [!quote]\n> > [!gm]- no\n> > n‸o\n\nYes‸",
  "> [!quote]\n> ‸> [!gm]- no\n> > no\n\nYes‸",
  "%‸% no %%Yes‸",
  "‸Yes%% no\n\nno‸",
  "‸Yes<!-- no\n\nno -->‸",
  "---\nk: n‸o\n---\nYes‸",
  "‸Yes`rorps: no rolls no`%%%%`tmcrps: n‸o`",
  "`rorps: n‸o\nno`Yes‸",
  "```rorps-char\nsecrets: n‸o\n```\nYes‸",
  "‸Yes\n\n> ~~~tmcrps-roll\n> name: no\n> ~~~\n\n```dataview\nno\n```‸",
  "Text\n\n    ```rorps-char\n    secrets: n‸o\n    ```\nYes‸",
  "‸Yes\n\n<div>\n```rorps-char\nsecrets: no\n```\n</div>‸",
  "‸Yes![[no]]![no](no.md)![[no#^no]]!%%%%[[no]]‸",
  '‸Yes![no](https://example.com/no.png)<img src="//example.com/no.png"><iframe src="no"></iframe>‸',
  '‸Yes<span style="display: none">no</span><details>no</details>\n\n[^1]: no no‸',
  "‸Yes<details>no<details>no</details>no</DETAILS >‸",
  "<span hidden><span>no</span>n‸o</span>Yes‸",
  '‸<b style="opacity: 0">no</b><b style="visibility:hidden">no</b><b style="opacity: 0.5">Yes</b>‸',
])("%j sends only the Yes", (marked) => expect(sent(marked)).toBe("<p>Yes</>"));

test.each([
  ...["`rorps: 1d6`", "`a key`", "it`s"].map(
    (code) => `‸The inn\`s door is shut. %% roll ${code} for the trap %%\n\nPublic.\n\n%% The butler %%‸`,
  ),
  "Type `a %% b`, it`s. %% no\n\n‸no %%",
  "Type `a %% b`s %% c %% and %% no\n\n‸no %%",
  "‸Price 5%%never closed",
  "‸110%% sure %% no %%",
])("%j can be read in two ways, and is refused", (marked) =>
  expect(() => sent(marked)).toThrow("unclear what is a comment"),
);

test("a phrase that swallows a backtick takes its paragraph along", () =>
  expect(sent("‸`rorps: no `x` %% y %%")).not.toContain("no"));

test("an embed that is no picture is refused by name", () =>
  expect(() => sent("![[cl‸ip.webm]]")).toThrow("“clip.webm” is not one"));

test("whatever backticks stray into prose, no comment is sent", () => {
  const prose = fc.constantFrom("Yes", "it`s", "a ` b", "`Tis", "`key`", "`%%`", "`rorps: no`", "\n", "\n\n");
  const inside = fc.array(fc.constantFrom("no", "no`no", "`no`", "`rorps: no`", "no\n\nno"), { minLength: 1 });
  const comment = inside.map((words) => `%% ${words.join(" ")} %%`);
  const property = fc.property(fc.array(fc.oneof(prose, prose, comment)), (parts) => {
    const shown = attempt(() => sent(`‸Yes ${parts.join(" ").replace(/\n +/g, "\n")}‸`));
    if (shown instanceof Refusal) expect(parts.join()).toMatch(/it`s|a ` b|`Tis|no`no/);
    else expect(shown).not.toContain("no");
  });
  fc.assert(property, fuzz(300));
});

test("wherever a selection starts and ends, nothing private is sent", () => {
  // prettier-ignore
  const pieces = [
    "Yes", "*Yes*", "`Yes`", "%% Ж %%", "%% Ж\nЖ %%", "<!-- Ж -->", "[[Ж|Yes]]", "[[Ж/Yes#Ж]]", "[[#Ж]]", "[Yes](Ж.md 'Ж')",
    "![[Ж]]", "![Ж](Ж.md)", "<details>Ж\nЖ</details>", '<a href="Ж">Yes</a>', "<b hidden>Ж</b>", "^[Ж]", "`rorps: Ж\nЖ`",
  ];
  const words = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((all) => all.join(" "));
  const within = fc.constantFrom(
    (text) => `Yes ${text}`,
    (text) => `Yes ${text}`.replace(/^/gm, "> "),
    (text) => `- Yes ${text.replaceAll("\n", "\n  ")}`,
    (text) => `## ${text.replaceAll("\n", " ")}`,
    (text) => `| a |\n| - |\n| ${text.replaceAll("\n", " ")} |`,
    (text) => `> [!quote] Yes\n> > [!gm]- Ж\n${`Ж ${text}`.replace(/^/gm, "> > ")}`,
    (text) => `%%\nЖ\n\nЖ\n%%\nYes ${text}`,
    (text) => `~~~rorps-char\nЖ ${text}\n~~~`,
  );
  const notes = fc
    .array(fc.tuple(within, words), { minLength: 1 })
    .map((all) => all.map(([wrap, text]) => wrap(text)).join("\n\n"));
  const property = fc.property(notes, fc.nat(), fc.nat(), (text, ...places) => {
    const [from, to] = places.map((place) => place % (text.length + 1)).sort((a, b) => a - b);
    const shown = attempt(() => sent(`${text.slice(0, from)}‸${text.slice(from, to)}‸${text.slice(to)}`));
    if (shown instanceof Refusal) expect(shown.message).toContain("nothing here");
    else expect(shown).not.toContain("Ж");
  });
  fc.assert(property, fuzz(300));
});

test("a passage that no screen could hold is refused", () => {
  expect(() => sent(`‸${"*a [".repeat(50_000)}`)).toThrow("too long");
});
