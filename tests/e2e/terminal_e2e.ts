import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { encodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { e2e } from "../../scripts/rig/needs.ts";
import { Pane, quoted } from "../../scripts/rig/pane.ts";
import { assertEnded, ROOT, sleep, SNAKE, until } from "../../scripts/rig/program.ts";

/** A game that goes on for as long as a test needs. */
const ENDLESS = "--terminal --mode wrap";

/** Notes the line settings first. Reading them at the prompt would show the shell's own repairs. */
async function playWatched(pane: Pane, program = SNAKE) {
  const line =
    `a=$(stty -g); "$@"; s=$?; [ "$a" = "$(stty -g)" ] && echo "status $s, same settings"`;
  await pane.play(ENDLESS, ["bash", "-c", line, "watch", ...program]);
  await pane.press("Up");
}

async function assertGivenBack(pane: Pane) {
  assert.equal(await pane.ask("#{alternate_on} #{cursor_flag} #{wrap_flag}"), "0 1 1");
  const screen = await pane.tmux("capture-pane", "-p", "-e");
  // A colour left on would show as an escape in front of the prompt.
  assert.match(screen, /^ready:\s*$/m);
}

e2e("in a terminal: eat, pause, lose all four lives, restart", ["tmux"], async () => {
  await using pane = await Pane.open();
  await pane.play("--terminal --ascii --size 10x10 --food 99 --speed 200");
  await pane.shows(/Lives +4/);
  await pane.press("D", "Space");
  const paused = await pane.shows(/Paused/);
  assert.match(paused, /Score +[1-9]/);
  await sleep(450);
  assert.equal(await pane.screen(), paused);

  await pane.press("Space");
  await pane.shows(/Score +4\n[^]*Lives +3[^]*A life lost/);
  for (
    const [key, after] of [["k", /Lives +2[^]*A life lost/], [
      "Left",
      /Lives +1[^]*A life lost/,
    ], [
      "s",
      /Game Over/,
    ]] as const
  ) {
    await pane.press(key);
    await pane.shows(after);
  }
  const [, score] = (await pane.shows(/a new best/)).match(/Score (\d+) -/)!;
  assert.ok(Number(score) > 4);
  await pane.press("r");
  await pane.shows(new RegExp(`Score +0\\n[^]*Lives +4[^]*Best +${score}`));
});

e2e("in a terminal: a resize redraws, and too small pauses", ["tmux"], async () => {
  await using pane = await Pane.open();
  await pane.play(ENDLESS);
  await pane.press("Up");
  await pane.tmux("resize-window", "-x", "60", "-y", "15");
  await pane.shows(/[▀▄]/);
  await pane.tmux("resize-window", "-x", "40", "-y", "8");
  await pane.shows(/needs 30×11, and there is\s+40×8/);
  await pane.tmux("resize-window", "-x", "100", "-y", "30");
  assert.doesNotMatch(await pane.shows(/Paused/), /[▀▄]|small/);
});

e2e("in a terminal: every way of leaving gives it back", ["tmux"], async (t) => {
  const faulty = [...SNAKE.slice(0, -1), `${ROOT}tests/terminal/faulty_main.ts`];
  const ways = [["q", 0], ["C-c", 130], ["SIGINT", 130], ["SIGTERM", 143], ["SIGHUP", 129], [
    "SIGUSR2",
    1,
  ]] as const;
  for (const [way, status] of ways) {
    await t.step(way === "SIGUSR2" ? "an internal error" : way, async () => {
      await using pane = await Pane.open();
      await playWatched(pane, faulty);
      assert.equal(await pane.ask("#{alternate_on} #{cursor_flag}"), "1 0");
      if (way === "q" || way === "C-c") await pane.press(way);
      else Deno.kill(await pane.child(2), way);
      const screen = await pane.shows(new RegExp(`status ${status}, same settings\\nready:`));
      assert.equal(screen.includes("a planted fault"), way === "SIGUSR2");
      await assertGivenBack(pane);
    });
  }
});

e2e(
  "in a terminal: closing it ends the game, and the next start offers to continue",
  ["tmux"],
  async () => {
    await using pane = await Pane.open();
    const home = `${pane.folder.path}/home`;
    {
      await using doomed = await Pane.open();
      await doomed.play("--terminal --mode wrap --food 99", [
        "env",
        `SNAKE_HOME=${home}`,
        ...SNAKE,
      ]);
      await doomed.press("Up");
      await doomed.shows(/Score +[1-9]/);
    }
    await pane.play("--terminal");
    await pane.shows(/Continue your game/);
    await pane.press("Enter");
    await pane.shows(/Wrap[^]*Score +[1-9]\d*\n/);
  },
);

e2e("in a terminal: Ctrl+Z gives it back, and fg resumes paused", ["tmux"], async () => {
  await using pane = await Pane.open();
  await pane.play(ENDLESS, [Deno.execPath(), "task", "start"]);
  await pane.press("Up", "C-z");
  await pane.shows(/Stopped[^]*ready:/);
  await assertGivenBack(pane);
  await pane.run("fg");
  await pane.shows(/Paused/);
  await pane.press("Space");
  await until("the game to go on", async () => !(await pane.screen()).includes("Paused"));
  const game = await pane.child();
  await pane.press("q");
  await assertEnded([game]);
  await pane.shows(/ready:\s*$/);
  await assertGivenBack(pane);
});

e2e("in a terminal: Ctrl+Z only pauses where no shell could wake the game", ["tmux"], async () => {
  await using pane = await Pane.open(`${quoted(SNAKE)} ${ENDLESS}`);
  await pane.shows(/Score/);
  await pane.press("Up", "C-z");
  await pane.shows(/Paused/);
  await pane.press("Escape");
  await pane.shows(/Campaign/);
});

e2e(
  "in a terminal: it starts when there is no display, without the webview",
  ["tmux"],
  async () => {
    await using pane = await Pane.open();
    await pane.play("--lang zh-Hans", ["env", "NO_COLOR=1", ...SNAKE]);
    await pane.shows(/#{44} {2}贪吃蛇/);
    assert.doesNotMatch(
      await Deno.readTextFile(`/proc/${await pane.child()}/maps`),
      /webview|webkit/i,
    );
  },
);

e2e(
  "in a terminal: the arena, or no terminal on standard input, gets one line",
  ["tmux"],
  async () => {
    await using pane = await Pane.open();
    for (const flags of ["--mode arena", "< /dev/null"]) {
      await pane.run(
        `clear; ${
          quoted(SNAKE)
        } --terminal ${flags} 2>&1 >/dev/tty | wc -l; echo "${flags}: \${PIPESTATUS[0]}"`,
      );
      await pane.shows(new RegExp(`^1\\n${flags}: 2\\n`));
    }
  },
);

e2e("in a terminal: a paste of a megabyte is no command", ["tmux"], async () => {
  await using pane = await Pane.open();
  await pane.play(`${ENDLESS} --food 99`);
  await pane.press("Up");
  await pane.shows(/Score +[1-9]/);
  await pane.press("Space");
  const [score] = (await pane.shows(/Paused/)).match(/Score +\d+/)!;
  const file = `${pane.folder.path}/paste`;
  await Deno.writeTextFile(file, "quit or restart\n".repeat(65_536));
  await pane.tmux("load-buffer", file, ";", "paste-buffer", "-p");
  // Keys come in order, so once the menu is open the paste has been read.
  await pane.press("Escape");
  assert.ok((await pane.shows(/Campaign/)).includes(score));
});

e2e("in a terminal: long work shows progress, and Ctrl+C ends it", ["tmux"], async () => {
  await using pane = await Pane.open();
  // With no food in its row, a snake that goes straight on lives for ever.
  const options = resolveOptions({ mode: "wrap", width: 128, height: 128 }, { seed: 1, today: "" });
  const game = new Game(options);
  game.advance();
  const file = `${pane.folder.path}/long.replay`;
  await Deno.writeTextFile(file, encodeFile(REPLAY_FORMAT, { ...game.recording(), ticks: 1e8 }));
  for (const flags of ["--check", `--gif ${file}.gif`]) {
    await pane.run(`clear; ${quoted(SNAKE)} replay ${file} ${flags}`);
    await pane.shows(flags === "--check" ? /Playing the replay: \d+%/ : /Making the GIF: \d+%/);
    await pane.press("C-c");
    await pane.shows(/ready:\s*$/);
  }
  assert.ok(!existsSync(`${file}.gif`));
});
