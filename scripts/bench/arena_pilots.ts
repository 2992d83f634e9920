/** How the arena's computer snakes fare in long games: `deno task bench arena-pilots`. */
import type { ArenaReport, SnakeReport } from "../../engine/arena/report.ts";
import { STEPS_A_SECOND } from "../../engine/arena/snake.ts";
import { ArenaControls } from "../../engine/match/worlds/arena_controls.ts";
import { ArenaWorld } from "../../engine/match/worlds/arena_world.ts";
import { defaultsOf } from "../../engine/options/modes.ts";
import type { Options } from "../../engine/options/options.ts";

const SEEDS = 20;
const STEPS = 10 * 60 * STEPS_A_SECOND;

export interface ArenaPilotsRow {
  difficulty: Options["difficulty"];
  deaths: number;
  borderPercent: number;
  /** The longest that any snake lived without eating. */
  worstHungerSeconds: number;
  mostPellets: number;
}

/** Seeds 1 to 20, ten game minutes each, with no person. */
export function benchArenaPilots(): ArenaPilotsRow[] {
  return (["easy", "normal", "hard"] as const).map((difficulty) => {
    const reports = Array.from({ length: SEEDS }, (_, index) => playOut(difficulty, index + 1));
    const snakes = reports.flatMap((report) => report.snakes);
    const total = (count: (snake: SnakeReport) => number): number =>
      snakes.reduce((sum, snake) => sum + count(snake), 0);
    const deaths = total((snake) => snake.deaths);
    const worstHunger = Math.max(...snakes.map((snake) => snake.worstHunger));
    return {
      difficulty,
      deaths,
      borderPercent: Number((100 * total((snake) => snake.wallDeaths) / deaths).toFixed(1)),
      worstHungerSeconds: Math.ceil(worstHunger / STEPS_A_SECOND),
      mostPellets: Math.max(...reports.map((report) => report.mostPellets)),
    };
  });
}

function playOut(difficulty: Options["difficulty"], seed: number): ArenaReport {
  const world = new ArenaWorld({ ...defaultsOf("arena"), players: 0, difficulty, seed });
  const controls = new ArenaControls(world);
  for (let tick = 0; tick < STEPS; tick++) world.step(controls.moves());
  return world.report();
}
