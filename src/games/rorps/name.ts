export const RORPS = { id: "rorps", title: "RORPS", prefixes: ["rorps"] };
