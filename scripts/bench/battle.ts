/** How fast `snake battle` plays, and how well a hard rival does in it: `deno task bench battle`. */
import { type ApiTurn, moveRequest } from "../../engine/battle/api.ts";
import type { BattlePlan } from "../../engine/battle/messages.ts";
import { STANDARD_RULES } from "../../engine/battle/settings.ts";
import { Tally } from "../../engine/battle/tally.ts";
import { lineUp } from "../../ui/desktop/battle/lineup.ts";
import { playSeries } from "../../ui/desktop/battle/series.ts";
import { Program, ROOT, until } from "../rig/program.ts";
import { duelFloodFill } from "./battle_duels.ts";

const GAMES = 200;
const BOTS = 4;
const PARALLEL = 4;
const ROUNDS = 3;
const DUELS = 200;

export interface BattleRow {
  measure: string;
  result: string;
}

/** A turn's requests, which go out together. */
type Volley = { url: string; body: string }[];

export async function benchBattle(): Promise<BattleRow[]> {
  const duels = (["standard", "royale", "wrapped", "constrictor"] as const).map((ruleset) => {
    const { won, drawn, lost } = duelFloodFill(ruleset, DUELS);
    const result = `${100 * won / DUELS}% (${won} won, ${drawn} drawn, ${lost} lost)`;
    return { measure: `hard beats a flood-fill bot, ${ruleset}`, result };
  });
  return [...await benchSeries(), ...duels];
}

export async function benchSeries(games = GAMES): Promise<BattleRow[]> {
  const script = `${ROOT}scripts/bench/battle_instant_bot.ts`;
  await using server = new Program([Deno.execPath(), "run", "--allow-net=127.0.0.1", script]);
  const [url] = await until("the bots", () => server.stdout.match(/http:\S+(?=\n)/));
  const entrants = Array(BOTS).fill({ kind: "bot", name: "", url });
  const plan = { rules: STANDARD_RULES, entrants, seed: "1", timeout: 5000, sequential: false };

  const memory: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await playAll(plan, games);
    memory.push(Deno.memoryUsage().rss / 1e6);
  }
  const recorded = await recordRequests(plan, games);
  const seconds = { series: 0, bare: 0 };
  // They take turns, so that a change in the machine's load slows both.
  for (let round = 0; round < ROUNDS; round++) {
    seconds.series += await timed(() => playAll(plan, games));
    seconds.bare += await timed(() => sendAll(recorded));
  }

  const requests = ROUNDS * recorded.flat(2).length;
  const rate = (time: number): string => `${Math.round(requests / time)}`;
  return [
    { measure: `${games} games of ${BOTS} bots, requests a second`, result: rate(seconds.series) },
    { measure: "a bare loop of the same requests", result: rate(seconds.bare) },
    { measure: "their ratio", result: (seconds.bare / seconds.series).toFixed(2) },
    { measure: `memory after each ${games} games, MB`, result: memory.map(Math.round).join(", ") },
  ];
}

async function timed(work: () => Promise<void>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function playAll(plan: BattlePlan, games: number): Promise<void> {
  const lineup = await lineUp(plan);
  const tally = new Tally(lineup.map(({ name }) => name));
  await playSeries({
    plan,
    lineup,
    games,
    parallel: PARALLEL,
    onAnswer: (snake, answer) => tally.addAnswer(snake, answer),
    onGame: ({ grid }) => tally.addGame(grid),
  });
}

/** Plays the series once more, and writes down what each game sends. */
async function recordRequests(plan: BattlePlan, games: number): Promise<Volley[][]> {
  const recorded: Volley[][] = [];
  const told = new WeakMap<object, ApiTurn[]>();
  const url = (plan.entrants[0] as { url: string }).url;
  await playSeries({
    plan,
    lineup: await lineUp(plan),
    games,
    parallel: PARALLEL,
    onTurn(battle) {
      if (!told.has(battle)) told.set(battle, []);
      told.get(battle)!.push(battle.turn);
    },
    onGame(battle) {
      const turns = told.get(battle)!;
      const volley = (route: string, turn: ApiTurn, snakes = turn.board.snakes): Volley =>
        snakes.map((you) => ({ url: url + route, body: JSON.stringify(moveRequest(turn, you)) }));
      recorded.push([
        volley("start", turns[0]),
        ...turns.slice(0, -1).map((turn) => volley("move", turn)),
        volley("end", turns.at(-1)!, turns[0].board.snakes),
      ]);
    },
  });
  return recorded;
}

/** The floor: ready-made requests, as many at once as in a series, with no rules and no limits. */
async function sendAll(games: readonly Volley[][]): Promise<void> {
  const left = games.values();
  const headers = { "content-type": "application/json" };
  const send = async ({ url, body }: Volley[number]): Promise<string> =>
    await (await fetch(url, { method: "POST", headers, body })).text();
  await Promise.all(Array.from({ length: PARALLEL }, async () => {
    for (const game of left) {
      for (const volley of game) await Promise.all(volley.map(send));
    }
  }));
}
