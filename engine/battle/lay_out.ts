/** Battlesnake's game types and maps, as settings and twists of the grid's rules. */
import { BODY, HEAD, HEADINGS, UP } from "../grid/cells.ts";
import { createGrid } from "../grid/starts.ts";
import { type Grid, put, type Twist } from "../grid/state.ts";
import { openBoard } from "../levels/open_board.ts";
import { createRandom, type Random } from "../random.ts";
import { refuse } from "../refusal.ts";
import type { ApiBoard, ApiPoint, ApiSnake } from "./api.ts";
import { Field } from "./field.ts";
import { layFirstFood, roomForSnakes, startPoints } from "./opening.ts";
import type { BattleProblem } from "./problems.ts";
import { type BattleRules, constricts, START_LENGTH } from "./settings.ts";
import type { NotedBoard } from "./transcript.ts";
import { asRecorded } from "./twists/as_recorded.ts";
import { constrictor } from "./twists/constrictor.ts";
import { foodFall } from "./twists/food_fall.ts";
import { health } from "./twists/health.ts";
import { everyMoveIsMade } from "./twists/moves.ts";
import { royale } from "./twists/royale.ts";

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
