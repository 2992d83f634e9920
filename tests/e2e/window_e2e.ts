import assert from "node:assert/strict";
import { addressOf } from "../../scripts/rig/browser.ts";
import { Desktop } from "../../scripts/rig/desktop.ts";
import { startGame } from "../../scripts/rig/game.ts";
import { e2e, WINDOW } from "../../scripts/rig/needs.ts";
import {
  assertEnded,
  processes,
  scratchFolder,
  sleep,
  SNAKE,
  until,
} from "../../scripts/rig/program.ts";
import { headOf, isWaiting, playOneGame, showsPopup, SLOW, SLOW_MS } from "./round.ts";
import { GameWindow } from "../../scripts/rig/window.ts";

e2e("a game in the window: start, eat, pause, resume, die, play again, close", WINDOW, async () => {
  await playOneGame({ command: [Deno.execPath(), "task", "--quiet", "start"] });
});

e2e("the window keeps its game", WINDOW, async (t) => {
  await using app = await GameWindow.open(SLOW);
  const { desktop, game } = app;
  await app.until("a waiting snake", isWaiting);
  await app.press("Up");
  await app.until("the first step", (picture) => picture.find("o").length > 0);
  let head: number[] | undefined;

  await t.step("it has opened in the middle of the screen", async () => {
    const [, left] = (await desktop.run("xdotool", "getwindowgeometry", app.id)).match(/(\d+),/)!;
    assert.ok(Math.abs(Number(left) - (1280 - 800) / 2) < 5, left);
  });

  await t.step("losing the focus pauses it", async () => {
    await desktop.run("xdotool", "windowminimize", "--sync", app.id);
    // Until the window manager has taken the focus away, it would see no need to give it back.
    await until("the focus to go", async () => !await app.hasFocus());
    await desktop.run("xdotool", "windowactivate", "--sync", app.id);
    head = headOf(await app.until("the pause popup", showsPopup));
    assert.equal(head?.[0], 11);
  });

  await t.step("the board scales with the window, down to a smallest size", async () => {
    await app.resize(100, 100);
    await app.until("360×360", ({ width, height }) => width === 360 && height === 360);
    await app.resize(1200, 800);
    const large = { left: 15, top: 15, pitch: 35, columns: 22, rows: 22 };
    await app.until("the same head, larger", (picture) => {
      const margin = picture.row(400).indexOf("808080");
      return String(picture.find("@", { ...large, left: margin })) === String(head);
    });
    await app.resize(800, 580);
    await app.until("the first size", (picture) => String(headOf(picture)) === String(head));
  });

  await t.step("a page whose process dies is loaded again, paused", async () => {
    const pageProcess = () => {
      const family = game.descendants();
      return processes().find(({ pid, name }) => family.includes(pid) && /^WebKitWeb/.test(name));
    };
    const { pid } = pageProcess()!;
    Deno.kill(pid, "SIGKILL");
    await until("a new page process", () => (pageProcess()?.pid ?? pid) !== pid);
    await app.until("the paused game", (p) => showsPopup(p) && `${headOf(p)}` === `${head}`);
    await app.until("R to work", async (picture) => {
      return isWaiting(picture) || await app.press("r").then(() => sleep(200));
    });
  });

  await t.step("stopped and continued, it is paused where it was", async () => {
    const pressedAt = performance.now();
    await app.press("Up");
    await app.until("a step", (picture) => picture.find("o").length > 0);
    Deno.kill(game.pid, "SIGSTOP");
    // One, unless the machine is slow. A picture would not tell: the last step may be unpainted.
    const stepsDue = Math.ceil((performance.now() - pressedAt) / SLOW_MS);
    await sleep(SLOW_MS + 1500);
    Deno.kill(game.pid, "SIGCONT");
    const [x, y] = headOf(await app.until("the pause popup", showsPopup))!;
    assert.ok(x === 11 && y < 11 && y >= 11 - stepsDue, `at ${[x, y]} after ${stepsDue} steps`);
  });

  await t.step("a signal ends it, with all its children", async () => {
    const children = game.descendants();
    Deno.kill(game.pid, "SIGHUP");
    assert.equal(await game.exit(), 0);
    await assertEnded(children);
  });
});

/** Stand-ins, put first on the search paths, for a machine on which no window can open. */
const OBSTACLES = [
  { file: "bwrap", content: "#!/bin/sh\nexit 1\n", says: /sandbox/ },
  { file: "libwebkitgtk-6.0.so.4", content: "", says: /WebKitGTK 6\.0[^]*libwebkitgtk-6\.0-4/ },
];

for (const { file, content, says } of OBSTACLES) {
  e2e(`with a broken ${file}, the game says why and opens the browser`, WINDOW, async () => {
    await using stack = new AsyncDisposableStack();
    const { path } = stack.use(await scratchFolder());
    await Deno.writeTextFile(`${path}/${file}`, content, { mode: 0o755 });
    const opener = `#!/bin/sh\necho "$1" > ${path}/opened\n`;
    await Deno.writeTextFile(`${path}/xdg-open`, opener, { mode: 0o755 });
    const desktop = stack.use(await Desktop.start());
    const env = { ...desktop.env, PATH: `${path}:${Deno.env.get("PATH")}`, LD_LIBRARY_PATH: path };
    const { game } = await startGame(stack, [], { env });

    const address = await addressOf(game);
    const opened = () => Deno.readTextFile(`${path}/opened`).catch(() => "");
    assert.equal(await until("the browser to be asked for", opened), `${address}\n`);
    assert.match(game.stderr, says);
    assert.match(await (await fetch(address)).text(), /<title>Snake/);
  });
}

e2e("at a terminal, a yes installs what is missing, and the window opens", WINDOW, async () => {
  await using folder = await scratchFolder();
  const { path } = folder, library = `${path}/libwebkitgtk-6.0.so.4`;
  await Deno.writeTextFile(library, "");
  await Deno.writeTextFile(`${path}/sudo`, '#!/bin/sh\nexec "$@"\n', { mode: 0o755 });
  await Deno.writeTextFile(`${path}/apt-get`, `#!/bin/sh\nrm -f ${library}\n`, { mode: 0o755 });
  // `script` gives the game a terminal, and types into it what it reads.
  await using app = await GameWindow.open([], {
    command: ["sh", "-c", `echo y | script -qec "${SNAKE.join(" ")} --theme retro" /dev/null`],
    env: { PATH: `${path}:${Deno.env.get("PATH")}`, LD_LIBRARY_PATH: path },
  });
  await app.until("a waiting snake", isWaiting);
  assert.equal(await app.close(), 0);
  assert.match(
    app.game.stdout,
    /apt-get install -y libwebkitgtk-6\.0-4 libvulkan1\s+Run that now\?/,
  );
});
