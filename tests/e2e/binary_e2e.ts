import assert from "node:assert/strict";
import { homedir } from "node:os";
import { BROWSER, e2e, WINDOW } from "../../scripts/rig/needs.ts";
import { Machine } from "../../scripts/rig/network.ts";
import { ON_LOOPBACK, serveRoom } from "../../scripts/rig/network_guest.ts";
import { Pane, quoted } from "../../scripts/rig/pane.ts";
import { output, Program, ROOT, scratchFolder, SNAKE, until } from "../../scripts/rig/program.ts";
import { launchChromium } from "../../scripts/rig/web_tab.ts";
import { isWaiting, playOneGame, SLOW } from "./round.ts";
import { GameWindow } from "../../scripts/rig/window.ts";

const SIMULATE = ["simulate", "--seed", "7", "--moves", "RRDDLLUU"];
/** Not even root can make this folder. */
const NO_HOME = "/proc/no-home";

function task(name: string, ...args: string[]): string[] {
  return [Deno.execPath(), "task", name, "--offline", ...args];
}

/** As on a friend's machine: another folder, an empty home, and no Deno on the PATH. */
async function elsewhere(folder: string) {
  const home = await Deno.makeTempDir({ dir: folder });
  return { cwd: home, clearEnv: true, env: { HOME: home, PATH: home } };
}

/** Starts several copies at once, and compares each with the game run from its source. */
async function assertSimulates(file: string, folder: string): Promise<void> {
  const [expected, options] = [await output([...SNAKE, ...SIMULATE]), await elsewhere(folder)];
  const lines = await Promise.all([1, 2, 3].map(() => output([file, ...SIMULATE], options)));
  assert.deepEqual(lines, [expected, expected, expected]);
}

e2e(
  "the compiled game is one file that needs no Deno",
  [...WINDOW, ...BROWSER, "iproute2", "tmux"],
  async (t) => {
    await using folder = await scratchFolder();
    const file = `${folder.path}/snake`;
    const said = await output(task("compile", "--output", file), { cwd: ROOT });
    assert.match(said, /self-extracting/);
    assert.equal(Deno.statSync(file).mode! & 0o777, 0o755);
    const options = { command: [file], ...await elsewhere(folder.path) };

    await t.step("it simulates", () => assertSimulates(file, folder.path));
    await t.step("it plays in the real window", () => playOneGame(options));

    await t.step("it hosts beyond loopback", async () => {
      // In a network of its own, so that nothing listens outside.
      await using machine = await Machine.start();
      const env = { ...options.env, PATH: Deno.env.get("PATH")! };
      const command = [file, "host", "--serve", "--bind", "0.0.0.0"];
      await using host = new Program(machine.command(command), { ...options, env });
      await until("the room's link", () => /^http:/.test(host.stdout));
    });

    await t.step(
      "it hosts a match, which it joins in a terminal and a browser joins too",
      async () => {
        await using stack = new AsyncDisposableStack();
        const game = ["--mode", "wrap", "--twists", "peaceful", "--food", "99"];
        const { link } = await serveRoom(stack, [...ON_LOOPBACK, ...game], options);
        const { cwd, env } = await elsewhere(folder.path);
        const bare = ["env", "-i", "-C", cwd, `HOME=${env.HOME}`, `PATH=${env.PATH}`, "TERM=xterm"];
        const join = [file, "join", link, "--terminal", "--name", "Ann"];
        const pane = stack.use(await Pane.open(quoted([...bare, ...join])));
        await pane.shows(/> Start/);

        const page = await stack.use(await launchChromium()).newPage();
        await page.goto(link);
        await page.getByRole("button", { name: "I'm ready" }).click({ timeout: 60_000 });
        await pane.shows(/Ready/);
        await pane.press("Enter");
        await pane.shows(/Ann +[1-9]/);
        await page.locator('.app[data-phase="playing"]').waitFor();
      },
    );

    await t.step("a damaged library in the cache is replaced", async () => {
      const cache = `${options.env.HOME}/.cache/deno-snake`;
      const { name } = [...Deno.readDirSync(cache)].find(({ name }) => name.endsWith(".so"))!;
      assert.match(name, /^libwebview-[0-9a-f]{16}\.so$/);
      await Deno.truncate(`${cache}/${name}`, 100);
      await using app = await GameWindow.open(SLOW, options);
      await app.until("a waiting snake", isWaiting);
    });

    await t.step("it plays with a home that cannot be written", async () => {
      // A self-extracting file needs one other place.
      const env = { HOME: NO_HOME, SNAKE_HOME: "", XDG_RUNTIME_DIR: folder.path };
      await using app = await GameWindow.open(SLOW, { ...options, env });
      await app.until("a waiting snake", isWaiting);
      assert.equal(await app.close(), 0);
    });

    await t.step("with nowhere to unpack itself, it says so", async () => {
      await using homeless = new Program([file, "--version"], {
        clearEnv: true,
        env: { HOME: NO_HOME },
      });
      assert.equal(await homeless.exit(), 1);
      assert.match(homeless.stderr, /^[^\n]*XDG_CACHE_HOME[^\n]*\n$/);
    });
  },
);

Deno.test("deno compile builds the game, with Deno itself standing in for its runtime", async () => {
  await using folder = await scratchFolder();
  // What comes out is only Deno, so it is not run.
  const command = [Deno.execPath(), "task", "compile", "--output", `${folder.path}/snake`];
  const said = await output(command, { cwd: ROOT, env: { DENORT_BIN: Deno.execPath() } });
  assert.match(said, /: deno compile/);
});

Deno.test("a Deno that is too old is told so", async () => {
  const old = `Object.defineProperty(Deno, "version", { value: { deno: "2.8.0" } })`;
  const preload = ["--preload", `data:text/javascript,${old}`];
  await using game = new Program([...SNAKE.toSpliced(2, 0, ...preload), "--version"]);
  assert.equal(await game.exit(), 1);
  assert.match(game.stderr, /^Snake needs Deno 2\.9\.0 or later, and this is 2\.8\.0\./);
});

Deno.test("the installed command outlives the checkout, and spares another snake", async () => {
  await using folder = await scratchFolder();
  const [checkout, bin] = [`${folder.path}/checkout`, `${folder.path}/.local/bin`];
  for (const path of [checkout, bin]) await Deno.mkdir(path, { recursive: true });
  const sources = ["deno.json", "deno.lock", "main.ts", "engine", "ui", "scripts"];
  await output(["cp", "-r", ...sources, checkout], { cwd: ROOT });
  const env = {
    HOME: folder.path,
    XDG_CACHE_HOME: Deno.env.get("XDG_CACHE_HOME") ?? `${homedir()}/.cache`,
    PATH: `${bin}:${Deno.env.get("PATH")}`,
  };

  await Deno.writeTextFile(`${bin}/snake`, "another program");
  await assert.rejects(output(task("install"), { cwd: checkout, env }), /is another program/);
  await Deno.remove(`${bin}/snake`);

  assert.match(await output(task("install"), { cwd: checkout, env }), /Type snake to play/);
  await Deno.remove(checkout, { recursive: true });
  await assertSimulates(`${bin}/snake`, folder.path);
});
