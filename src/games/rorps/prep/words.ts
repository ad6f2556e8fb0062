import { list } from "../../../play/prep/name-words";

/** A concept is a mood and then a calling. */
export const MOODS: string[] = list(`accidental, airborne, apologetic, bashful, bootleg, brooding, buttered, ceremonial,
collapsible, cursed, dashing, defrosted, disgraced, emergency, feral, flammable, freelance, giddy, glittery, haunted,
indignant, inflatable, jaunty, laminated, legendary, lightly toasted, luminous, magnetic, majestic, misdelivered,
nocturnal, off-duty, ominous, overdressed, prophesied, reversible, runaway, self-taught, smug, soggy, squeaky,
undercover, unlicensed, vengeful, wistful`);

export const CALLINGS: string[] = list(`bagpipe tamer, bath admiral, bee chauffeur, bingo oracle, cheese detective,
cloud inspector, crumb baron, custard diver, dragon dentist, duck lawyer, eel butler, escalator pilot, fog farmer,
fridge explorer, ghost plumber, gnome smuggler, goose diplomat, gravy wizard, hat wrangler, hedge duelist, jam tycoon,
kazoo maestro, lasagna architect, llama valet, mattress knight, moat lifeguard, moon janitor, nap champion,
noodle sheriff, owl impersonator, pancake prophet, pigeon spy, pond pirate, puddle surveyor, raffle bandit, robot nanny,
sandwich medium, snail jockey, sock hunter, soup critic, spoon collector, stunt librarian, toast historian,
volcano sitter, yeti barber`);

export const PROPS: string[] = list(`a damp accordion, a borrowed goose, a lukewarm lasagna, an angry beanbag,
a haunted kettle, a wheel of cheese, a very long sock, a stale baguette, a signed turnip, a tuba full of bees,
an inflatable moose, a single noodle, a bucket of custard, a nervous cactus, a tiny umbrella, a forged pancake,
a sleepy walrus, a rubber ladder, an overdue book, a bag of other bags, a smug pineapple, a traffic cone,
a ceremonial mop, a jar of fog, an unpaid parrot, a frozen waffle, a spare doorbell, a knitted anvil, a wedding cake,
a suspicious ham, a retired pigeon, a leaky bagpipe, a folding canoe, a warm trombone, an heirloom pickle,
a motivational eel, a disco ball, a cardboard horse, a lucky radish, an enormous spoon, a wet cardigan,
a plate of jelly, a clockwork crab, a decoy sandwich, half a piano`);

/** The silly halves of each real skill. A prop replaces the `%`. */
export const SKILL_PATTERNS: Record<string, string[]> = {
  melee: list(`Duel at dawn with %, Joust indoors with %, Settle out of court with %`),
  shooting: list(`Fire % from a cannon, Hit a distant gong with %, Deliver % at lethal speed`),
  athletics: list(`Pole-vault with %, Outrun % downhill, Swim laps while towing %`),
  charm: list(`Slow dance with %, Serenade %, Make % feel special`),
  stealth: list(`Pass for %, Hide behind % for weeks, Tiptoe while wearing %`),
  intimidation: list(`Stare down %, Make an example of %, Slowly butter %`),
  deception: list(`Blame it all on %, Sell % to its owner, Forge a passport for %`),
  driving: list(`Parallel park %, Ride % through a car wash, Do a handbrake turn on %`),
  repair: list(`Jump-start %, Fix a roof with %, Reassemble % from memory`),
  medicine: list(`Take the pulse of %, Prescribe %, Replace a kidney with %`),
  tracking: list(`Smell % a mile off, Trail % across a desert, Know where % has been`),
  investigation: list(`Cross-examine %, Dust % for prints, Break the alibi of %`),
  performance: list(`Sing a duet with %, Upstage %, Stage an opera about %`),
  survival: list(`Spend a winter inside %, Live for a month on %, Signal ships with %`),
  science: list(`Put % into orbit, Clone % by mistake, Find the square root of %`),
  thievery: list(`Pick a lock with %, Smuggle % under a hat, Swap a ruby for %`),
};

export const WEAPONS: string[] = list(`Battle ladle, Tactical baguette, Sock full of gravy, Leek of reckoning,
Meatball cannon, Sharpened waffle, Frozen trousers, War tuba, Cactus on a rope, Dueling spatula, Wasp maracas,
Pudding mortar, Very stern letter, Toast launcher, Ironing board, Prize marrow, Brick in a bonnet,
Double-barreled kazoo, Throwing scones, Electric rake, Pillow of doom, Cheese crossbow, Wet towel, Returning pretzel,
Unabridged dictionary, Siege whisk, Swordfish in a scabbard, Ancestral fruitcake, Lawn flamingo, Turnip flail`);

export const VEHICLES: string[] = list(`Rocket bathtub, Tandem pogo stick, Off-road sofa, Getaway gazebo, Swan pedalo,
Racing wardrobe, Hot-air trousers, Armored tea trolley, Convertible shed, Hamster chariot, Stretch unicycle,
Hover mattress, Submersible piano, Ride-on vacuum`);

export const MINOR_TECH: string[] = list(`Sarcastic compass, Solar night-light, Pocket foghorn, Cordless rope,
Goose detector, Self-buttering knife, Applause button, Heated monocle, Wind-up mustache, Portable doorbell, Soup radio,
Snooze-only alarm clock, Motorized fork, Gossiping toaster`);

export const MAJOR_TECH: string[] = list(`Time machine for Tuesdays, Gravity dimmer, Custard reactor,
Teleporter for trousers, Weather blender, Robot aunt, Unshrink ray, Folding black hole, Plot hole excavator, Moon winch,
Duck translator, Steam-powered alibi`);
