import { ANYWHERE, BLOCKED, type Start } from "../board.ts";
import { type Cell, distance, EMPTY, HEADINGS, ONWARD, opposite } from "../cells.ts";
import { markDeadEnds } from "../placing/dead_ends.ts";
import { cellsAhead, isBare, largestRegion, openCells, pickCell } from "../placing/places.ts";
import { isGoodStart } from "../placing/revival.ts";
import { placeSnake } from "../placing/starts.ts";
import { createSnake, type Snake } from "../snake.ts";
import { type Grid, put, type Twist } from "../state.ts";
import { kill } from "../tick/deaths.ts";
import { drawInTail, shorten } from "../tick/reshape.ts";
import { across, keepsTwinsAlike, reflect, targetsOf, twinOf, unitsOf } from "../tick/twins.ts";

/** A snake and its twin start at least so far apart, and not on a course to meet. */
const MIN_APART = 4;

/** Each snake has a twin across the board's centre, which does the opposite and shares its fate. */
export const mirror: Twist = {
  name: "mirror",

  setUp(grid) {
    const room = sharedRoom(grid);
    for (const snake of grid.snakes) pairUp(grid, snake, room);
  },

  steer: (grid, _, snake, move) => isTwin(grid, snake) && move !== ONWARD ? opposite(move) : move,

  beforeMove(grid) {
    for (const [snake, twin] of unitsOf(grid)) if (twin) aimTogether(grid, snake, twin);
  },

  /** The earlier rules fed the twin here, before other twists had changed the meal. */
  eat(grid, _, { snake, growth }) {
    const twin = twinOf(grid, snake);
    if (twin && !keepsTwinsAlike(grid)) twin.growing += growth;
  },

  afterCollisions: shareFate,

  foodTest(grid) {
    const room = sharedRoom(grid);
    return (cell) => room[cell] === 1;
  },

  afterRefill(grid) {
    // A twist whose turn comes later may have killed one of the two.
    shareFate(grid);
    for (const { kind, snake } of grid.events) {
      if (kind === "revived") pairUp(grid, grid.snakes[snake], sharedRoom(grid));
    }
  },

  forecast(grid, _, snake, forecast) {
    const twin = twinOf(grid, snake);
    forecast.twin = twin && !twin.crash ? twin : null;
  },
};

function isTwin(grid: Grid, snake: Snake): boolean {
  return snake !== grid.snakes[snake.id];
}

function aimTogether(grid: Grid, snake: Snake, twin: Snake): void {
  if (snake.heading === null || snake.target === BLOCKED) return;
  twin.heading = opposite(snake.heading);
  [snake.target, twin.target] = targetsOf(grid, [snake, twin], snake.heading);
  if (snake.target !== ANYWHERE) return;
  const room = sharedRoom(grid);
  const isFree = (cell: Cell): boolean => room[cell] === 1 && isBare(grid, cell);
  const cell = pickCell(grid, grid.random, (cell) => isFree(cell) && isFree(across(grid, cell)));
  [snake.target, twin.target] = cell === undefined
    ? [BLOCKED, BLOCKED]
    : [cell, across(grid, cell)];
}

function shareFate(grid: Grid): void {
  for (const snake of grid.movers) {
    if (!snake.crash && twinOf(grid, snake)?.crash?.tick === grid.tick) kill(grid, snake, "twin");
  }
}

/** 1 for each cell to which one of a pair can go while the other meets no wall either. */
function sharedRoom(grid: Grid): Uint8Array {
  const open = openCells(grid);
  // In the very centre the two heads would meet.
  const shared = open.map((isOpen, cell) =>
    cell === across(grid, cell) ? 0 : isOpen & open[across(grid, cell)]
  );
  const deadEnd = markDeadEnds(grid, shared);
  const room = new Uint8Array(open.length);
  for (const cell of largestRegion(grid, shared.map((both, cell) => both & ~deadEnd[cell]))) {
    room[cell] = room[across(grid, cell)] = 1;
  }
  return room;
}

/** Moves a new snake to the nearest place with room for its twin. With none, it plays alone. */
function pairUp(grid: Grid, snake: Snake, room: Uint8Array): void {
  const old = twinOf(grid, snake);
  if (old) grid.movers.splice(grid.movers.indexOf(old), 1);
  const home: Start = { cell: snake.body.head, heading: snake.heading };
  shorten(grid, snake, 1);
  put(grid, home.cell, EMPTY);
  snake.crash = { cause: "twin", cell: home.cell, tick: grid.tick };

  const start = findPlaceForTwo(grid, home, room);
  if (!start) return placeSnake(grid, snake, home);
  const twin = createSnake(snake.id, 1);
  placeSnake(grid, snake, start);
  grid.movers.push(twin);
  placeSnake(grid, twin, reflect(grid, start));
  if (!keepsTwinsAlike(grid)) return;
  // One may have had less room behind it than the other.
  const size = Math.min(snake.body.size, twin.body.size);
  for (const one of [snake, twin]) while (one.body.size > size) drawInTail(grid, one);
}

function findPlaceForTwo(grid: Grid, home: Start, room: Uint8Array): Start | undefined {
  const suits = (start: Start): boolean => {
    const other = reflect(grid, start);
    const line = (one: Start): Cell[] => cellsAhead(grid, one, grid.width + grid.height);
    const behind = { ...start, heading: other.heading };
    return distance(grid, start.cell, other.cell) >= MIN_APART &&
      ![...line(start), ...line(behind)].includes(other.cell) &&
      isGoodStart(grid, start) && isGoodStart(grid, other);
  };
  const cells = grid.floor.filter((cell) => room[cell])
    .sort((a, b) => distance(grid, home.cell, a) - distance(grid, home.cell, b));
  for (const heading of [home.heading, ...HEADINGS]) {
    const cell = cells.find((cell) => suits({ cell, heading }));
    if (cell !== undefined) return { cell, heading };
  }
  return undefined;
}
