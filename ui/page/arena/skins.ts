import type { Text } from "../../text/mod.ts";

/** How a snake is told from the others: by colour, by the emblem on its back, and by name. */
export interface Skin {
  readonly colour: string;
  /** An SVG path within 5 units of the origin. */
  readonly emblem: string;
}

const MINE: Skin = {
  colour: "#b22222",
  emblem: "M0-5 1.4-1.7 4.8-1.5 2.1.8 3 4.1 0 2.2-3 4.1-2.1.8-4.8-1.5-1.4-1.7Z",
};

/** In the order of the names in `Text["arena"]["rivals"]`. */
const RIVAL_COLOURS = ["#3a5fcd", "#ffa500", "#b452cd", "#eb799f", "#66cdaa", "#009b00"];
const RIVAL_EMBLEMS = [
  "M-3 0A3 3 0 1 0 3 0 3 3 0 1 0-3 0Z",
  "M0-4.2 4.2 3.2H-4.2Z",
  "M0-4.6 3.6 0 0 4.6-3.6 0Z",
  "M-1.2-4.2h2.4v3h3v2.4h-3v3h-2.4v-3h-3v-2.4h3Z",
  "M-4.4 0A4.4 4.4 0 1 0 4.4 0 4.4 4.4 0 1 0-4.4 0ZM-2.5 0A2.5 2.5 0 1 1 2.5 0 2.5 2.5 0 1 1-2.5 0Z",
  "M-3-3H3V3H-3Z",
];

/** Every pairing of colour and emblem, so that two rivals seldom look alike. */
const RIVALS: readonly Skin[] = RIVAL_EMBLEMS.flatMap((_, round) =>
  RIVAL_COLOURS.map((colour, index) => (
    { colour, emblem: RIVAL_EMBLEMS[(index + round) % RIVAL_EMBLEMS.length] }
  ))
);

export function skinOf(snake: number, people: number): Skin {
  return snake < people ? MINE : RIVALS[(snake - people) % RIVALS.length];
}

/** "Blue", and for the next snake of that colour "Blue 2". */
export function nameOf(snake: number, people: number, words: Text["arena"]): string {
  if (snake < people) return words.me;
  const rival = snake - people, round = Math.floor(rival / RIVAL_COLOURS.length);
  const name = words.rivals[rival % RIVAL_COLOURS.length];
  return round === 0 ? name : `${name} ${round + 1}`;
}

/** A `#rrggbb` colour moved towards white (up to 1) or black (down to -1). */
export function tint(colour: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => {
    const channel = parseInt(colour.slice(at, at + 2), 16);
    const moved = channel + amount * (amount > 0 ? 255 - channel : channel);
    return Math.round(moved).toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** Black on a light colour and white on a dark one. */
export function inkOn(colour: string): string {
  return parseInt(colour.slice(3, 5), 16) > 0x70 ? "#000000b0" : "#ffffffe0";
}
