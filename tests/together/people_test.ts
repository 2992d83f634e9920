import assert from "node:assert/strict";
import { AWAY_MS, PLACE_KEPT_MS } from "../../engine/room/limits.ts";
import { newKey } from "../../engine/room/link.ts";
import { type Guest, Party } from "./party.ts";

const numbersAt = ({ room }: Guest) =>
  room.members.flatMap(({ people }) => people.map(({ number }) => number));

/** The keys of a new tab, or a new run, on one device. */
function device() {
  const device = newKey();
  return () => ({ keys: { key: newKey(), device } });
}

Deno.test("names that read alike are made to differ, and each keeps the one it was given", () => {
  const party = new Party();
  const [first, second] = ["Sam", "Sam", "sam", "S\u200bam", "Ｓａｍ"].map((name) =>
    party.join(name)
  );
  const given = ["Sam", "Sam 2", "sam 3", "S\u200bam 4", "Ｓａｍ 5"];
  assert.deepEqual([first.names, first.status.seats.map(({ name }) => name)], [given, given]);
  first.say({ type: "leaveRoom" });
  second.send("set", { settings: { snakes: [{ colour: "pink" }] } });
  assert.deepEqual(second.connect().names, given.slice(1));
});

Deno.test("names differ at one keyboard, after a renaming, and when they are as long as can be", () => {
  const party = new Party();
  const long = `x${"🐍".repeat(11)}y`;
  const ann = party.join("Ann", { people: 2, settings: { snakes: [{}, { name: "Ann" }] } });
  party.join(long);
  party.join(long);
  party.join("Bob").send("set", { settings: { name: "Ann" } });
  assert.deepEqual(ann.names, ["Ann", "Ann 2", long, `x${"🐍".repeat(10)} 2`, "Ann 3"]);
});

Deno.test("a name that does not show is no name, and joined emoji stay whole", () => {
  const party = new Party();
  const blanks = ["\u200b", "\u3164", "\u2800 \u2060", "\ufe0f", "\u0301", "\u00ad\ufeff"];
  for (const name of blanks) party.join(name);
  assert.deepEqual(party.join("👩‍🚀").names, [...blanks.map(() => ""), "👩‍🚀"]);
});

Deno.test("each keeps their number, and a newcomer gets the first that is free", () => {
  const party = new Party();
  const [ann, bob] = [1, 1, 2].map((people) => party.join("", { people }));
  bob.say({ type: "leaveRoom" });
  assert.deepEqual([numbersAt(ann), ann.room.numbers], [[1, 3, 4], [1, 3, 4]]);
  party.join();
  assert.deepEqual(ann.room.numbers, [1, 3, 4, 2]);
});

Deno.test("a phone that was locked in the lobby gets its place back", () => {
  const party = new Party();
  const [ann, bob] = ["Ann", "Bob", "Cy"].map((name) => party.join(name));
  bob.drop();
  party.wait(4 * AWAY_MS);
  party.join("Di");
  assert.deepEqual(ann.names, ["Ann", "Cy", "Di"]);
  assert.deepEqual([bob.connect().names, numbersAt(bob), bob.snakes], [
    ["Ann", "Bob", "Cy", "Di"],
    [1, 2, 3, 4],
    [1],
  ]);
});

Deno.test("a place is not kept for ever, and the lead does not go back", () => {
  const party = new Party();
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => party.join(name));
  ann.drop();
  party.wait(AWAY_MS);
  assert.deepEqual([ann.connect().names, ann.room.leader], [["Bob", "Ann", "Cy"], bob.room.you]);
  for (const guest of [ann, bob, cy]) guest.drop();
  party.wait(AWAY_MS + PLACE_KEPT_MS);
  assert.deepEqual(numbersAt(party.join("Di")), [1]);
});

Deno.test("of two closed tabs, a new one takes over the one that has a seat", () => {
  const party = new Party({ mode: "wrap", lives: 99 });
  const tab = device();
  const ann = party.join("Ann");
  const seated = party.join("Bob", tab());
  party.start(ann);
  const watching = party.join("Bob", tab());
  seated.drop();
  party.wait(AWAY_MS);
  watching.drop();
  const back = party.join("Bob", tab());
  party.wait(AWAY_MS);
  assert.deepEqual([back.snakes, ann.names], [[1], ["Ann", "Bob"]]);
});

Deno.test("a device passes a lock with as many screens as it had, and never a removal", () => {
  const party = new Party();
  const tab = device();
  const ann = party.join("Ann");
  party.join("Bob", tab()).say({ type: "leaveRoom" });
  ann.send("lockRoom", { isOn: true });
  const back = party.join("Bob", tab());
  assert.deepEqual([back.dismissal, party.join("Bob", tab()).dismissal], [null, "locked"]);
  ann.send("removeGuest", { member: back.room.you });
  assert.equal(party.join("Bob", tab()).dismissal, "removed");
});

Deno.test("names, looks, spectators and reloads leave the lobby's game as it stands", () => {
  const party = new Party({ rivals: 3 });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  const { activityId } = ann.status;
  ann.heard = [];
  for (let round = 1; round <= 20; round++) bob.send("set", { settings: { name: `Bob${round}` } });
  bob.send("set", { settings: { snakes: [{ colour: "pink" }] } });
  party.join("", { people: 0 }).say({ type: "leaveRoom" });
  bob.connect();
  assert.deepEqual(ann.heard.filter((text) => text.includes('"frame"')), []);
  assert.equal(ann.status.activityId, activityId);
  party.start(ann);
  const { name, look } = ann.status.seats[1];
  assert.deepEqual([name, look!.colour], ["Bob20", "pink"]);
});
