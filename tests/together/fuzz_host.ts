/** A host that sends nonsense must not crash `snake join`, nor reach its terminal or its files. */
import assert from "node:assert/strict";
import type { Choices } from "../../engine/options/options.ts";
import { below, createRandom, type Random } from "../../engine/random.ts";
import { HostChecker } from "../../engine/room/client/host_checker.ts";
import { RoomClient } from "../../engine/room/client/room_client.ts";
import { FrontEnd } from "../../ui/terminal/front_end.ts";
import { TestClock } from "../services.ts";
import { Table } from "../session/table.ts";
import { Party } from "./party.ts";

const HOSTILE = "\x1b]0;owned\x07";
const KINDS = ["frame", "frame", "room", "part"];
// deno-fmt-ignore
const VALUES = [
  null, true, false, -1, 0, 1, 2, 5, 17, 0.5, 200, 1e9, "", HOSTILE, "arena", "over", "standings", [], [0],
  [[]], {}, undefined,
];

/** All that an honest host sends for a short match. */
export function honestMessages(choices: Choices): string[] {
  const party = new Party({ ...choices, speed: 300 });
  const ann = party.join("Ann");
  const bob = party.join("Bob");
  party.start(ann);
  // Only who has steered is sent a part to keep.
  bob.steer("UD");
  party.until("the standings", () => bob.room.phase === "standings");
  return bob.heard.filter((text, at) => at < 8 || !text.includes('"ping"'));
}

function damaged(text: string, random: Random): string {
  const message = JSON.parse(text);
  const places: [Record<string, unknown>, string][] = [];
  const collect = (value: Record<string, unknown>) => {
    const keys = value && typeof value === "object" ? Object.keys(value) : [];
    for (const key of Array.isArray(value) ? keys.slice(0, 3) : keys) {
      places.push([value, key]);
      collect(value[key] as Record<string, unknown>);
    }
  };
  collect(message);
  const [parent, key] = places[below(random, places.length)];
  parent[key] = VALUES[below(random, VALUES.length)];
  return JSON.stringify(message);
}

/** Plays messages to a terminal as `snake join` does. Gives what it wrote, and whether it left. */
export function playInTerminal(messages: readonly string[]) {
  const checker = new HostChecker(true, () => 0);
  const home = new Table();
  const client = new RoomClient({
    home: home.session,
    keep: (played, hasEnded) => home.session.keep(played, hasEnded),
    role: "guest",
    link: "http://127.0.0.1:7625/kqz-mtv-bxr",
    people: 1,
    tell: () => {},
    saveReplay: () => assert.fail("a file that nobody asked for"),
  });
  let written = "";
  const output = {
    size: () => ({ width: 80, height: 24 }),
    write: (text: string) => written += text,
  };
  new FrontEnd(client, output, { depth: "256", isAzerty: false }, new TestClock());
  const hasLeft = messages.some((text) => {
    const message = checker.read(text);
    if (message && message.type !== "dismissal") return client.receive(message);
    client.part("nonsense");
    return true;
  });
  client.close();
  // What the guest has kept must be fit to read again.
  const later = new Table({}, { disk: home.disk }).send("browse", { scores: true }).wait(100);
  assert.deepEqual(later.heard, []);
  return { written, hasLeft };
}

/** Damages one value in so many runs of a match. */
export function fuzzHost(runs: number, seed: number) {
  const random = createRandom(seed);
  const small = { width: 8, height: 8 };
  const matches = [
    honestMessages({ ...small, twists: ["dark", "hunger", "numbers"] }),
    honestMessages({ ...small, twists: ["mirror", "timed"], rivals: 1 }),
  ];
  for (const messages of matches) assert.equal(playInTerminal(messages).hasLeft, false);
  let refused = 0;
  for (let run = 0; run < runs; run++) {
    const messages = matches[run % matches.length];
    // Nearly all are frames, so the kind is chosen first.
    const kind = `{"type":"${KINDS[below(random, KINDS.length)]}"`;
    const places = [...messages.keys()].filter((at) => messages[at].startsWith(kind));
    const at = places[below(random, places.length)];
    const wrong = damaged(messages[at], random);
    try {
      const { written, hasLeft } = playInTerminal(messages.with(at, wrong).slice(0, at + 3));
      assert.ok(!written.includes("\x1b]0;owned"));
      refused += Number(hasLeft);
    } catch (cause) {
      throw new Error(`after ${wrong}`, { cause });
    }
  }
  assert.ok(refused > runs / 2);
}
