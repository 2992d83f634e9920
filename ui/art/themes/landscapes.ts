/** The places that games are played in: one row each. */
import type { SnakeColourName } from "../../../engine/store/looks.ts";
import type { Material, Sprig } from "./theme.ts";

export interface Landscape {
  /** The floor's two tones. */
  readonly floor: readonly [string, string];
  /** The deep colour around the board, from which those of panel and menu follow. */
  readonly surround: string;
  readonly walls: Material;
  readonly pools?: Material;
  readonly sprigs: readonly Sprig[];
  /** The first snake's colour, unless its player has chosen one. */
  readonly snake: SnakeColourName;
  /** Colours that stand out badly here. */
  readonly lost?: readonly SnakeColourName[];
}

const WATER: Material = { kind: "water", colour: "#3db4ee", trim: "#d5f3ff" };
const LAVA: Material = { kind: "water", colour: "#f2601a", trim: "#ffd447" };

function sprigs(...entries: `${Sprig["kind"]} #${string}`[]): Sprig[] {
  return entries.map((entry) => {
    const [kind, colour] = entry.split(" ");
    return { kind: kind as Sprig["kind"], colour };
  });
}

export const LANDSCAPES = {
  meadow: {
    floor: ["#dcf1a6", "#cde890"],
    surround: "#17452f",
    walls: { kind: "stone", colour: "#99a1a8", trim: "#74b347" },
    pools: WATER,
    sprigs: sprigs(
      "tuft #92c653",
      "flower #ffffff",
      "clover #9ccd5e",
      "tuft #a0cf62",
      "flower #9fc3ff",
    ),
    snake: "green",
    lost: ["white", "lime"],
  },
  sea: {
    floor: ["#5cc8f2", "#52bfee"],
    surround: "#0c3a63",
    walls: { kind: "rock", colour: "#e2c184", trim: "#6dbb4a" },
    sprigs: sprigs("ripple #a3e3fb", "ripple #3caae4", "ripple #8edbf9"),
    snake: "green",
    lost: ["sky", "blue", "teal"],
  },
  garden: {
    floor: ["#b2dd62", "#a6d555"],
    surround: "#153f26",
    walls: { kind: "hedge", colour: "#2f8a3c", trim: "#ffc4dd" },
    pools: WATER,
    sprigs: sprigs(
      "tuft #86bd3e",
      "flower #ffffff",
      "clover #8cc446",
      "flower #e4d4ff",
      "tuft #c8ea85",
    ),
    snake: "purple",
    lost: ["green", "lime"],
  },
  court: {
    floor: ["#e4f4fb", "#d2eaf6"],
    surround: "#1b2f66",
    walls: { kind: "timber", colour: "#d98a3d", trim: "#f6dcaa" },
    pools: WATER,
    sprigs: sprigs("star #b4d6ec", "pebbles #bcdcee"),
    snake: "green",
    lost: ["sky", "white"],
  },
  autumn: {
    floor: ["#eef6b4", "#e2ee9c"],
    surround: "#0d4349",
    walls: { kind: "hedge", colour: "#e8711f", trim: "#ffd45e" },
    pools: WATER,
    sprigs: sprigs("leaf #f0c765", "tuft #b9cf62", "leaf #f2b877"),
    snake: "green",
    lost: ["gold", "brown", "white"],
  },
  dawn: {
    floor: ["#fde9e6", "#f8dcdf"],
    surround: "#432a63",
    walls: { kind: "hedge", colour: "#a678d8", trim: "#fff0fa" },
    pools: WATER,
    sprigs: sprigs("flower #ffffff", "leaf #f3c0cf", "tuft #e8c3d4"),
    snake: "green",
    lost: ["white"],
  },
  town: {
    floor: ["#ebe4d6", "#e0d8c7"],
    surround: "#2b3553",
    walls: { kind: "stone", colour: "#cf6f4e", trim: "#f0b48c" },
    pools: { kind: "timber", colour: "#5f7fa8", trim: "#c5d6ec" },
    sprigs: sprigs("crack #c8bda6", "pebbles #cdc3ae", "tuft #bcc796"),
    snake: "green",
    lost: ["white"],
  },
  wilds: {
    floor: ["#93d488", "#87cb7e"],
    surround: "#12332f",
    walls: { kind: "rock", colour: "#a5a08c", trim: "#58b84f" },
    pools: WATER,
    sprigs: sprigs("tuft #66b066", "leaf #aee39a", "clover #6cb66c", "tuft #b0e5a0"),
    snake: "orange",
    lost: ["green", "teal", "lime"],
  },
  depths: {
    floor: ["#232647", "#2a2d52"],
    surround: "#17142b",
    walls: { kind: "rock", colour: "#b39577", trim: "#6fe6e0" },
    pools: LAVA,
    sprigs: sprigs("crack #211f3a", "pebbles #433f6b", "star #4f6f9a"),
    snake: "green",
    lost: ["black", "navy", "wine"],
  },
  snow: {
    floor: ["#f6faff", "#e8f1fb"],
    surround: "#1f3c5e",
    walls: { kind: "hedge", colour: "#2f7a6c", trim: "#ffffff" },
    pools: WATER,
    sprigs: sprigs("star #cbdff5", "ripple #d3e3f5"),
    snake: "green",
    lost: ["white", "sky"],
  },
  desert: {
    floor: ["#f8d98c", "#f3cf7b"],
    surround: "#592d17",
    walls: { kind: "stone", colour: "#d1934e", trim: "#f3cd8c" },
    pools: WATER,
    sprigs: sprigs("ripple #e5b75e", "pebbles #e2b35c", "tuft #c4b55a"),
    snake: "teal",
    lost: ["gold", "orange", "brown"],
  },
  volcano: {
    floor: ["#3d2f33", "#453539"],
    surround: "#2a1214",
    walls: { kind: "rock", colour: "#7d6263", trim: "#ff8a3c" },
    pools: LAVA,
    sprigs: sprigs("crack #8f4027", "pebbles #57444a"),
    snake: "green",
    lost: ["black", "navy", "wine", "brown"],
  },
  sunflower: {
    floor: ["#bfe9fb", "#b5e3f9"],
    surround: "#4d2f0b",
    walls: { kind: "hedge", colour: "#3a9a3f", trim: "#ffd92b" },
    sprigs: [],
    snake: "purple",
    lost: ["sky", "white", "gold", "orange", "brown"],
  },
  belfry: {
    floor: ["#cfcdf0", "#c7c4ec"],
    surround: "#2a2359",
    walls: { kind: "stone", colour: "#8a6fb8", trim: "#ffd45e" },
    sprigs: [],
    snake: "green",
    lost: ["white", "sky", "gold"],
  },
  hoard: {
    floor: ["#5a4020", "#634724"],
    surround: "#2e0d12",
    walls: { kind: "rock", colour: "#d8483a", trim: "#ffc82b" },
    sprigs: sprigs("pebbles #c99a2a", "star #e8c04a"),
    snake: "green",
    lost: ["black", "navy", "wine", "brown"],
  },
  night: {
    floor: ["#23484f", "#284f56"],
    surround: "#0e1f33",
    walls: { kind: "hedge", colour: "#2f7f6e", trim: "#fff3a6" },
    pools: WATER,
    sprigs: sprigs("tuft #356a68", "flower #4c739a", "clover #31625f"),
    snake: "orange",
    lost: ["black", "navy", "wine"],
  },
  beach: {
    floor: ["#fdeec2", "#f8e4ae"],
    surround: "#0d4660",
    walls: WATER,
    sprigs: sprigs("star #f5c6a0", "pebbles #e8d096", "ripple #ecd497"),
    snake: "green",
    lost: ["white", "gold"],
  },
  sky: {
    floor: ["#a9d9fb", "#9fd2f8"],
    surround: "#243f80",
    walls: { kind: "hedge", colour: "#eaf2ff", trim: "#ffffff" },
    sprigs: sprigs("ripple #cfeaff", "star #d9efff"),
    snake: "orange",
    lost: ["sky", "white"],
  },
  slate: {
    floor: ["#1e252e", "#232b35"],
    surround: "#10151b",
    walls: { kind: "stone", colour: "#566274", trim: "#3f7a5c" },
    pools: { kind: "water", colour: "#2468a0", trim: "#7fc0ea" },
    sprigs: sprigs("tuft #2e3f41", "pebbles #2e3845", "clover #2a3a3d"),
    snake: "green",
    lost: ["black", "navy", "wine"],
  },
} as const satisfies Record<string, Landscape>;

export type LandscapeName = keyof typeof LANDSCAPES;
