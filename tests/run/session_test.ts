/** A run as a player meets it: by keys and commands, with what is stored of it. */
import assert from "node:assert/strict";
import { HEADING_LETTERS, ONWARD } from "../../engine/grid/cells.ts";
import { canTurn } from "../../engine/grid/foresee.ts";
import { playOut } from "../../engine/match/game.ts";
import { challengeCode, readChallenge } from "../../engine/options/challenge.ts";
import { oneBoard } from "../../engine/options/daily.ts";
import { abilitiesOf, resolveForRoom, resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { createRandom } from "../../engine/random.ts";
import { courseOf, stopsOf } from "../../engine/run/course.ts";
import { FIRST_PICK } from "../../engine/run/names.ts";
import { SlippingPlayer } from "../../scripts/bench/run_players.ts";
import { dialogOf } from "../../ui/model/popups/dialog.ts";
import { runEnding, stripOf } from "../../ui/model/run/ending.ts";
import { offerOf } from "../../ui/model/run/offer.ts";
import { runPanel } from "../../ui/model/run/panel.ts";
import { runOf } from "../../ui/model/state.ts";
import { Screen } from "../model/screen.ts";
import { TestDisk } from "../services.ts";
import { pilotedRun } from "./runs.ts";

const SURE_HANDS = { reactionMs: 0, jitterMs: 0, blunders: 0 };
const CHANCE = { seed: 1, today: "2030-05-17" };

/** The moves with which a pilot wins a run, at the first try that does. */
function winningMoves(choices: Choices): number[] {
  for (let seed = 1; seed <= 20; seed++) {
    const { game, world } = pilotedRun(choices);
    const player = new SlippingPlayer(world, SURE_HANDS, createRandom(seed));
    const moves: number[] = [];
    while (world.pulse() !== "over" && !world.isStale()) {
      const move = player.move();
      moves.push(move >= FIRST_PICK || canTurn(world.grid, world.grid.snakes[0]) ? move : ONWARD);
      game.advance(moves.slice(-1));
    }
    if (world.judge().outcome === "won") return moves;
  }
  assert.fail("no pilot wins");
}

/** Makes the moves by hand, and takes them off the list, until it is empty or `stops`. */
function press(screen: Screen, moves: number[], stops = () => false): Screen {
  while (moves.length > 0 && !stops()) {
    const move = moves.shift()!;
    const waits = screen.phase === "waiting";
    if (move >= FIRST_PICK) screen.send("pick", { card: move - FIRST_PICK });
    else if (move !== ONWARD || waits) {
      screen.steer(move === ONWARD ? screen.heading : HEADING_LETTERS[move]);
    }
    const { tick } = screen.frame.view;
    while (!waits && screen.phase === "playing" && screen.frame.view.tick === tick) screen.wait(20);
  }
  return screen;
}

const offered = (screen: Screen) => runOf(screen.frame)!.offer;

function atFirstOffer(disk = new TestDisk()) {
  const moves = winningMoves({ seed: 1 });
  const screen = new Screen({ mode: "run", seed: 1 }, { disk });
  return { moves, screen: press(screen, moves, () => offered(screen) !== null) };
}

Deno.test("at an offer a late turn takes no card: arrows choose, and Enter takes", () => {
  const { screen } = atFirstOffer();
  const { cards } = offered(screen)!;
  screen.steer("L").steer("L").steer("R").steer("D").wait(60_000);
  assert.deepEqual([screen.phase, offered(screen)!.cursor], ["waiting", 2]);
  assert.equal(offerOf(screen.state, runOf(screen.frame)!)!.cards[2].isChosen, true);
  const { board, curses } = runOf(screen.send("confirm").frame)!;
  assert.deepEqual([board, curses, screen.phase], [2, [cards[2].curse], "waiting"]);
  // The new board waits for a steering key, and no second press can take anything.
  screen.send("confirm").send("pick", { card: 0 });
  assert.deepEqual([screen.frame.view.tick, runOf(screen.frame)!.curses.length], [0, 1]);
});

Deno.test("a run that is killed at an offer continues there, and its win opens the next tier", () => {
  const { screen: before, moves } = atFirstOffer();
  const screen = new Screen({}, { disk: before.disk }).send("confirm");
  assert.deepEqual(offered(screen), offered(before));
  press(screen, moves);
  const { result, credit } = screen.status;
  assert.deepEqual([result!.outcome, result!.run!.cleared, credit!.nextTier], ["won", 8, 2]);
  const ending = runEnding(dialogOf(screen.state)!, screen.state, result!.run!);
  assert.deepEqual([ending.title, ending.buttons[0].label], ["Run complete!", "On to tier 2"]);
  assert.deepEqual(readChallenge(ending.share!.message).choices.seed, 1);
  assert.equal(screen.send("confirm").status.options.tier, 2);
  assert.equal(screen.send("browse").wait(1000).library.record!.tierWon, 1);
});

Deno.test("the autopilot's win opens no tier", () => {
  const screen = new Screen({ mode: "run", seed: 1 }, { autopilot: true }).wait(3600_000);
  assert.deepEqual([screen.status.result!.outcome, screen.status.credit], ["won", null]);
  assert.equal(screen.send("confirm").status.options.tier, 1);
});

Deno.test("the autopilot's daily shows no medals, as it earns none", () => {
  const { state } = new Screen({ mode: "daily" }, { autopilot: true }).wait(3600_000);
  assert.equal(runEnding(dialogOf(state)!, state, state.status.result!.run!).stars, undefined);
});

Deno.test("the daily is a run of four boards, which earns a medal, a strip and a day of the streak", () => {
  const screen = press(new Screen({ mode: "daily" }), winningMoves({ mode: "daily" }));
  const { result, credit } = screen.status;
  const { medal, boards } = result!.run!;
  assert.deepEqual([boards, medal! >= 2, credit!.nextTier], [4, true, undefined]);
  assert.match(stripOf(result!.run!), /^🟩\S* 🟧\S* 🟫\S* 👑\S*$/u);
  assert.deepEqual(readChallenge(credit!.challenge!).choices, {
    mode: "daily",
    date: "2030-05-17",
  });
  const { streak, medals } = screen.send("browse").wait(1000).library.record!;
  assert.deepEqual([streak, medals], [1, { "2030-05-17": medal }]);
});

Deno.test("a daily's code from the second rules gives its one board, whatever its date", () => {
  for (const date of ["2026-12-25", "2030-05-17", "2099-01-01"]) {
    const options = resolveOptions({ mode: "daily", ...oneBoard(date) }, CHANCE);
    const code = challengeCode({ options, score: 9 });
    assert.match(code, /^S/);
    assert.deepEqual(resolveOptions(readChallenge(code).choices, CHANCE), options);
    assert.ok(abilitiesOf(options).ghost);
  }
});

Deno.test("a room refuses a run and a daily run's code, and plays the day's one board", () => {
  for (const choices of [{ mode: "run" }, { mode: "daily", date: CHANCE.today }] as const) {
    assert.throws(() => resolveForRoom(choices, CHANCE), /runAlone/);
  }
  assert.equal(resolveForRoom({ mode: "daily" }, CHANCE).level, oneBoard(CHANCE.today).level);
  assert.throws(
    () => resolveOptions({ mode: "daily", level: oneBoard(CHANCE.today).level }, CHANCE),
    /modeTakesNo/,
  );
});

Deno.test("with nobody at the keys a run ends on its first board", () => {
  const { game, world } = pilotedRun({});
  game.controls.handover!.engaged = false;
  playOut(game);
  assert.deepEqual([world.report().outcome, world.report().run], ["over", {
    cleared: 0,
    cards: [],
  }]);
});

Deno.test("the panel explains the chain and the lives until the run holds a card", () => {
  const screen = new Screen({ mode: "run", seed: 1 });
  const legend = () => runPanel(screen.panel, screen.state).legend.map(({ meaning }) => meaning);
  const { chainRule, livesRule } = screen.state.text.run;
  assert.deepEqual(legend(), [chainRule(5), livesRule]);
  for (screen.send("autopilot"); runOf(screen.frame)!.board === 1;) screen.wait(100);
  assert.ok(!legend().includes(livesRule));
});

Deno.test("the daily's page shows its four boards, and continues today's daily", () => {
  const screen = new Screen({ mode: "daily" }).steer("U").ticks(2);
  screen.send("play", { choices: {} }).openMenu().choose("Daily");
  const { boss } = stopsOf(courseOf(resolveOptions({ mode: "daily" }, CHANCE)))[3];
  assert.deepEqual(
    screen.page.sections[0].items.map(({ label }) => label),
    ["Park", "Town", "Wilds", screen.state.text.run.bosses[boss!].name],
  );
  const { status, frame } = screen.choose("Continue");
  assert.deepEqual([status.options.date, frame.view.tick], [CHANCE.today, 3]);
});
