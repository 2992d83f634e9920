import assert from "node:assert/strict";
import { carelessGame, newGame } from "../../scripts/bench/careless.ts";
import { GameTab } from "../../scripts/rig/browser.ts";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { scratchFolder, SNAKE } from "../../scripts/rig/program.ts";
import { encodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { circle, serveBots, snake } from "./battle_bots.ts";
import { boardOf, button, FEAST, plugInGamepad, setUp, shows } from "./player.ts";

e2e("a crash is rewound by its button, and Esc leads back to the result", BROWSER, async () => {
  await using tab = await GameTab.open();
  await setUp(tab, { ...FEAST, width: 30, food: 60 });
  await tab.press("ArrowRight");
  await tab.page.locator(".signature").waitFor();
  const crash = await boardOf(tab);
  await tab.page.getByRole("dialog").getByRole("button", { name: "Rewind" }).click();
  await tab.page.getByText("8 moves earlier").waitFor();
  await tab.press("ArrowUp");
  await button(tab, "Try again").waitFor();
  await tab.press("Escape");
  await tab.page.locator(".signature").waitFor();
  assert.deepEqual(await boardOf(tab), crash);
  assert.deepEqual(tab.errors, []);
});

e2e("a gamepad reaches the buttons of a result and a pause, and rewinds", BROWSER, async () => {
  await using tab = await GameTab.open();
  const { page } = tab;
  const pad = await plugInGamepad(tab);
  const chosen = (name: string) => page.locator("[data-settled] :focus", { hasText: name });
  await setUp(tab, { ...FEAST, width: 30, food: 60 });
  await pad("right");
  await chosen("Play again").waitFor();
  await pad("down", "down", "left", "left", "left", "left");
  await chosen("Rewind").waitFor();
  await pad("a");
  await page.getByText("8 moves earlier").waitFor();

  await shows(tab, "waiting");
  await pad("start");
  await chosen("Resume").waitFor();
  await pad("right");
  await chosen("New game").waitFor();
  await pad("b");
  await page.locator(".signature").waitFor();

  await pad("shoulder");
  await page.getByText("8 moves earlier").waitFor();
  assert.deepEqual(tab.errors, []);
});

e2e("the way out that --why prints is the one that is drawn", BROWSER, async () => {
  await using folder = await scratchFolder();
  const file = `${folder.path}/trap.replay`;
  const recording = carelessGame(newGame({}, 5), 100);
  await Deno.writeTextFile(file, encodeFile(REPLAY_FORMAT, recording) as string);
  const [{ tick, lastChance }] = JSON.parse((await snake("replay", file, "--why")).stdout).deaths;

  await using tab = await GameTab.open([], { command: [...SNAKE, "replay", file] });
  await tab.page.getByRole("slider").fill(`${tick}`);
  await tab.phase("over");
  await tab.press("Backspace");
  await tab.page.getByText(`Your last way out: ${tick - lastChance.tick} moves earlier`).waitFor();
  await tab.page.locator(".route").waitFor();
  assert.equal(
    tab.frame!.route!.steps.map(({ heading }) => "URDL"[heading]).join(""),
    lastChance.moves,
  );
});

e2e("a rival's loss is kept, and a request of it is asked again", BROWSER, async () => {
  await using folder = await scratchFolder();
  await using bots = serveBots({ circle });
  const rivals = ["--rival", "hard", "--rival", "easy", "--games", "3", "-r", "1"];
  await snake("battle", ...rivals, "--keep-losses", folder.path, "--losses-of", "easy");
  const [{ name }] = Deno.readDirSync(folder.path);
  const lines = (await Deno.readTextFile(`${folder.path}/${name}`)).trim().split("\n");
  assert.equal(JSON.parse(lines.at(-1)!).winnerName, "hard");

  const line = JSON.parse(lines[6]);
  const request = { ...line, you: line.board.snakes[1] };
  const file = `${folder.path}/request.json`;
  await Deno.writeTextFile(file, JSON.stringify(request, null, 2));
  await using tab = await GameTab.open([], { command: [...SNAKE, "replay", file] });
  await tab.page.getByLabel("Bot's URL").fill(bots.urlOf("circle"));
  await button(tab, "Ask again").click();
  await tab.page.getByText("Now it answers → right").waitFor();
  assert.deepEqual(bots.requests.at(-1).body, request);
});
