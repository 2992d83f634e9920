import type { Standing } from "../../engine/match/result.ts";
import assert from "node:assert/strict";
import { stageAfter } from "../../engine/levels/campaign/route.ts";
import { Replay } from "../../engine/match/replay.ts";
import { MODE_NAMES } from "../../engine/options/options.ts";
import { MAX_MEMBERS } from "../../engine/room/limits.ts";
import { decodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { roomHint } from "../../ui/model/together/in_room.ts";
import { Party } from "./party.ts";

Deno.test("the lobby shows everybody's name and snake, and who is ready", () => {
  const party = new Party();
  const ann = party.join("Ann");
  const bob = party.join("Bob", { settings: { snakes: [{ colour: "pink" }, { name: "Cy" }] } });
  bob.send("people", { count: 2 });
  bob.send("ready", { isOn: true });
  ann.send("set", { settings: { name: "Anna" } });
  for (const guest of [ann, bob]) {
    assert.deepEqual(guest.names, ["Anna", "Bob", "Cy"]);
    assert.deepEqual(guest.status.seats.map(({ name }) => name), ["Anna", "Bob", "Cy"]);
    assert.equal(guest.status.seats[1].look!.colour, "pink");
    assert.deepEqual(guest.room.members.map(({ isReady }) => isReady), [false, true]);
    assert.equal(guest.room.leader, ann.room.you);
  }
  assert.deepEqual([ann.snakes, bob.snakes], [[0], [1, 2]]);
});

Deno.test("each screen keeps its own language and theme, and the host hears of neither", () => {
  const party = new Party();
  const ann = party.join("Ann", { settings: { theme: "dark" } });
  const bob = party.join("Bob");
  bob.send("set", { settings: { language: "zh-Hans", theme: "contrast" } });
  assert.deepEqual([ann.status.language, ann.status.settings.theme], ["en", "dark"]);
  assert.deepEqual([bob.status.language, bob.status.settings.theme], ["zh-Hans", "contrast"]);
  assert.equal(bob.home.status.settings.theme, "contrast");
  assert.doesNotMatch(ann.heard.join(), /contrast|zh-Hans/);
});

Deno.test("no key starts a match from the lobby, and each key steers its own snake", () => {
  const party = new Party({ mode: "wrap" });
  const ann = party.join("Ann");
  const bob = party.join("Bob", { people: 2 });
  bob.steer("U");
  party.wait(5000);
  assert.equal(ann.frame.phase, "waiting");
  party.start(ann);
  const before = ann.frame.view.snakes.map(({ heading }) => heading!);
  bob.send("steer", { player: 1, heading: (before[2] + 1) % 4 });
  bob.send("steer", { player: 2, heading: (before[0] + 1) % 4 });
  party.wait(100);
  const after = ann.frame.view.snakes.map(({ heading }) => heading);
  assert.deepEqual(after, [before[0], before[1], (before[2] + 1) % 4]);
  assert.deepEqual(bob.frame.view, ann.frame.view);
});

Deno.test("every mode but the run can be played by three, and its replay ends as the match did", () => {
  for (const mode of MODE_NAMES.filter((mode) => mode !== "run")) {
    const party = new Party({ mode, ...mode === "swarm" && { rivals: 4 } });
    const [ann, bob] = ["Ann", "Bob", "Cy"].map((name) => party.join(name));
    party.start(ann);
    bob.steer("U");
    party.wait(3000);
    assert.deepEqual(bob.snakes, [1], mode);
    ann.send("endMatch");
    party.until("the standings", () => bob.room.phase === "standings");
    const [{ recording }] = party.kept.values();
    const replay = new Replay(recording!);
    replay.seek(Infinity);
    assert.equal(recording!.options.players, 3, mode);
    const ending = ({ score, death }: Standing) => [score, death];
    const { standings } = replay.world.judge();
    assert.deepEqual(standings.map(ending), bob.room.result!.seats.map(ending), mode);
  }
});

Deno.test("a Versus that nobody steers pauses, until the leader resumes it", () => {
  const party = new Party({ mode: "versus" });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  party.start(ann);
  party.wait(120_000);
  assert.deepEqual([bob.frame.phase, bob.frame.view.rounds?.number], ["paused", 4]);
  ann.send("toggle");
  party.until("the next break", () => bob.frame.phase === "between");
  assert.deepEqual(bob.frame.view.rounds?.wins, [0, 0]);
});

Deno.test("after a match come the standings, a replay for each, and a rematch", async () => {
  const party = new Party({ mode: "versus", width: 12, height: 12, length: 2 });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  party.start(ann);
  party.until("the standings", () => {
    // Ann runs into a wall at once, and Bob takes his time.
    if (ann.frame.phase === "playing" && ann.frame.view.tick === 1) ann.steer("U");
    return bob.room.phase === "standings";
  });
  const { wins } = bob.frame.view.rounds!;
  const winner = wins.indexOf(3);
  assert.deepEqual(
    bob.room.result!.seats.toSorted((a, b) => a.place - b.place).map((
      { seat, place, roundsWon },
    ) => [seat, place, roundsWon]),
    [
      [winner, 1, 3],
      [1 - winner, 2, wins[1 - winner]],
    ],
  );

  const end = bob.frame.view.snakes;
  bob.send("watch");
  assert.deepEqual([bob.frame.replay?.tick, ann.frame.replay], [0, undefined]);
  assert.deepEqual(bob.status.seats.map(({ name }) => name), ["Ann", "Bob"]);
  party.until("the replay's end", () => bob.frame.phase === "over");
  assert.deepEqual(bob.frame.view.snakes, end);
  bob.send("saveReplay");
  await Promise.resolve();
  const saved = decodeFile(REPLAY_FORMAT, new TextEncoder().encode(bob.saved[0]));
  assert.deepEqual(saved.moves, [...party.kept.values()][0].recording!.moves);

  ann.send("startMatch");
  assert.deepEqual([bob.room.phase, bob.frame.phase], ["playing", "resuming"]);
  assert.equal(bob.frame.replay, undefined);
  assert.equal(party.kept.size, 1);
});

Deno.test("a replay goes on while the lobby fills for another game", () => {
  const party = new Party({ mode: "garden" });
  const ann = party.join("Ann");
  party.start(ann);
  party.until("the standings", () => ann.room.phase === "standings");
  ann.send("watch");
  ann.send("play", { choices: { mode: "arena" } });
  party.join("Bob", { people: 3 });
  party.wait(200);
  assert.deepEqual([ann.status.options.mode, ann.frame.replay?.tick], ["garden", 2]);
  ann.send("stopWatching");
  assert.deepEqual([ann.status.options.mode, ann.status.options.players], ["arena", 4]);
});

Deno.test("a latecomer watches, is told so, and plays in the next match", () => {
  const party = new Party({ mode: "garden" });
  const ann = party.join("Ann");
  party.start(ann);
  const bob = party.join("Bob");
  assert.deepEqual([bob.snakes, bob.frame.view.whole], [[], true]);
  assert.match(roomHint(bob.state)!, /next match/);
  party.until("the standings", () => bob.room.phase === "standings");
  party.start(ann);
  assert.deepEqual(bob.snakes, [1]);
});

Deno.test("a grid seats 8 and an arena 16, and those who were left out play next", () => {
  const party = new Party({ width: 40, height: 40 });
  const guests = [4, 4, 4, 4, 1].map((people) => party.join("", { people }));
  const seated = () => guests.map(({ snakes }) => snakes.length);
  assert.deepEqual(seated(), [4, 4, 0, 0, 0]);
  guests[0].send("startMatch");
  guests[0].send("endMatch");
  assert.deepEqual(seated(), [0, 0, 4, 4, 0]);
  guests[0].send("play", { choices: { mode: "arena" } });
  assert.equal(guests[0].status.options.players, 16);
});

Deno.test("a terminal sits out an arena, and plays again on a grid", () => {
  const party = new Party({ mode: "arena" });
  const ann = party.join("Ann");
  const bob = party.join("Bob", { gridOnly: true });
  party.start(ann);
  assert.deepEqual([bob.room.canDraw, bob.frame.view.kind, bob.snakes], [false, "grid", []]);
  assert.equal(ann.status.options.players, 1);
  ann.send("play", { choices: { mode: "classic" } });
  assert.deepEqual([bob.room.canDraw, bob.room.phase, bob.snakes], [true, "lobby", [1]]);
});

Deno.test("snakes that do not fit the board keep the match from starting, and it is said", () => {
  const party = new Party({ width: 4, height: 4, length: 4 });
  const ann = party.join("Ann", { people: 4 });
  ann.send("rivals", { count: 12 });
  ann.send("startMatch");
  assert.deepEqual([ann.room.fits, ann.room.phase], [false, "lobby"]);
  ann.send("play", { choices: { rivals: 2 } });
  assert.deepEqual([ann.room.fits, ann.status.seats.length], [true, 6]);
});

Deno.test("a level that the company has cleared leads on to the next", () => {
  const party = new Party({ mode: "campaign", stage: 1, lives: 99, speed: 10 });
  const ann = party.join("Ann", { people: 0 });
  const bob = party.join("Bob");
  assert.ok(bob.status.level!.quota! > 0);
  party.start(ann);
  bob.drop();
  party.until("the standings", () => ann.room.phase === "standings");
  assert.deepEqual([ann.frame.view.outcome, ann.room.hasNextLevel], ["won", true]);
  ann.send("startMatch");
  assert.equal(ann.status.options.stage, stageAfter(1));
});

Deno.test("the leader removes a guest for good, and a lock keeps out only strangers", () => {
  const party = new Party();
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => party.join(name));
  ann.send("removeGuest", { member: bob.room.you });
  assert.deepEqual([bob.dismissal, ann.names], ["removed", ["Ann", "Cy"]]);
  assert.deepEqual(bob.connect().heard.at(-1), '{"type":"dismissal","cause":"removed"}');

  ann.send("lockRoom", { isOn: true });
  assert.equal(party.join("Di").dismissal, "locked");
  cy.drop();
  party.wait(60_000);
  assert.deepEqual(ann.names, ["Ann"]);
  cy.connect();
  assert.deepEqual(ann.names, ["Ann", "Cy"]);
});

Deno.test("a full room says so, and a closed one tells everybody", () => {
  const party = new Party();
  const guests = Array.from({ length: MAX_MEMBERS }, () => party.join("", { people: 0 }));
  assert.equal(party.join().dismissal, "full");
  guests.pop()!.drop();
  guests.push(party.join());
  party.room.close();
  assert.deepEqual(new Set(guests.map(({ room }) => room.line)), new Set(["closed"]));
  assert.equal(party.join().dismissal, "closed");
});
