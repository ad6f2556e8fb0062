export const MAX_RATING = 5;

export const DIFFICULTIES: Record<string, number> = {
  "Really, really easy": -1,
  Easy: 0,
  Average: 1,
  "Kinda hard": 2,
  Difficult: 3,
  "Ball-buster": 4,
  "Sorta kinda impossible": 5,
};

export const RANGES: Record<string, number> = {
  "point blank": -1,
  short: 1,
  medium: 2,
  long: 3,
  "in sight": 4,
  hopeless: 5,
};

export const MOVEMENTS: Record<string, number> = {
  still: 0,
  walking: 1,
  running: 2,
  "faster than running": 3,
  "faster than a car": 4,
  jet: 5,
};

export const COVERS: Record<string, number> = {
  none: 0,
  little: 1,
  half: 2,
  "head and shoulders": 3,
  heavy: 4,
  slit: 5,
};

/** How the book and its readers put the words of these four tables, matched without spaces or punctuation. */
export const WORDINGS = {
  difficulty: {
    "Kinda hard": /^kindofhard$/,
    "Sorta kinda impossible": /^sortakindaimpossibleexcept/,
  },
  range: {
    "point blank": /^pointblankrange$/,
    short: /^shortrange(?:for(?:the)?weapon)?$/,
    medium: /^mediumrange$/,
    long: /^longrange$/,
    "in sight": /^(?:youcan)?stillsee/,
    hopeless: /^(?:hmm+)?whydont|^hmm+$/,
  },
  movement: {
    still: /^standingstill$/,
    "faster than running": /^movingfasterthanrunning$/,
    "faster than a car": /^movingfasterthanacar$/,
    jet: /^jetplane$/,
  },
  cover: {
    none: /^nocover$/,
    little: /^a?little(?:bit)?(?:of)?(?:cover)?$/,
    half: /^(?:about)?half(?:cover(?:ed)?)?$/,
    "head and shoulders": /^head(?:and)?shoulders(?:pokingout)?$/,
    heavy: /^(?:reallycovered|heavycover)$/,
    slit: /^yousee|littleslit/,
  },
};

export const WEAPON_DAMAGE = { small: 0, medium: 1, large: 2, "small sharp": 1, "medium sharp": 2, "large sharp": 3 };
export type WeaponSize = keyof typeof WEAPON_DAMAGE;

export const COSTS = { skill: 1, stat: 3, gift: 7 };
export type Costs = typeof COSTS;

export const NIFTY_FACES = [2, 3, 4, 5];
export const SESSION_BEANS = { least: 1, usual: 2, most: 5 };
