/** What a frame from a host must look like. Each schema is typed, so it cannot drift from its view. */
import * as v from "valibot";
import { PRESETS } from "../../arena/presets.ts";
import type { ArenaView } from "../../arena/view.ts";
import { MAX_SIDE } from "../../grid/board.ts";
import { HEADINGS, type Size } from "../../grid/cells.ts";
import { EVENT_KINDS } from "../../grid/events.ts";
import { ITEM_LAYERS } from "../../grid/items.ts";
import { DEATHS } from "../../grid/snake.ts";
import { ENDINGS } from "../../grid/state.ts";
import type { GridView } from "../../grid/view.ts";
import { wholeNumber } from "../../options/options.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

const MAX_LIGHT_RADIUS = 64;
const MAX_FIELD = 100_000;
const MAX_SEGMENTS = 100_000;
const MAX_ROUNDS = 99;

export const count = wholeNumber([0, Number.MAX_SAFE_INTEGER]);
export const anyNumber = between(-1e9, 1e9);
const heading = v.picklist(HEADINGS);

export function between(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function listOf<T>(item: Schema<T>, most: number, least = 0): Schema<T[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

/** One of a type's names. The record makes the type checker ask for all of them. */
export function nameIn<T extends string>(names: Record<T, unknown>): Schema<T> {
  return v.picklist(Object.keys(names) as T[]);
}

const death = v.picklist(DEATHS);

/** With the ring of walls. */
export const SizeSchema = v.object({
  width: wholeNumber([1, MAX_SIDE + 2]),
  height: wholeNumber([1, MAX_SIDE + 2]),
});

/** For a game of so many seats on a board of this size. Every cell and snake that it names exists. */
export function gridViewSchema({ width, height }: Size, seats: number): Schema<GridView> {
  const area = width * height;
  const cell = wholeNumber([0, area - 1]);
  const cellOrNowhere = wholeNumber([-1, area - 1]);
  const seat = wholeNumber([0, seats - 1]);
  const letters = v.pipe(v.string(), v.maxLength(area), v.regex(/^[urdl]*$/i));
  const snake = v.object({
    id: seat,
    head: cellOrNowhere,
    heading: v.nullable(heading),
    body: listOf(v.tuple([cell, wholeNumber([0, 2 * area]), letters]), 2 * area),
    size: wholeNumber([0, 2 * area]),
    length: count,
    score: anyNumber,
    lives: wholeNumber([0, 9999]),
    health: v.optional(anyNumber),
    death: v.nullable(death),
    wreck: v.nullable(v.object({ body: listOf(cell, 2 * area), hit: cellOrNowhere })),
  });
  const item = v.object({
    kind: nameIn(ITEM_LAYERS),
    cell,
    number: v.optional(anyNumber),
    heading: v.optional(heading),
    solid: v.optional(v.boolean()),
    sides: v.optional(wholeNumber([0, 15])),
    left: v.optional(between(-1, 2)),
  });
  const light = v.object({
    cell,
    radius: between(0, MAX_LIGHT_RADIUS),
    wraps: v.optional(v.boolean()),
  });
  const gauge = v.object({
    name: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)),
    value: anyNumber,
    max: v.optional(anyNumber),
    snake: v.optional(seat),
    marks: v.optional(listOf(anyNumber, 100)),
  });
  const event = v.object({
    kind: v.picklist(EVENT_KINDS),
    snake: wholeNumber([-1, 2 * seats - 1]),
    cell: cellOrNowhere,
    points: v.optional(anyNumber),
  });
  const isCellList = (cells: number[]): boolean =>
    cells.length % 3 === 0 && cells.every((value, at) => value < [area, 5, 256][at % 3]);
  const rounds = wholeNumber([0, MAX_ROUNDS]);
  return v.object({
    kind: v.literal("grid"),
    width: v.literal(width),
    height: v.literal(height),
    tick: count,
    outcome: v.picklist(["playing", "won", "over"]),
    ending: v.nullable(v.picklist(ENDINGS)),
    winner: v.nullable(seat),
    whole: v.boolean(),
    cells: v.pipe(listOf(count, 3 * area), v.check(isCellList)),
    warps: listOf(v.object({ from: cell, to: v.nullable(cell) }), area),
    snakes: v.pipe(
      listOf(snake, seats, seats),
      v.check((snakes) => snakes.every(({ id }, at) => id === at)),
    ),
    twins: listOf(snake, seats),
    items: listOf(item, 4 * area),
    lights: v.nullable(listOf(light, 1024)),
    gauges: listOf(gauge, 256),
    quota: v.nullable(v.object({ eaten: count, needed: count })),
    rounds: v.nullable(
      v.object({
        number: count,
        toWin: rounds,
        wins: listOf(rounds, seats, seats),
        winner: v.nullable(seat),
      }),
    ),
    events: listOf(event, 4 * area),
  });
}

export function arenaViewSchema(seats: number): Schema<ArenaView> {
  const seat = wholeNumber([0, seats - 1]);
  const coordinate = between(-MAX_FIELD, MAX_FIELD);
  const point = { x: coordinate, y: coordinate };
  const coordinates = listOf(coordinate, 2 * MAX_SEGMENTS);
  const death = v.picklist(["wall", "body"]);
  const pellet = v.object({
    ...point,
    id: count,
    worth: between(0, 1000),
    from: v.nullable(seat),
    born: anyNumber,
  });
  const snake = v.object({
    ...point,
    id: seat,
    life: count,
    heading: anyNumber,
    boosting: v.boolean(),
    dead: v.boolean(),
    safeFor: count,
    radius: between(1, 1000),
    segments: wholeNumber([0, MAX_SEGMENTS]),
    lead: coordinate,
    marks: coordinates,
  });
  const event = v.variant("kind", [
    v.object({ kind: v.literal("ate"), snake: seat, pellet }),
    v.object({
      kind: v.literal("died"),
      snake: seat,
      cause: death,
      killer: v.nullable(seat),
      at: v.object(point),
    }),
  ]);
  return v.object({
    kind: v.literal("arena"),
    preset: nameIn(PRESETS),
    width: between(1, MAX_FIELD),
    height: between(1, MAX_FIELD),
    isRound: v.boolean(),
    tick: count,
    outcome: v.picklist(["playing", "over"]),
    whole: v.boolean(),
    people: wholeNumber([0, seats]),
    mine: listOf(seat, seats),
    followed: listOf(seat, seats, 1),
    follows: v.boolean(),
    focusY: between(-1, 2),
    score: anyNumber,
    kills: count,
    death: v.nullable(death),
    ranking: listOf(v.tuple([count, seat, anyNumber]), seats),
    snakes: listOf(snake, seats),
    pellets: v.array(pellet),
    gone: v.array(count),
    overview: v.nullable(listOf(coordinates, seats)),
    events: v.array(event),
  });
}
