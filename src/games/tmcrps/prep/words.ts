import { list } from "../../../play/prep/name-words";
import type { WeaponSize } from "../rules/tables";

/** A concept is a mood and then a calling. */
export const MOODS: string[] = list(`bleary, breathless, chipper, deadpan, decaffeinated, defiant, dogged,
double-booked, dramatic, earnest, flustered, frazzled, gallant, grizzled, hard-boiled, hasty, jittery, lovelorn,
moonlighting, notorious, overcaffeinated, overqualified, part-time, peckish, plucky, punctual, rain-soaked, reformed,
reluctant, rumpled, scheming, semi-retired, sleepless, suave, temporary, tireless, unflappable, unsupervised,
well-meaning, world-weary`);

export const CALLINGS: string[] = list(`airship valet, alibi tailor, art forger, barista, bicycle pirate,
biscuit smuggler, cat burglar, cat negotiator, crossword setter, decoy duke, diner poet, duel referee, elevator captain,
escape artist, ferry gambler, food taster, getaway cyclist, ghost auditor, heist caterer, henchman, hotel detective,
jingle writer, lighthouse temp, map corrector, museum guard, night baker, opera spy, piano mover, quiz hustler,
radio psychic, rocket mechanic, space trucker, stunt double, sword salesman, tax wizard, tomb realtor, train robber,
understudy, wedding crasher, zoo locksmith`);

/** Skills with no use in a fight, by the statistic that caps them. */
export const SKILLS: Record<string, string[]> = {
  Dexterity: list(`Latte Art, Reverse Parking, Pocket Picking, Tray Balancing, Sneaking Out Early, Map Refolding,
    Tap Dancing, Drainpipe Climbing, Card Tricks, Catching Toast`),
  Meat: list(`Sofa Moving, Jar Opening, Running for Buses, Buffet Endurance, Door Removal, Bellowing,
    Carrying Every Bag, Channel Swimming, Taking the Stairs, Looming`),
  Wits: list(`Small Print, Pub Trivia, Eavesdropping, Flat-Pack Assembly, Hindsight, Printer Repair, Finding the Catch,
    Bill Splitting, Amateur Sleuthing, Shortcuts`),
  Charm: list(`Small Talk, Plausible Excuses, Haggling, Karaoke, Name Dropping, Wedding Toasts, Getting Refunds,
    Flattering Cats, Looking Busy, Gracious Losing`),
  Nerve: list(`Poker Face, Staying Awake, Spider Relocation, Waiting on Hold, Cutting the Red Wire, Ignoring Omens,
    Eating Leftovers, Going First, Staring Contests, Saying No`),
};

export const WEAPONS: Record<WeaponSize, string[]> = {
  small: list(`Soup Ladle, Sock of Pennies, Stale Biscotti, Desk Bell, Wet Glove`),
  medium: list(`Frying Pan, Furled Umbrella, Rolling Pin, Banjo, Loaded Handbag`),
  large: list(`Hat Stand, Park Bench, Double Bass, Canoe Paddle, Grandfather Clock`),
  "small sharp": list(`Letter Opener, Hatpin, Corkscrew, Pizza Wheel, Fondue Fork`),
  "medium sharp": list(`Hedge Shears, Cake Saber, Ice Skate, Potted Cactus, Rented Cutlass`),
  "large sharp": list(`Weather Vane, Stuffed Marlin, Pitchfork, Gift Shop Halberd, Ribbon Scissors`),
};

export const GIFTS: string[] = list(`Never needs sleep, Speaks fluent pigeon, Owed a favor by the sea,
Always finds parking, Invisible to waiters, Has a spare shadow, Can smell a lie, Heir to a very small throne,
Lands butter side up, Knows a shortcut to Belgium, Hears the background music, Remembers next Thursday,
Trusted by all geese, Bottomless coat pocket, Pen pal of a dragon, Immune to paperwork, Can breathe soup,
Has a key to every shed, Legally a lighthouse, Followed by a helpful ghost, Never gets rained on,
Can interview furniture, Always has exact change, Sees in the dark after espresso, Related to every judge,
Can pause one clock, Owns a loyal cloud, Dreams in accurate maps, Summons buses at will, Comes with subtitles`);

export const NIFTIES: string[] = list(`A passing dog is deeply impressed, Someone hands you a coffee,
Your hat leaves the scene, A rival takes notes, Distant applause breaks out, You find the keys you lost last year,
The lights go out, Your mother hears about it, A stranger proposes, It makes the morning paper,
Something expensive tips over, Your trousers surrender, A pigeon takes the credit, A secret door swings open,
You are mistaken for the manager, The wind does wonders for your hair, An old debt is forgiven,
An old debt is remembered, A small child demands an encore, Every phone nearby rings, You acquire an apprentice,
A bystander faints politely, It rains on exactly one person, Somebody drops a clue, You come away with an extra shoe,
A band strikes up, Your nemesis sends flowers, The floor gives a warning creak, You are offered a job,
A cat chooses you, Everyone forgets what they were saying, The sprinklers join in, A tour group stops to watch,
You think of the perfect comeback, A sandwich goes missing, It happens in slow motion`);
