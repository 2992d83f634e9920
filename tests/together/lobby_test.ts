import assert from "node:assert/strict";
import type { Update } from "../../engine/session/protocol.ts";
import type { Action } from "../../ui/model/menu/items.ts";
import { Menu } from "../../ui/model/menu/menu.ts";
import { companyOf } from "../../ui/model/together/company.ts";
import { roomHint, roomPageDue } from "../../ui/model/together/in_room.ts";
import { type Guest, Party } from "./party.ts";

function menuOf(guest: Guest) {
  const menu = new Menu({ send: ({ type, ...fields }) => guest.send(type, fields), close() {} });
  const page = () => menu.page(guest.state, null);
  const items = () => page().sections.flatMap(({ items }) => items);
  const press = (label: string) => (items().find((item) => item.label === label) as Action).run();
  return { page, press, labels: () => items().map(({ label }) => label) };
}

Deno.test("only the leader's lobby can pick the game, start it, lock the room or remove", () => {
  const party = new Party();
  const [ann, bob] = ["Ann", "Bob"].map((name) => party.join(name));
  const ofLeader = ["Start", "Change game", "Rivals", "Lock the room", "Remove a guest"];
  const [leader, guest] = [menuOf(ann), menuOf(bob)];
  assert.deepEqual(leader.labels().filter((label) => ofLeader.includes(label)), ofLeader);
  assert.deepEqual(guest.labels().filter((label) => ofLeader.includes(label)), []);

  for (const label of ["Change game", "Wrap", "Choose"]) leader.press(label);
  assert.deepEqual([leader.page().id, guest.page().lead], ["room", "Wrap · 20×20 · 100 ms"]);
  leader.press("Remove a guest");
  leader.press("Bob");
  assert.equal(guest.page().lead, "You have been removed from the room.");
});

Deno.test("the lobby gives way to a match and to a replay, and comes back after each", () => {
  const party = new Party({ mode: "wrap" });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  assert.equal(roomPageDue(bob.state), "room");
  party.start(ann);
  assert.equal(roomPageDue(bob.state), null);
  ann.send("endMatch");
  assert.deepEqual([roomPageDue(bob.state), roomHint(bob.state)], [
    null,
    "The match has been ended.",
  ]);
  party.until("the standings", () => roomPageDue(bob.state) === "room");
  bob.send("watch");
  assert.deepEqual([roomPageDue(bob.state), roomPageDue(ann.state)], [null, "room"]);
  bob.send("stopWatching");
  assert.equal(roomPageDue(bob.state), "room");
});

Deno.test("the leader's menu lists the leader's own levels", () => {
  const ann = new Party().join("Ann");
  ann.send("levelFiles", { request: { type: "list", source: "own", page: 0 } });
  assert.equal(ann.levelFiles!.list!.source, "own");
});

Deno.test("people without a name are numbered as in the match, in each screen's language", () => {
  const party = new Party();
  party.join("", { people: 0 });
  party.join("", { people: 2 });
  const guest = party.join("", { settings: { language: "zh-Hans" } });
  const { rows } = companyOf(guest.state, guest.room);
  assert.deepEqual(rows.map(({ name }) => name), ["观众", "玩家 1", "玩家 2", "玩家 3"]);
  assert.deepEqual(rows.map(({ snake }) => snake), [null, 0, 1, 2]);
});

Deno.test("a page that loads in mid-match has a picture at once, and then a fresh whole one", () => {
  const party = new Party({ mode: "wrap" });
  const ann = party.join("Ann");
  party.start(ann);
  party.wait(1000);
  const updates: Update[] = [];
  ann.client.connect((update) => updates.push(update));
  const frames = updates.flatMap((update) => update.type === "frame" ? [update.frame.view] : []);
  assert.equal(updates[0].type, "status");
  assert.deepEqual(frames.map(({ whole, tick }) => [whole, tick]), [[true, 0], [true, 11]]);
});
