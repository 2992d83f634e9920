import assert from "node:assert/strict";
import { clockwise, type Heading, ONWARD } from "../../engine/grid/cells.ts";
import { CRASH_TICKS } from "../../engine/grid/placing/revival.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { kill } from "../../engine/grid/tick/deaths.ts";
import { RunPilot } from "../../engine/pilots/run_pilot.ts";
import { createRandom } from "../../engine/random.ts";
import { mindOf } from "../../engine/run/bosses/mod.ts";
import type { BossName } from "../../engine/run/names.ts";
import { lairOf } from "./runs.ts";

const BOSSES: BossName[] = ["ram", "glutton", "wheel", "ghost"];

/** Fights a boss in ten lairs. `watch` sees each tick, with how the boss lay before it. */
function fight(
  name: BossName,
  watch: (grid: Grid, before: { head: number; heading: Heading; mood: string }) => void,
) {
  for (let lair = 0; lair < 10; lair++) {
    const grid = lairOf(name, { lives: 9 }, lair);
    const pilot = new RunPilot(grid, createRandom(lair));
    while (grid.outcome === "playing" && grid.tick < 3000) {
      const { body: { head }, heading } = grid.snakes[1];
      const before = { head, heading: heading!, mood: mindOf(grid)!.mood };
      step(grid, [pilot.move()]);
      watch(grid, before);
    }
    assert.deepEqual([grid.ending, grid.snakes[1].lives], ["exit", 0]);
  }
}

const has = ({ events }: Grid, ...kinds: string[]) =>
  events.some(({ kind }) => kinds.includes(kind));

for (const name of BOSSES) {
  Deno.test(`the ${name} loses a heart only to the player's body, and never runs into the player`, () => {
    fight(name, (grid) => {
      const [player, boss] = grid.snakes;
      assert.notEqual(player.crash?.cause, "head");
      if (!has(grid, "struck")) return;
      const beside = [0, 1, 2, 3].map((way) => grid.next[boss.body.head * 4 + way]);
      assert.ok(beside.some((cell) => player.body.includes(cell)));
    });
  });

  Deno.test(`the ${name} does not beat itself, or starve`, () => {
    const grid = lairOf(name, { curses: ["hunger"] });
    const hearts = grid.snakes[1].lives;
    // The player is off the board, and does not come back.
    kill(grid, grid.snakes[0], "wall");
    grid.snakes[0].crash = { cause: "wall", cell: 0, tick: Infinity };
    let moves = 0;
    for (let tick = 0; tick < 600; tick++) {
      const { head } = grid.snakes[1].body;
      step(grid, []);
      moves += Number(grid.snakes[1].body.head !== head);
    }
    assert.equal(grid.snakes[1].lives, hearts);
    assert.ok(moves > 100);
  });
}

Deno.test("a boss that lies on the start does not keep the player waiting", () => {
  for (const name of BOSSES) {
    const grid = lairOf(name, { lives: 99 });
    while (grid.outcome === "playing" && grid.tick < 600) {
      step(grid, [ONWARD]);
      const { crash } = grid.snakes[0];
      assert.ok(!crash || grid.tick < crash.tick + CRASH_TICKS, name);
    }
  }
});

Deno.test("the queen never turns right", () => {
  fight("wheel", (grid, { heading }) => {
    if (!has(grid, "reversed", "revived")) {
      assert.notEqual(grid.snakes[1].heading, clockwise(heading));
    }
  });
});

Deno.test("the ram charges only down the lane that he has marked", () => {
  let lane: number[] = [];
  let charged = 0;
  fight("ram", (grid, { mood, head }) => {
    const now = grid.snakes[1].body.head;
    if (mood === "charging" && now !== head) assert.ok(++charged && lane.includes(now));
    lane = grid.items.ofKind("warning").map(({ cell }) => cell);
  });
  assert.ok(charged > 30);
});

Deno.test("a boss that sleeps or is frozen keeps still, with its open ways marked", () => {
  for (const name of ["glutton", "ghost"] as const) {
    let still = 0;
    fight(name, (grid, { mood, head }) => {
      if (mood === "roaming" || mindOf(grid)!.mood === "roaming") return;
      still++;
      assert.equal(grid.snakes[1].body.head, head);
      assert.ok(grid.items.ofKind("mark").length <= 3);
    });
    assert.ok(still > 100);
  }
});
