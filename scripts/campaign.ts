/**
 * Keeps the campaign's pars and their proofs.
 *
 * ```sh
 * deno run -A scripts/campaign.ts record         # finds a three-star game where the last has lapsed
 * deno run -A scripts/campaign.ts pars 4a 17a    # sets these levels' pars anew, then records
 * ```
 */
import { labelOf, ROUTE, stageOfLabel } from "../engine/levels/campaign/mod.ts";
import { PARS } from "../engine/levels/campaign/pars.ts";
import type { LevelSettings } from "../engine/levels/level.ts";
import { meetsPar, stageSettings } from "../engine/levels/stars.ts";
import { type CampaignGame, pilotGame, replayGame } from "./campaign/games.ts";

const PARS_FILE = new URL("../engine/levels/campaign/pars.ts", import.meta.url);
const GAMES_FILE = new URL("../tests/fixtures/levels/three_stars.json", import.meta.url);

/** A par comes from the middle one of so many games, so that it needs no lucky food. */
const SAMPLE = 21;
const MAX_SEEDS = 200;

/** What a person is allowed on top of a pilot, who never hesitates and has no twist to learn. */
function bucket({ goal, twists }: LevelSettings): number {
  if (goal === "outlast") return 2;
  return twists ? 1.45 : 1.25;
}

function findPar(stage: number): number {
  const games = [];
  let seed = 0;
  while (games.length < SAMPLE && seed < MAX_SEEDS) {
    const game = pilotGame(stage, ++seed);
    if (game) games.push(game);
  }
  const settings = stageSettings(stage);
  const byMeals = settings.goal === "survive";
  const figures = games.map(({ meals, ticks }) => byMeals ? meals : ticks).sort((a, b) => a - b);
  const median = figures[figures.length >> 1];
  console.log(`${labelOf(stage)}: ${games.length} of ${seed} games flawless: ${figures.join(" ")}`);
  if (median === undefined) return PARS[stage - 1];
  return byMeals
    ? Math.floor(median / bucket(settings))
    : Math.ceil(median * bucket(settings) / 10) * 10;
}

function findGame(stage: number, par: number, old?: CampaignGame): CampaignGame | undefined {
  const settings = { ...stageSettings(stage), par };
  const replayed = old && replayGame(stage, old);
  if (replayed?.flawless && meetsPar(settings, replayed.ticks, replayed.meals)) return old;
  for (let seed = 1; seed <= MAX_SEEDS; seed++) {
    const game = pilotGame(stage, seed);
    if (game && meetsPar(settings, game.ticks, game.meals)) return { seed, moves: game.moves };
  }
  console.error(`No three-star game was found for level ${labelOf(stage)}.`);
  Deno.exitCode = 1;
}

const [command, ...labels] = Deno.args;
const stages: readonly (number | undefined)[] = labels.length > 0
  ? labels.map(stageOfLabel)
  : ROUTE;
if ((command !== "record" && command !== "pars") || stages.includes(undefined)) {
  console.error("Use: campaign.ts record|pars [LEVEL...], with levels such as 4 or 4a.");
  Deno.exit(2);
}

const pars = [...PARS];
const games: Record<string, CampaignGame | undefined> = JSON.parse(
  Deno.readTextFileSync(GAMES_FILE),
);
for (const stage of stages as number[]) {
  if (command === "pars") pars[stage - 1] = findPar(stage);
  games[stage] = findGame(stage, pars[stage - 1], games[stage]);
}

const rows = Array.from({ length: pars.length / 8 }, (_, row) => pars.slice(row * 8, row * 8 + 8));
const table = `= [\n${rows.map((row) => `  ${row.join(", ")},\n`).join("")}];\n`;
Deno.writeTextFileSync(PARS_FILE, Deno.readTextFileSync(PARS_FILE).replace(/= \[[^]*/, table));
Deno.writeTextFileSync(GAMES_FILE, `${JSON.stringify(games, null, 1)}\n`);
