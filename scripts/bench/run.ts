/** How hard a run is, and what each card is worth, to pilots that react late and slip. */
import { Game } from "../../engine/match/game.ts";
import { loadRuns } from "../../engine/match/worlds/mod.ts";
import type { RunWorld } from "../../engine/match/worlds/run_world.ts";
import { utcDate } from "../../engine/options/daily.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { createRandom } from "../../engine/random.ts";
import { BOON_NAMES, CURSE_NAMES, type RunResult } from "../../engine/run/names.ts";
import { HANDS, type Hands, SlippingPlayer } from "./run_players.ts";

await loadRuns();

const RUNS = 200;
const CARD_RUNS = 600;
const DAY_MS = 86_400_000;

export interface Played extends RunResult {
  readonly score: number;
  readonly seconds: number;
}

export function playRun(choices: Choices, hands: Hands, seed: number): Played {
  const game = new Game(resolveOptions(choices, { seed, today: utcDate(seed * DAY_MS) }));
  const world = game.world as RunWorld;
  const player = new SlippingPlayer(world, hands, createRandom(seed, 7));
  while (world.pulse() !== "over" && !world.isStale()) game.advance([player.move()]);
  return { ...world.judge().run!, score: game.score, seconds: game.tallies[0].milliseconds / 1000 };
}

function playMany(choices: Choices, hands: Hands, count: number): Played[] {
  return Array.from({ length: count }, (_, at) => playRun(choices, hands, at + 1));
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function percent(runs: readonly Played[], counts: (run: Played) => boolean): number {
  return Math.round(100 * mean(runs.map((run) => Number(counts(run)))));
}

const hasWon = ({ cleared, boards }: Played): boolean => cleared === boards;

/** Each pilot at the first tier and in the daily, and the strong one at the other tiers. */
export function benchRun(count = RUNS): object {
  const everyone = Object.keys(HANDS) as (keyof typeof HANDS)[];
  const trials = [
    ...everyone.map((pilot) => ({ pilot, choices: { mode: "run", tier: 1 } as Choices })),
    ...[2, 3, 4, 5].map((tier) => ({
      pilot: "strong" as const,
      choices: { mode: "run", tier } as Choices,
    })),
    ...everyone.map((pilot) => ({ pilot, choices: { mode: "daily" } as Choices })),
  ];
  return trials.map(({ pilot, choices }) => {
    const runs = playMany(choices, HANDS[pilot], count);
    return {
      game: choices.tier ? `tier ${choices.tier}` : "daily",
      pilot,
      reachBoard3: percent(runs, ({ cleared }) => cleared >= 2),
      beatFirstBoss: percent(runs, ({ cleared }) => cleared >= 4),
      won: percent(runs, hasWon),
      gold: percent(runs, ({ medal }) => medal === 3),
      score: Math.round(mean(runs.map(({ score }) => score))),
      secondsABoard: Math.round(mean(runs.map(({ seconds, way }) => seconds / way.length))),
    };
  });
}

/**
 * For each curse and reward: how the runs that took it went on, against all that took a card at the
 * same point. A card is taken by chance, and judged together with what it is usually joined to.
 */
export function benchCards(count = CARD_RUNS): object {
  const runs = playMany({ mode: "run" }, HANDS.strong, count);
  const picks = runs.flatMap((run) =>
    run.cards.map((card, at) => ({
      ...card,
      at,
      won: 100 * Number(hasWon(run)),
      points: run.way.slice(at + 1).reduce((sum, { score }) => sum + score, 0),
    }))
  );
  const byTurn = Map.groupBy(picks, ({ at }) => at);
  const usual = (of: "won" | "points"): number[] =>
    [...byTurn.values()].map((same) => mean(same.map((pick) => pick[of])));
  const par = { won: usual("won"), points: usual("points") };
  return [...CURSE_NAMES, ...BOON_NAMES, "life"].map((name) => {
    const taken = picks.filter(({ curse, reward }) => curse === name || reward === name);
    const gain = (of: "won" | "points"): number =>
      Math.round(mean(taken.map((pick) => pick[of] - par[of][pick.at])));
    return { name, taken: taken.length, winPercent: gain("won"), points: gain("points") };
  });
}
