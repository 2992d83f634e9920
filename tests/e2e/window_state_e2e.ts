import assert from "node:assert/strict";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e, WINDOW } from "../../scripts/rig/needs.ts";
import { output, ROOT, scratchFolder, until } from "../../scripts/rig/program.ts";
import { GameWindow } from "../../scripts/rig/window.ts";

const SCREEN = "1280x900";

async function sizeOf({ desktop, id }: GameWindow) {
  return (await desktop.run("xdotool", "getwindowgeometry", id)).match(/\d+x\d+/)![0];
}

e2e("the window comes back as it was left, and F11 fills the screen", WINDOW, async () => {
  await using home = await scratchFolder();
  const open = () => GameWindow.open([], { home: home.path });
  const stored = (name: string, value: unknown) =>
    until(`${name} to be stored`, async () => {
      const text = await Deno.readTextFile(`${home.path}/settings.json`).catch(() => "{}");
      return JSON.parse(text).window?.[name] === value;
    });
  {
    await using app = await open();
    assert.equal(await sizeOf(app), "800x580");
    await app.resize(940, 660);
    await stored("width", 940);
    await app.press("F11");
    await stored("fullscreen", true);
    assert.equal(await sizeOf(app), SCREEN);
    assert.equal(await app.close(), 0);
  }
  {
    await using app = await open();
    assert.equal(await sizeOf(app), SCREEN);
    await app.press("F11");
    await stored("fullscreen", false);
    assert.equal(await sizeOf(app), "940x660");
    await app.maximise();
    await stored("maximised", true);
    assert.deepEqual([await app.close(), app.game.stderr], [0, ""]);
  }
  await using app = await open();
  assert.match(await sizeOf(app), /^1280x8/);
  await stored("width", 940);
});

e2e("in a browser, F11 and the row in Settings fill the screen", BROWSER, async () => {
  await using tab = await GameTab.open(["--mode", "garden"]);
  const isFull = (wanted: boolean) =>
    tab.page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, wanted);
  await tab.page.locator(".app").waitFor();
  await tab.press("F11");
  await isFull(true);
  assert.equal(tab.frame!.phase, "waiting");
  await tab.press("Escape");
  await tab.page.getByRole("button", { name: "Settings" }).click();
  await tab.page.getByRole("switch", { name: "Full screen", checked: true }).click();
  await isFull(false);
  await tab.page.getByRole("switch", { name: "Full screen", checked: false }).click();
  await isFull(true);
  assert.deepEqual(tab.errors, []);
});

/** As on macOS when the Dock says Quit: the process ends the moment that `stopNow` returns. */
const QUIT_FROM_THE_DOCK = `
  import { Host } from "./ui/desktop/window/host.ts";
  const launch = { language: "en", choices: { speed: 200 }, autopilot: true };
  const host = new Host(import.meta.resolve("./main.ts"), launch);
  const { address } = await host.serving;
  const headers = { origin: new URL(address).origin };
  const socket = new WebSocket(address.replace("http", "ws") + "socket", { headers });
  socket.onmessage = ({ data }) => {
    if (!(JSON.parse(data).frame?.view.tick >= 3)) return;
    host.stopNow();
    Deno.exit(0);
  };`;

e2e("a game is saved by the time that the system may end the process", [], async () => {
  await using home = await scratchFolder();
  const env = { SNAKE_HOME: home.path };
  await output([Deno.execPath(), "eval", "--quiet", QUIT_FROM_THE_DOCK], { cwd: ROOT, env });
  assert.equal([...Deno.readDirSync(`${home.path}/saves`)].length, 1);
});
