/** Looking back on a recorded game: who died of what, and when each could last have lived. */
import type { Cell, Heading } from "../grid/cells.ts";
import { type Death, lengthOf, type Snake } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";
import { guessFrom } from "../pilots/way_out/guess.ts";
import { choicesOf, type RouteStep, wayOut } from "../pilots/way_out/search.ts";
import { Survey } from "../pilots/way_out/survey.ts";
import type { Recording } from "./game.ts";
import { type Place, Replay } from "./replay.ts";
import { seatsTakenOver } from "./seats.ts";
import type { Task } from "./task.ts";
import { GridControls } from "./worlds/grid_controls.ts";
import type { GridWorld } from "./worlds/grid_world.ts";

/** A search goes back no more ticks than this, and looks at no more positions. */
const MOST_TICKS = 1000;
const MOST_POSITIONS = 20_000;

/** One death. Its ticks count the recording's, through all rounds. */
export interface Fall {
  readonly snake: number;
  readonly tick: number;
  readonly cause: Death;
  /** Where its head was, or what that hit. */
  readonly cell: Cell;
  /** The snake that it ran into, or lost to head-on. */
  readonly killer: number | null;
  /** The tick on which the life began. */
  readonly born: number;
}

/** After `tick` moves of the game, the route keeps the snake alive. */
export interface LastChance {
  readonly tick: number;
  readonly route: readonly RouteStep[];
}

export interface Finding extends Fall {
  readonly lastChance: LastChance | null;
}

/** Every death in the recording of a game on a grid, with its last chance. */
export function* inquest(recording: Recording): Task<Finding[]> {
  const replay = new Replay(recording);
  const findings: Finding[] = [];
  for (const fall of yield* fallsIn(replay)) {
    findings.push({ ...fall, lastChance: yield* lastChance(replay, fall) });
  }
  return findings;
}

/** Plays a replay from its start to its end, and gives the deaths in their order. */
export function* fallsIn(replay: Replay): Task<Fall[]> {
  const falls: Fall[] = [];
  const births = gridOf(replay).snakes.map(() => 0);
  while (!replay.done) {
    replay.step();
    const { tick } = replay;
    const grid = gridOf(replay);
    if (grid.tick === 0) births.fill(tick);
    for (const { kind, snake } of grid.events) {
      if (kind === "revived") births[snake] = tick;
      const crash = kind === "died" && grid.snakes[snake].crash;
      if (!crash) continue;
      const killer = killerOf(grid, grid.snakes[snake]);
      const { cause, cell } = crash;
      falls.push({ snake, tick, cause, cell, killer, born: births[snake] });
    }
    if (tick % 64 === 0) yield tick / replay.ticks;
  }
  return falls;
}

/**
 * The latest tick from which a way out was found. The search knows only what the snake's screen
 * showed then. What it finds is tried in the real game, which can strike it out but never suggests one.
 */
export function* lastChance(replay: Replay, fall: Fall): Task<LastChance | null> {
  const { snake } = fall;
  const earliest = Math.max(fall.born, fall.tick - MOST_TICKS);
  let survey: Survey | undefined;
  let positions = 0;
  /** The grid a tick later, from which there is no way out. */
  let doomed: Grid | undefined;
  for (const place of replay.backwards(fall.tick, earliest)) {
    yield 1;
    if (!place) continue;
    const grid = gridOf(place);
    const made = doomed?.snakes[snake];
    doomed = grid;
    if (!made) continue;
    const { tick } = place.reader;
    const guess = guessFrom(grid, snake);
    survey ??= new Survey(grid);
    for (const first of choicesOf(guess)) {
      // A meal may have turned the snake round since, so then its heading tells nothing.
      if (first === made.heading && made.resting === 0) continue;
      const search = wayOut(guess, first, grid.tick + fall.tick - tick, survey);
      let found = search.next();
      for (; !found.done; found = search.next()) {
        if (++positions > MOST_POSITIONS) return null;
        yield 1;
      }
      const route = found.value;
      if (route && (yield* holds(place, snake, route))) return { tick, route };
    }
  }
  return null;
}

/** Whether the snake lives when the others move as they did, and when pilots answer for them. */
function* holds(place: Place, snake: number, route: readonly RouteStep[]): Task<boolean> {
  const hasCompany = gridOf(place).snakes.length > 1;
  for (const areAnswered of hasCompany ? [false, true] : [false]) {
    const world = place.world.fork() as GridWorld;
    const { grid } = world;
    const me = grid.snakes[snake];
    const reader = place.reader.fork();
    const pilots = areAnswered && new GridControls(world, seatsTakenOver(world.options, snake));
    for (const { heading, cell } of route) {
      if (grid.outcome !== "playing") break;
      world.step(withMove(pilots ? pilots.moves() : reader.next(), snake, heading));
      if (me.crash || me.body.head !== cell) return false;
      yield 1;
    }
    const whole = { grid, me, seen: null, others: null };
    if (grid.outcome === "playing" && new Survey(grid).of(whole, 0).isLost) return false;
  }
  return true;
}

function withMove(moves: readonly number[], snake: number, heading: Heading): number[] {
  return moves.map((move, id) => id === snake ? heading : move);
}

function killerOf(grid: Grid, { id, crash }: Snake): number | null {
  const { cause, cell } = crash!;
  if (cause !== "body" && cause !== "head") return null;
  const others = grid.movers.filter((other) =>
    other.id !== id && (other.crash?.tick ?? grid.tick) === grid.tick
  );
  // One that died on the same tick lies as it did before its move.
  const isThere = ({ body, crash }: Snake): boolean =>
    cause === "head" ? (crash?.cell ?? body.head) === cell : body.includes(cell);
  return others.filter(isThere).sort((a, b) => lengthOf(b) - lengthOf(a))[0]?.id ?? null;
}

export function gridOf({ world }: Pick<Place, "world">): Grid {
  return (world as GridWorld).grid;
}
