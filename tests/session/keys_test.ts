import assert from "node:assert/strict";
import { RESUME_MS } from "../../engine/match/match.ts";
import { TOO_LATE_MS } from "../../engine/session/live_game.ts";
import { bindingsOf, clashOf, commandOfKey, DEFAULT_BINDINGS } from "../../ui/model/input/keys.ts";
import { Table } from "./table.ts";

const meaning = (table: Table, code: string) => commandOfKey(code, table.status, table.frame);

Deno.test("the snake waits as a lone head, and the first key moves it at once", () => {
  const table = new Table().wait(5000);
  assert.deepEqual([table.phase, table.head, table.snake.length], ["waiting", [11, 11], 2]);
  assert.equal(table.picture.filter((kind) => kind === "body").length, 0);
  assert.deepEqual(table.steer("L").head, [10, 11]);
  assert.equal(table.picture.filter((kind) => kind === "body").length, 1);
});

Deno.test("Up and Left within one tick are two turns on two ticks", () => {
  const table = new Table({ length: 5 }).steer("R").ticks(4).steer("UL");
  assert.deepEqual(table.ticks(1).head, [16, 10]);
  assert.deepEqual(table.ticks(1).head, [15, 10]);
  assert.equal(table.snake.death, null);
});

Deno.test("the opposite key does nothing, at length 2 too", () => {
  assert.deepEqual(new Table().steer("R").steer("L").ticks(1).head, [13, 11]);
});

Deno.test("of ten keys mashed within a tick, three turns follow", () => {
  const table = new Table().steer("R").steer("ULULDRDRUR");
  assert.equal([1, 2, 3, 4, 5].map(() => table.ticks(1).heading).join(""), "ULUUU");
});

Deno.test("a repeat or a reversal takes no place in the queue", () => {
  const table = new Table().steer("R").steer("RRLUUDL");
  assert.equal([1, 2].map(() => table.ticks(1).heading).join(""), "UL");
});

Deno.test("a snake with a heading is started by any key but its reversal", () => {
  const table = new Table({ mode: "wrap" });
  assert.equal(table.steer("R").phase, "waiting");
  assert.deepEqual(table.steer("L").head, [9, 10]);
});

Deno.test("keys before and during a pause do not turn the snake after it", () => {
  const table = new Table().steer("R").steer("U").send("toggle").steer("D").wait(9000);
  assert.deepEqual(table.head, [12, 11]);
  assert.deepEqual(table.send("toggle").wait(RESUME_MS).head, [13, 11]);
});

Deno.test("resuming gives a moment to find the head, in which a turn can be made", () => {
  const table = new Table().steer("R").send("leave").send("confirm").wait(RESUME_MS - 1).steer("U");
  assert.deepEqual([table.phase, table.head], ["resuming", [12, 11]]);
  assert.deepEqual(table.wait(1).head, [12, 10]);
});

Deno.test("a key that comes just too late does not dismiss the end", () => {
  const table = new Table().steer("R").until("over");
  assert.equal(table.steer("U").send("toggle").send("anyKey").phase, "over");
  assert.equal(table.wait(TOO_LATE_MS).steer("U").phase, "over");
  assert.equal(table.send("toggle").phase, "waiting");
});

Deno.test("the last picture shows the whole snake and where it hit", () => {
  const table = new Table({ length: 10, width: 30, seed: 1 }).steer("R").until("over");
  assert.equal(table.picture.filter((kind) => kind === "body" || kind === "head").length, 10);
  assert.deepEqual(table.scene.look(table.snake.head + 1), { kind: "wall", owner: 0, hit: true });
});

Deno.test("food that falls where a snake died does not hide it", () => {
  const table = new Table({ width: 10, height: 10, food: 99 }).steer("R").until("over");
  const kinds = table.snake.wreck!.body.map((cell) => table.scene.look(cell).kind);
  assert.deepEqual(kinds, ["head", "body", "body", "body", "body"]);
});

Deno.test("after a lost life the queue is empty, and a lone player is waited for", () => {
  const table = new Table({ lives: 2, food: 99, seed: 1 }).steer("R").ticks(8).steer("R").ticks(1);
  const { score } = table.snake;
  assert.ok(score > 0);
  table.steer("UL").until("waiting").wait(5000);
  assert.deepEqual([table.head, table.snake.lives, table.snake.score], [[11, 11], 1, score]);
  assert.deepEqual(table.steer("D").ticks(1).head, [11, 13]);
});

Deno.test("a person alone steers with any set of keys; in company each has their own", () => {
  const keys = ["ArrowUp", "KeyW", "KeyI", "Numpad8"];
  const players = (table: Table) => keys.map((code) => Object(meaning(table, code)).player);
  assert.deepEqual(players(new Table()), [0, 0, 0, 0]);
  assert.deepEqual(players(new Table({ mode: "versus", players: 4 })), [1, 0, 2, 3]);
});

Deno.test("in the garden Q quits only at the end, where any other key plays again", () => {
  const table = new Table({ mode: "garden" });
  assert.deepEqual(meaning(table, "KeyQ"), { type: "anyKey" });
  table.send("anyKey").until("playing");
  assert.equal(meaning(table, "KeyQ"), null);
  table.until("over");
  assert.deepEqual(["KeyQ", "KeyZ", "ArrowUp", "Escape"].map((code) => meaning(table, code)), [
    { type: "quit" },
    { type: "anyKey" },
    { type: "anyKey" },
    "menu",
  ]);
  assert.equal(table.wait(TOO_LATE_MS).send("anyKey").phase, "resuming");
});

Deno.test("a key clashes only with actions that are live at the same time", () => {
  assert.equal(clashOf(DEFAULT_BINDINGS, "pause", "KeyW"), "up2");
  assert.equal(clashOf(DEFAULT_BINDINGS, "boost", "KeyW"), undefined);
});

Deno.test("stored keys may be swapped; those that clash or are no keys are passed over", () => {
  assert.equal(bindingsOf({ pause: "KeyR", restart: "Space" }).pause, "KeyR");
  assert.deepEqual(bindingsOf({ pause: "KeyW", mute: "Escape", jump: "KeyZ" }), DEFAULT_BINDINGS);
});

Deno.test("a game that starts by itself does not do so once the player has looked away", () => {
  const table = new Table({ mode: "rivals", players: 0 }).send("leave").wait(5000);
  assert.deepEqual([table.phase, table.frame.view.tick], ["paused", 0]);
  assert.equal(table.send("toggle").wait(1000).phase, "playing");
});

Deno.test("a game that starts by itself still does so for a page that comes late", () => {
  const table = new Table({ mode: "rivals", players: 0 });
  table.line.close();
  table.wait(5000).attach();
  assert.equal(table.wait(500).phase, "playing");
});
