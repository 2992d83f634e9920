import type { Board } from "../../grid/board.ts";
import { createGrid, withStartsOfOneColour } from "../../grid/placing/starts.ts";
import type { Grid, Rules, Twist } from "../../grid/state.ts";
import { bonusTwist } from "../../grid/twists/bonuses.ts";
import { feast } from "../../grid/twists/feast.ts";
import { type Goal, goalTwist } from "../../grid/twists/goals.ts";
import { twistsNamed } from "../../grid/twists/mod.ts";
import { parseLevel } from "../../levels/formats/level_file.ts";
import type { Level } from "../../levels/level.ts";
import { lanes, openBoard } from "../../levels/open_board.ts";
import { withStarts } from "../../levels/spare_starts.ts";
import { MODES } from "../../options/modes.ts";
import type { Options } from "../../options/options.ts";
import { RULES_VERSION } from "../../options/rules_version.ts";
import type { Random } from "../../random.ts";

/** The grid on which a game, or a round of it, begins. */
export function setUpGrid(options: Options, random: Random, version = RULES_VERSION): Grid {
  const { players, rivals, length, lives, food, bonuses, fakes } = options;
  const { feastEvery, roundsToWin } = MODES[options.mode];
  const snakes = players + rivals;
  const level = levelOf(options, snakes, random, version);
  const lastStanding = roundsToWin !== undefined;
  const goal = lastStanding ? null : goalRules(level);
  const rules: Rules = {
    version,
    snakes,
    people: players,
    length,
    lives,
    food,
    lastStanding,
    quota: goal?.quota,
    tickMs: options.speed,
    twists: [
      ...twistsNamed([...level.twists ?? [], ...options.twists]),
      ...feastEvery ? [feast(feastEvery)] : [],
      ...bonuses ? [bonusTwist(fakes)] : [],
      ...goal?.twists ?? [],
    ],
  };
  return createGrid(level.board, rules, random);
}

/** The level, or an open board, with a start for each snake. */
function levelOf(options: Options, snakes: number, random: Random, version: number): Level {
  // In the first rules, snakes could start on cells from which their heads can never meet.
  const fair = (board: Board, fixed?: number): Board =>
    version >= 2 ? withStartsOfOneColour(board, fixed) : board;
  if (options.level !== undefined) {
    const level = parseLevel(options.level);
    return { ...level, board: fair(withStarts(level.board, snakes), level.board.starts.length) };
  }
  const { start } = MODES[options.mode];
  const spots = snakes === 1 && start ? [start(options, random)] : lanes(options, snakes);
  return { name: "", board: fair(openBoard(options, options.walls, spots)) };
}

/** How a level is won and lost, as the rules take it. */
function goalRules(level: Level): { quota: number | undefined; twists: Twist[] } {
  const { goal = "eat", quota, seconds, board } = level;
  const goals: Goal[] = [];
  if (goal === "exit") goals.push({ kind: "exit", cells: board.exits!, meals: quota ?? 0 });
  if (goal === "outlast") goals.push({ kind: "outlast" });
  // The clock is judged last, so that a level done on its last tick is won.
  if (seconds) goals.push({ kind: goal === "survive" ? "survive" : "clock", seconds });
  return { quota: goal === "eat" ? quota : undefined, twists: goals.map(goalTwist) };
}
