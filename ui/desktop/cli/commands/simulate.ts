import { parseMoves } from "../../../../engine/grid/position.ts";
import { type Game, playOut } from "../../../../engine/match/game.ts";
import { bestOf, markOf } from "../../../../engine/match/result.ts";
import { challengeCode } from "../../../../engine/options/challenge.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { encodeFile } from "../../../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../../../engine/store/replay_file.ts";
import type { Text } from "../../../text/mod.ts";
import type { CallProblem } from "../../../text/wording.ts";
import { type Call, type Context, has, valueOf, valuesOf } from "../call.ts";
import { choicesOf, gameOf } from "../choices.ts";
import { AUTOPILOT_FLAG, GAME_FLAGS, SIMULATE_FLAGS } from "../flags.ts";
import { outputFile, print, showProgress } from "../io.ts";
import { playPositions } from "./positions.ts";

/** `snake simulate`: plays with no display. */
export function run(call: Call, { text }: Context): number {
  const from = valueOf(call, SIMULATE_FLAGS.from);
  const firstSeed = call.choices.seed ?? 1;
  if (from === undefined) playGames(call, firstSeed, text);
  else playPositions(call, from, firstSeed, text);
  return 0;
}

function playGames(call: Call, firstSeed: number, text: Text): void {
  const games = valueOf(call, SIMULATE_FLAGS.games) ?? 1;
  const record = valueOf(call, SIMULATE_FLAGS.record);
  if (record !== undefined && games > 1) {
    refuse<CallProblem>({ code: "flagClash", flag: "--record", other: "--games" });
  }

  const file = record && outputFile(record, valuesOf(call, GAME_FLAGS.level));
  const choices = choicesOf(call, text);
  const letters = valueOf(call, SIMULATE_FLAGS.moves);
  const moves = letters === undefined ? undefined : parseMoves(letters);
  const ticks = valueOf(call, SIMULATE_FLAGS.ticks);
  const wins: number[] = [];
  for (let index = 0; index < games; index++) {
    const seed = (firstSeed + index) >>> 0;
    const game = gameOf(call, "seed" in call.choices ? { ...choices, seed } : choices, seed);
    if (games > 1) showProgress(text.cli.progress(index + 1, games));
    playOut(game, { moves, ticks });
    if (games > 1) showProgress("");
    if (file) file.finish(encodeFile(REPLAY_FORMAT, game.recording()));
    if (printGame(game) === "won") wins.push(game.log.ticks);
  }
  if (has(call, AUTOPILOT_FLAG)) console.error(summarise(wins, games, text));
}

function challengeOfGame(game: Game): string {
  const { options, rules, score } = game;
  const result = game.result();
  const best = bestOf(result, [...Array(options.players).keys()]);
  return challengeCode({ options, rules, ...best ? markOf(result, best) : { score } });
}

/** Prints the line for a game, and gives its outcome. No code can hold a battle's board. */
export function printGame(game: Game, isBattle = false): string {
  const { options, world } = game;
  const report = world.report();
  const challenge = isBattle ? undefined : challengeOfGame(game);
  print(
    JSON.stringify({ seed: options.seed, ...report, challenge }),
  );
  return report.outcome;
}

/** `wins` holds the moves of each game that was won. */
function summarise(wins: readonly number[], games: number, { cli }: Text): string {
  const count = wins.length;
  if (count === 0) return cli.won(count, games);
  const mean = wins.reduce((sum, moves) => sum + moves) / count;
  const squares = wins.reduce((sum, moves) => sum + (moves - mean) ** 2, 0);
  const deviation = Math.sqrt(squares / Math.max(1, count - 1));
  const [least, most] = [Math.min, Math.max].map((pick) => wins.reduce((a, b) => pick(a, b)));
  const figures = [mean, deviation / Math.sqrt(count), deviation].map((figure) =>
    figure.toFixed(1)
  );
  return `${cli.won(count, games)} ${cli.moves(figures[0], figures[1], figures[2], least, most)}`;
}
