/** Guests who come, go, and send anything, in any order. */
import assert from "node:assert/strict";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { Replay } from "../../engine/match/replay.ts";
import { LIMITS } from "../../engine/options/options.ts";
import { below, createRandom } from "../../engine/random.ts";
import { Menu } from "../../ui/model/menu/menu.ts";
import { panelOf } from "../../ui/model/panel/panel.ts";
import { companyOf } from "../../ui/model/together/company.ts";
import { type Guest, Party } from "./party.ts";

const GAMES = [
  { width: 8, height: 8 },
  { mode: "versus", width: 10, height: 10, length: 2, speed: 20 },
  { mode: "campaign", stage: LIMITS.stage[1] },
  { mode: "arena", rivals: 1 },
  { mode: "daily" },
  { mode: "run" },
  { mode: "swarm", rivals: 2 },
  { width: 7, height: 7, rivals: 1, difficulty: "expert" },
  { width: 4, height: 4, length: 15 },
  { twists: ["dark", "mirror"], width: 12, height: 12 },
  { level: CAMPAIGN[0] },
  { level: "no level" },
  { mode: "arena", width: 9 },
];
// deno-fmt-ignore
const BARE = [
  "startMatch", "startMatch", "endMatch", "toggle", "watch", "stopWatching", "restart", "confirm",
  "leave", "saveReplay", "refresh", "quit", "rewind", "finish", "saveBackup",
];

export function runRoomMonkey(steps: number, seed: number) {
  const random = createRandom(seed);
  const pick = <T>(list: readonly T[]): T => list[below(random, list.length)];
  const party = new Party({ width: 8, height: 8 });
  let guests: Guest[] = [];
  const deeds: ((guest: Guest) => unknown)[] = [
    (guest) => guest.say({ type: pick(BARE) }),
    (guest) => guest.say({ type: pick(BARE) }),
    (guest) => guest.steer(pick(["U", "RD", "L", "ULD"]), below(random, 3)),
    (guest) => guest.say({ type: "aim", aim: { kind: "left" }, boost: true, pressed: true }),
    (guest) => guest.say({ type: "play", choices: pick(GAMES) }),
    (guest) => guest.say({ type: "rivals", count: pick([0, 1, 2, 13]) }),
    (guest) => guest.say({ type: pick(["ready", "lockRoom"]), isOn: pick([true, false, false]) }),
    (guest) => guest.say({ type: "seek", tick: below(random, 30) }),
    (guest) =>
      guest.say(
        pick([{ type: "removeGuest", member: pick(guests).room.you }, { type: "leaveRoom" }]),
      ),
    (guest) => guest.say({ type: "pick", card: below(random, 3) }),
    (guest) => guest.send("people", { count: below(random, 4) }),
    (guest) => {
      guest.drop();
      if (below(random, 4) > 0) guest.connect();
    },
    (guest) => {
      guest.say({ type: "startMatch" });
      party.wait(2500);
    },
    () => party.wait(pick([50, 300, 2500])),
  ];
  for (let step = 0; step < steps; step++) {
    if (guests.length < 4) guests.push(party.join("", { gridOnly: pick([true, false, false]) }));
    guests = guests.filter(({ dismissal }) => dismissal === null);
    if (guests.length === 0) continue;
    const leader = guests.find(({ room }) => room.you === guests.at(-1)!.room.leader) ?? guests[0];
    pick(deeds)(pick([leader, pick(guests)]));
    // Whatever has happened, each screen can be drawn.
    const { state, room } = pick(guests);
    const page = new Menu({ send() {}, close() {} }).page(state, null);
    assert.ok(page.title && panelOf(state).title && companyOf(state, room).rows.length > 0);
  }
  party.room.close();
  for (const { recording, result } of party.kept.values()) {
    const replay = new Replay(recording!);
    replay.seek(Infinity);
    const scores = result.seats.map(({ score }) => score);
    assert.deepEqual(replay.world.scores().slice(0, scores.length), scores);
  }
  for (const guest of guests) guest.drop();
  party.wait(60_000);
  assert.equal(party.clock.timers.size, 0);
  return party.kept.size;
}
