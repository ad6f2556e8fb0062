import { own } from "../../text/values";

/** HTML names two thousand characters. These are the ones that turn up in prose. */
// prettier-ignore
const NAMED: Record<string, string> = {
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", ensp: " ", emsp: " ", thinsp: " ", shy: "",
  ndash: "–", mdash: "—", minus: "−", hellip: "…", lsquo: "‘", rsquo: "’", ldquo: "“", rdquo: "”",
  laquo: "«", raquo: "»", times: "×", divide: "÷", plusmn: "±", le: "≤", ge: "≥", ne: "≠", deg: "°",
  frac12: "½", frac14: "¼", frac34: "¾", sup2: "²", prime: "′", Prime: "″", middot: "·", bull: "•",
  dagger: "†", Dagger: "‡", sect: "§", copy: "©", reg: "®", trade: "™", pound: "£", euro: "€", cent: "¢", yen: "¥",
  larr: "←", rarr: "→", uarr: "↑", darr: "↓", spades: "♠", hearts: "♥", diams: "♦", clubs: "♣", vert: "|",
  szlig: "ß", aelig: "æ", AElig: "Æ", oelig: "œ", oslash: "ø", Oslash: "Ø", iexcl: "¡", iquest: "¿",
};

// prettier-ignore
const ACCENTS: Record<string, string> = {
  grave: "\u0300", acute: "\u0301", circ: "\u0302", tilde: "\u0303", uml: "\u0308", ring: "\u030a", cedil: "\u0327",
};

/** What `&amp;` or `&#9;` stands for. One that is not known stays as it was typed. */
export function decodeEntity(entity: string): string {
  const name = entity.slice(1).replace(";", "");
  if (name.startsWith("#")) {
    const code = Number(name.replace("#", "0"));
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  }
  const accent = own(ACCENTS, name.slice(1));
  return own(NAMED, name) ?? (accent ? (name.charAt(0) + accent).normalize() : entity);
}
