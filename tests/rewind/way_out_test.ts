import assert from "node:assert/strict";
import { type Heading, HEADINGS, opposite } from "../../engine/grid/cells.ts";
import { parseMoves } from "../../engine/grid/position.ts";
import { copyGrid, type Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { clashIn, TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { playOut, type Recording } from "../../engine/match/game.ts";
import { type Finding, gridOf, inquest } from "../../engine/match/hindsight.ts";
import { Replay } from "../../engine/match/replay.ts";
import { seatsTakenOver } from "../../engine/match/seats.ts";
import { finish } from "../../engine/match/task.ts";
import type { Choices } from "../../engine/options/options.ts";
import { guessFrom } from "../../engine/pilots/way_out/guess.ts";
import { choicesOf, wayOut } from "../../engine/pilots/way_out/search.ts";
import { Survey } from "../../engine/pilots/way_out/survey.ts";
import { below, createRandom, type Random } from "../../engine/random.ts";
import { carelessGame, newGame } from "../../scripts/bench/careless.ts";

const SMALL = { width: 12, height: 12, length: 12 };

function gridAt(recording: Recording, tick: number): Grid {
  const replay = new Replay(recording);
  replay.seek(tick);
  return gridOf(replay);
}

/** Plays a claim in the game that Rewind hands over. With `random`, the others move by chance. */
function assertLives(recording: Recording, finding: Finding, random?: Random): void {
  const { snake, lastChance } = finding;
  const replay = new Replay(recording);
  replay.seek(lastChance!.tick);
  const game = replay.resumed(seatsTakenOver(recording.options, snake));
  const grid = gridOf(game);
  const about = JSON.stringify({ ...recording.options, level: undefined, finding });
  for (const { heading, cell } of lastChance!.route) {
    if (grid.outcome !== "playing") break;
    const others = game.moves().map((move) =>
      random && below(random, 3) === 0 ? below(random, 4) : move
    );
    game.advance(others.with(snake, heading));
    assert.equal(grid.snakes[snake].crash, null, about);
    assert.equal(grid.snakes[snake].body.head, cell, about);
  }
}

/** Checks every claim about some games, and gives the share of the deaths that have one. */
function checkGames(games: readonly Choices[], random?: Random): number {
  const findings = games.flatMap((choices, index) => {
    const recording = carelessGame(newGame(choices, index + 1), 24, 50);
    const all = finish(inquest(recording));
    for (const finding of all.filter(({ lastChance }) => lastChance)) {
      assertLives(recording, finding, random);
    }
    return all;
  });
  assert.ok(findings.length >= games.length / 2);
  return findings.filter(({ lastChance }) => lastChance).length / findings.length;
}

Deno.test("each claimed way out keeps the snake alive, under each twist", () => {
  const games = TWIST_NAMES.flatMap((twist) => Array(3).fill({ ...SMALL, twists: [twist] }));
  assert.ok(checkGames(games) > 0.95);
});

Deno.test("so it does under mixed twists, with rivals, lives, bonuses and no walls", () => {
  const random = createRandom(1);
  const games = Array.from({ length: 60 }, (): Choices => {
    const pair = [0, 1].map(() => TWIST_NAMES[below(random, TWIST_NAMES.length)]);
    const bonuses = below(random, 2) === 0;
    return {
      width: 16,
      height: 14,
      length: 8,
      twists: clashIn(pair) ? [pair[0]] : [...new Set(pair)],
      rivals: below(random, 3),
      lives: 1 + below(random, 2),
      walls: below(random, 4) > 0,
      bonuses,
      fakes: bonuses,
    };
  });
  assert.ok(checkGames(games) > 0.85);
});

Deno.test("so it does in the campaign's levels", () => {
  const games = Array.from(
    { length: 12 },
    (_, at): Choices => ({ mode: "campaign", stage: 2 + 3 * at }),
  );
  assert.ok(checkGames(games) > 0.85);
});

Deno.test("a way out among rivals holds whatever they do", () => {
  const games = Array(25).fill({ ...SMALL, length: 6, mode: "rivals" });
  assert.ok(checkGames(games, createRandom(2)) > 0.85);
});

function lastsFor(grid: Grid, ticks: number): boolean {
  if (grid.snakes[0].crash) return false;
  if (ticks === 0 || grid.outcome !== "playing") return true;
  return HEADINGS.filter((way) => opposite(way) !== grid.snakes[0].heading).some((way) => {
    const next = copyGrid(grid);
    step(next, [way]);
    return lastsFor(next, ticks - 1);
  });
}

Deno.test("alone, it outlives the crash, and trying every move finds no later one", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const recording = carelessGame(newGame({ width: 6, height: 6 }, seed), 8 + seed % 12);
    const [{ tick, lastChance }] = finish(inquest(recording));
    assert.ok(lastChance!.tick + lastChance!.route.length > tick, `seed ${seed}`);
    assert.ok(!lastsFor(gridAt(recording, lastChance!.tick + 1), 36), `seed ${seed}`);
  }
});

function routesFrom(grid: Grid): (Heading[] | undefined)[] {
  const guess = guessFrom(grid, 0);
  return choicesOf(guess).map((first) => {
    const search = wayOut(guess, first, grid.tick + 12, new Survey(grid));
    let found = search.next();
    while (!found.done) found = search.next();
    return found.value?.map(({ heading }) => heading);
  });
}

Deno.test("the search knows neither the food to come nor what the dark hides", () => {
  let found = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const choices: Choices = {
      length: 8,
      food: 12,
      bonuses: true,
      twists: seed % 2 ? ["dark"] : ["shy"],
    };
    const grid = gridAt(
      carelessGame(newGame({ ...choices, food: seed % 2 ? 1 : 12 }, seed), 99, 30),
      30,
    );
    const other = copyGrid(grid);
    for (const { random } of [other, ...other.twists.map(({ own }) => own)]) random[0]++;
    const { seen } = guessFrom(grid, 0);
    for (const cell of grid.floor) if (seen?.[cell] === 0) other.map[cell] = 4;
    assert.deepEqual(routesFrom(other), routesFrom(grid), `seed ${seed}`);
    found += routesFrom(grid).filter(Boolean).length;
  }
  assert.ok(found > 12);
});

Deno.test("a snake that walls itself into a corner is sent back to the turn into it", () => {
  const game = newGame({ width: 8, height: 8, length: 14, food: 1 }, 3);
  // Along the left wall to the top, right, down, and then left into the pocket that this has made.
  playOut(game, { moves: parseMoves("LLLLUUUURRRDDDLLUURDD") });
  const [{ tick, cause, killer, lastChance }] = finish(inquest(game.recording()));
  assert.deepEqual([tick, cause, killer], [21, "self", null]);
  assert.ok(lastChance!.tick < 20);
  assert.ok(!lastsFor(gridAt(game.recording(), lastChance!.tick + 1), 20));
});
