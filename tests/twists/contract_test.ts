import assert from "node:assert/strict";
import { clashIn, TWIST_NAMES, type TwistName } from "../../engine/grid/twists/names.ts";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { parseLevel } from "../../engine/levels/formats/level_file.ts";
import type { Choices } from "../../engine/options/options.ts";
import { below, createRandom, type Random } from "../../engine/random.ts";
import { checkContract } from "./contract.ts";

const PAIRS = TWIST_NAMES.flatMap((a, index) =>
  TWIST_NAMES.slice(index + 1).map((b): TwistName[] => [a, b])
);
const ALLOWED = PAIRS.filter((pair) => !clashIn(pair));

/** Two rivals with lives to spare, so that returning is played too. */
const COMPANY: Choices = { players: 0, rivals: 2, lives: 9, length: 4, difficulty: "normal" };

function randomMix(random: Random, size: number, sure: TwistName[] = []): TwistName[] {
  const mix = [...sure];
  while (mix.length < size) {
    const name = TWIST_NAMES[below(random, TWIST_NAMES.length)];
    if (!mix.includes(name) && !clashIn([...mix, name])) mix.push(name);
  }
  return mix;
}

Deno.test("at least 250 of the 276 pairs can be mixed", () => {
  assert.equal(PAIRS.length, 276);
  assert.ok(ALLOWED.length >= 250, `only ${ALLOWED.length} can`);
});

Deno.test("every pair that can be mixed keeps the contract, and food is eaten under it", () => {
  for (const [seed, twists] of ALLOWED.entries()) {
    const board = { width: 13 + seed % 2, height: 12, walls: seed % 3 > 0 };
    const meals = checkContract({ ...COMPANY, ...board, twists }, seed, 60);
    assert.ok(meals > 0, `nothing was eaten under ${twists}`);
  }
});

Deno.test("larger mixes keep the contract, on open boards and on levels", () => {
  const random = createRandom(15);
  for (let seed = 0; seed < 18; seed++) {
    const twists = randomMix(random, 3 + seed % 6);
    const board = seed % 2 === 0
      ? { level: CAMPAIGN[below(random, 32)] }
      : { width: 4 + below(random, 14), height: 6 + below(random, 12), walls: seed % 4 === 1 };
    const extras = { bonuses: seed % 3 === 0, food: 1 + below(random, 3) };
    checkContract({ ...COMPANY, ...board, ...extras, twists }, seed, 140);
  }
});

Deno.test("twins stay alike under any mix, with bonuses, and among a level's warps", () => {
  const random = createRandom(4);
  const warped = CAMPAIGN.slice(0, 32).filter((level) => parseLevel(level).board.warps.length > 0);
  for (let seed = 0; seed < 40; seed++) {
    const sure: TwistName[] = ["mirror", seed % 2 === 0 ? "peaceful" : "flip"];
    const twists = randomMix(random, 2 + seed % 5, sure);
    const board = seed % 3 === 0
      ? { level: warped[below(random, warped.length)] }
      : { width: 9 + below(random, 6), height: 9 + below(random, 6), walls: seed % 5 > 0 };
    const extras = { bonuses: true, fakes: true, food: 3, difficulty: "easy" } as const;
    checkContract({ ...COMPANY, ...board, ...extras, twists }, seed, 200);
  }
});
