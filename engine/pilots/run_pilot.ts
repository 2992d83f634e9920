/** Plays a run: steers by the rules' forecast, goes for a boss when it can be trapped, and picks. */
import { type Cell, type Heading, type Move, ONWARD, ringAround } from "../grid/cells.ts";
import { gaugesOf } from "../grid/foresee.ts";
import { isBare } from "../grid/placing/places.ts";
import { lengthOf } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";
import { below, fraction, type Random } from "../random.ts";
import { holds } from "../run/boons/boon.ts";
import { TRAP_WORTH } from "../run/bosses/mod.ts";
import type { OfferedCard } from "../run/names.ts";
import { Flood } from "./rival/flood.ts";
import { forage } from "./rival/forage.ts";
import { Outlook } from "./rival/outlook.ts";
import { roomAfter } from "./rival/room.ts";

/** What each thing is worth when moves are compared. */
const WORTH = { room: 100, loop: 2, goal: 1, straight: 0.3, whim: 0.04 };

/** It leaves the golden apples alone once it is this long. */
const SATED = 26;

/** A shorter snake eats before it fights, and does not try a lasso. */
const FIGHTING_LENGTH = 9;

/** With fewer ticks than this to live, only food matters. */
const PECKISH = 30;

/** With nothing gained it varies its path in every fifth spell of ticks, and in the end takes any risk. */
const SPELL_TICKS = 15;
const DESPERATE_TICKS = 300;
/** After this long it and a boss are chasing each other's tails, so now and then it goes elsewhere. */
const STALLED_TICKS = 900;
const DETOUR_TICKS = 40;

/** Steers the first snake on one board of a run. Ask it once before each step. */
export class RunPilot {
  readonly #outlook: Outlook;
  readonly #flood: Flood;
  #score = 0;
  #lastGain = 0;
  #detour: Cell | null = null;

  /** `random` must be its own, not the game's. */
  constructor(readonly grid: Grid, private readonly random: Random) {
    this.#outlook = new Outlook(grid, grid.snakes[0]);
    this.#flood = new Flood(this.#outlook);
  }

  /** Unless it `seeks`, it only keeps out of harm's way. */
  move(seeks = true): Move {
    const { grid } = this;
    const [me] = grid.snakes;
    this.#outlook.refresh();
    if (me.score + me.meals !== this.#score) this.#lastGain = grid.tick;
    this.#score = me.score + me.meals;
    const waited = grid.tick - this.#lastGain;
    const isRestless = Math.floor(waited / SPELL_TICKS) % 5 === 4;
    const urge = waited > DESPERATE_TICKS ? 2 * WORTH.room : WORTH.goal;
    if (waited % DETOUR_TICKS === 0) {
      const isDue = waited >= STALLED_TICKS && this.#detour === null;
      this.#detour = isDue ? grid.floor[below(this.random, grid.floor.length)] : null;
    }
    const goals = this.#detour === null ? this.#goals() : new Set([this.#detour]);
    const toGoal = seeks ? forage(this.#flood, me, [], goals) : 0;
    const loop = seeks ? this.#loop() : [];
    let best: Heading | undefined;
    let most = -Infinity;
    for (const way of this.#outlook.waysOf(me)) {
      const worth = WORTH.room * roomAfter(this.#flood, me, way) + this.#outlook.harmOf(way.cell) +
        (isRestless ? 2 : WORTH.whim) * fraction(this.random) +
        (loop.includes(way.cell) ? WORTH.loop : 0) +
        (toGoal & 1 << way.heading ? urge : 0) +
        (way.heading === me.heading ? WORTH.straight : 0);
      if (worth > most) [best, most] = [way.heading, worth];
    }
    return best ?? ONWARD;
  }

  #goals(): Set<Cell> {
    const { prizes, lifeLeft } = this.#outlook.forecast;
    const length = lengthOf(this.grid.snakes[0]);
    const food = prizes.filter(({ worth }) => worth > 0 && worth < TRAP_WORTH);
    const traps = prizes.filter(({ worth }) => worth === TRAP_WORTH);
    const exits = prizes.filter(({ endsGame }) => endsGame);
    const hasGold = gaugesOf(this.grid).some(({ name, value }) => name === "gold" && value > 0);
    const isDone = exits.length > 0 && (!hasGold || length >= SATED);
    const fights = traps.length > 0 && length >= FIGHTING_LENGTH && lifeLeft > PECKISH;
    const wanted = isDone ? exits : fights ? traps : food.length > 0 ? food : exits;
    return new Set(wanted.map(({ cell }) => cell));
  }

  /** With a lasso: the cells round the food that it is beside, if nothing else is in them. */
  #loop(): Cell[] {
    const { grid } = this;
    const [me] = grid.snakes;
    if (!holds(grid, "lasso") || me.body.size < FIGHTING_LENGTH) return [];
    if (this.#outlook.forecast.lifeLeft <= PECKISH) return [];
    const rings = grid.food.map((cell) => ringAround(grid, cell));
    return rings.find((ring) =>
      ring.includes(me.body.head) &&
      ring.every((cell) => isBare(grid, cell) || me.body.includes(cell))
    ) ?? [];
  }
}

/** Which card to take: one that makes a pair, or else any. */
export function pickFrom(offer: readonly OfferedCard[], random: Random): number {
  const worths = offer.map(({ pair }) => Number(pair !== null) + fraction(random));
  return worths.indexOf(Math.max(...worths));
}
