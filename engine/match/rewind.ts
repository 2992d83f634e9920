/** Where a recorded game is taken up again as practice, and the pictures on the way back to there. */
import { contenders } from "../grid/state.ts";
import type { RouteStep } from "../pilots/way_out/search.ts";
import type { Rewound, Route } from "./frame.ts";
import type { Game, Recording } from "./game.ts";
import { fallsIn, gridOf, lastChance } from "./hindsight.ts";
import { Replay } from "./replay.ts";
import { seatsTakenOver } from "./seats.ts";
import type { Task } from "./task.ts";
import type { World } from "./world.ts";

/** After a slip, so many moves give a run-up. Where no way out was found, it takes more. */
const RUN_UP = 8;
const LONG_RUN_UP = 24;
/** However far it goes back, it shows no more pictures than this. */
const MOST_PICTURES = 40;

/** A place in a recording at which a player takes a snake. */
export interface Handback extends Rewound {
  readonly replay: Replay;
  readonly tick: number;
  readonly snake: number;
  readonly route: readonly RouteStep[];
}

/** The end of a recording, if a snake that a person could take is on the move there. */
export function* playOn(recording: Recording): Task<Handback> {
  const replay = new Replay(recording);
  yield* replay.seeking(recording.ticks);
  const grid = gridOf(replay);
  const snake = contenders(grid).find(({ crash }) => !crash)?.id;
  if (snake === undefined || grid.outcome !== "playing") {
    return yield* rewind(recording, contenders(grid).find(({ crash }) => crash)?.id ?? 0);
  }
  return { replay, tick: replay.tick, snake, route: [], moves: 0, reason: "asked" };
}

/** Back from the end of a recording: to the last way out of a trap, or else by a run-up. */
export function* rewind(recording: Recording, snake: number): Task<Handback> {
  const replay = new Replay(recording);
  const fall = (yield* fallsIn(replay)).findLast((fall) => fall.snake === snake);
  const { snakes, events } = gridOf(replay);
  const hasFallen = snakes[snake].crash ||
    events.some((event) => event.kind === "revived" && event.snake === snake);
  const back = (from: number, tick: number, reason: Rewound["reason"]): Handback => (
    { replay, tick, snake, route: [], moves: from - tick, reason }
  );
  if (!fall || !hasFallen) return back(replay.tick, yield* runUp(replay, snake), "asked");

  const chance = yield* lastChance(replay, fall);
  if (chance && chance.tick < fall.tick - 1) {
    return { ...back(fall.tick, chance.tick, "trapped"), route: chance.route };
  }
  const tick = Math.max(fall.born, fall.tick - (chance ? RUN_UP : LONG_RUN_UP));
  return back(fall.tick, tick, chance ? "slipped" : "unknown");
}

/** The first tick, a run-up or more before the present one, on which the snake is in play. */
function* runUp(replay: Replay, snake: number): Task<number> {
  for (const place of replay.backwards(Math.max(0, replay.tick - RUN_UP), 0)) {
    const grid = place && gridOf(place);
    if (grid?.outcome === "playing" && !grid.snakes[snake].crash) return place!.reader.tick;
    yield 1;
  }
  return 0;
}

/** The worlds from the recording's end back to the handback, evenly spaced. */
export function* tapeOf({ replay, tick }: Handback): Task<World[]> {
  const spacing = Math.ceil((replay.ticks - tick) / MOST_PICTURES);
  const tape: World[] = [];
  for (const place of spacing > 0 ? replay.backwards(replay.ticks, tick + 1) : []) {
    if (place && (replay.ticks - place.reader.tick) % spacing === 0) tape.push(place.world);
    yield 1;
  }
  return tape;
}

/** The game at the handback. Pilots steer all the other snakes. */
export function* gameAt({ replay, tick, snake }: Handback): Task<Game> {
  yield* replay.seeking(tick);
  return replay.resumed(seatsTakenOver(replay.recording.options, snake));
}

/** What is left of a route after so many of its moves, if the snake is still on it. */
export function routeLeft(
  route: readonly RouteStep[],
  made: number,
  world: World,
  snake: number,
): Route | undefined {
  const { body: { head }, crash } = gridOf({ world }).snakes[snake];
  const isOnIt = made === 0 || route[made - 1]?.cell === head;
  return isOnIt && !crash && made < route.length ? { head, steps: route.slice(made) } : undefined;
}
