/** A game stays what it is, however it is left and taken up again, and nothing of it is lost. */
import assert from "node:assert/strict";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { readChallenge } from "../../engine/options/challenge.ts";
import type { Choices } from "../../engine/options/options.ts";
import { RETRY_MS } from "../../engine/session/scorekeeper.ts";
import { MAX_UNFINISHED } from "../../engine/session/unfinished.ts";
import { stageCards } from "../../ui/model/menu/campaign.ts";
import { noticesOf } from "../../ui/model/notices.ts";
import { FEAST, Screen } from "../model/screen.ts";
import { TestClock, TestDisk } from "../services.ts";
import { Party } from "../together/party.ts";
import { holdings, NOTHING, play, steer } from "./players.ts";

const DAY_MS = 86_400_000;

const codeOf = (choices: Choices, appetites = [3], clock?: TestClock) =>
  play(new Screen(choices, { clock }), appetites).status.credit!.challenge!;

function accept(screen: Screen, code: string) {
  const { choices, rules, ...toBeat } = readChallenge(code);
  return screen.send("play", { choices, rules, toBeat });
}

Deno.test("a challenge is missed, tied and beaten, also in a race against one's own ghost", () => {
  const screen = accept(new Screen(), codeOf({ seed: 5 }));
  assert.deepEqual(play(screen, [1]).dialog!.lines.at(-1), "Still to beat: 3");
  assert.deepEqual(
    play(screen.send("race"), [3]).dialog!.lines.at(-1),
    "A tie with the challenge: 3",
  );
  assert.equal(play(screen.send("race"), [4]).dialog!.title, "Challenge beaten!");
});

Deno.test("a challenge on a level compares steps", () => {
  const friend = play(new Screen({ mode: "campaign", stage: 1, seed: 3 }), [99]);
  const { ticks } = friend.status.result!.clearing!;
  const { choices, ...mark } = readChallenge(friend.status.credit!.challenge!);
  const verdicts = [1, 0, -1].map((more) => {
    const seconds = mark.seconds! + more * friend.status.options.speed / 1000;
    const screen = new Screen().send("play", { choices, toBeat: { ...mark, seconds } });
    const shown = screen.panel.figures.find(({ id }) => id === "toBeat")!.value;
    assert.equal(shown, `${ticks + more} steps`);
    const { title, lines } = play(screen, [99]).dialog!;
    return more > 0 ? title : lines.at(-1);
  });
  assert.deepEqual(verdicts, [
    "Challenge beaten!",
    `A tie with the challenge: ${ticks} steps`,
    `Still to beat: ${ticks - 1} steps`,
  ]);
});

Deno.test("a friend's code for a level that is not open leaves the map as it is", () => {
  const code = codeOf({ mode: "campaign", stage: 2, seed: 1 }, [99]);
  const screen = play(accept(new Screen(), code), [99]);
  assert.deepEqual([screen.status.result!.outcome, holdings(screen).stages], ["won", []]);
  assert.equal(screen.dialog!.buttons[0].label, "Play again");
});

Deno.test("a trial stays one through a race, and Esc still leads back", () => {
  const screen = new Screen().send("play", { choices: { level: CAMPAIGN[0] }, trial: true });
  play(play(screen, [2]).send("race"), [99]);
  assert.deepEqual([screen.status.trial, holdings(screen)], [true, NOTHING]);
  assert.equal(screen.send("endTrial").status.levelName, null);
});

Deno.test("a daily that waits past midnight becomes the new day's", () => {
  const screen = play(new Screen({ mode: "daily" }), [3]).send("confirm").wait(DAY_MS).steer("R");
  assert.deepEqual([screen.status.options.date, screen.phase], ["2030-05-18", "waiting"]);
  play(screen, [3]);
  holdings(screen);
  assert.equal(screen.library.record!.streak, 2);
});

Deno.test("a daily counts on its own day only", () => {
  const screen = new Screen();
  for (const daysAgo of [3, 2, 1, 0]) {
    const clock = new TestClock();
    clock.epoch -= daysAgo * DAY_MS;
    play(accept(screen, codeOf({ mode: "daily" }, [3], clock)), [3]);
  }
  assert.equal(holdings(screen).games, 4);
  const { streak, earned } = screen.library.record!;
  assert.deepEqual([streak, earned.includes("regular")], [1, false]);
});

Deno.test("a replay shows its own figures while a challenge waits", () => {
  const screen = accept(play(new Screen(), [2]), codeOf({ seed: 5 })).send("watch");
  assert.deepEqual([screen.frame.replay?.tick, screen.status.toBeat], [0, null]);
  assert.equal(screen.send("stopWatching").status.toBeat!.score, 3);
});

Deno.test("easier options earn the first star only", () => {
  const easier: Choices[] = [{}, { speed: 2000 }, { food: 5 }, { lives: 9 }, { length: 1 }];
  const flawless = easier.map((choices) =>
    play(new Screen({ mode: "campaign", stage: 1, seed: 3, ...choices }), [99])
      .status.result!.clearing!.flawless
  );
  assert.deepEqual(flawless, [true, false, false, false, false]);
});

Deno.test("a room keeps its place in the campaign, with no files of its own", () => {
  const party = new Party({ mode: "campaign", stage: 1 });
  const ann = party.join("Ann", { keep: undefined });
  ann.send("startMatch");
  let seen = -1;
  party.until("the standings", () => {
    if (seen !== ann.frame.view.tick || ann.frame.phase === "waiting") steer(ann, [99]);
    seen = ann.frame.view.tick;
    return ann.room.phase === "standings";
  });
  assert.equal(ann.room.hasNextLevel, true);
  ann.send("rivals", { count: 1 });
  assert.equal(ann.status.options.stage, 33);
  ann.send("browse");
  assert.equal(stageCards(Object(ann).library.progress, ann.state.text)[2].open, true);
});

Deno.test("every refusal is a notice, alone and in a room", () => {
  const clash = { choices: { mode: "campaign", stage: 35, twists: ["keys"] } };
  assert.match(noticesOf(new Screen().send("play", clash).state).join(), /keys/i);
  const leader = new Party().join("Ann");
  leader.send("play", { choices: { mode: "versus", twists: ["peaceful"] } });
  assert.deepEqual(leader.status.notices, [{ code: "endlessRound" }]);
  const terminal = Object.assign(new Screen(), { kind: "terminal" }).openMenu().send("play", clash);
  assert.ok(terminal.items.some(({ label }) => /keys/i.test(label)));
});

/** Begins a game that scores, and leaves it. */
const begin = (disk: TestDisk, clock = new TestClock(), seed = 1) =>
  new Screen({ ...FEAST, seed }, { disk, clock }).send("discard").steer("R").ticks(2);

Deno.test("giving up can be undone, whole", () => {
  for (const isLive of [true, false]) {
    let screen = begin(new TestDisk()).send("leave");
    if (!isLive) screen = new Screen({}, { disk: screen.disk });
    const [{ id }] = screen.openMenu().library.unfinished;
    assert.equal(holdings(screen.send("giveUp", { id })).games, 1);
    screen.choose("Undo giving up");
    assert.deepEqual([holdings(screen), screen.library.unfinished.length], [NOTHING, 1]);
    assert.equal(holdings(screen.send("continue", { id }).until("over")).scores.length, 1);
  }
});

Deno.test("a restart can be undone too", () => {
  const screen = begin(new TestDisk()).send("restart").openMenu().choose("Undo giving up");
  assert.deepEqual([holdings(screen), screen.library.unfinished.length], [NOTHING, 1]);
});

Deno.test("a score that met a full disk is written when there is room, or at the end", () => {
  for (const quits of [false, true]) {
    const screen = begin(new TestDisk());
    screen.disk.full = true;
    const { score } = screen.until("over").status.result!.seats[0];
    screen.disk.full = false;
    if (quits) screen.session.close();
    else screen.wait(RETRY_MS);
    const later = new Screen({}, { disk: screen.disk });
    const { scores, games } = holdings(later);
    assert.deepEqual([scores, games, later.library.unfinished], [[` ${score}`], 1, []]);
  }
});

Deno.test("past the limit the oldest game is given up, after kills and with the clock set back", () => {
  const disk = new TestDisk();
  for (let seed = 1; seed <= 30; seed++) {
    const clock = new TestClock();
    clock.epoch -= seed * DAY_MS;
    begin(disk, clock, seed);
  }
  const { unfinished } = new Screen({}, { disk }).openMenu().library;
  const latest = Array.from({ length: MAX_UNFINISHED }, (_, at) => 30 - at);
  assert.deepEqual(unfinished.map(({ options }) => options.seed), latest);
});

Deno.test("a game that one copy gives up and another plays on counts once, in full", () => {
  for (let run = 0; run < 8; run++) {
    const first = begin(new TestDisk()).send("leave");
    const second = new Screen({}, { disk: first.disk });
    second.send("giveUp", { id: second.status.offer!.id });
    const { score } = first.send("confirm").until("over").status.result!.seats[0];
    const { scores, games, meals } = holdings(new Screen({}, { disk: first.disk }));
    assert.deepEqual([scores, games, meals], [[` ${score}`], 1, score]);
  }
});
