/**
 * Fits what the expert values to games of self-play: `deno run scripts/tune_expert.ts [GAMES]`.
 * It prints a table for `WORTHS`, and how that fares against the present one. Keep it if it wins.
 */
import { layOutBattle } from "../engine/battle/lay_out.ts";
import { STANDARD_RULES } from "../engine/battle/settings.ts";
import { ONWARD } from "../engine/grid/cells.ts";
import { Forecast } from "../engine/grid/forecast.ts";
import { foresee } from "../engine/grid/foresee.ts";
import { step } from "../engine/grid/step.ts";
import { Appraiser, WORTHS, type Worths } from "../engine/pilots/search/appraiser.ts";
import { FastPosition } from "../engine/pilots/search/fast_position.ts";
import { LookAhead } from "../engine/pilots/search/look_ahead.ts";
import { createRandom, fraction } from "../engine/random.ts";

/** A shallow search plays many games, and they rank positions much as a deep one's do. */
const STEPS = 12_000;
const HORIZON = 48;
/** Each player's worths are off by up to this share, so that the games differ in style. */
const SCATTER = 0.2;
/** A position's chance is a blend of the later ones: of the next by this share, and so to the end. */
const BLEND = 0.04;
/** Draws towards 0 a worth of which the games say little. */
const RIDGE = 3;
const SWEEPS = 200;

/** A position's traits, each split into its early and its late part, and its chance of a win. */
interface Sample {
  readonly traits: number[];
  chance: number;
}

const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Plays a duel on 11×11. Gives the first snake's result, from 0 to 1, and what both met. */
function duel(seed: number, players: Worths[]): { result: number; samples: Sample[] } {
  const grid = layOutBattle(STANDARD_RULES, 2, seed);
  const forecast = new Forecast(grid);
  const position = new FastPosition(grid, HORIZON);
  const appraisers = players.map((worths) => new Appraiser(position, worths));
  const searches = appraisers.map((appraiser) => new LookAhead(position, appraiser));
  const seen: Sample[][] = [[], []];
  while (grid.outcome === "playing") {
    foresee(grid, grid.snakes[0], forecast);
    const moves = appraisers.map((appraiser, id) => {
      position.load(forecast, [id, 1 - id]);
      const verdict = searches[id].search(STEPS);
      const value = appraiser.appraise();
      const late = appraiser.lateness;
      const traits = [...appraiser.traits].flatMap((trait) => [trait * (1 - late), trait * late]);
      seen[id].push({ traits, chance: chanceOf((verdict?.value ?? value) / 1000) });
      return verdict?.heading ?? ONWARD;
    });
    step(grid, moves);
  }
  const result = (1 + grid.snakes[0].lives - grid.snakes[1].lives) / 2;
  seen.forEach((samples, id) => {
    let later = id === 0 ? result : 1 - result;
    for (const sample of samples.toReversed()) {
      later = sample.chance = (1 - BLEND) * later + BLEND * sample.chance;
    }
  });
  // Neighbouring positions are much alike.
  return { result, samples: seen.flat().filter((_, index) => index % 5 === 0) };
}

/** Logistic regression, by Newton steps on one worth at a time. */
function fit(samples: readonly Sample[]): Worths {
  const worths = Object.values(WORTHS).flat();
  const logOdds = samples.map(({ traits }) =>
    traits.reduce((sum, trait, at) => sum + trait * worths[at], 0)
  );
  for (let turn = 0; turn < SWEEPS * worths.length; turn++) {
    const at = turn % worths.length;
    let slope = -RIDGE * worths[at];
    let curve = RIDGE;
    samples.forEach(({ traits, chance }, index) => {
      const expected = chanceOf(logOdds[index]);
      slope += (chance - expected) * traits[at];
      curve += expected * (1 - expected) * traits[at] ** 2;
    });
    worths[at] += slope / curve;
    samples.forEach(({ traits }, index) => logOdds[index] += slope / curve * traits[at]);
  }
  return changed((_, at) => Number(worths[at].toFixed(3)));
}

function changed(change: (worth: number, at: number) => number): Worths {
  return Object.fromEntries(
    Object.entries(WORTHS).map((
      [name, pair],
      row,
    ) => [name, pair.map((worth, column) => change(worth, 2 * row + column))]),
  );
}

const seeds = [...Array(Number(Deno.args[0] ?? 400)).keys()];
const random = createRandom(0);
const scattered = (): Worths =>
  changed((worth) => worth * (1 + SCATTER * (2 * fraction(random) - 1)));
const fitted = fit(seeds.flatMap((seed) => duel(seed, [scattered(), scattered()]).samples));
console.log(fitted);
const wins = seeds.reduce(
  (sum, seed) => sum + duel(seeds.length + seed, [fitted, WORTHS]).result,
  0,
);
console.log(`It wins ${wins} of ${seeds.length} duels against the present worths.`);
