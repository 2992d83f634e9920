import type { Gauge } from "../../../engine/grid/hooks.ts";
import type { TwistDeath } from "../../../engine/grid/snake.ts";
import {
  type ExclusionReason,
  exclusionReason,
  type TwistName,
} from "../../../engine/grid/twists/names.ts";
import { type GaugeLines, lineOf, splitOf } from "../gauges.ts";

const titles: Record<TwistName, string> = {
  portal: "Portal",
  poison: "Poison",
  winged: "Winged",
  shy: "Shy",
  rotting: "Rotting",
  numbers: "Numbers",
  keys: "Keys",
  crates: "Crates",
  shield: "Barred",
  magnet: "Magnet",
  masonry: "Masonry",
  mines: "Mines",
  statues: "Statues",
  ice: "Ice",
  shrink: "Shrink",
  dark: "Dark",
  flip: "Flip",
  mirror: "Mirror",
  holes: "Holes",
  trail: "Trail",
  hunger: "Hunger",
  peaceful: "Peaceful",
  timed: "Timed",
  sprint: "Sprint",
};

const descriptions: Record<TwistName, string> = {
  portal: "Food comes in pairs. Eat one, and you come out of the other.",
  poison: "A toadstool lies near each food. It shortens you, and kills a short snake.",
  winged: "Food flies diagonally, and bounces off whatever it meets.",
  shy: "Food runs away when you come near, until it tires.",
  rotting: "Fresh food is worth five points. It rots down to one, and then moves.",
  numbers: "Eat 1 to 5 in order. Until its turn, a number is a wall.",
  keys: "Food is locked in a solid chest. Fetch its key first.",
  crates: "Push the crate onto its mark to free the food. A stuck crate comes back.",
  shield: "Eat food from an open side. Its bars are walls until you do.",
  magnet: "Food that you pass close by is drawn to your mouth.",
  masonry: "Every second food adds a wall.",
  mines: "Eating leaves a mine. Keep your head clear when the fuse runs out.",
  statues: "Eating leaves your shape as a wall of stone. Eating more wears it away.",
  ice: "You cannot turn on ice. Aim before you slide.",
  shrink: "The walls close in. Leave the marked cells in time.",
  dark: "You see only what is near your head or the food.",
  flip: "Your head and tail change places whenever you eat.",
  mirror: "A second snake does the opposite of you. If it dies, so do you.",
  holes: "Every second part of a snake is a gap that can be crossed.",
  trail: "Your tail never leaves. Make the floor last.",
  hunger: "Your health falls all the time. Food fills it up.",
  peaceful: "Nothing can kill you. A blocked snake just waits.",
  timed: "Score all you can in a minute. Each food adds half a second.",
  sprint: "Eat 25 food as fast as you can.",
};

const lines: GaugeLines = {
  portal: () => "In at one, out at its twin",
  poison: () => "Toadstools cost 3 cells",
  winged: () => "Catch the flying food",
  shy: () => "Chase it until it tires",
  rotting: (points) => `Food is worth ${points} now`,
  numbers: (next) => next > 0 ? `Eat number ${next} next` : "Eat them in order",
  keys: (keys) => keys > 0 ? "Fetch the key first" : "Unlocked: eat the food",
  crates: (crates) => crates > 0 ? "Push the crate to its mark" : "The food is free: eat it",
  shield: () => "Eat from an open side",
  magnet: () => "Near food comes to you",
  masonry: (meals) => meals === 1 ? "A wall after this food" : `A wall after ${meals} more`,
  mines: () => "Keep clear of the blasts",
  statues: () => "Avoid the stones; eating wears them away",
  ice: () => "No turning on ice",
  shrink: (seconds) => seconds > 0 ? `Walls close in ${seconds} s` : "The walls have stopped",
  dark: () => "Head for the glow",
  flip: () => "Eating turns you round",
  mirror: () => "Keep both snakes alive",
  holes: () => "Cross through the gaps",
  trail: (cells) => `Fill the floor: ${cells} cells to go`,
  hunger: (health) => `Health ${health}`,
  peaceful: () => "Nothing can kill you",
  timed: () => "Score before time runs out",
  sprint: (meals, gauge, best) => `Food ${meals}/${gauge.max}, time ${splitOf(gauge, best, "s")}`,
  bonuses: (meals) => meals === 1 ? "Next food: double points" : `Next ${meals}: double points`,
};

const reasons: Record<ExclusionReason, string> = {
  lockedExit: "A portal cannot let you out of food that is locked.",
  pullAndFlight: "Food cannot both run away and come to you.",
  pulledShield: "The magnet would pull the bars into your face.",
  outOfStep: "The two snakes would fall out of step.",
  needsTail: "One needs a tail that moves, and the other holds it still.",
  noWayBack: "Your trail would cut off the way back to the food.",
  needsDeath: "One is about dying, and in the other nothing can kill you.",
  twoClocks: "Each has a clock of its own.",
};

const deaths: Record<TwistDeath, string> = {
  locked: "That food was not open to you.",
  poison: "You were too short to survive the toadstool.",
  blast: "You were caught in a blast.",
  hunger: "You starved.",
  hazard: "You stayed too long in the hazard.",
  twin: "Your twin crashed.",
};

const crashed: Record<TwistDeath, (name: string) => string> = {
  locked: (name) => `${name} ran into locked food.`,
  poison: (name) => `${name} ate a toadstool.`,
  blast: (name) => `${name} was caught in a blast.`,
  hunger: (name) => `${name} starved.`,
  hazard: (name) => `${name} stayed too long in the hazard.`,
  twin: (name) => `${name} lost their twin.`,
};

export const twists = {
  titles,
  descriptions,
  deaths,
  crashed,
  /** In place of a mode's warning of walls and tail. */
  peacefulGoal: "Eat and grow, at your ease.",
  endings: {
    time: { title: "Time's up!", cause: "The clock ran out." },
    sprint: { title: "Finish!", cause: "You ate all 25." },
    exit: { title: "Level cleared!", cause: "You found the way out." },
    survived: { title: "Level cleared!", cause: "You held out to the end." },
    outlasted: { title: "Level cleared!", cause: "You outlasted every rival." },
  },
  /** What the panel says of a twist. `best` holds the splits of the best sprint. */
  line: (name: string, gauge?: Gauge, best?: readonly number[] | null): string =>
    lineOf(lines, name, gauge, best),
  /** Why two twists cannot be mixed. */
  whyNot(a: TwistName, b: TwistName): string {
    const reason = exclusionReason(a, b);
    return reason ? reasons[reason] : "";
  },
};
