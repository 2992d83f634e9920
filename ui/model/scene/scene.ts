import {
  BODY,
  type Cell,
  cellAt,
  distance,
  EMPTY,
  FOOD,
  HEADINGS,
  neighbour,
  opposite,
  type Size,
  WALL,
} from "../../../engine/grid/cells.ts";
import { ITEM_LAYERS, type ItemKind } from "../../../engine/grid/items.ts";
import { type GridView, packSegments, segmentsOf } from "../../../engine/grid/view.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import { type Look, NEIGHBOURS } from "../../art/look.ts";
import type { Figure } from "../../art/snake/figure.ts";
import { cellsAround, findPools, joinsOf, scatter, warpLooks } from "./ground.ts";
import { Lighting } from "./lights.ts";
import { type SnakePose, SnakeTracker } from "./snakes.ts";

export type { Look };

/** The part of a view that makes the picture. */
export interface Pose extends
  Pick<
    GridView,
    "width" | "height" | "tick" | "whole" | "cells" | "warps" | "items" | "lights" | "events"
  > {
  readonly snakes: readonly SnakePose[];
  readonly twins: readonly SnakePose[];
  readonly ending?: GridView["ending"];
}

/** What a frame draws on empty cells, beside the view. */
export type Overlay = Partial<Pick<Frame, "plan" | "ghost">>;

/** An item shows its time in so many steps, so that it is not painted anew on every tick. */
const TIME_STEPS = 12;
/** Walls come in so many variants. Of the floor's, only the first few have something on them. */
const WALL_VARIANTS = 7;
const FLOOR_VARIANTS = 100;
const STREWN_VARIANTS = 17;
/** Items that join their like into one patch. */
const JOINING: readonly ItemKind[] = ["ice", "hazard", "brick", "statue"];
/** With this share of its fuse left, a mine stripes the cells that it will reach. */
const LAST_OF_FUSE = 0.34;
const WORRIED_TICKS = 5;

/** The picture of a grid, kept up to date from views. The page, the terminal and GIFs draw one. */
export class Scene {
  width = 0;
  height = 0;
  /** Whether the latest view was of the tick after the one before, so that snakes can glide. */
  follows = false;
  mines: readonly Cell[] = [];
  openExits: readonly Cell[] = [];
  readonly slides = new Slides();
  #tick = 0;
  #map = new Uint8Array();
  #owner = new Uint8Array();
  #lighting = new Lighting(this);
  #food = new Set<Cell>();
  #pools = new Set<Cell>();
  #warps = new Map<Cell, Look>();
  /** Items, the ghost and the plan. */
  #marks = new Map<Cell, Look[]>();
  #hits = new Set<Cell>();
  #trackers: SnakeTracker[] = [];
  /** The tick of each snake's latest near miss. */
  readonly #scares = new Map<number, number>();

  /** What each cell holds, as far as it is seen. */
  get map(): Uint8Array {
    return this.#map;
  }

  /** What glides, wrecks first. */
  get figures(): Figure[] {
    return this.#trackers.flatMap(({ figure }) => figure ?? [])
      .map((figure) => this.#isWorried(figure) ? { ...figure, isWorried: true } : figure)
      .sort((a, b) => Number(b.dead) - Number(a.dead));
  }

  /** Gives a snake a worried face for the next few ticks. */
  scare(snake: number): void {
    this.#scares.set(snake, this.#tick);
  }

  #isWorried({ owner }: Figure): boolean {
    return this.#tick - (this.#scares.get(owner) ?? -Infinity) < WORRIED_TICKS;
  }

  /** Takes in a view, and gives the cells that may look different now. */
  apply(view: Pose, overlay: Overlay = {}): Set<Cell> {
    const isSameBoard = view.width === this.width && view.height === this.height;
    const isSameTick = view.tick === this.#tick && !view.whole;
    this.follows = isSameBoard && view.tick === this.#tick + 1;
    if (view.tick < this.#tick) this.#scares.clear();
    this.#tick = view.tick;
    const fleeting = [...this.#marks.keys(), ...this.#hits, ...this.slides.origins.keys()];
    const changed = new Set(view.whole ? [] : fleeting);
    this.#takeMap(view, changed);
    if (!isSameTick) {
      this.#takeSnakes(view, changed);
      this.slides.update(view, this.#food, this.follows);
    }
    this.#takeMarks(view, overlay);
    this.#lighting.update(view.lights, changed);
    for (const cell of [...this.#marks.keys(), ...this.#hits]) changed.add(cell);
    return changed;
  }

  /** What is uppermost in a cell, for a painter that has room for one thing only. */
  look(cell: Cell): Look {
    const things = this.#thingsIn(cell);
    const look = this.#lighting.hides(cell) ? { kind: "dark" as const } : things.at(-1);
    return this.#marked(cell, look ?? { kind: "empty", owner: 0 });
  }

  /** All that is in a cell, bottom first, with how walls join and what lies on the floor. */
  layers(cell: Cell): Look[] {
    if (this.#lighting.hides(cell)) return [this.#lighting.nightOver(cell)];
    const things = this.#thingsIn(cell).map((look) => this.#joined(cell, look))
      .map((look) => this.#isSliding(cell, look) ? { ...look, isMoving: true } : look);
    const variant = scatter(cell, FLOOR_VARIANTS);
    const isBare = things.every(({ kind }) => kind === "head" || kind === "body");
    if (isBare && variant < STREWN_VARIANTS) things.unshift({ kind: "empty", variant });
    if (this.#hits.has(cell)) things.push(this.#marked(cell, things.pop() ?? { kind: "empty" }));
    return [...things, ...this.#lighting.duskOver(cell)];
  }

  #isSliding(cell: Cell, { kind, item }: Look): boolean {
    if (!this.slides.origins.has(cell)) return false;
    return kind === "food" || (item !== undefined && ITEM_LAYERS[item] !== "ground");
  }

  #marked(cell: Cell, look: Look): Look {
    return this.#hits.has(cell) ? { ...look, hit: true } : look;
  }

  #thingsIn(cell: Cell): Look[] {
    const content = this.#map[cell];
    const isBare = content === EMPTY && !this.#marks.has(cell) && !this.#warps.has(cell);
    if (isBare && !this.#trackers.some(({ looks }) => looks.has(cell))) return [];
    const marks = this.#marks.get(cell) ?? [];
    const layerOf = ({ item }: Look): string | undefined => item && ITEM_LAYERS[item];
    const things = marks.filter((mark) => layerOf(mark) === "ground");
    if (this.#warps.has(cell)) things.unshift(this.#warps.get(cell)!);
    if (content === FOOD) things.push({ kind: "food", owner: 0 });
    if (content === WALL && !marks.some((mark) => layerOf(mark) === "block")) {
      things.push({ kind: "wall", owner: 0 });
    }
    // What makes food solid matters most, so it lies on top of all else that the food carries.
    const upper = marks.filter((mark) => layerOf(mark) !== "ground");
    const rank = ({ solid, sides }: Look): number => solid ? 2 : sides ? 1 : 0;
    things.push(...upper.sort((a, b) => rank(a) - rank(b)));
    const snakes = this.#trackers.flatMap(({ looks }) => looks.get(cell) ?? []);
    // A wreck or a gap lies under a living body. Food that has fallen on a wreck does not show yet.
    const weight = ({ dead, isGap }: Look): number => Number(!dead && !isGap);
    const snake = snakes.sort((a, b) => weight(a) - weight(b)).at(-1);
    if (snake) return snake.isGap ? [snake, ...things] : [...things, snake];
    // A cell of a full board that the winner's tail cannot reach.
    return content === BODY ? [{ kind: "body", owner: this.#owner[cell], isBead: true }] : things;
  }

  #joined(cell: Cell, look: Look): Look {
    if (look.kind === "wall") {
      const isWall = (other: Cell): boolean =>
        this.#map[other] === WALL &&
        !this.#marks.get(other)?.some(({ item }) => item && ITEM_LAYERS[item] === "block");
      const variant = scatter(cell, WALL_VARIANTS);
      return {
        kind: "wall",
        joins: joinsOf(this, cell, isWall, true),
        variant,
        isPool: this.#pools.has(cell),
      };
    }
    if (look.kind !== "ghost" && !JOINING.includes(look.item!)) return look;
    const isAlike = (other: Cell): boolean =>
      this.#marks.get(other)?.some(({ kind, item }) => kind === look.kind && item === look.item) ??
        false;
    const variant = look.item === "ice" ? scatter(cell, WALL_VARIANTS) : undefined;
    return { ...look, joins: joinsOf(this, cell, isAlike), variant };
  }

  #takeMap(view: Pose, changed: Set<Cell>): void {
    const { width, height, cells, whole } = view;
    if (whole) {
      this.width = width;
      this.height = height;
      this.#map = new Uint8Array(width * height);
      this.#owner = new Uint8Array(width * height);
      this.#lighting = new Lighting(this);
      this.#food.clear();
      this.#warps = warpLooks(view.warps, width);
    }
    for (let at = 0; at < cells.length; at += 3) {
      const cell = cells[at];
      const content = cells[at + 1];
      // A wall that comes or goes changes the shape of those beside it.
      if (!whole && (content === WALL || this.#map[cell] === WALL)) {
        for (const other of cellsAround(this, cell)) changed.add(other);
      }
      this.#map[cell] = content;
      this.#owner[cell] = cells[at + 2];
      if (content === FOOD) this.#food.add(cell);
      else this.#food.delete(cell);
      changed.add(cell);
    }
    if (whole) this.#pools = findPools(this, this.#map);
  }

  #takeSnakes(view: Pose, changed: Set<Cell>): void {
    const snakes = [...view.snakes, ...view.twins].map((snake) =>
      view.ending === "full" && view.twins.length === 0 ? grownOut(snake, this, this.#map) : snake
    );
    const around = { ...view, follows: this.follows, food: this.#food, map: this.#map };
    if (this.#trackers.length !== snakes.length || (view.whole && !this.follows)) {
      this.#trackers = snakes.map((_, at) => new SnakeTracker(at >= view.snakes.length));
    }
    for (const [at, tracker] of this.#trackers.entries()) {
      const before = tracker.looks;
      tracker.update(snakes[at], around);
      for (const [cell, look] of tracker.looks) if (before.get(cell) !== look) changed.add(cell);
      for (const cell of before.keys()) if (!tracker.looks.has(cell)) changed.add(cell);
    }
    this.#hits = new Set(snakes.flatMap(({ wreck }) => wreck?.hit ?? []));
  }

  #takeMarks({ items }: Pose, { plan, ghost }: Overlay): void {
    this.mines = items.filter(({ kind }) => kind === "mine").map(({ cell }) => cell);
    this.openExits = items.filter(({ kind, number }) => kind === "exit" && !number).map((
      { cell },
    ) => cell);
    const marks = this.#marks = new Map<Cell, Look[]>();
    const markEmpty = (cell: Cell, kind: "plan" | "ghost"): void => {
      if (this.#map[cell] === EMPTY) marks.set(cell, [{ kind, owner: 0 }]);
    };
    const add = (cell: Cell, look: Look): void => {
      marks.set(cell, [...marks.get(cell) ?? [], look]);
    };
    for (const cell of plan ?? []) markEmpty(cell, "plan");
    for (const cell of ghost ?? []) markEmpty(cell, "ghost");
    for (const { cell, kind: item, number, heading, sides, solid, left: exact } of items) {
      const left = exact && Math.ceil(exact * TIME_STEPS) / TIME_STEPS;
      add(cell, { kind: "item", item, number, heading, sides, solid, left });
      if (item !== "mine" || left! > LAST_OF_FUSE) continue;
      for (const [across, down] of NEIGHBOURS) {
        const row = (Math.floor(cell / this.width) + down + this.height) % this.height;
        const other = cellAt(this, (cell + across + this.width) % this.width, row);
        add(other, { kind: "item", item: "warning", left: 0.5 });
      }
    }
  }
}

/** The winner of a full board is given the last free cells. Its tail grows into those that it can. */
function grownOut(snake: SnakePose, board: Size, map: Uint8Array): SnakePose {
  const segments = segmentsOf(board, snake.body);
  const taken = new Set(segments.map(({ cell }) => cell));
  for (let tail = segments.at(-1); tail && !snake.death; tail = segments.at(-1)) {
    const { cell: from, index } = tail;
    const way = HEADINGS.find((heading) => {
      const cell = neighbour(board, from, heading);
      return map[cell] === BODY && !taken.has(cell);
    });
    if (way === undefined) break;
    const cell = neighbour(board, from, way);
    taken.add(cell);
    segments[segments.length - 1] = { ...tail, heading: opposite(way) };
    segments.push({ cell, heading: opposite(way), index: index + 1, gap: false });
  }
  return { ...snake, body: packSegments(board, segments), size: segments.length };
}

// Follows the food and the crates that move, so that they slide as the snakes do.

/**
 * Nothing moves by more cells than this in a tick. What turns up further off is something new, or
 * has wrapped round an edge, and jumps instead of sweeping over the whole board.
 */
const MAX_SLIDE = 2;

type Sight = Size & Pick<GridView, "items" | "events">;

class Slides {
  /** For each cell that something has just slid into, the cell that it came from. */
  origins = new Map<Cell, Cell>();
  #food: readonly Cell[] = [];
  #crates: readonly Cell[] = [];

  /** `follows` says whether the view before was of the tick before. */
  update(view: Sight, foodCells: Iterable<Cell>, follows: boolean): void {
    const food = [...foodCells];
    const crates = view.items.filter(({ kind }) => kind === "crate").map(({ cell }) => cell);
    const eaten = view.events.filter(({ kind }) => kind === "ate").map(({ cell }) => cell);
    const uneaten = without(this.#food, eaten);
    this.origins = new Map(
      follows ? [...pairUp(view, uneaten, food), ...pairUp(view, this.#crates, crates)] : [],
    );
    this.#food = food;
    this.#crates = crates;
  }
}

/** A view does not say which thing went where, so each that has come is taken for the nearest gone. */
function pairUp(board: Size, before: readonly Cell[], now: readonly Cell[]): [Cell, Cell][] {
  const gone = new Set(without(before, now));
  return without(now, before).flatMap((to): [Cell, Cell][] => {
    const [from] = [...gone].filter((cell) => distance(board, cell, to) <= MAX_SLIDE)
      .sort((a, b) => distance(board, a, to) - distance(board, b, to));
    return gone.delete(from) ? [[to, from]] : [];
  });
}

function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  const left = new Set(others);
  return cells.filter((cell) => !left.has(cell));
}
