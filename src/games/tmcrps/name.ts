export const TMCRPS = { id: "tmcrps", title: "TMCRPS", prefixes: ["tmcrps", "coffee"] };
