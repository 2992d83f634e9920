import assert from "node:assert/strict";
import { DOWN, RIGHT } from "../../engine/grid/cells.ts";
import { type BotMoves, Game } from "../../engine/match/game.ts";
import { Match } from "../../engine/match/match.ts";
import type { Seat } from "../../engine/match/seats.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Update } from "../../engine/session/protocol.ts";
import { TestClock } from "../services.ts";
import { Table } from "./table.ts";

for (const mode of ["rivals", "arena"] as const) {
  Deno.test(`two viewers of one match get the same pictures, in ${mode}`, () => {
    const table = new Table({ mode, players: 0 });
    const seen: Update[][] = [[], []];
    for (const updates of seen) table.session.connect((update) => updates.push(update));
    table.wait(4000);
    assert.ok(seen[0].length > 25);
    assert.deepEqual(seen[0], seen[1]);
  });
}

Deno.test("a viewer who comes late or leaves takes nothing from the others' picture", () => {
  const table = new Table({ mode: "rivals", players: 0 }).wait(1000);
  const alone = new Table({ mode: "rivals", players: 0 }).wait(2000);
  const line = table.session.connect(() => {});
  table.wait(500);
  line.close();
  assert.deepEqual(table.wait(500).picture, alone.picture);
  assert.equal(table.phase, "playing");
});

function matchWith(askBots: () => Promise<BotMoves>) {
  const options = resolveOptions({ players: 0, rivals: 2 }, { seed: 1, today: "" });
  const seats: Seat[] = [
    { name: "bot", snakes: [0], driver: { kind: "bot" } },
    { name: "", snakes: [1], driver: { kind: "pilot" } },
  ];
  const clock = new TestClock();
  const game = new Game(options, { seats, askBots });
  const match = new Match(game, clock, () => {});
  const pass = async (ms: number) => {
    clock.pass(ms);
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { game, match, pass, snake: (game.world as GridWorld).grid.snakes[0] };
}

Deno.test("a match waits for a bot's move", async () => {
  const answers: ((moves: BotMoves) => void)[] = [];
  const { game, match, pass, snake } = matchWith(() =>
    new Promise((answer) => answers.push(answer))
  );
  match.start();
  await pass(400);
  assert.equal(game.log.ticks, 0);
  answers[0](new Map([[0, DOWN]]));
  await pass(0);
  assert.deepEqual([game.log.ticks, snake.heading], [1, DOWN]);
  await pass(120 + 500);
  answers[1](new Map());
  await pass(0);
  assert.deepEqual([game.log.ticks, snake.heading], [2, DOWN]);
});

Deno.test("a pause while a bot thinks plays no tick, and asks it nothing twice", async () => {
  let asked = 0;
  const { game, match, pass } = matchWith(() =>
    Promise.resolve(new Map([[0, asked++ === 0 ? DOWN : RIGHT]]))
  );
  match.start();
  match.pause();
  await pass(1000);
  assert.equal(game.log.ticks, 0);
  match.resume();
  await pass(700);
  assert.deepEqual([game.log.ticks, asked], [1, 1]);
});
