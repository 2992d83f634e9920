import { BODY, type Cell, EMPTY } from "./cells.ts";
import { gaugesOf, lightsFor } from "./foresee.ts";
import type { Item } from "./items.ts";
import { litCells } from "./light.ts";
import { CRASH_TICKS } from "./placing/revival.ts";
import { lengthOf, NOWHERE, type Snake } from "./snake.ts";
import { type Grid, mealsEaten } from "./state.ts";
import {
  type GridView,
  type ItemView,
  packSegments,
  type Segment,
  type SnakeView,
} from "./view.ts";

type Sees = (cell: Cell) => boolean;

/** Makes views for one screen. It finds what has changed by comparing with what it last sent. */
export class GridViewer {
  #grid: Grid | null = null;
  #tick = 0;
  #map = new Uint8Array();
  #owner = new Uint8Array();

  constructor(
    private readonly world: Pick<GridView, "rounds"> & {
      readonly grid: Grid;
      /** What each snake has scored in earlier rounds. */
      readonly banked?: readonly number[];
    },
    /** The snakes that are steered from this screen. */
    private readonly own: readonly number[] = [],
  ) {}

  view(wantsWhole: boolean): GridView {
    const { grid, rounds, banked = [] } = this.world;
    const isNew = grid !== this.#grid;
    const events = isNew || grid.tick === this.#tick ? [] : grid.events;
    const whole = wantsWhole || isNew;
    if (isNew) {
      this.#map = new Uint8Array(grid.map.length);
      this.#owner = new Uint8Array(grid.map.length);
    }
    this.#grid = grid;
    this.#tick = grid.tick;

    const lights = grid.outcome === "playing" ? lightsFor(grid, this.own) : null;
    const lit = lights && litCells(grid, lights);
    const sees: Sees = (cell) => lit === null || lit[cell] === 1;
    const movers = grid.movers.map((snake) => viewSnake(grid, snake, banked[snake.id] ?? 0, sees));
    const items = grid.items.all.filter(({ cell }) => sees(cell)).map((item) =>
      viewItem(grid, item)
    );
    const { quota } = grid.rules;
    return {
      kind: "grid",
      width: grid.width,
      height: grid.height,
      tick: grid.tick,
      outcome: grid.outcome,
      ending: grid.ending,
      winner: grid.winner,
      whole,
      cells: this.#takeCells(grid, whole, lit),
      warps: whole ? grid.board.warps : [],
      snakes: movers.slice(0, grid.snakes.length),
      twins: movers.slice(grid.snakes.length),
      items,
      lights,
      gauges: gaugesOf(grid),
      quota: quota === undefined ? null : { eaten: mealsEaten(grid), needed: quota },
      rounds,
      events: events.filter(({ cell, snake }) => sees(cell) || this.own.includes(snake)),
    };
  }

  #takeCells(grid: Grid, whole: boolean, lit: Uint8Array | null): number[] {
    const map = lit ? grid.map.map((content, cell) => lit[cell] ? content : EMPTY) : grid.map;
    const owner = lit ? grid.owner.map((id, cell) => lit[cell] ? id : 0) : grid.owner;
    const cells: number[] = [];
    for (let cell = 0; cell < map.length; cell++) {
      const isSame = map[cell] === this.#map[cell] && owner[cell] === this.#owner[cell];
      if (whole || !isSame) cells.push(cell, map[cell], owner[cell]);
    }
    this.#map.set(map);
    this.#owner.set(owner);
    return cells;
  }
}

function viewItem({ tick }: Grid, { since, until, fake: _, ...shown }: Item): ItemView {
  if (since === undefined || until === undefined) return shown;
  return {
    ...shown,
    left: Math.max(0, Math.round((until - tick) / (until - since) * 1000) / 1000),
  };
}

function viewSnake(grid: Grid, snake: Snake, banked: number, sees: Sees): SnakeView {
  const { body, crash, health } = snake;
  const isShown = !crash || grid.tick < crash.tick + CRASH_TICKS;
  const segments = isShown ? segmentsSeen(grid, snake, sees) : [];
  const isWreck = crash && isShown && sees(crash.cell);
  return {
    id: snake.id,
    head: sees(body.head) ? body.head : NOWHERE,
    heading: sees(body.head) ? snake.heading : null,
    body: packSegments(grid, segments),
    size: body.size,
    length: lengthOf(snake),
    score: banked + snake.score,
    lives: snake.lives,
    ...(health !== null && { health: Math.ceil(health) }),
    death: crash?.cause ?? null,
    wreck: isWreck ? { body: segments.map(({ cell }) => cell), hit: crash.cell } : null,
  };
}

function segmentsSeen(grid: Grid, { body, crash }: Snake, sees: Sees): Segment[] {
  const segments: Segment[] = [];
  for (let index = 0; index < body.size; index++) {
    const cell = body.at(index);
    const gap = index > 0 && !crash && grid.map[cell] !== BODY;
    if (sees(cell)) segments.push({ cell, heading: body.wayAt(index), index, gap });
  }
  return segments;
}
