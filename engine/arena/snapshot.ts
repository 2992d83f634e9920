/** An arena as plain JSON, so that a long game need not be played again from its start. */
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { CIRCLE } from "./geometry.ts";
import { type Mark, PACES_A_SEGMENT, type Snake } from "./snake.ts";
import { emptyArena } from "./starts.ts";
import type { Arena, Rules } from "./state.ts";

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Positive = v.pipe(Count, v.minValue(1), v.maxValue(1e7));
const Coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const Word = v.pipe(v.number(), v.integer());
/** Stands for the snake of a pellet that came from none. */
const NOBODY = -1;

const SnakeSchema = v.object({
  head: v.object({ x: Coordinate, y: Coordinate }),
  heading: v.pipe(Count, v.maxValue(CIRCLE - 1)),
  boosting: v.boolean(),
  /** The serial of the tail's mark, and x and y of each mark from there on. */
  firstSerial: Count,
  trail: v.pipe(packed([Coordinate, Coordinate]), v.minLength(1)),
  progress: v.pipe(Count, v.maxValue(PACES_A_SEGMENT - 1)),
  length: Positive,
  strain: Count,
  safeUntil: Count,
  death: v.nullable(v.picklist(["wall", "body"])),
  meals: Count,
  kills: Count,
  deaths: Count,
  wallDeaths: Count,
  hunger: Count,
  worstHunger: Count,
});

const SnapshotSchema = v.object({
  random: v.tuple([Word, Word, Word, Word]),
  tick: Count,
  outcome: v.picklist(["playing", "over"]),
  snakes: v.array(SnakeSchema),
  /** The snake and the place in its trail of each mark, in the order that searches find them. */
  marks: packed([Count, Count]),
  /** Id, x, y, worth, the snake that it came from, and the tick of its birth. */
  pellets: packed([
    Count,
    Coordinate,
    Coordinate,
    Positive,
    v.union([Count, v.literal(NOBODY)]),
    Count,
  ]),
  pelletsMade: Count,
  mostPellets: Count,
});

export type ArenaSnapshot = v.InferInput<typeof SnapshotSchema>;
type Unpacked = v.InferOutput<typeof SnapshotSchema>;

/**
 * A long list as the bytes of its numbers, a row for each item. To write a crowded arena's numbers
 * out in digits would take longer than a step.
 */
function pack<Item>(items: readonly Item[], rowOf: (item: Item) => number[]): string {
  const columns = items.length > 0 ? rowOf(items[0]).length : 0;
  const numbers = new Float64Array(items.length * columns);
  items.forEach((item, at) => {
    const row = rowOf(item);
    for (let column = 0; column < columns; column++) numbers[at * columns + column] = row[column];
  });
  return toBase64(new Uint8Array(numbers.buffer));
}

/** The schema of what `pack` gives, by its columns. */
function packed(columns: v.GenericSchema<number>[]): v.GenericSchema<string, number[][]> {
  const rowsIn = (text: string): number[][] | null => {
    try {
      const numbers = new Float64Array(fromBase64(text).slice().buffer);
      return Array.from(
        { length: Math.ceil(numbers.length / columns.length) },
        (_, at) => Array.from(numbers.subarray(at * columns.length, (at + 1) * columns.length)),
      );
    } catch {
      return null;
    }
  };
  return v.pipe(v.string(), v.transform<string, unknown>(rowsIn), v.array(v.tuple(columns)));
}

export function snapshotArena(arena: Arena): ArenaSnapshot {
  const { random, tick, outcome, snakes, pelletsMade, mostPellets } = arena;
  return {
    random: [...random],
    tick,
    outcome,
    snakes: snakes.map(snapshotSnake),
    marks: pack(
      arena.marks.all(),
      ({ snake, serial }) => [snake, serial - snakes[snake].trail[0].serial],
    ),
    pellets: pack(
      arena.pellets.all(),
      ({ id, x, y, worth, from, born }) => [id, x, y, worth, from ?? NOBODY, born],
    ),
    pelletsMade,
    mostPellets,
  };
}

function snapshotSnake(snake: Snake): ArenaSnapshot["snakes"][number] {
  // These follow from the snake's place in the list, and from its length.
  const { id: _id, segments: _segments, radius: _radius, turnRate: _turnRate, ...rest } = snake;
  const trail = pack(snake.trail, ({ x, y }) => [x, y]);
  return { ...rest, firstSerial: snake.trail[0].serial, trail };
}

/** The arena that `data` is a snapshot of. Null if it is none, or not one of a game by `rules`. */
export function restoreArena(rules: Rules, data: unknown): Arena | null {
  const { success, output } = v.safeParse(SnapshotSchema, data, { abortEarly: true });
  if (!success || !isCoherent(rules, output)) return null;

  const { random, tick, outcome, pelletsMade, mostPellets } = output;
  const arena = { ...emptyArena(rules, random), tick, outcome, pelletsMade, mostPellets };
  arena.snakes.push(...output.snakes.map((snake, id) => restoreSnake(rules, snake, id)));
  // A search finds the newest first, so the marks go back in from the last.
  for (const [snake, place] of output.marks.reverse()) {
    arena.marks.add(arena.snakes[snake].trail[place]);
  }
  for (const [id, x, y, worth, from, born] of output.pellets.sort(([a], [b]) => a - b)) {
    const pellet = { x, y, id, worth, from: from === NOBODY ? null : from, born };
    arena.pellets.add(pellet);
    if (from === NOBODY) arena.food++;
    else arena.remains.add(pellet);
  }
  return arena;
}

function restoreSnake({ preset }: Rules, snapshot: Unpacked["snakes"][number], id: number): Snake {
  const { firstSerial, ...rest } = snapshot;
  const trail = snapshot.trail
    .map(([x, y], place): Mark => ({ x, y, snake: id, serial: firstSerial + place }));
  return { id, ...rest, ...preset.buildOf(rest.length), trail };
}

/** Whether each snake that is named exists, and each mark of a living snake is listed once. */
function isCoherent(rules: Rules, { snakes, marks, pellets }: Unpacked): boolean {
  if (snakes.length !== rules.snakes) return false;
  if (snakes.some(({ death }, id) => death && id >= rules.people)) return false;
  if (pellets.some(([, , , , from]) => from >= snakes.length)) return false;
  const unlisted = snakes.map(({ death, trail }) => new Set(death ? [] : trail.keys()));
  return marks.every(([snake, place]) => unlisted[snake]?.delete(place)) &&
    unlisted.every(({ size }) => size === 0);
}
