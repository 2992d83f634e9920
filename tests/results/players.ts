/** People who play from what their screen shows, and what their own Snake has kept of it. */
import { FOOD, HEADINGS, UP, WALL } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import { Game, type Recording } from "../../engine/match/game.ts";
import { MoveReader } from "../../engine/match/move_log.ts";
import type { Command, Status } from "../../engine/session/protocol.ts";
import { dialogOf } from "../../ui/model/popups/dialog.ts";
import type { State } from "../../ui/model/state.ts";
import type { Table } from "../session/table.ts";

export interface Player {
  status: Status;
  frame: State["frame"] & { view: GridView };
  state: State;
  map: number[];
  send(type: Command["type"], fields?: object): unknown;
}

/** Each of a screen's players goes for food until they have their `appetite`, and then for a crash. */
export function steer(player: Player, appetites: readonly number[]) {
  const { view } = player.frame;
  const seats = player.status.seats.filter(({ own }) => own);
  if (view.kind !== "grid") {
    const aim = { aim: { kind: "straight" }, boost: false, pressed: true };
    if (view["tick"] < 9) seats.forEach((_, at) => player.send("aim", { ...aim, player: at }));
    return;
  }
  const { map } = player;
  const wraps = map[0] !== WALL;
  const { width, height } = view;
  const pointOf = (cell: number) => [cell % width, Math.floor(cell / width)];
  seats.forEach(({ snakes: [id] }, at) => {
    const { head, heading, score, death, length } = view.snakes[id];
    if (death) return;
    const [x, y] = pointOf(head);
    const foods = map.flatMap((content, cell) => content === FOOD ? [pointOf(cell)] : []);
    const ways = HEADINGS.filter((way) => heading === null || way !== (heading + 2) % 4);
    const costs = ways.map((way) => {
      const toX = (x + [0, 1, 0, -1][way] + width) % width;
      const toY = (y + [-1, 0, 1, 0][way] + height) % height;
      const isDeadly = ![0, FOOD].includes(map[toY * width + toX]);
      const isFull = (score >= appetites[at] || view.tick > 600) && (!wraps || length > 4);
      // With no wall in sight, a snake that always turns right bites itself.
      const isRight = wraps && way === (heading! + 1) % 4;
      if (isFull) return isDeadly ? 0 : isRight ? 1 : way === UP ? 2 : way === heading ? 3 : 4;
      const distances = foods.map(([fx, fy]) => Math.abs(fx - toX) + Math.abs(fy - toY));
      const isContested = view.snakes.some(({ id: other, head, death }) =>
        other < id && !death && Math.hypot(pointOf(head)[0] - toX, pointOf(head)[1] - toY) === 1
      );
      return isDeadly ? 9999 : isContested ? 5000 : Math.min(999, ...distances);
    });
    player.send("steer", { player: at, heading: ways[costs.indexOf(Math.min(...costs))] });
  });
}

/** Plays on at one keyboard, tick by tick, until the end or until `isDone`. */
export function play<S extends Table & Pick<Player, "state">>(
  screen: S,
  appetites: number[],
  isDone = () => false,
) {
  const tick = () => `${screen.frame.view.tick} ${screen.phase}`;
  for (let turns = 0; screen.phase !== "over" && !isDone(); turns++) {
    if (turns > 20_000) throw new Error("The game does not end");
    const before = tick();
    if (appetites.length > 0) steer(screen, appetites);
    if (screen.phase === "paused") screen.send("confirm");
    for (let waits = 0; tick() === before && waits < 400; waits++) screen.wait(10);
  }
  return screen;
}

/** What each snake has eaten and how often it has died, counted anew from the rules' own events. */
export function deedsIn(recording: Recording) {
  const { world, seats } = new Game(recording.options, recording);
  const deeds = seats.map(() => ({ meals: 0, deaths: 0 }));
  for (const reader = new MoveReader(recording); !reader.done;) {
    world.step(reader.next());
    const { events } = Object(world).grid ?? Object(world).arena;
    for (const { kind, snake } of events) {
      if (kind === "ate" && deeds[snake]) deeds[snake].meals++;
      if (kind === "died") deeds[snake].deaths++;
    }
  }
  return deeds.map((done, snake) => ({ ...done, score: world.scores()[snake] }));
}

/** All that a Snake has stored about its player. */
export function holdings(home: Table) {
  const { tables, record, progress } = home.send("browse", { scores: true }).wait(200).library;
  return {
    scores: tables.flatMap(({ scores }) => scores.map(({ name, score }) => `${name} ${score}`)),
    games: record!.games,
    meals: record!.meals,
    deaths: Object.values(record!.deaths).reduce((sum, count) => sum + count, 0),
    stages: Object.keys(progress),
  };
}

export const NOTHING = { scores: [], games: 0, meals: 0, deaths: 0, stages: [] };

export const popupOf = (player: Player) => dialogOf(player.state)!;
