/** Battlesnake's game types and maps, as settings and twists of the grid's rules. */
import { BODY, EMPTY, HEAD, HEADINGS, UP } from "../grid/cells.ts";
import { placeFood } from "../grid/food.ts";
import { createGrid } from "../grid/placing/starts.ts";
import { type Grid, put, type Twist } from "../grid/state.ts";
import { openBoard } from "../levels/open_board.ts";
import { below, createRandom, type Random } from "../random.ts";
import { refuse } from "../refusal.ts";
import type { ApiBoard, ApiPoint, ApiSnake } from "./api.ts";
import { Field } from "./field.ts";
import type { BattleProblem } from "./problems.ts";
import {
  asRecorded,
  constrictor,
  everyMoveIsMade,
  foodFall,
  health,
  royale,
  scatterFood,
} from "./rulesets.ts";
import { type BattleRules, constricts, MAX_SNAKES, START_LENGTH } from "./settings.ts";
import type { NotedBoard } from "./transcript.ts";

/** A new game. Refuses more snakes than the board has room for. */
export function layOutBattle(rules: BattleRules, snakes: number, seed: number): Grid {
  checkRoom(rules, snakes);
  const field = new Field(rules);
  const random = createRandom(seed);
  const hasFood = rules.map !== "empty";
  const shrinks = rules.map === "royale" || rules.ruleset === "royale";
  const grid = gridFor(rules, startPoints(field, snakes, random), random, [
    ...hasFood ? [foodFall(rules)] : [],
    ...shrinks ? [royale(field, rules.shrinkEveryNTurns)] : [],
  ]);
  if (hasFood && !constricts(rules.ruleset)) layFirstFood(grid, field, random);
  return grid;
}

export function checkRoom(rules: BattleRules, snakes: number): void {
  const most = roomForSnakes(new Field(rules));
  if (snakes > most) refuse<BattleProblem>({ code: "battleCrowd", snakes, most });
}

/** The game that begins as `first`, and gets its food and hazards from `turns`. */
export function layOutRecorded(
  rules: BattleRules,
  first: ApiBoard,
  turns: readonly NotedBoard[],
): Grid {
  const field = new Field(rules);
  const { snakes } = first;
  const heads = snakes.map(({ head }) => head);
  const grid = gridFor(rules, heads, createRandom(0), [asRecorded(field, turns)]);
  snakes.forEach((snake, id) => laySnake(grid, field, id, snake));
  return grid;
}

function gridFor(rules: BattleRules, heads: ApiPoint[], random: Random, mapTwists: Twist[]): Grid {
  const spots = heads.map(({ x, y }) => ({ x, y: rules.height - 1 - y, heading: null }));
  return createGrid(openBoard(rules, new Field(rules).walled, spots), {
    snakes: heads.length,
    // A game with people in it lasts while one of them lives. Without, it ends with the last but one.
    people: rules.ruleset === "solo" ? heads.length : 0,
    length: START_LENGTH,
    lives: 1,
    food: 0,
    endless: true,
    twists: [
      everyMoveIsMade,
      health(rules.hazardDamagePerTurn),
      ...constricts(rules.ruleset) ? [constrictor] : [],
      ...mapTwists,
    ],
  }, random);
}

function laySnake(grid: Grid, field: Field, id: number, { body, health }: ApiSnake): void {
  const snake = grid.snakes[id];
  const cells = [...new Set(body.map((point) => field.cell(point)))];
  const ways = cells.slice(1).map((behind, index) =>
    HEADINGS.find((heading) => grid.next[behind * 4 + heading] === cells[index]) ?? UP
  );
  snake.body.set(cells, [...ways, ways.at(-1) ?? UP]);
  snake.heading = ways[0] ?? null;
  snake.growing = body.length - cells.length;
  snake.health = health;
  cells.forEach((cell, index) => put(grid, cell, index === 0 ? HEAD : BODY, id));
}

// Where the snakes and the first food lie.

/** A square board of this side or more has fixed places for so many snakes. */
const FIXED_SIDE = 7;
const FIXED_PLACES = 8;

/** On a board under this side, only so many snakes get a food each. */
const ROOMY_SIDE = 11;
const FEW_SNAKES = 4;

function roomForSnakes({ width, height }: Field): number {
  return Math.min(MAX_SNAKES, Math.floor((width * height - 1) / START_LENGTH));
}

function startPoints(field: Field, snakes: number, random: Random): ApiPoint[] {
  if (!isRegular(field) || snakes > FIXED_PLACES) {
    const centre = field.cell(centreOf(field));
    const even = field.points()
      .filter((point) => (point.x + point.y) % 2 === 0 && field.cell(point) !== centre);
    return shuffled(even, random).slice(0, snakes);
  }
  const ends = [1, field.width - 2];
  const middle = centreOf(field).x;
  const corners = ends.flatMap((x) => ends.map((y) => ({ x, y })));
  const sides = ends.flatMap((end) => [{ x: end, y: middle }, { x: middle, y: end }]);
  return shuffled([corners, sides], random)
    .flatMap((places) => shuffled(places, random))
    .slice(0, snakes);
}

function layFirstFood(grid: Grid, field: Field, random: Random): void {
  const { snakes } = grid;
  if (!isRegular(field)) return scatterFood(grid, snakes.length, random);
  placeFood(grid, field.cell(centreOf(field)));
  if (field.width < ROOMY_SIDE && snakes.length > FEW_SNAKES) return;
  for (const { body } of snakes) {
    const free = outwardDiagonals(field, field.point(body.head))
      .map((point) => field.cell(point))
      .filter((cell) => grid.map[cell] === EMPTY);
    if (free.length > 0) placeFood(grid, free[below(random, free.length)]);
  }
}

/** The cells diagonally beside a head that lie away from the centre, and in no corner. */
function outwardDiagonals(field: Field, head: ApiPoint): ApiPoint[] {
  const centre = centreOf(field);
  const isEdge = (place: number): boolean => place === 0 || place === field.width - 1;
  return [[-1, -1], [-1, 1], [1, -1], [1, 1]]
    .filter(([dx, dy]) =>
      dx === Math.sign(head.x - centre.x) || dy === Math.sign(head.y - centre.y)
    )
    .map(([dx, dy]) => ({ x: head.x + dx, y: head.y + dy }))
    .filter((point) => field.holds(point) && !(isEdge(point.x) && isEdge(point.y)));
}

function isRegular({ width, height }: Field): boolean {
  return width === height && width >= FIXED_SIDE;
}

function centreOf({ width, height }: Field): ApiPoint {
  return { x: (width - 1) >> 1, y: (height - 1) >> 1 };
}

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(below(random, left.length), 1)[0]);
}
