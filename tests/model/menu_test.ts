import assert from "node:assert/strict";
import { clashIn, TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { MODE_NAMES } from "../../engine/options/options.ts";
import { below, createRandom } from "../../engine/random.ts";
import type { Action, Item, Stepper } from "../../ui/model/menu/items.ts";
import { surprise } from "../../ui/model/menu/twists.ts";
import { LANGUAGES } from "../../ui/text/mod.ts";
import { FEAST, Screen } from "./screen.ts";

Deno.test("the menu has at most six cards, which lead to every mode, and in a terminal to those of a grid", () => {
  const reached = (kind: Screen["kind"]) => {
    const screen = Object.assign(new Screen({ mode: "wrap" }), { kind }).openMenu();
    const cards = screen.page.sections.find(({ layout }) => layout === "cards")!.items;
    assert.ok(cards.length <= 6);
    assert.equal(screen.page.focus, "classic");
    return cards.flatMap(({ id, label }): unknown => {
      const family = screen.choose(label).items.find((item) => item.id === "mode") as Stepper;
      screen.menu!.back();
      return family?.pictures?.map((picture) => "mode" in picture && picture.mode) ?? id;
    });
  };
  assert.deepEqual(reached("desktop").toSorted(), MODE_NAMES.toSorted());
  assert.ok(reached("terminal").includes("garden") && !reached("terminal").includes("arena"));
});

Deno.test("a card shows its best score once there is one", () => {
  const screen = new Screen(FEAST);
  assert.equal((screen.openMenu().item("Classic") as Action).value, undefined);
  screen.steer("R").until("over");
  assert.equal((screen.openMenu().item("Classic") as Action).value, "Best 4");
});

Deno.test("speed and size are three pictures each, and what is folded away is named", () => {
  const screen = new Screen().openMenu().choose("Classic").set("Speed", "Slow").set(
    "Size",
    "Small",
  );
  screen.choose("More options").set("Lives", "3").set("Width", "13").menu!.back();
  assert.deepEqual((screen.item("Size") as Stepper).values, ["Small", "Medium", "Large", "13×12"]);
  assert.equal(screen.item("More options").note, "Lives: 3");
  const { speed, width, lives } = screen.set("Size", "Large").choose("Start").status.options;
  assert.deepEqual([speed, width, lives], [180, 30, 3]);
});

Deno.test("Start plays and remembers what was chosen, and closes the menu", () => {
  const screen = new Screen().openMenu().choose("With friends").set("Game", "Rivals").set(
    "Rivals",
    "5",
  ).choose("Start");
  assert.equal(screen.menu, null);
  assert.deepEqual([screen.status.options.mode, screen.status.options.rivals], ["rivals", 5]);
  assert.deepEqual(screen.status.settings.modes.rivals, { rivals: 5 });
});

Deno.test("a Start that is refused keeps the page and its choices, and marks the cause", () => {
  const screen = new Screen().openMenu().choose("Classic", "More options");
  screen.set("Width", "4").set("Height", "4").set("Rivals", "5").choose("Start");
  const marked = screen.items.flatMap((item) =>
    item.kind === "stepper" && item.isAtFault ? item.id : []
  );
  assert.ok(marked.includes("rivals") && marked.includes("width") && !marked.includes("speed"));
  assert.equal(screen.status.notices.length, 1);
  screen.set("Rivals", "1").choose("Start");
  assert.deepEqual([screen.menu, screen.status.options.width], [null, 4]);
});

Deno.test("a refusal stays behind with its page", () => {
  const screen = new Screen().openMenu().choose("Classic", "More options");
  screen.set("Width", "4").set("Height", "4").set("Rivals", "5").choose("Start");
  assert.equal(screen.status.notices.length, 1);
  screen.menu!.back();
  assert.deepEqual(screen.status.notices, []);
});

Deno.test("racing an old score leaves the player's own choices in the menu", () => {
  const screen = new Screen().send("play", { choices: FEAST }).steer("R").until("over");
  screen.openMenu().choose("More", "Scores", "Classic", "Race");
  assert.equal(screen.status.ghost !== null, true);
  screen.openMenu().choose("Classic", "Start");
  assert.equal(screen.status.options.width, 20);
});

Deno.test("unfinished games are listed with a thumbnail, and continued or given up", () => {
  const screen = new Screen({ ...FEAST, twists: ["holes"] }).steer("R").ticks(2);
  screen.send("play", { choices: { mode: "wrap" } }).openMenu();
  const game = screen.item("Continue · Classic + Holes");
  assert.ok(game.kind === "action" && game.thumbnail?.kind === "game" && game.thumbnail.view);
  screen.choose(game.label);
  assert.deepEqual([screen.menu, screen.snake.score], [null, 3]);

  screen.send("play", { choices: { mode: "wrap" } }).openMenu().choose("See all", "Give up");
  assert.deepEqual(screen.items.map(({ label }) => label), ["Undo giving up"]);
  screen.menu!.back();
  assert.equal((screen.choose("More", "Scores").item("Classic") as { value: string }).value, "3");
});

Deno.test("every page has its words in every language, and every number is explained", () => {
  for (const language of LANGUAGES) {
    const screen = new Screen({}, { language }).openMenu();
    const doors = [
      "more",
      "options",
      "twists",
      "together",
      "scores",
      "challenge",
      "bots",
      "backup",
    ];
    const visit = ({ id, label }: Item) => {
      screen.choose(label);
      const { items, page } = screen;
      assert.ok(page.title, `${language} ${id}`);
      assert.equal(new Set(items.map(({ id }) => id)).size, items.length, `${id} has twins`);
      for (const item of items) {
        assert.doesNotMatch(
          `${item.label} ${item.note ?? ""}`,
          /undefined|NaN/,
          `${id} ${item.id}`,
        );
        if (page.id === "options" && item.kind === "stepper") assert.ok(item.note, item.id);
      }
      items.filter(({ id }) => doors.includes(id)).forEach(visit);
      screen.menu!.back();
    };
    screen.items.filter(({ id }) => id !== "quit").forEach(visit);
  }
});

Deno.test("a twist that does not mix is refused with its reason, and the mix is remembered", () => {
  const screen = new Screen().openMenu().choose("Classic", "Twists", "Timed", "Dark");
  assert.match((screen.item("Sprint") as Action).refusal!, /^Not with Timed\. Each has a clock/);
  screen.choose("Start");
  assert.deepEqual(screen.status.options.twists, ["dark", "timed"]);
  assert.deepEqual(screen.panel.legend.map(({ title }) => title), ["Dark", "Timed"]);
  const [{ name, value }] = screen.steer("U").ticks(1).panel.figures;
  assert.deepEqual([name, value], ["Time", "60"]);
  assert.equal(screen.openMenu().choose("Classic").item("Twists").note, "Dark + Timed");
});

Deno.test("a surprise is two or three twists that mix, and any twist can come up", () => {
  const random = createRandom(1);
  const mixes = Array.from({ length: 300 }, () => surprise(() => below(random, 1000) / 1000));
  assert.deepEqual(mixes.filter((mix) => clashIn(mix) || ![2, 3].includes(new Set(mix).size)), []);
  assert.equal(new Set(mixes.flat()).size, TWIST_NAMES.length);
});

Deno.test("what is shared is a challenge to the same game, in every language and for the daily", () => {
  for (const language of LANGUAGES) {
    for (const choices of [FEAST, { mode: "daily" as const }]) {
      const mine = new Screen(choices, { language }).steer("R");
      while (mine.phase !== "over") mine.steer(mine.frame.view.tick % 7 ? "U" : "R").ticks(1);
      const { message } = mine.dialog!.share!;
      const friend = new Screen().openMenu().choose("More", "Challenge");
      friend.set("Code", `${message}x`);
      assert.ok(friend.items.some((item) => item.kind === "note" && item.isProblem));
      friend.set("Code", message.replaceAll("\n", " ")).choose("Start");
      assert.deepEqual(friend.status.options, mine.status.options);
      assert.equal(friend.status.toBeat!.score, mine.status.result!.seats[0].score);
    }
  }
});

Deno.test("a code that is typed key by key is not called wrong before Enter", () => {
  const screen = new Screen().openMenu().choose("More", "Challenge");
  const isRefused = () => screen.items.some((item) => item.kind === "note" && item.isProblem);
  assert.ok(screen.set("Code", "S").set("Code", "SG").item(screen.state.text.menu.codeUnfinished));
  assert.equal(isRefused(), false);
  const box = screen.item("Code");
  assert.equal(box.kind, "text");
  box.submit!();
  assert.equal(isRefused(), true);
});

Deno.test("a challenge is beaten only by a higher score", () => {
  const endAgainst = (score: number) =>
    new Screen().send("play", { choices: FEAST, toBeat: { score } }).steer("R").until("over")
      .dialog!;
  assert.equal(endAgainst(3).title, "Challenge beaten!");
  assert.deepEqual(endAgainst(4).lines, ["You hit the wall.", "A tie with the challenge: 4"]);
});
