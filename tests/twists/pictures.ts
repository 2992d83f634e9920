/**
 * The pictures of ../grid/pictures.ts, with items.
 *
 *     ~ ice      t toadstool   k key     K its chest     c crate   x its mark   G its cage
 *     m mine     ! blast       s stone   b brick         w warning  E exit
 *     P portal   W winged (up and right)   Y shy   R rotting   ①②③ numbers
 *     [ food with a shield on its left
 */
import assert from "node:assert/strict";
import { LEFT, UP, WALL } from "../../engine/grid/cells.ts";
import { type Item, ITEM_LAYERS } from "../../engine/grid/items.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import type { Death } from "../../engine/grid/snake.ts";
import { type Grid, put, type Rules } from "../../engine/grid/state.ts";
import { twistsNamed } from "../../engine/grid/twists/mod.ts";
import type { TwistName } from "../../engine/grid/twists/names.ts";
import { openBoard } from "../../engine/levels/open_board.ts";
import { createRandom } from "../../engine/random.ts";
import { gridOf, pictureOf, PLAIN, play } from "../grid/pictures.ts";

const SIGNS: Record<string, Omit<Item, "cell">> = {
  "~": { kind: "ice" },
  t: { kind: "toadstool" },
  k: { kind: "key", number: 1 },
  K: { kind: "chest", number: 1, solid: true },
  c: { kind: "crate", number: 1 },
  x: { kind: "mark", number: 1 },
  G: { kind: "cage", number: 1, solid: true },
  m: { kind: "mine", since: 0, until: 2 },
  "!": { kind: "blast", since: 0, until: 2 },
  s: { kind: "statue", number: 1 },
  b: { kind: "brick" },
  w: { kind: "warning", since: 0, until: 2 },
  E: { kind: "exit" },
  P: { kind: "portal", number: 1 },
  W: { kind: "wings", heading: UP },
  Y: { kind: "shy", number: 2 },
  R: { kind: "rot", number: 5, since: 0, until: 10 },
  "①": { kind: "number", number: 1, solid: false },
  "②": { kind: "number", number: 2, solid: true },
  "③": { kind: "number", number: 3, solid: true },
  "[": { kind: "shield", sides: 1 << LEFT },
};

/** A grid with some twists, and no items but those of the picture. */
export function twisted(names: TwistName[], rows: string[], rules: Partial<Rules> = {}): Grid {
  const isFood = (sign: string) => SIGNS[sign] && ITEM_LAYERS[SIGNS[sign].kind] === "food";
  const plain = rows.map((row) => row.replace(/./g, (sign) => isFood(sign) ? "*" : sign));
  const grid = gridOf(plain, { twists: twistsNamed(names), ...rules });
  for (const item of grid.items.ofKind("ice")) grid.items.remove(item);
  const signs = [...rows.join("")];
  for (const [sign, item] of Object.entries(SIGNS)) {
    for (const cell of [...signs.keys()].filter((cell) => signs[cell] === sign)) {
      if (ITEM_LAYERS[item.kind] === "block") put(grid, cell, WALL);
      grid.items.add({ ...item, cell });
    }
  }
  return grid;
}

/** A new game on an open, walled board, with one food. */
export function begun(
  names: TwistName[],
  side: number,
  rules: Partial<Rules> = {},
  seed = 1,
): Grid {
  const board = openBoard({ width: side, height: side }, true, [{ x: 3, y: 3, heading: 1 }]);
  const all = { ...PLAIN, food: 1, length: 3, twists: twistsNamed(names), ...rules };
  return createGrid(board, all, createRandom(seed));
}

/** Snakes are drawn over items. */
export function drawn(grid: Grid): string[] {
  const signs = [...pictureOf(grid).join("")];
  for (const { kind, cell, number } of grid.items.all) {
    const fits = ([, item]: [string, Omit<Item, "cell">]) =>
      item.kind === kind && (kind !== "number" || item.number === number);
    if (".*#".includes(signs[cell])) signs[cell] = Object.entries(SIGNS).find(fits)?.[0] ?? "?";
  }
  return signs.join("").match(new RegExp(`.{${grid.width}}`, "g"))!;
}

interface Scene {
  before: string[];
  moves: string[];
  after: string[];
  /** Nobody dies, unless given. */
  deaths?: (Death | null)[];
  scores?: number[];
  rules?: Partial<Rules>;
}

/** Gives `check` for some twists: a test that the moves turn one picture into the other. */
export function checker(...names: TwistName[]): (name: string, scene: Scene) => void {
  return (name, { before, moves, after, deaths, scores, rules }) =>
    Deno.test(`${names.join(" and ")}: ${name}`, () => {
      const grid = play(twisted(names, before, rules), ...moves);
      assert.deepEqual(drawn(grid), after);
      const causes = grid.snakes.map(({ crash }) => crash?.cause ?? null);
      assert.deepEqual(causes, deaths ?? causes.map(() => null));
      if (scores) assert.deepEqual(grid.snakes.map(({ score }) => score), scores);
    });
}
