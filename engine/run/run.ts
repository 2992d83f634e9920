/** The rules of a run: one grid after another, and a card to pick between each two. */
import { EMPTY, LEFT, type Move, ONWARD, UP, WALL } from "../grid/cells.ts";
import type { GridEvent } from "../grid/events.ts";
import { gaugesOf } from "../grid/foresee.ts";
import { createGrid } from "../grid/placing/starts.ts";
import { lengthOf } from "../grid/snake.ts";
import { type Grid, put, type Twist } from "../grid/state.ts";
import { step } from "../grid/step.ts";
import { twistsNamed } from "../grid/twists/mod.ts";
import { boardOf, innerWalls, isRim } from "./boards.ts";
import { boonsNamed } from "./boons/mod.ts";
import { bossNamed } from "./bosses/mod.ts";
import { chain } from "./chain.ts";
import { chanceFor, type Course, speedOn, stopsOf, tierOf } from "./course.ts";
import { type Card, FIRST_PICK, type Leg, OFFERED, type OfferedCard } from "./names.ts";
import { deal, type Hand, withCurse } from "./offers.ts";
import { wayOut } from "./way_out.ts";

const START_LENGTH = 4;

/** For each life that is left when the run is won. */
const LIFE_POINTS = 50;

/** All of a run but its present grid, as plain data. */
export interface Progress extends Hand {
  /** The present board, from 0, and what the snake came to it with. */
  readonly board: number;
  readonly lives: number;
  readonly length: number;
  readonly banked: number;
  readonly cards: readonly Card[];
  readonly way: readonly Leg[];
  readonly offer: readonly OfferedCard[] | null;
  readonly cursor: number;
}

export interface Run {
  readonly course: Course;
  progress: Progress;
  grid: Grid;
  /** What happened in the last step, beside the grid's own events. */
  events: readonly GridEvent[];
}

export function startRun(course: Course): Run {
  const { lives, startsCursed } = tierOf(course);
  const empty: Hand = { curses: [], boons: [] };
  const progress: Progress = {
    ...empty,
    curses: startsCursed ? [deal(empty, chanceFor(course, "offer"))[0].curse] : [],
    board: 0,
    lives,
    length: START_LENGTH,
    banked: 0,
    cards: [],
    way: [],
    offer: null,
    cursor: 0,
  };
  return { course, progress, grid: setUpBoard(course, progress), events: [] };
}

/** On a board the move steers. During an offer it points at a card, or takes one. */
export function stepRun(run: Run, move: number): void {
  const { progress, grid } = run;
  run.events = [];
  if (progress.offer) return choose(run, progress.offer, move);
  if (grid.outcome !== "playing") return;
  step(grid, [move < FIRST_PICK ? move as Move : ONWARD]);
  if (grid.outcome !== "playing") leaveBoard(run);
}

export function outcomeOf({ progress, grid }: Run): Grid["outcome"] {
  return progress.offer ? "playing" : grid.outcome;
}

/** The length with which the snake would come to the next board. */
export function lengthCarried({ course, grid }: Run): number {
  const grown = Math.max(0, lengthOf(grid.snakes[0]) - START_LENGTH);
  return START_LENGTH + Math.floor(grown * tierOf(course).carry);
}

export function setUpBoard(course: Course, progress: Progress): Grid {
  const { board: number, lives, length, curses, boons } = progress;
  const { quota, boss } = stopsOf(course)[number];
  const board = boardOf(course, number);
  const twists = [
    builder(board.walls),
    ...twistsNamed(curses),
    ...boonsNamed(boons),
    // The boss aims last, so that it keeps out of where a portal or a boon takes the player.
    ...boss ? [bossNamed(boss, tierOf(course).extraHearts)] : [],
    chain,
    wayOut(board.exits![0], quota),
  ];
  const snakes = boss ? 2 : 1;
  return createGrid(
    {
      ...board,
      walls: board.walls.map((_, cell) => isRim(board, cell) ? WALL : EMPTY),
      starts: board.starts.slice(0, snakes),
    },
    {
      snakes,
      people: 1,
      length,
      lives,
      food: 1,
      endless: true,
      tickMs: speedOn(course, number),
      twists,
    },
    chanceFor(course, "board", number),
  );
}

/** The inner walls are built on floor, since boons can break them. */
function builder(walls: Uint8Array): Twist {
  return {
    name: "walls",
    setUp(grid) {
      for (const cell of innerWalls(walls)) put(grid, cell, WALL);
    },
  };
}

function leaveBoard(run: Run): void {
  const { course, progress, grid } = run;
  const [player] = grid.snakes;
  const stops = stopsOf(course);
  const { land, boss } = stops[progress.board];
  const isCleared = grid.outcome === "won";
  const goesOn = isCleared && progress.board + 1 < stops.length;
  if (goesOn && boss) player.lives++;
  if (isCleared && !goesOn) player.score += LIFE_POINTS * player.lives;
  const leg: Leg = {
    land,
    boss,
    isCleared,
    livesLost: player.deaths,
    score: player.score,
    wasGreedy: !boss && gaugesOf(grid).some(({ name, value }) => name === "gold" && value === 0),
    walls: innerWalls(grid.map),
    body: player.body.cells(),
  };
  const offer = goesOn ? deal(progress, chanceFor(course, "offer", progress.board + 1)) : null;
  run.progress = { ...progress, way: [...progress.way, leg], offer, cursor: OFFERED >> 1 };
  if (goesOn) run.events = [{ kind: "cleared", snake: 0, cell: player.body.head }];
}

function choose(run: Run, offer: readonly OfferedCard[], move: number): void {
  const { course, progress, grid: { snakes: [player] } } = run;
  if (move < FIRST_PICK) {
    // The cards may stand in a row or in a column.
    const by = move === ONWARD ? 0 : move === LEFT || move === UP ? -1 : 1;
    run.progress = {
      ...progress,
      cursor: Math.max(0, Math.min(OFFERED - 1, progress.cursor + by)),
    };
    return;
  }
  const { curse, reward } = offer[move - FIRST_PICK];
  run.progress = {
    ...progress,
    board: progress.board + 1,
    lives: player.lives + Number(reward === "life"),
    length: lengthCarried(run),
    banked: progress.banked + player.score,
    cards: [...progress.cards, { curse, reward }],
    curses: withCurse(progress, curse),
    boons: reward === "life" ? progress.boons : [...progress.boons, reward],
    offer: null,
  };
  run.grid = setUpBoard(course, run.progress);
  run.events = [{ kind: "picked", snake: 0, cell: run.grid.snakes[0].body.head }];
}
