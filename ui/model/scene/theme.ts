import { FINALE, landscapeOf } from "../../../engine/levels/campaign/route.ts";
import type { Options } from "../../../engine/options/options.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import type { SnakeLook, ThemeName } from "../../../engine/store/looks.ts";
import { MAX_SNAKES } from "../../art/themes/skins.ts";
import { type Theme, themeFor } from "../../art/themes/themes.ts";

type Game = Pick<Options, "mode" | "stage" | "level"> & { readonly twists?: readonly string[] };

/** The theme of a game: that of its campaign level's landscape, or else of its mode's. */
export function themeOfGame(
  name: ThemeName,
  { mode, stage, level, twists = [] }: Game,
  looks: readonly (SnakeLook | undefined)[] = [],
  own = 0,
): Theme {
  const landscape = stage === undefined ? undefined : landscapeOf(stage);
  // The level has been checked already, and the first picture must not wait for its reader.
  const ofLevel = level?.toLowerCase().match(/^\s*twists\s*:([\w ,]*)/m)?.[1].match(/\w+/g) ?? [];
  return themeFor(name, mode, { landscape, looks, own, twists: [...twists, ...ofLevel] });
}

/** A theme has colours and a pattern for each of its places. */
export interface Outfits {
  /** The place of each snake, by its id. */
  readonly places: readonly number[];
  /** What is wished for in each place. */
  readonly looks: readonly (SnakeLook | undefined)[];
}

/** The place that goes with the number of a person in a room. */
export function placeOfNumber(number: number): number {
  return (number - 1) % MAX_SNAKES;
}

const DRAGON: SnakeLook = { colour: "red", pattern: "diamonds", face: "fierce" };

/** Snakes take the places in order, but for a room's people, who keep theirs as others leave. */
export function outfitsOf({ settings, options, seats, room }: Status): Outfits {
  const kept = (room?.numbers ?? []).map(placeOfNumber);
  const all = Array.from({ length: MAX_SNAKES }, (_, place) => place);
  const free = all.filter((place) => !kept.includes(place));
  const places = all.map((snake) =>
    kept.indexOf(kept[snake]) === snake ? kept[snake] : free.shift()!
  );
  const own = seats.filter((seat) => seat.own);
  const looks: (SnakeLook | undefined)[] = [];
  for (const seat of seats) {
    // A replay has no seats of ours, and shows the first snake as ours.
    const player = own.length === 0 && seat === seats[0] ? 0 : own.indexOf(seat);
    const isDragon = options.stage === FINALE && seat === seats[options.players];
    for (const snake of seat.snakes) {
      looks[places[snake] ?? snake] = isDragon ? DRAGON : seat.look ?? settings.snakes[player];
    }
  }
  return { places, looks };
}

let latest: { key: string; theme: Theme } | undefined;

/** The theme of the game on the stage. It stays the same object until something in it changes. */
export function themeOf(status: Status): Theme {
  const { settings, options: { mode, stage, level, twists }, seats, room } = status;
  const { places, looks } = outfitsOf(status);
  const own = places[seats.find((seat) => seat.own)?.snakes[0] ?? 0];
  const given = [settings.theme, { mode, stage, level, twists }, looks, own] as const;
  const key = JSON.stringify([given, places]);
  if (latest?.key !== key) {
    const theme = themeOfGame(...given);
    latest = { key, theme: room ? inPlaces(theme, places) : theme };
  }
  return latest.theme;
}

function inPlaces(theme: Theme, places: readonly number[]): Theme {
  const { snakes, basic } = theme;
  return {
    ...theme,
    snakes: places.map((place) => snakes[place % snakes.length]),
    basic: basic && (() => inPlaces(basic(), places)),
  };
}
