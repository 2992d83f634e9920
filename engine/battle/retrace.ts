/** Works out the moves of a transcript, which holds only the boards, by playing it again. */
import { type Cell, type Heading, HEADINGS, opposite, UP } from "../grid/cells.ts";
import { lengthOf, type Snake } from "../grid/snake.ts";
import { copyGrid, type Grid } from "../grid/state.ts";
import { step } from "../grid/step.ts";
import { refuse } from "../refusal.ts";
import type { ApiPoint, ApiTurn } from "./api.ts";
import { Field } from "./field.ts";
import { checkRoom, layOutRecorded } from "./lay_out.ts";
import type { BattleProblem } from "./problems.ts";
import { type BattleRules, rulesetNamed, RULESETS, STANDARD_RULES } from "./settings.ts";
import type { NotedBoard, Transcript } from "./transcript.ts";

/** The last moves of so many snakes that die on one turn are tried in every combination. */
const MAX_GUESSES = 4 ** 6;

export interface Retraced {
  readonly rules: BattleRules;
  /** For each turn but the last: every snake's move. */
  readonly moves: readonly (readonly Heading[])[];
  /** Lays out the first turn, to be played on with those moves. */
  readonly layOut: () => Grid;
}

/** Refuses a game that our rules cannot have played. */
export function retrace(transcript: Transcript): Retraced {
  const { opening, turns } = transcript;
  const { snakes } = opening.board;
  const rules = rulesOf(opening);
  const field = new Field(rules);
  const liesOn = (points: readonly ApiPoint[]): boolean => points.every((at) => field.holds(at));
  if (snakes.length === 0 || !snakes.every(({ body }) => liesOn(body))) refuseTurn(0);
  const misfit = turns.findIndex(({ food, snakes }) =>
    !liesOn(food) || !liesOn(snakes.map(({ head }) => head))
  );
  if (misfit >= 0) refuseTurn(misfit);
  checkRoom(rules, snakes.length);

  const ids = snakes.map(({ id }) => id);
  const layOut = (): Grid => layOutRecorded(rules, opening.board, turns);
  const grid = layOut();
  const moves = turns.slice(1).map((board, before) => {
    const turn = before + 1;
    const choices = grid.snakes.map((snake) => {
      const id = ids[snake.id];
      const seen = board.snakes.find((living) => living.id === id) ?? transcript.fallen.get(id);
      return likelyMoves(grid, snake, seen && field.cell(seen.head));
    });
    const matches = (played: Grid): boolean => shows(played, field, ids, board);
    const found = choices.every(({ length }) => length === 1)
      ? choices.flat()
      : guess(grid, choices, matches);
    if (found) step(grid, found);
    return found && grid.tick === turn && matches(grid) ? found : refuseTurn(turn);
  });
  return { rules, moves, layOut };
}

/** As much of them as a recorded game needs. Refuses a game type that we do not have. */
export function rulesOf({ game: { ruleset: { name, settings } }, board }: ApiTurn): BattleRules {
  const ruleset = rulesetNamed(name);
  if (!ruleset) {
    refuse<BattleProblem>({ code: "battleFileRuleset", found: name, known: RULESETS });
  }
  const { width, height } = board;
  const { hazardDamagePerTurn } = settings;
  return { ...STANDARD_RULES, width, height, ruleset, hazardDamagePerTurn };
}

/** The move to a known head. Else all, straight on first, as a bot that is late goes that way. */
function likelyMoves(grid: Grid, { body, heading, crash }: Snake, head?: Cell): Heading[] {
  const onward = heading ?? UP;
  if (crash) return [onward];
  const known = HEADINGS.find((way) => grid.next[body.head * 4 + way] === head);
  if (known !== undefined) return [known];
  const sideways = HEADINGS.filter((way) => way % 2 !== onward % 2);
  return [onward, ...sideways, opposite(onward)];
}

/** The first choice of a move for each snake that gives the next board. */
function guess(
  grid: Grid,
  choices: Heading[][],
  matches: (grid: Grid) => boolean,
): Heading[] | null {
  const count = choices.reduce((product, { length }) => product * length, 1);
  const picks = Array.from({ length: Math.min(count, MAX_GUESSES) }, (_, index) => index);
  for (let pick of [...picks, count - 1]) {
    const moves = choices.map((ways) => {
      const way = ways[pick % ways.length];
      pick = Math.floor(pick / ways.length);
      return way;
    });
    const trial = copyGrid(grid);
    step(trial, moves);
    if (matches(trial)) return moves;
  }
  return null;
}

function shows(grid: Grid, field: Field, ids: readonly string[], board: NotedBoard): boolean {
  return grid.snakes.every((snake) => {
    const told = board.snakes.find(({ id }) => id === ids[snake.id]);
    if (!told || snake.crash) return !told && snake.crash !== null;
    return field.cell(told.head) === snake.body.head && told.length === lengthOf(snake) &&
      told.health === snake.health;
  });
}

function refuseTurn(turn: number): never {
  refuse<BattleProblem>({ code: "battleFileTurn", turn });
}
