import assert from "node:assert/strict";
import { intentOfKey } from "../../ui/model/input/keys.ts";
import { dialogOf } from "../../ui/model/popups/dialog.ts";
import { describe, textFor } from "../../ui/text/mod.ts";
import { play } from "../results/players.ts";
import { Party } from "../together/party.ts";
import { FEAST, Screen } from "./screen.ts";

const LAWN = { mode: "campaign", stage: 1, seed: 1 } as const;
const labelsOf = ({ dialog }: Screen) => dialog!.buttons.map(({ label }) => label);
const crash = (screen: Screen, score: number) => play(screen.send("restart"), [score]).dialog!;

Deno.test("a result has a target that is near: the best, or else the next round number", () => {
  const screen = new Screen({ seed: 1 });
  assert.deepEqual([20, 17, 3].map((score) => crash(screen, score).target), [
    "Can you reach 25?",
    "4 more would beat your best of 20",
    "Can you reach 5?",
  ]);
});

Deno.test("by the third death a newcomer has been offered a twist and a run, and T takes it up", () => {
  const screen = new Screen({ seed: 1 });
  const [first, second, third] = [0, 4, 2].map((score) => crash(screen, score));
  assert.deepEqual([first.suggestion, first.share], [undefined, undefined]);
  assert.deepEqual([second.suggestion!.label, third.suggestion!.label], [
    "Try a twist: Portal",
    "Try a run",
  ]);
  assert.deepEqual(intentOfKey("KeyT", screen.state), { type: "play", choices: { mode: "run" } });
  const later = Array.from({ length: 22 }, () => crash(screen, 0).suggestion).slice(-10);
  assert.equal(later.filter(Boolean).length, 2);
});

Deno.test("a level's challenge shows both counts of steps, and so does the offer to continue it", () => {
  const screen = new Screen().send("play", { choices: LAWN, toBeat: { score: 6, seconds: 0.01 } });
  screen.steer("R").ticks(2).send("toggle");
  assert.match(new Screen({}, { disk: screen.disk }).dialog!.lines[1], /Still to beat: \d+ steps/);
  const { figure, lines } = play(screen, [9]).dialog!;
  assert.equal(figure, `${screen.frame.view.tick} steps`);
  assert.match(lines[0], /^Still to beat: \d+ steps$/);
});

Deno.test("a level that is locked on the map shows no stars", () => {
  const screen = new Screen().send("play", { choices: LAWN, toBeat: { score: 1 } });
  const { state, status } = play(screen, [9]);
  assert.equal(screen.dialog!.stars!.length, 3);
  const credit = { ...status.credit!, isOnMap: false };
  const { stars, lines } = dialogOf({ ...state, status: { ...status, credit } })!;
  assert.deepEqual([stars, lines], [undefined, [state.text.game.notOnMap]]);
});

Deno.test("a beaten challenge for two still names the winner", () => {
  const screen = new Screen().send("play", {
    choices: { mode: "versus", seed: 1 },
    toBeat: { score: 0 },
  });
  const { title, lines } = play(screen, [2, 0]).dialog!;
  assert.equal(title, "Challenge beaten!");
  assert.match(lines[0], /^Player \d wins!$/);
});

Deno.test("a Versus that is won with no food boasts of no score", () => {
  const screen = new Screen({ mode: "versus", food: 1, seed: 1 }).send("confirm");
  for (const end of ["between", "between", "over"] as const) {
    screen.until("playing").steer("U", 0).until(end);
  }
  const { title, figure, facts } = screen.dialog!;
  assert.deepEqual([title, figure, facts], ["Player 2 wins!", "0 : 3", []]);
});

Deno.test("a trial's result leads back to the editor, and to no other game", () => {
  const screen = new Screen().send("play", { choices: FEAST, trial: true }).steer("R").until(
    "over",
  );
  assert.deepEqual([labelsOf(screen)[1], screen.dialog!.suggestion], ["Editor", undefined]);
});

Deno.test("a peaceful game is finished from its pause, and its score is entered once", () => {
  assert.ok(!labelsOf(new Screen().steer("R").ticks(1).send("toggle")).includes("Finish"));
  const screen = new Screen({ ...FEAST, twists: ["peaceful"] }).steer("R").ticks(2);
  assert.equal(screen.send("finish").phase, "playing");
  assert.deepEqual(intentOfKey("KeyN", screen.send("toggle").state), { type: "finish" });
  const { title, figure } = screen.send("finish").dialog!;
  assert.deepEqual([title, figure], ["Finished", "Score 3"]);
  const { tables, unfinished } =
    screen.send("restart").send("browse", { scores: true }).wait(200).library;
  assert.deepEqual([tables[0].scores.map(({ score }) => score), unfinished], [[3], []]);
  assert.equal(screen.send("watch").wait(5000).snake.score, 3);
});

Deno.test("on a touch screen Restart is in the pause, and not beside it", () => {
  const screen = Object.assign(new Screen(), { kind: "touch" }).steer("R").ticks(1);
  assert.ok(!screen.panel.keys.some(({ actions }) => actions.includes("restart")));
  assert.ok(labelsOf(screen.send("toggle")).includes("Restart"));
});

Deno.test("a match that the host has ended offers no Resume", () => {
  const party = new Party({ mode: "versus" });
  const leader = party.join("Ana", { role: "host" });
  party.join("Bo");
  party.start(leader);
  leader.send("toggle");
  assert.equal(dialogOf(leader.state)!.buttons[0].label, "Resume");
  leader.send("endMatch");
  assert.deepEqual(dialogOf(leader.state)?.buttons ?? [], []);
});

Deno.test("a clash of twists names them in the player's language", () => {
  for (const text of [textFor("zh-Hans"), textFor("zh-Hant")]) {
    const problem = { code: "twistClash", one: "timed", other: "sprint" };
    const { timed, sprint } = text.twists.titles;
    assert.match(describe(text, problem), new RegExp(`${timed}.*${sprint}`));
  }
});

Deno.test("a newcomer who keeps hitting the wall is offered a board without one", () => {
  const screen = new Screen();
  for (let game = 0; game < 2; game++) screen.send("restart").steer("U").until("over");
  assert.equal(screen.dialog!.suggestion!.label, "Try it without walls");
});

Deno.test("a result with an achievement and a suggestion sets no target besides", () => {
  const screen = new Screen({ seed: 1 });
  const [first, second, third] = [0, 11, 11].map((score) => crash(screen, score));
  const partsOf = ({ news, suggestion, target }: typeof first) =>
    [news?.length, suggestion, target].map(Boolean);
  assert.deepEqual(partsOf(first), [false, false, true]);
  assert.deepEqual(partsOf(second), [true, true, false]);
  assert.deepEqual(partsOf(third), [false, true, true]);
});
