import assert from "node:assert/strict";
import { HAND_BACK_MS } from "../../engine/room/host/room_game.ts";
import { AWAY_MS, DEAD_MS, PING_MS, SILENT_MS } from "../../engine/room/limits.ts";
import { newKey } from "../../engine/room/link.ts";
import { Party } from "./party.ts";

/** A game that does not end by itself, whoever steers. */
const ENDLESS = { mode: "wrap", lives: 99 } as const;

function playing(choices = {}) {
  const party = new Party({ ...ENDLESS, ...choices });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  party.start(ann);
  return { party, ann, bob };
}

Deno.test("lost focus, a guest's pause key and a guest's leaving stop nobody", () => {
  const { party, ann, bob } = playing();
  for (const type of ["leave", "toggle", "leaveRoom"]) {
    bob.say({ type });
    ann.say({ type: "leave" });
    party.wait(1000);
  }
  assert.deepEqual([ann.names, ann.beats.length], [["Ann"], 31]);
  ann.assertSteady();
});

Deno.test("the leader can pause for all, and a stall of the host does not", () => {
  const { party, ann, bob } = playing();
  ann.send("toggle");
  party.wait(5000);
  assert.equal(bob.frame.phase, "paused");
  ann.send("toggle");
  party.wait(2500);
  party.clock.time += 5000;
  party.wait(2500);
  assert.deepEqual([bob.frame.phase, bob.room.hasStandIn], ["playing", false]);
});

Deno.test("a pilot minds a dropped guest's snake, and a reload gets the seat back", () => {
  const { party, ann, bob } = playing({ walls: true, lives: 1, twists: [] });
  bob.drop();
  ann.drop();
  const cy = party.join("Cy");
  party.wait(10_000);
  assert.equal(cy.frame.view.snakes[1].death, null);
  assert.ok(cy.frame.view.snakes.some(({ score }) => score > 0));
  assert.deepEqual(cy.room.members.map(({ isAway }) => isAway), [true, true, false]);

  bob.connect();
  assert.deepEqual([bob.snakes, bob.room.hasStandIn, bob.frame.view.whole], [[1], true, true]);
  const turn = (bob.snake.heading! + 1) % 4;
  bob.send("steer", { player: 0, heading: turn });
  party.wait(100);
  assert.deepEqual([bob.room.hasStandIn, bob.snake.heading], [false, turn]);

  ann.connect();
  party.wait(HAND_BACK_MS);
  assert.equal(ann.room.hasStandIn, false);
});

Deno.test("a seat is kept to the end of the match, but the lead passes on", () => {
  const { party, ann, bob } = playing();
  ann.drop();
  party.wait(AWAY_MS - 1);
  assert.equal(bob.room.leader, ann.room.you);
  party.wait(3 * AWAY_MS);
  assert.equal(bob.room.leader, bob.room.you);
  assert.deepEqual(ann.connect().snakes, [0]);
  ann.drop();
  bob.send("endMatch");
  party.wait(AWAY_MS);
  assert.deepEqual([bob.names, bob.room.phase, bob.room.result!.seats.length], [
    ["Bob"],
    "standings",
    2,
  ]);
});

Deno.test("a room that everybody has left ends its match, and is open again", () => {
  const { party, ann, bob } = playing();
  ann.send("lockRoom", { isOn: true });
  ann.drop();
  bob.drop();
  party.wait(AWAY_MS);
  assert.equal(party.clock.timers.size, 0);
  const cy = party.join("Cy");
  assert.deepEqual([cy.room.phase, cy.room.leader, cy.names], ["lobby", cy.room.you, ["Cy"]]);
});

Deno.test("a new tab takes over a closed one's seat, but never an open one's", () => {
  const party = new Party(ENDLESS);
  const key = newKey();
  const ann = party.join("Ann");
  const first = party.join("Bob", { keys: { key } });
  party.start(ann);
  assert.deepEqual(party.join("Cy", { keys: { key: newKey(), device: key } }).snakes, []);
  const twin = party.join("Bob", { keys: { key } });
  assert.deepEqual([first.dismissal, twin.snakes, twin.room.hasStandIn], ["replaced", [1], false]);
  twin.drop();
  assert.deepEqual(party.join("Bob", { keys: { key: newKey(), device: key } }).snakes, [1]);
});

Deno.test("behind a slow line nothing piles up, and old turns are not made", () => {
  const { party, ann, bob } = playing();
  bob.unread = [];
  party.wait(SILENT_MS + 2 * PING_MS);
  const waiting = bob.unread.length;
  bob.steer("U");
  party.wait(5000);
  assert.equal(bob.unread.length, waiting);
  bob.readAgain();
  assert.deepEqual([bob.frame.view.whole, bob.room.hasStandIn], [true, true]);
  assert.deepEqual(bob.frame.view.snakes, ann.frame.view.snakes);
  ann.assertSteady();
});

Deno.test("a guest that never reads is cut off, though it claims to answer", () => {
  const { party, ann, bob } = playing();
  bob.unread = [];
  for (let nonce = 0; nonce * PING_MS <= DEAD_MS + PING_MS; nonce++) {
    bob.say({ type: "pong", nonce });
    party.wait(PING_MS);
  }
  assert.ok(bob.isCut);
  ann.assertSteady();
});

Deno.test("each guest is told the delay of their own line", () => {
  const { party, ann, bob } = playing();
  for (let round = 0; round < 8; round++) {
    bob.unread = [];
    party.until("a ping", () => bob.unread!.some((text) => text.includes('"ping"')));
    party.wait(100);
    bob.readAgain();
  }
  assert.equal(ann.room.delay, 0);
  assert.ok(Math.abs(bob.room.delay! - 110) <= 20, `${bob.room.delay} ms`);
});
