import assert from "node:assert/strict";
import { isLit } from "../../engine/grid/light.ts";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { GuestConnection } from "../../engine/room/host/guest_connection.ts";
import * as limits from "../../engine/room/limits.ts";
import { SECRETS } from "../../engine/room/link.ts";
import { Gate, type Knock } from "../../ui/desktop/net/gate.ts";
import { TestClock } from "../services.ts";
import { Party } from "./party.ts";

const ENDLESS = { mode: "wrap", lives: 99 } as const;

Deno.test("a guest's owner's and leader's commands change nothing", () => {
  const run = (commands: object[]) => {
    const party = new Party(ENDLESS);
    const ann = party.join("Ann");
    const bob = party.join("Bob");
    for (const isPlaying of [false, true]) {
      if (isPlaying) party.start(ann);
      for (const command of commands) bob.say(command);
      party.wait(2000);
    }
    assert.equal(bob.isCut, false);
    return [...ann.heard, ...bob.heard].join().replace(/"(nonce|activityId)":\d+/g, "");
  };
  // deno-fmt-ignore
  const bare = [
    "quit", "toggle", "leave", "restart", "confirm", "autopilot", "browse", "watch", "race",
    "exportGif", "startMatch", "endMatch", "saveReplay", "hostRoom", "discard",
  ];
  const commands = [
    ...bare.map((type) => ({ type })),
    { type: "play", choices: { mode: "arena" } },
    { type: "set", settings: { name: "Mallory" } },
    { type: "removeGuest", member: 1 },
    { type: "lockRoom", isOn: true },
    { type: "rivals", count: 3 },
    { type: "pace", by: 1 },
    { type: "joinRoom", link: "127.0.0.1:1/bbb-bbb-bbb" },
    { type: "steer", player: 1, heading: 0 },
    { type: "steer", player: -1, heading: 0 },
    { type: "__proto__" },
  ];
  assert.ok(run(commands) === run([]));
});

Deno.test("a flood is cut off, and the fastest honest player is not", () => {
  for (const message of [{ type: "steer", player: 0, heading: 0 }, { type: "refresh" }, "{"]) {
    const party = new Party(ENDLESS);
    const ann = party.join("Ann");
    const bob = party.join("Bob");
    party.start(ann);
    for (let count = 0; count <= limits.GUEST_MESSAGES.burst; count++) bob.say(message);
    assert.ok(bob.isCut && bob.heard.length < 60);
    for (let picture = 0; picture < 1500; picture++) {
      ann.say({ type: "aim", aim: { kind: "place", x: 1, y: 2 }, boost: false, pressed: false });
      party.wait(1000 / 240);
    }
    assert.equal(ann.isCut, false);
    ann.assertSteady();
  }
});

Deno.test("a connection must say hello first, soon, and in our version", () => {
  const party = new Party();
  const outcomeOf = (text?: string) => {
    const log: string[] = [];
    const connection = new GuestConnection(party.room, {
      send: (text) => log.push(text),
      unsent: () => 0,
      close: () => log.push("close"),
      cut: () => log.push("cut"),
    }, party.clock);
    if (text !== undefined) connection.receive(text);
    party.wait(limits.DEAD_MS);
    return log;
  };
  assert.deepEqual(outcomeOf(), ["cut"]);
  assert.deepEqual(outcomeOf('{"type":"startMatch"}'), ["cut"]);
  assert.deepEqual(outcomeOf('{"type":"hello","version":2,"key":"1"}'), ["cut"]);
  assert.deepEqual(outcomeOf('{"type":"hello","version":99}'), [
    '{"type":"dismissal","cause":"version"}',
    "close",
  ]);
});

Deno.test("names lose what a terminal would obey", () => {
  const party = new Party();
  const ann = party.join("Ann");
  party.join("\x1b[2J<b>Bob\u202e\n");
  assert.deepEqual(ann.names, ["Ann", "[2J<b>Bob"]);
});

Deno.test("a guest learns no seed, no level text and nothing that the dark hides", () => {
  const party = new Party({ level: CAMPAIGN[3], seed: 987654, twists: ["dark"], lives: 9 });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  party.start(ann);
  const watcher = party.join("Cy");
  party.wait(2000);
  for (const { heard } of [bob, watcher]) {
    const messages = heard.map((text) => JSON.parse(text)).filter(({ type }) => type !== "ping");
    assert.doesNotMatch(JSON.stringify(messages), /987654|#|settings/);
    for (const { view } of messages.flatMap(({ frame }) => frame ?? [])) {
      for (let at = 0; at < view.cells.length; at += 3) {
        assert.ok(view.cells[at + 1] === 0 || isLit(view, view.lights, view.cells[at]));
      }
      assert.ok(
        view.snakes.every(({ head }: { head: number }) =>
          head < 0 || isLit(view, view.lights, head)
        ),
      );
    }
  }
});

Deno.test("what an honest host sends passes a guest's check, under every twist and on every level", () => {
  const games = [
    ...TWIST_NAMES.map((twist) => ({
      twists: [twist],
      bonuses: true,
      width: 14,
      height: 14,
      lives: 3,
    })),
    ...CAMPAIGN.map((_, at) => ({ mode: "campaign" as const, stage: at + 1 })),
  ];
  for (const choices of games) {
    const party = new Party({ ...choices, speed: 20 });
    const ann = party.join("Ann");
    const bob = party.join("Bob");
    assert.ok(ann.room.fits, JSON.stringify(choices));
    party.start(ann);
    bob.drop();
    party.wait("twists" in choices ? 2000 : 100);
    assert.ok(ann.beats.length > 1);
  }
});

function gate() {
  const clock = new TestClock();
  const gate = new Gate("kqzmtvbxr", clock.now);
  const knock = (path: string, more: Partial<Knock> = {}) =>
    gate.admit({ from: "a", method: "GET", host: "h:1", path, isUpgrade: false, ...more });
  return { clock, gate, knock };
}

Deno.test("the gate wants the secret, however it is typed, and no foreign origin", () => {
  const { knock } = gate();
  assert.deepEqual(knock("/kqz-mtv-bxr/main.js"), { name: "main.js" });
  assert.deepEqual(knock("/KQZMTVBXR/?from=chat"), { name: "" });
  assert.deepEqual(knock("/kqz-mtv-bxr/socket", { origin: "http://h:1" }), { name: "socket" });
  for (const path of ["/", "/kqz-mtv-bxz/", "/kqz-mtv-bx/", "/main.js", "//kqz-mtv-bxr/", "*"]) {
    assert.equal(knock(path), 404, path);
  }
  for (const more of [{ origin: "http://other" }, { method: "POST" }, { host: "h; img-src *" }]) {
    assert.equal(knock("/kqz-mtv-bxr/", more), 403);
  }
});

Deno.test("guessing is slowed, tells nothing once it is, and shuts out no guest", () => {
  const { clock, knock } = gate();
  knock("/kqz-mtv-bxr/", { from: "guest" });
  const answers = Array.from({ length: 12 }, () => knock("/bbb-bbb-bbb/"));
  assert.deepEqual(answers, [...Array(limits.GUESSES_PER_ADDRESS.burst).fill(404), 429, 429]);
  assert.equal(knock("/kqz-mtv-bxr/"), 429);

  const fromMany = Array.from(
    { length: 2000 },
    (_, at) => knock("/bbb-bbb-bbb/", { from: `${at}` }),
  );
  assert.ok(fromMany.filter((answer) => answer === 404).length <= limits.GUESSES_IN_ALL.burst);
  assert.deepEqual(knock("/kqz-mtv-bxr/", { from: "guest" }), { name: "" });
  clock.pass(1000);
  assert.deepEqual(knock("/kqz-mtv-bxr/"), { name: "" });
  assert.ok(SECRETS / limits.GUESSES_IN_ALL.perSecond > 300 * 365 * 86_400);
});

Deno.test("connections are limited for each address, and in all", () => {
  const { gate: door } = gate();
  const open = (from: string) =>
    Array.from({ length: 100 }, () => door.connect(from)).filter(Boolean);
  const first = open("a");
  assert.equal(first.length, limits.MAX_CONNECTIONS_PER_ADDRESS);
  assert.equal(
    [first, ...["b", "c", "d", "e", "f"].map(open)].flat().length,
    limits.MAX_CONNECTIONS,
  );
  first[0]!();
  assert.equal(open("g").length, 1);
});
