/** Run by `deno task test:windows`: the Windows Deno serves the game to a browser on Linux. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { unzipSync } from "fflate";
import { GameTab } from "../../scripts/rig/browser.ts";
import { output, scratchFolder, SNAKE, until } from "../../scripts/rig/program.ts";
import { underWine, WINDOWS_DENO } from "../../scripts/rig/wine.ts";

const command = [...WINDOWS_DENO, "run", "--quiet", "--allow-all", "main.ts"];

Deno.test("a game on Windows is played in the browser, continued, and enters its table", async () => {
  await using folder = await scratchFolder();
  const home = `Z:${folder.path}`;
  const flags = ["--food", "99", "--seed", "3", "--speed", "300"];
  {
    await using tab = await GameTab.open(flags, { command, home });
    await tab.press("ArrowRight", "Space");
    await tab.phase("paused");
    const files = () => readdirSync(folder.path, { recursive: true }).join();
    await until("a save", () => files().includes("game.json"));
  }
  await using tab = await GameTab.open(flags, { command, home });
  await tab.page.getByRole("button", { name: "Continue" }).click();
  const { view } = await tab.phase("over");
  const scores = await until("a score", async () => {
    const rows = JSON.parse(
      await output([...command, "scores", "--json"], { env: { SNAKE_HOME: home } }),
    );
    return rows.length > 0 && rows;
  });
  assert.deepEqual(scores.map(({ score }) => score), [view.snakes[0].score]);
  assert.deepEqual(tab.errors, []);
});

Deno.test("a zip made on Windows simulates and plays, from a folder with a space in its name", async () => {
  await using folder = await scratchFolder();
  await output([...WINDOWS_DENO, "task", "package", "--offline", "--folder", `Z:${folder.path}`]);
  const zip = Deno.readFileSync(`${folder.path}/${readdirSync(folder.path)[0]}`);
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    if (name.endsWith("/")) continue;
    const path = `${folder.path}/My games/${name}`;
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(path, bytes);
  }
  const script = `Z:${folder.path}/My games/Snake/snake.cmd`.replaceAll("/", "\\");
  const packed = underWine("cmd", "/c", "call", script);
  const simulate = ["simulate", "--seed", "7", "--moves", "RRDDLLUU"];
  assert.equal(await output([...packed, ...simulate]), await output([...SNAKE, ...simulate]));

  await using tab = await GameTab.open([], { command: packed, home: `Z:${folder.path}/home` });
  await tab.press("ArrowRight");
  await tab.phase("over");
  assert.deepEqual(tab.errors, []);
});
