import assert from "node:assert/strict";
import { GameTab } from "../../scripts/rig/browser.ts";
import { e2e } from "../../scripts/rig/needs.ts";
import { Pane, quoted } from "../../scripts/rig/pane.ts";
import { scratchFolder, SNAKE, until } from "../../scripts/rig/program.ts";
import { circle, serveBots, snake } from "./battle_bots.ts";
import { openMenu } from "./player.ts";

const button = (tab: GameTab, name) => tab.page.getByRole("button", { name }).first();

e2e(
  "the viewer shows a game's file, copies a request, and asks the bot again",
  ["chromium"],
  async () => {
    await using folder = await scratchFolder();
    await using bots = serveBots({
      one: circle,
      two: circle,
      new: () => Response.json({ move: "left" }),
    });
    const file = `${folder.path}/game.jsonl`;
    await snake("battle", ...bots.flags("one", "two"), "-t", "50000", "-m", "empty", "-o", file);
    const played = bots.requests.splice(0);

    await using tab = await GameTab.open(["replay", file]);
    await tab.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(tab, /two/).waitFor();
    // The replay is paused on turn 0 before it starts too, so each key waits for the last one's frame.
    const restsOn = (isIt: (turn: number) => boolean) =>
      until("a still turn", () => tab.frame.phase !== "playing" && isIt(tab.frame.battle.turn));
    await tab.press("ArrowRight");
    await restsOn((turn) => turn > 0);
    await tab.press("KeyR");
    await restsOn((turn) => turn === 0);
    await tab.press("ArrowRight");
    const turn = 1;
    await restsOn((shown) => shown === turn);
    await button(tab, /two/).click();
    const row = tab.page.locator(".battle li").nth(1);
    await row.getByText(`♥ ${100 - turn}`).waitFor();
    await row.getByText("<img src=x>").waitFor();

    const { text } = played.find(({ bot, route, body }) =>
      bot === "two" && route === "move" && body.turn === turn
    );
    await button(tab, "Copy request").click();
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), text);

    await row.getByRole("textbox").pressSequentially(`${bots.urlOf("new")}\n`);
    await row.getByText("Now it answers ← left").waitFor();
    assert.deepEqual(bots.requests.map((request) => [request.bot, request.text]), [["new", text]]);
    assert.deepEqual([tab.frame.phase, tab.frame.battle.turn, tab.errors], ["paused", turn, []]);
  },
);

e2e(
  "a bot is added in the menu, played against, and its game looked at again",
  ["chromium"],
  async () => {
    await using bots = serveBots({ good: circle });
    // A proxy of our own that fails every request: a bot on this machine must not be sent to it.
    await using proxy = serveBots({});
    await using tab = await GameTab.open([], {
      env: { HTTP_PROXY: proxy.urlOf(""), NO_PROXY: "" },
    });
    await openMenu(tab, "More", "Bots");
    await tab.page.getByLabel("Bot's URL").fill("my bot");
    await button(tab, /^Add/).click();
    await tab.page.getByText("“my bot” is not a bot's URL").waitFor();
    await tab.page.getByLabel("Bot's URL").fill(bots.urlOf("missing"));
    await button(tab, /^Start/).click();
    await tab.page.getByText("HTTP status 404").waitFor();
    await button(tab, /missing/).click();
    await button(tab, /missing/).waitFor({ state: "detached" });
    await tab.page.getByLabel("Bot's URL").fill(bots.urlOf("good"));
    await button(tab, /^Start/).click();

    await tab.page.locator(".battle li").nth(2).waitFor();
    await button(tab, /^Start/).waitFor({ state: "detached" });
    const { head } = tab.frame.battle.snakes[0].snake;
    await tab.press("ArrowLeft");
    await until("my snake to fall", () => tab.frame.battle.snakes[0].death);
    assert.equal(tab.frame.battle.snakes[0].snake.head.y, head.y);
    await tab.press("KeyR");
    await until("the end of that game", () => bots.requests.some(({ route }) => route === "end"));
    await until("a new game", () => tab.frame.battle.turn === 0);
    assert.deepEqual(tab.errors, []);
  },
);

e2e(
  "eight snakes can be paused, and a click on a dead one shows its last turn",
  ["chromium"],
  async () => {
    await using bots = serveBots({ good: circle, reckless: () => Response.json({ move: "up" }) });
    const snakes = bots.flags("reckless", ...Array(7).fill("good"));
    await using tab = await GameTab.open([
      "battle",
      ...snakes,
      "-r",
      "1",
      "-m",
      "empty",
      "-t",
      "50000",
    ]);
    const { turn } = await until("a death", () => tab.frame?.battle?.snakes[0].death);
    await tab.page.locator(".battle").getByRole("button", { name: "Pause" }).click();
    await tab.page.locator(".battle").getByRole("button", { name: "Resume" }).waitFor();
    await button(tab, /reckless/).click();
    await until("its last turn", () => tab.frame.replay && tab.frame.battle.turn === turn - 1);
    await tab.page.locator(".battle li").first().getByRole("button", { name: "Ask again" })
      .waitFor();
    assert.deepEqual(tab.errors, []);
  },
);

e2e("a battle's file of megabytes opens from the menu", ["chromium"], async () => {
  await using folder = await scratchFolder();
  const file = `${folder.path}/game.jsonl`;
  await snake(
    "battle",
    "--rival",
    "easy",
    "-g",
    "solo",
    "-W",
    "19",
    "-H",
    "19",
    "-r",
    "1",
    "-o",
    file,
  );
  assert.ok(Deno.statSync(file).size > 1e6);
  await using tab = await GameTab.open();
  await openMenu(tab, "More", "Challenge");
  const chooser = tab.page.waitForEvent("filechooser");
  await button(tab, "Watch it…").click();
  await (await chooser).setFiles(file);
  await tab.page.locator(".battle li", { hasText: "easy" }).waitFor();
});

e2e("a person plays a bot in the terminal, and the game is written out", ["tmux"], async () => {
  await using bots = serveBots({ good: circle });
  await using pane = await Pane.open();
  const file = `${pane.folder.path}/game.jsonl`;
  const flags = [
    ...bots.flags("good"),
    "--human",
    "-r",
    "1",
    "-m",
    "empty",
    "-D",
    "30",
    "-t",
    "50000",
    "-o",
    file,
  ];
  await pane.run(quoted([...SNAKE, "battle", ...flags]));
  await pane.shows(/good[^]*♥ 100/);
  await pane.press("Left");
  await pane.shows(/good wins!/);
  assert.match(Deno.readTextFileSync(file), /"winnerName":"good"/);
});
