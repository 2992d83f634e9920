import type { BossName, CurseName, RewardName } from "../../../engine/run/names.ts";

/** A card must be read at a glance, so these are shorter than the twists' own descriptions. */
const curses: Record<CurseName, string> = {
  winged: "Food flies about.",
  shy: "Food runs from you.",
  poison: "Toadstools shorten you, or kill.",
  masonry: "Every second food adds a wall.",
  keys: "Food is locked. Get its key first.",
  hunger: "Go too long unfed, and you die.",
  numbers: "Eat in order. The rest are walls.",
  mines: "Eating leaves a mine that soon blows.",
  ice: "You cannot turn on ice.",
  dark: "You see only what is near.",
  shield: "Food has barred sides that kill.",
  portal: "Eat a food, come out at its twin.",
  flip: "Eating swaps head and tail.",
  statues: "Eating leaves your shape in stone.",
};

const rewards: Record<RewardName, readonly [name: string, line: string]> = {
  backdoor: ["Back Door", "Leave by the outer wall, and come in opposite."],
  hardhead: ["Hard Head", "Smash through an inner wall."],
  tunnel: ["Tunnel", "Dive under your own body."],
  nip: ["Nip", "Bite yourself, and only lose the tail end."],
  recoil: ["Recoil", "Bounce back from any crash, tail first."],
  reflex: ["Reflex", "Time slows just before a crash."],
  tongue: ["Long Tongue", "Snap up food 4 cells ahead."],
  arrow: ["Arrow", "Food after 5 straight steps counts as two."],
  lasso: ["Lasso", "Loop round food to eat it as three."],
  scrape: ["Scrape", "Slide along walls to get shorter."],
  windfall: ["Windfall", "Every second meal, your tail drops food."],
  gut: ["Iron Gut", "Toadstools appear, and are safe food."],
  sapper: ["Sapper", "Meals leave safe mines: walls become food."],
  life: ["Spare Heart", "One more life."],
};

const bosses: Record<BossName, { name: string; habit: string; trap: string }> = {
  ram: {
    name: "Bramble the Ram",
    habit: "He marks a lane, then charges down it.",
    trap: "Lay your body across the striped lane.",
  },
  glutton: {
    name: "Dumpling the Glutton",
    habit: "He steals your food, then falls asleep.",
    trap: "Wrap round his head: cover all marks at once.",
  },
  wheel: {
    name: "Queen Widdershins",
    habit: "She can only go straight or turn left.",
    trap: "Block both her ways: cover all marks at once.",
  },
  ghost: {
    name: "Wisp the Bashful",
    habit: "Head straight at her face, and she freezes.",
    trap: "Wrap round her head: cover all marks at once.",
  },
};

export const run = {
  curses,
  rewards,
  bosses,
  chain: "Chain",
  boss: "Boss",
  gold: "Gold",
  tier: (tier: number): string => `Tier ${tier}`,
  tiers: [
    "Three lives, eight boards, two bosses.",
    "You start with a curse, and a little faster.",
    "More length carries over, and bosses have a heart more.",
    "Much faster.",
    "Only two lives.",
  ],
  eat: (quota: number): string => `Eat ${quota} to open the exit.`,
  chainRule: (most: number): string => `Quick meals chain, for up to ×${most} points.`,
  livesRule: "A crash costs a life, but not your meals.",
  greed: "The exit is open. Gold scores double, but makes you long.",
  leave: "Head for the exit at the top.",

  cleared: (board: number, boards: number): string => `Board ${board} of ${boards} cleared`,
  choose: "Choose your curse",
  curse: "Curse",
  reward: "Reward",
  again: (meals: number): string => `Recharges in ${meals} meals`,
  earned: (meals: number): string => `Ready every ${meals} meals`,
  pair: (one: string, other: string): string => `Combo: ${one} + ${other}`,
  lifts: (curse: string): string => `Three curses at most: ${curse} will lift.`,
  prize: "The boss leaves you a life.",
  nextBoss: (boss: string): string => `Next: ${boss}!`,
  carried: (length: number): string => `You start at length ${length}.`,
  point: "Choose",
  take: "Take",

  won: "Run complete!",
  fell: (board: number, boards: number): string => `You fell on board ${board} of ${boards}`,
  nextTier: (tier: number): string => `On to tier ${tier}`,
  picture: "Your way through the run",
  medals: ["Bronze", "Silver", "Gold"],
  medalGoals: (gold: number): string[] => [
    "Reach the boss",
    "Beat the boss",
    `Win with ${gold} points`,
  ],
  boast: (game: string, score: number): string => `Snake · ${game} · ${score} points`,
  locked: (tier: number): string => `Win a run to open tier ${tier}.`,
  today: "Four boards, the same for everyone. Try as often as you like.",
  whoWaits: "Two of these wait for you",
  alone: "A run is for one player.",
  dailyInRoom: "One open board a day, for all of you at once.",
};
