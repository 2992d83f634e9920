/** How long Rewind takes to find the last way out, and how long it keeps a key waiting meanwhile. */
import { rewind } from "../../engine/match/rewind.ts";
import type { Choices } from "../../engine/options/options.ts";
import { carelessGame, newGame } from "./careless.ts";

const CASES: Record<string, [choices: Choices, length: number, games: number]> = {
  "classic, length 20": [{}, 20, 100],
  "classic, length 60": [{}, 60, 100],
  "classic, length 120": [{}, 120, 50],
  "classic, length 200": [{}, 200, 30],
  "classic, length 300": [{}, 300, 20],
  "classic, length 390": [{}, 390, 20],
  "three rivals": [{ mode: "rivals" }, 20, 20],
  "trail": [{ twists: ["trail"] }, 60, 20],
  "64×64, length 600": [{ width: 64, height: 64 }, 600, 3],
};

export function benchRewind(): object {
  return Object.fromEntries(
    Object.entries(CASES).map(([name, [choices, length, games]]) => {
      const runs = Array.from({ length: games }, (_, seed) => timeRewind(choices, length, seed));
      const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
      return [name, {
        found: `${runs.filter(({ reason }) => reason !== "unknown").length}/${games}`,
        "most moves back": Math.max(...runs.map(({ moves }) => moves)),
        "median ms": Number(times[games >> 1].toFixed(1)),
        "worst ms": Number(times.at(-1)!.toFixed(1)),
        "longest step ms": Number(Math.max(...runs.map(({ step }) => step)).toFixed(1)),
      }];
    }),
  );
}

/** From the key to the answer, with the game played again from its start. Keys get in between steps. */
function timeRewind(
  choices: Choices,
  length: number,
  seed: number,
): { ms: number; step: number; moves: number; reason: string } {
  const task = rewind(carelessGame(newGame(choices, seed), length, Infinity, seed % 2 === 1), 0);
  const began = performance.now();
  for (let last = began, step = 0;;) {
    const next = task.next();
    const now = performance.now();
    step = Math.max(step, now - last);
    last = now;
    if (next.done) return { ...next.value, ms: now - began, step };
  }
}
