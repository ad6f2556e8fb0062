export const TRAITS = ["buffness", "breath", "hairColor", "bowelControl"] as const;
export type Trait = (typeof TRAITS)[number];
export type Traits = Record<Trait, number>;

export const TRAIT_NAMES: Record<Trait, string> = {
  buffness: "Buffness",
  breath: "Breath",
  hairColor: "Hair Color",
  bowelControl: "Bowel Control",
};

export const TRAIT_USES: Record<Trait, string> = {
  buffness: "muscle, speed and fights",
  breath: "charm and talk",
  hairColor: "wits and gadgets",
  bowelControl: "nerve, sanity and memory",
};

/** From rating 1 to 4. */
export const FEATURES: Record<Trait, string[]> = {
  buffness: ["Pansy", "Boxer", "Ninja", "Pro-wrestler"],
  breath: ["Mint?", "Average", "Refreshing", "Minty Fresh"],
  hairColor: ["Blonde", "Redhead", "Brunette", "Bald"],
  bowelControl: ["Geezer", "Adult", "Teen", "Young'in"],
};

export const MAX_RATING = 5;
export const FULL_OUCH = 12;
export const FULL_ODDITY = 10;

export const CHECK_NUMBERS: Record<string, number> = {
  "So-easy-you-could-do-it-blindfolded": 2,
  Cakewalk: 3,
  Easy: 4,
  Moderate: 5,
  Difficult: 6,
  Hard: 7,
  "Really Hard": 8,
  "Incredibly Hard": 9,
  "Stupid Hard": 10,
};

/** From 1 to 10 points of damage. */
export const DAMAGE_RATINGS = [
  "Groan",
  "Ouch",
  "Arg!",
  "Aaaaaaaaah!",
  "That Really Hurt!",
  "Oh My God!",
  "The Pain, the Pain!",
  "AAAAAAAAHHH!",
  "I Feel Cold...",
  "Salted Paper Cut",
];

export const RACES: Record<string, string> = {
  "Amish Wookie": "Wrecks any wicked machine with a few thumps.",
  "Angel of SPAM": "Works the miracle of a SPAMburger that looks appetising.",
  "Bubble Wrap": "Pops, most satisfyingly.",
  "Chef Boyardee": "Has the right to a splendid hat.",
  "Deranged Janitor": "Schemes for world rule, unnoticed behind a mop.",
  "Disco Era Refugee": "Hits any dance floor with no dignity at all.",
  Duck: "Quacks, and fouls people's hair from above.",
  "Duke of Hazzard": "Totals a car and makes it look good.",
  "Granola Bar": "Is available in assorted flavors.",
  "Groping President": "Carries on with any intern, off the record.",
  "Howard Stern": "Reigns over every channel and station.",
  "Illegal Immigrant": "Takes jobs at less than the legal rate.",
  "Mr. Potato Head": "Changes his looks, given his spare parts.",
  Muppet: "Earns a fortune in corny films and children's TV.",
  "Pimp Daddy": "Carries off the most ridiculous outfit.",
  "Power Ranger": "Is followed devotedly by every little kid.",
  "Psychic Ice Cream Sundae": "Stays frozen by sheer force of mind.",
  "Rabid TSRO": "Boots chat pests with one command.",
  "Rappin' Rabbi": "Composes sacred music with a groove.",
  RoboSnert: "Empties a chat room within half a minute.",
  "Senior Editor of Cosmopolitan": "Insults men with no consequences.",
  "Sock Puppet": "Takes command of whoever wears it.",
  "Spicy Pepper": "Upsets other people's stomachs.",
  "Yodeling Polka Demon": "Never has to stop yodeling.",
  Yuppie: "Gets a mocha whatever the hour or the weather.",
};

const POOPY_STUFFS_BY_POINTS = [
  "Big Hairy Feet, Big Rear End, Bow Legged, Braces, Cross Eyes, Greasy Hair, Hairy Knuckles, Huge Adam's Apple, Knobby Knees, Left Handed, Malformed Elbow, No Eyebrows, Receding Hairline, Two Left Feet",
  "Acne, Addiction to Star Wars, Allergic to Gameshow Hosts, Allergic to Lint, Attached Earlobes, Compulsion for Crushing Grapes, False Teeth, Fetish for Pink Golfballs, Huge Beer Belly, Phobia of Country Music, Prosthetic Knuckle, Slight Resemblance of Bob Barker",
  "Allergic to Cheese, Compulsion for Eating Small Furry Things, Fetish for Uncooked Fish, Fleas, Lice, Mangy, Milkdud-Shaped Head, Sunburn, Phobia of Backhair, Pitstench, Prosthetic Nostril, Uncontrollable Bladder",
  "Addiction to Anti-Freeze, Compulsion for Singing Polka, Great Resemblance of Bob Barker, Midget, Phobia of All Things Chia, Prosthetic Butt, Purple Dinosaur Magnet",
  "Hanson Brother, Uncontrollable Tongue, You are Bob Barker",
];

export const POOPY_STUFFS: Record<string, number> = Object.fromEntries(
  POOPY_STUFFS_BY_POINTS.flatMap((names, index) => names.split(", ").map((name) => [name, index + 1])),
);

export const STUFF_PRICES = {
  weapon: { yen: 100, points: 1 },
  vehicle: { yen: 300, points: 3 },
  "minor tech": { yen: 100, points: 1 },
  "major tech": { yen: 400, points: 4 },
};

/** The Check Number of an attack, by the weapon way. */
export const WEAPON_CHECKS = { "small weapon": 4, weapon: 5, "large weapon": 6, "huge weapon": 7 };
export type WeaponKind = keyof typeof WEAPON_CHECKS;
export type StuffKind = WeaponKind | keyof typeof STUFF_PRICES;
export const STUFF_KINDS = Object.keys({ ...WEAPON_CHECKS, ...STUFF_PRICES }) as StuffKind[];

/** Feet for each point of Buffness. */
export const MOVEMENT = { Sprint: 6, Run: 4, Walk: 3, Swim: 2, Fly: 4 };
export const THROWING = { Small: 8, Normal: 7, Large: 4, Huge: 0.5 };

/** What counts as each size, for the screen. */
export const WEAPON_EXAMPLES: Record<WeaponKind, string> = {
  "small weapon": "a fork",
  weapon: "a sword",
  "large weapon": "a battle axe",
  "huge weapon": "an elephant",
};
export const THROWN_EXAMPLES: Record<keyof typeof THROWING, string> = {
  Small: "a cat",
  Normal: "a basketball",
  Large: "a person",
  Huge: "a boulder",
};

/** A player gets at most one tier of roleplaying and one of laughter, and any of the penalties. */
export const AWARDS: Record<"roleplaying" | "laughter" | "penalties", Record<string, number>> = {
  roleplaying: { Bad: -1, Okay: 1, Good: 2, Super: 3 },
  laughter: { "A little": 1, "A lot": 2, "Sides split": 3, "Sides split, literally": 20 },
  penalties: {
    "Not paying attention": -2,
    "Side games of Magic": -3,
    "Side games of Spellfire": -20,
  },
};
