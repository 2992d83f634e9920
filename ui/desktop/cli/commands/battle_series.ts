import { join } from "node:path";
import type { BotAnswer } from "../../../../engine/battle/messages.ts";
import type { BattleProblem } from "../../../../engine/battle/problems.ts";
import { Tally } from "../../../../engine/battle/tally.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { printable, type Text } from "../../../text/mod.ts";
import type { Battle } from "../../battle/battle.ts";
import { fileText } from "../../battle/game_file.ts";
import type { Contestant } from "../../battle/lineup.ts";
import type { Fixture } from "../../battle/live_battle.ts";
import { playSeries, type TurnHook } from "../../battle/series.ts";
import { OutputFile } from "../../disk/output_file.ts";
import { BATTLE_FLAGS as FLAGS } from "../battle_flags.ts";
import { type Call, has, valueOf } from "../call.ts";
import { print, showProgress, userPath } from "../io.ts";
import { gameLines, mapLines, summaryLines } from "./battle_report.ts";

const DEFAULT_PARALLEL = 4;
const INTERRUPTED = 130;
const TERMINATED = 143;

/** Plays one game or many with no screen, and prints what came of them. Gives the exit status. */
export async function playUnseen(
  call: Call,
  { plan, lineup, output }: Fixture & { output?: OutputFile },
  text: Text,
): Promise<number> {
  const games = valueOf(call, FLAGS.games) ?? 1;
  const parallel = valueOf(call, FLAGS.parallel) ?? (plan.sequential ? 1 : DEFAULT_PARALLEL);
  const losses = valueOf(call, FLAGS["keep-losses"]);
  const loser = loserOf(call, lineup);
  const isSeries = has(call, FLAGS.games);
  const json = has(call, FLAGS.json);
  const tally = new Tally(lineup.map(({ name }) => name));
  const warn = warner(lineup, text);
  const stop = games > 1 ? firstInterruption() : undefined;
  const files = new GameFiles(output, losses && userPath(losses), loser);
  const show = turnShower(call);
  if (files.areDrafted) discardOnExit(files, stop === undefined);

  await playSeries({
    plan,
    lineup,
    games,
    parallel,
    stop,
    onTurn(battle, tookMs) {
      files.addTurn(battle);
      return show?.(battle, tookMs);
    },
    onAnswer(snake, answer, turn) {
      tally.addAnswer(snake, answer);
      warn(snake, answer, turn);
    },
    onGame(battle) {
      tally.addGame(battle.grid);
      if (!isSeries && !json) print(gameLines(battle, tally.summary(), text).join("\n"));
      if (games > 1) showProgress(text.cli.progress(tally.games, games));
    },
  });
  if (games > 1) showProgress("");
  const summary = tally.summary();
  if (json) print(JSON.stringify({ seed: plan.seed, ...summary }));
  else if (isSeries) print(summaryLines(summary, plan.seed, text).join("\n"));
  const isCrowded = Math.min(games, parallel) > 1 && summary.snakes.some((one) => one.timeouts > 0);
  if (isCrowded) console.error(text.battle.tryAlone);
  return stop?.aborted ? INTERRUPTED : 0;
}

/** The snake whose losses are kept, by its name in the table. By default, the first. */
function loserOf(call: Call, lineup: readonly Contestant[]): number {
  const name = valueOf(call, FLAGS["losses-of"]);
  if (name === undefined) return 0;
  if (!has(call, FLAGS["keep-losses"])) refuse<BattleProblem>({ code: "battleLossesUnkept" });
  const known = lineup.map(({ name }) => name);
  if (!known.includes(name)) refuse<BattleProblem>({ code: "battleLoser", name, known });
  return known.indexOf(name);
}

/** Prints each turn and dwells on it, as far as the flags ask for either. */
function turnShower(call: Call): TurnHook | undefined {
  const delay = valueOf(call, FLAGS.delay) ?? 0;
  const duration = valueOf(call, FLAGS.duration) ?? 0;
  const showsMap = has(call, FLAGS.viewmap);
  if (!showsMap && delay + duration === 0) return undefined;
  return async ({ turn, setup }, tookMs) => {
    if (showsMap) print(mapLines(turn, setup.lineup, has(call, FLAGS.color)).join("\n"));
    const rest = Math.max(delay, duration - tookMs);
    if (rest > 0) await new Promise((resume) => setTimeout(resume, rest));
  };
}

/** Says why a bot's answer was of no use, the first time that it fails in each way. */
function warner(
  lineup: readonly Contestant[],
  { battle: words }: Text,
): (snake: number, answer: BotAnswer, turn: number) => void {
  const said = new Set<string>();
  return (snake, { fault }, turn) => {
    if (!fault || said.has(`${snake} ${fault.kind}`)) return;
    said.add(`${snake} ${fault.kind}`);
    showProgress("");
    console.error(printable(words.failed(lineup[snake].name, turn, words.fault(fault))));
  };
}

/** However the program ends, short of a kill, it leaves no half of a game behind. */
function discardOnExit(files: GameFiles, endsAtCtrlC: boolean): void {
  addEventListener("unload", () => files.discard());
  if (endsAtCtrlC) Deno.addSignalListener("SIGINT", () => Deno.exit(INTERRUPTED));
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => Deno.exit(TERMINATED));
}

/** The first Ctrl+C lets the games under way end and be counted. A second ends the program. */
function firstInterruption(): AbortSignal {
  const interrupted = new AbortController();
  const onSignal = (): void =>
    interrupted.signal.aborted ? Deno.exit(INTERRUPTED) : interrupted.abort();
  Deno.addSignalListener("SIGINT", onSignal);
  return interrupted.signal;
}

/** Writes `--output` and `--keep-losses` turn by turn, since a long game fits in no string. */
class GameFiles {
  /** Each game under way is written as if `loser` were going to lose it. */
  readonly #losses = new Map<Battle, OutputFile>();

  constructor(
    private readonly output: OutputFile | undefined,
    private readonly lossFolder: string | undefined,
    private readonly loser: number,
  ) {}

  /** Whether temporary files are made. Never beside a pipe, where a write may wait for its reader. */
  get areDrafted(): boolean {
    return this.output ? !this.output.isStream : Boolean(this.lossFolder);
  }

  addTurn(battle: Battle): void {
    const loss = this.#lossOf(battle);
    if (!this.output && !loss) return;
    const text = fileText(battle);
    this.output?.write(text);
    loss?.write(text);
    if (!battle.result) return;
    this.output?.finish();
    if (isLoss(battle, this.loser)) loss?.finish();
    else loss?.discard();
    this.#losses.delete(battle);
  }

  discard(): void {
    for (const file of [this.output, ...this.#losses.values()]) file?.discard();
  }

  #lossOf(battle: Battle): OutputFile | undefined {
    if (this.lossFolder && battle.grid.tick === 0) {
      const path = join(this.lossFolder, `seed-${battle.seed}.jsonl`);
      this.#losses.set(battle, new OutputFile(path, { keepsEarlier: true }));
    }
    return this.#losses.get(battle);
  }
}

/** To be among the last to fall in a draw is no loss. */
function isLoss({ grid, result }: Battle, snake: number): boolean {
  const { crash } = grid.snakes[snake];
  return crash !== null && !(result!.isDraw && crash.tick === grid.tick);
}
