/** How well and how fast the computer snakes play: `deno task bench rivals`. */
import { type Move, ONWARD } from "../../engine/grid/cells.ts";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { lengthOf } from "../../engine/grid/snake.ts";
import type { Grid, Rules } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { twistsNamed } from "../../engine/grid/twists/mod.ts";
import { TWIST_NAMES, type TwistName } from "../../engine/grid/twists/names.ts";
import { lanes, openBoard } from "../../engine/levels/open_board.ts";
import { RULES_VERSION } from "../../engine/options/rules_version.ts";
import { createRival, type Difficulty } from "../../engine/pilots/rival.ts";
import { createRandom } from "../../engine/random.ts";
import { stopwatch } from "./autopilot.ts";
import { battleEarlyHard } from "./battle_duels.ts";

const DUELS = 200;
const SOLOS = 9;
const TWIST_SOLOS = 21;
const CROWDS = 3;
/** Under a twist, a game is stopped after so many meals. */
const MAX_MEALS = 100;
/** The skills were tuned on lower seeds. */
const FIRST_SEED = 1_000_000;
/** A duel that lasts longer is a draw. A crowd is timed for no longer. */
const MAX_TICKS = 3000;

export interface RivalRow {
  measure: string;
  result: string;
}

export function benchRivals(): RivalRow[] {
  const pairs = [["hard", "normal"], ["normal", "easy"], ["hard", "easy"]] as const;
  return [
    ...pairs.map(([first, second]) => {
      const { won, drawn, lost } = duels(first, second, DUELS);
      const result = `${100 * won / DUELS}% (${won} won, ${drawn} drawn, ${lost} lost)`;
      return { measure: `${first} beats ${second}`, result };
    }),
    // Alone, an expert plays as hard.
    ...(["easy", "normal", "hard"] as const).map(soloRow),
    crowdRow("hard", 12, 64),
    crowdRow("hard", 16, 128),
  ];
}

/** `deno task bench expert` takes about ten minutes. */
export function benchExpert(): RivalRow[] {
  return [
    crowdRow("expert", 12, 64, 300),
    crowdRow("expert", 12, 128, 300),
    ...([["hard", 1, 200], ["expert", 1, 100], ["expert", 3, 20]] as const).map((
      [difficulty, foes, games],
    ) => ({
      measure: `${difficulty} against ${foes} hard of the second rules, on 11×11`,
      result: JSON.stringify(battleEarlyHard(difficulty, foes, games)),
    })),
  ];
}

export function benchTwistMeals(): RivalRow[] {
  return TWIST_NAMES.map(twistRow);
}

/** Seeded duels with one to three foods. The two change sides each game. */
export function duels(
  first: Difficulty,
  second: Difficulty,
  games: number,
  side = 20,
  changes: Partial<Rules> = {},
): Record<"won" | "drawn" | "lost", number> {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const seat = seed % 2;
    const field = seat === 0 ? [first, second] : [second, first];
    const { grid, decide } = contest(field, side, seed, { food: 1 + seed % 3, ...changes });
    while (grid.outcome === "playing" && grid.tick < MAX_TICKS) step(grid, decide());
    const lead = grid.snakes[seat].lives - grid.snakes[1 - seat].lives;
    tally[lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"]++;
  }
  return tally;
}

function soloRow(difficulty: Difficulty): RivalRow {
  const lengths = Array.from({ length: SOLOS }, (_, seed) => {
    const { grid, decide } = contest([difficulty], 20, seed);
    while (grid.outcome === "playing") step(grid, decide());
    return lengthOf(grid.snakes[0]);
  }).sort((a, b) => a - b);
  const result = `median ${lengths[SOLOS >> 1]}, least ${lengths[0]}`;
  return { measure: `${difficulty} alone on 20×20, final length`, result };
}

function twistRow(name: TwistName): RivalRow {
  const meals = mealsUnder(name, TWIST_SOLOS);
  const result = `median ${meals[TWIST_SOLOS >> 1]}, least ${meals[0]}`;
  return { measure: `hard alone under ${name}, meals`, result };
}

/** What a hard rival eats alone on 20×20 in each of some games, fewest first. */
export function mealsUnder(twist: TwistName, games: number, enough = MAX_MEALS): number[] {
  return Array.from({ length: games }, (_, game) => {
    const { grid, decide } = contest(["hard"], 20, FIRST_SEED + game, {
      twists: twistsNamed([twist]),
    });
    const [snake] = grid.snakes;
    while (grid.outcome === "playing" && grid.tick < MAX_TICKS && snake.meals < enough) {
      step(grid, decide());
    }
    return snake.meals;
  }).sort((a, b) => a - b);
}

/** The snakes have lives to spare, so the board stays crowded. */
function crowdRow(
  difficulty: Difficulty,
  snakes: number,
  side: number,
  ticks = MAX_TICKS,
): RivalRow {
  const times: number[] = [];
  for (let seed = 0; seed < CROWDS; seed++) {
    const { grid, decide } = contest(Array(snakes).fill(difficulty), side, seed, {
      tickMs: 120,
      food: 3,
      lives: MAX_TICKS,
    });
    while (grid.tick < ticks) {
      const elapsed = stopwatch();
      const moves = decide();
      times.push(elapsed());
      step(grid, moves);
    }
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.floor(share * (times.length - 1))].toFixed(1);
  return {
    measure: `${snakes} ${difficulty} on ${side}×${side}, ms a tick`,
    result: `median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`,
  };
}

export function contest(
  field: readonly Difficulty[],
  side: number,
  seed: number,
  changes: Partial<Rules> = {},
): { grid: Grid; decide(): Move[] } {
  const size = { width: side, height: side };
  const snakes = field.length;
  const board = openBoard(size, true, lanes(size, snakes));
  const rules = {
    version: RULES_VERSION,
    snakes,
    people: 0,
    length: 3,
    lives: 1,
    food: 1,
    ...changes,
  };
  const grid = createGrid(board, rules, createRandom(seed));
  const rivals = field.map((level, id) => createRival(grid, id, level, createRandom(seed, id + 1)));
  const decide = (): Move[] =>
    rivals.map((rival, id) => grid.snakes[id].crash ? ONWARD : rival.move());
  return { grid, decide };
}
