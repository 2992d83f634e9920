import assert from "node:assert/strict";
import type { Frame } from "../../engine/match/frame.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { type Cue, Cues, isBoosting } from "../../ui/page/sound/cues.ts";
import { Table } from "../session/table.ts";

const ALIVE = { death: null, score: 0 }, DEAD = { death: "wall" };

/** As much of a frame as the cues look at. An event is written `ate 0`, or with its killer `died 1 0`. */
function frame(phase: string, events: string[] = [], view = {}, rest = {}) {
  const happened = events.map((event) => event.split(" ")).map(([kind, id, killer]) => ({
    kind,
    snake: +id,
    killer: killer ? +killer : null,
  }));
  const board = { kind: "grid", width: 1, height: 1, cells: [], tick: 0, followed: [0] };
  const usual = { ...board, outcome: "playing", winner: null, snakes: [ALIVE] };
  const whole = { ...usual, events: happened, ...view };
  return { phase, pace: 1, view: whole, ...rest } as unknown as Frame;
}

/** The effects of frames that follow one in play, `apart` milliseconds from each other. */
function heard(
  choices: Parameters<typeof resolveOptions>[0],
  frames: Frame[],
  apart = 120,
  best = 0,
) {
  const options = resolveOptions(choices, { seed: 1, today: "2026-01-01" });
  const seats = Array.from({ length: options.players }, (_, id) => ({ snakes: [id], own: true }));
  const status = { options, seats, best } as never;
  const cues = new Cues(frame("playing"), status);
  return frames.flatMap((next, at) => cues.take({ ...next }, status, at * apart))
    .map(({ name, chain = 1 }) => chain > 1 ? `${name} ${chain}` : name);
}

Deno.test("people's snakes are heard, and the computer's are not", () => {
  const frames = ["ate 0", "ate 1", "ate 2", "bonus 1", "died 2", "revived 0", "died 0"]
    .map((event) => frame("playing", [event]));
  assert.deepEqual(heard({ mode: "rivals", players: 2 }, frames), ["eat", "eat", "bonus", "die"]);
  assert.deepEqual(heard({ mode: "rivals", players: 0 }, frames), []);
  const arena = frame("playing", ["ate 0", "ate 0", "died 1"], { kind: "arena" });
  assert.deepEqual(heard({ mode: "arena" }, [arena]), ["nibble"]);
});

Deno.test("a meal on every frame of a hurried second is heard three times", () => {
  const meals = (pace: number) => Array(60).fill(frame("playing", ["ate 0"], {}, { pace }));
  assert.equal(heard({}, meals(16), 16).length, 3);
  assert.equal(heard({ speed: 16 }, meals(1), 16).length, 3);
  assert.equal(heard({}, meals(1)).length, 60);
});

Deno.test("each ending has its sound, once", () => {
  const won = frame("over", [], { outcome: "won" });
  assert.deepEqual(heard({}, [won, won]), ["win"]);
  assert.deepEqual(heard({}, [frame("over", ["died 0"], { outcome: "over", snakes: [DEAD] })]), [
    "die",
  ]);
  assert.deepEqual(heard({}, [frame("over", [], { outcome: "won", ending: "full" })]), ["fanfare"]);
  const duel = { outcome: "over", winner: 1, snakes: [DEAD, ALIVE] };
  const round = [
    frame("between", ["died 0"], duel),
    frame("paused", [], duel),
    frame("between", [], duel),
  ];
  assert.deepEqual(heard({ mode: "versus" }, round), ["die", "round"]);
  assert.deepEqual(heard({ mode: "versus" }, [frame("over", ["died 0"], duel)]), ["die", "win"]);
  assert.deepEqual(heard({ mode: "rivals" }, [frame("over", ["died 0"], duel)]), ["die"]);
});

Deno.test("passing the best score is heard once, and not in a first game", () => {
  const meals = [1, 2, 3, 4].map((score) => frame("playing", [], { snakes: [{ score }] }));
  assert.deepEqual(heard({}, meals, 120, 2), ["best"]);
  assert.deepEqual(heard({}, meals, 120, 0), []);
});

Deno.test("a replay is heard while it plays, but not while it is wound", () => {
  const meal = (phase: string) => frame(phase, ["ate 0"], {}, { replay: { tick: 1, ticks: 9 } });
  assert.deepEqual(heard({}, [meal("playing"), frame("paused"), meal("paused"), meal("over")]), [
    "eat",
  ]);
});

/** Gathers what is heard of a real game from now on. */
function listen(table: Table) {
  const cues = new Cues(table.frame, table.status), heard: Cue[] = [];
  table.session.connect((update) => {
    if (update.type === "frame") {
      heard.push(...cues.take(update.frame, table.status, table.clock.time));
    }
  });
  return heard;
}

Deno.test("a real game's quick meals climb, and its 25th is a milestone", () => {
  const table = new Table({ seed: 1, width: 10, height: 10 }, { autopilot: true });
  const cues = listen(table), { score } = table.ticks(400).snake;
  const chains = cues.flatMap(({ chain }) => chain ?? []);
  assert.ok(score >= 25 && score < 50 && Math.max(...chains) >= 3, `${score}: ${chains}`);
  assert.ok(chains.every((chain, at) => chain === 1 || chain === chains[at - 1] + 1));
  assert.equal(cues.filter(({ name }) => name === "milestone").length, 1);
});

Deno.test("a turn at the last cell before the wall is a rush of air", () => {
  const table = new Table({ seed: 1, width: 14, height: 14 }), cues = listen(table);
  table.steer("R");
  while (table.head[0] < table.frame.view.width - 2) table.ticks(1);
  table.steer("U").ticks(2);
  assert.deepEqual(cues.filter(({ name }) => name !== "eat"), [{ name: "nearMiss" }]);
});

Deno.test("a run is heard from its first card to its last boss", () => {
  const table = new Table({ mode: "run", seed: 1 }, { autopilot: true }), cues = listen(table);
  table.until("playing").wait(600_000);
  const count = (...wanted: string[]) => cues.filter(({ name }) => wanted.includes(name)).length;
  const { way, cards } = table.status.result!.run!;
  const bosses = way.filter(({ boss }) => boss);
  assert.ok(bosses.length > 0 && count("struck") > 0);
  assert.equal(count("picked"), cards.length);
  assert.equal(count("ram", "glutton", "wheel", "ghost"), bosses.length);
  assert.ok(count("beaten") >= bosses.filter(({ isCleared }) => isCleared).length);
  assert.deepEqual(cues.slice(0, 3).map(({ chain }) => chain), [1, 2, 3]);
});

Deno.test("choosing among the cards does not repeat the sounds of the board", () => {
  const table = new Table({ mode: "run", seed: 1 }, { autopilot: true });
  while (!table.frame.view.run!.offer) table.wait(20);
  const cues = listen(table);
  table.steer("L").wait(1000).steer("R").wait(1000).send("confirm").wait(1000);
  assert.deepEqual(cues.map(({ name }) => name), ["pointed", "pointed", "picked"]);
});

Deno.test("a rewind is one sound, whatever it winds back through", () => {
  const table = new Table({ seed: 1 }).steer("R").until("over").wait(1000), cues = listen(table);
  table.send("rewind").wait(5000);
  assert.deepEqual(cues, [{ name: "rewind" }]);
});

Deno.test("in the arena a kill stings, pellets in a row climb, and a boost hums", () => {
  const arena = (...events: string[]) => frame("playing", events, { kind: "arena" });
  const deaths = [arena("died 1 0"), arena("died 2 3"), arena("died 0 0")];
  assert.deepEqual(heard({ mode: "swarm" }, deaths), ["kill", "die"]);
  const pellets = [arena("ate 0"), arena("ate 0"), arena(), arena(), arena("ate 0")];
  assert.deepEqual(heard({ mode: "swarm" }, pellets, 200), ["nibble", "nibble 2", "nibble"]);

  const hums = (phase: string, id: number, dead = false) =>
    isBoosting(frame(phase, [], { kind: "arena", snakes: [{ id, boosting: true, dead }] }));
  assert.deepEqual(
    [hums("playing", 0), hums("playing", 1), hums("paused", 0), hums("playing", 0, true)],
    [true, false, false, false],
  );
});
