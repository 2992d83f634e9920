import assert from "node:assert/strict";
import { commandOfKey } from "../../ui/model/input/keys.ts";
import { panelOf } from "../../ui/model/panel/panel.ts";
import { rowsThatFit } from "../../ui/model/panel/standings.ts";
import { dialogOf } from "../../ui/model/popups/dialog.ts";
import { game as words } from "../../ui/text/en/game.ts";
import { FEAST, Screen } from "./screen.ts";

const figuresOf = ({ panel }: Screen) => panel.figures.map(({ name, value }) => `${name} ${value}`);
const buttonsOf = ({ dialog }: Screen) => dialog!.buttons.map(({ label }) => label);

Deno.test("the first screen says how to start, and that there is more", () => {
  const screen = new Screen();
  assert.deepEqual([screen.panel.hint, screen.dialog], [words.pressToStart, null]);
  assert.deepEqual(screen.panel.buttons.map(({ label }) => label), ["More games"]);
  screen.kind = "touch";
  assert.equal(screen.panel.hint, "Swipe to start");
  const device = { ...screen.state.device, kind: "desktop", lacksFocus: true } as const;
  assert.equal(panelOf({ ...screen.state, device }).hint, "Click here to play");
  assert.equal(screen.steer("R").panel.hint, null);
});

Deno.test("the end names its cause and the score, which the best follows", () => {
  const screen = new Screen(FEAST).steer("R").until("over");
  assert.deepEqual(figuresOf(screen), ["Score 4", "Best 4"]);
  const { title, lines, figure, facts, isTriumph } = screen.dialog!;
  assert.deepEqual(
    [title, lines, figure, facts, isTriumph],
    ["Game Over", ["You hit the wall."], "Score 4", ["a new best!"], true],
  );
});

Deno.test("the subtitle describes the board that is there", () => {
  assert.equal(new Screen({ walls: false }).panel.subtitle, words.modes.wrap.goal);
  assert.equal(new Screen({ mode: "wrap", walls: true }).panel.subtitle, words.modes.classic.goal);
  assert.doesNotMatch(new Screen({ twists: ["peaceful"] }).panel.subtitle, /wall|tail/);
});

Deno.test("yesterday's daily does not call its best Today", () => {
  const { state } = new Screen({ mode: "daily" });
  const nameOn = (today: string) =>
    panelOf({ ...state, status: { ...state.status, today } }).figures.at(-1)!.name;
  assert.deepEqual([nameOn(state.status.today), nameOn("2099-01-01")], ["Today", "Best"]);
});

Deno.test("no race is offered with the ghost off, and the autopilot's ghost is not your best", () => {
  const screen = new Screen(FEAST).steer("R").until("over");
  assert.ok(buttonsOf(screen).includes("Race ghost"));
  screen.send("set", { settings: { ghost: false } });
  assert.ok(!buttonsOf(screen).includes("Race ghost"));
  assert.equal(screen.commandOf("KeyG"), null);

  const piloted = new Screen({ width: 4, height: 4 }).send("autopilot").until("over").send("race");
  assert.equal(piloted.wait(100).panel.subtitle, words.racing.autopilot);
});

Deno.test("versus shows every snake and its food, and no draw while rivals live", () => {
  const screen = new Screen({ mode: "versus", rivals: 6, seed: 1 }).steer("U").steer("U", 1);
  const { standings } = screen.until("between").panel;
  assert.deepEqual(
    standings!.rows.map(({ meals }) => meals),
    screen.frame.view.snakes.map(({ score }) => score),
  );
  assert.equal(standings!.rows.length, 8);
  assert.deepEqual(rowsThatFit(standings!, 1).map(({ name }) => name), ["Player 1", "Player 2"]);
  const { state, frame } = screen;
  const snakes = frame.view.snakes.map((snake, id) => ({
    ...snake,
    death: id < 2 ? "wall" as const : null,
  }));
  const { title } = dialogOf({ ...state, frame: { ...frame, view: { ...frame.view, snakes } } })!;
  assert.equal(title, "The rivals outlast you");
});

Deno.test("a guest sees its own snake's figures, and is offered nothing that it may not do", () => {
  const screen = new Screen({ ...FEAST, players: 2 }).steer("R").ticks(2).send("toggle");
  const seats = screen.status.seats.map((seat, at) => ({ ...seat, own: at === 1 }));
  const state = { ...screen.state, status: { ...screen.status, rights: "guest" as const, seats } };
  const { figures, standings, keys } = panelOf(state);
  assert.equal(figures[0].value, String(screen.frame.view.snakes[1].score));
  assert.deepEqual(standings!.rows.map(({ name }) => name).sort(), ["Player 1", "You"]);
  assert.deepEqual(keys.map(({ meaning }) => meaning), ["Steer", "Mute"]);
  assert.deepEqual(dialogOf(state)!.buttons, []);
  assert.equal(commandOfKey("KeyR", state.status, state.frame), null);
});

Deno.test("the legend tells the kinds of warp apart, and says that the star is at work", () => {
  const { state, frame } = new Screen({ bonuses: true });
  const warps = [{ from: 1, to: 2 }, { from: 2, to: 1 }, { from: 3, to: null }, { from: 4, to: 9 }];
  const view = { ...frame.view, gauges: [{ name: "bonuses", value: 2, snake: 0 }] };
  const { legend } = panelOf({ ...state, warps, frame: { ...frame, view } });
  assert.deepEqual(
    legend.filter(({ isPresent }) => isPresent).map(({ title, meaning }) => title ?? meaning),
    [words.warps.both, words.warps.random, words.warps.one, "Double points: 2 to go"],
  );
});

Deno.test("a level's par shows in steps, or in food where the goal is to survive", () => {
  const corridor = (settings: string) =>
    `snake level 2\nname: Corridor\n${settings}\n\n########\n#>*....#\n#......#\n#......#\n########\n`;
  const afterThreeSteps = (settings: string) => {
    const screen = new Screen({ level: corridor(settings), speed: 100, seed: 1 }).steer("R");
    while (screen.frame.view.tick < 3) screen.wait(10);
    return figuresOf(screen);
  };
  assert.ok(afterThreeSteps("quota: 9\npar: 40").includes("Steps 3/40"));
  assert.ok(afterThreeSteps("goal: survive\nseconds: 30\npar: 7").includes("Food 1/7"));
});

Deno.test("the key that paused the game says that it resumes", () => {
  const meaningOf = ({ panel }: Screen) =>
    panel.keys.find(({ actions }) => actions[0] === "pause")!.meaning;
  const screen = new Screen().steer("R");
  assert.equal(meaningOf(screen), "Pause");
  assert.equal(meaningOf(screen.send("leave")), "Resume");
});

Deno.test("a snake that comes back from a crash is told how many lives are left", () => {
  for (const choices of [{ lives: 3 }, { mode: "run" }] as const) {
    const screen = new Screen({ ...choices, seed: 1 });
    const crash = () => screen.steer("U").ticks(1).until("waiting").panel.hint;
    assert.equal(crash(), "A life lost, 2 left. Steer to go on!");
    assert.equal(crash(), "A life lost, only 1 left. Steer to go on!");
  }
});

Deno.test("at the end of a replay the pause key is called Play, and plays it again", () => {
  const screen = new Screen().steer("R").until("over").send("watch").wait(9000);
  assert.equal(screen.panel.keys[0].meaning, "Play");
  assert.equal(screen.send("toggle").panel.keys[0].meaning, "Pause");
});
