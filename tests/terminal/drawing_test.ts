import assert from "node:assert/strict";
import { writeLevel } from "../../engine/levels/formats/level_file.ts";
import { openBoard } from "../../engine/levels/open_board.ts";
import { abilitiesOf } from "../../engine/options/modes.ts";
import { LIMITS, MODE_NAMES } from "../../engine/options/options.ts";
import { THEME_NAMES } from "../../engine/store/settings.ts";
import { themeFor } from "../../ui/art/themes/themes.ts";
import { Brush } from "../../ui/terminal/draw/brush.ts";
import { depthOf, hasUnicode } from "../../ui/terminal/draw/colour.ts";
import { widthOf, wrap } from "../../ui/terminal/draw/width.ts";
import { layOut, sizeNeeded } from "../../ui/terminal/layout.ts";
import { type Setting, sit } from "./seat.ts";
import "../all_languages.ts";

const GRID_MODES = MODE_NAMES.filter((mode) => abilitiesOf({ mode }).cells);

Deno.test("the plain board is centred, with S, f, # and a head that shows its heading", async () => {
  const seat = sit({ choices: { length: 4 } });
  seat.press("KeyD");
  seat.clock.pass(400);
  const { rows, text } = await seat.screen();
  assert.equal(rows[1].slice(0, 62), " ".repeat(18) + "#".repeat(44));
  assert.equal(rows[22].slice(0, 62), " ".repeat(18) + "#".repeat(44));
  assert.match(text, / SSSSSS@> /);
  assert.match(text, /ff/);
  assert.match(text, /^[ -~\n]*$/);
  assert.doesNotMatch(seat.writes.join(""), /[[;][349]\d[;\d]*m/);
});

Deno.test("the colours are the theme's", async () => {
  const { cells } = await sit({ depth: "true", settings: { theme: "retro" } }).screen();
  const papers = new Set(cells.flat().map(({ paper }) => paper));
  assert.deepEqual(papers, new Set([-1, 0x808080, 0xd7d7d7, 0xff0000, 0xffff00]));
});

Deno.test("half blocks put each cell in its own half", async () => {
  const halves = await sit({ depth: "256", size: [80, 14] }).screen();
  const whole = await sit({ depth: "256" }).screen();
  for (let y = 0; y < 22; y++) {
    for (let x = 0; x < 22; x++) {
      const { text, ink, paper } = halves.cells[1 + (y >> 1)][29 + x];
      assert.equal(text === "▀▄"[y % 2] ? ink : paper, whole.cells[1 + y][18 + 2 * x].paper);
    }
  }
});

for (const depth of ["none", "16", "true"] as const) {
  Deno.test(`with colours "${depth}", changes add up to the picture drawn afresh in each mode`, async () => {
    for (const mode of GRID_MODES) {
      const seat = sit({ depth, choices: { mode }, language: "zh-Hans", settings: { path: true } });
      seat.press("ArrowUp", "KeyO");
      seat.clock.pass(5000);
      seat.press("Space", "Space");
      seat.clock.pass(2000);
      const summed = await seat.screen();
      assert.doesNotMatch(summed.text, /太小/, mode);
      assert.equal(seat.writes.join("").split("[2J").length, 2, "cleared once only");
      seat.resize(80, 24);
      assert.deepEqual(summed, await seat.screen(), mode);
    }
  });
}

Deno.test("a tick without a meal writes under 100 bytes at any length, scale and theme", () => {
  const settings: Setting[] = [
    { size: [80, 24] },
    { size: [80, 14] },
    { size: [300, 240] },
    { size: [300, 20], settings: { theme: "dark" } },
  ];
  for (const setting of settings) {
    for (const length of [2, 300]) {
      const seat = sit({ ...setting, depth: "true", autopilot: true, choices: { length } });
      seat.clock.pass(1000);
      const from = seat.writes.length;
      seat.clock.pass(120 * 400);
      // Only a meal changes the figures, which are bold.
      const ticks = seat.writes.slice(from).filter((text) => !/(\[|[34]9;)1m/.test(text));
      const most = Math.max(...ticks.map((text) => new TextEncoder().encode(text).length));
      assert.ok(ticks.length > 300 && most < 100, `${most} bytes at ${setting.size}`);
    }
  }
});

Deno.test("every campaign level fits 80×24 with square cells", () => {
  for (let stage = 1; stage <= LIMITS.stage[1]; stage++) {
    const [picture] = sit({ depth: "256", choices: { mode: "campaign", stage } }).writes;
    assert.match(picture, /Food|Time|Exit|Steps|Ranking/, `level ${stage}`);
  }
});

Deno.test("the size that is asked for is enough, and nothing is laid out off the screen", () => {
  for (let side = 4; side <= 130; side += 3) {
    for (const [plain, walled] of [[true, true], [true, false], [false, true], [false, false]]) {
      const shape = { width: side, height: 134 - side, walled };
      const screen = sizeNeeded(shape, { width: 20, height: 5 }, plain);
      const { board, panel } = layOut(shape, screen, plain)!;
      for (const { x, y, width, height } of [board, panel]) {
        assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height);
      }
    }
  }
});

Deno.test("no size of terminal breaks the picture or the menu", () => {
  const seat = sit({ depth: "256", choices: { mode: "rivals" }, language: "zh-Hant" });
  for (const key of ["Space", "Escape"]) {
    seat.press(key);
    for (const width of [1, 2, 5, 30, 34, 52]) {
      for (const height of [1, 2, 5, 13, 14]) {
        seat.resize(width, height);
        assert.match(seat.writes[0], /\[2J/);
      }
    }
  }
});

Deno.test("Chinese lines up by its true width, in the panel and in a popup", async () => {
  const seat = sit({ language: "zh-Hans" });
  seat.press("Space");
  const { cells, rows } = await seat.screen();
  const lastColumn = (word: string, sign: string) =>
    cells[rows.findLastIndex((row) => row.includes(word))].findLastIndex(({ text }) =>
      text === sign
    );
  assert.deepEqual([lastColumn("得分", "0"), lastColumn("最高分", "0")], [79, 79]);
  assert.equal(lastColumn("继续", "|"), lastColumn("+--", "+"));
});

Deno.test("text is measured and broken by columns", () => {
  assert.deepEqual(["abc", "得分", "e\u0301", "🐍", "Ａ"].map(widthOf), [3, 4, 1, 2, 2]);
  assert.deepEqual(wrap("out one side", 8), ["out one", "side"]);
  assert.deepEqual(wrap("你撞到墙。再来", 8), ["你撞到", "墙。再来"]);
  assert.deepEqual(wrap("/a/long/path", 5), ["/a/", "long/", "path"]);
  assert.deepEqual(wrap("unbreakable", 5), ["unbre", "akabl", "e"]);
});

Deno.test("a level's name is shown and not obeyed", async () => {
  const board = openBoard({ width: 8, height: 8 }, true, [{ x: 2, y: 2, heading: 1 }]);
  const level = writeLevel({ name: "<b>x</b>🐍", board });
  assert.match(await sit({ choices: { level } }).text(), /<b>x<\/b>🐍/);
});

Deno.test("the colours step down with the terminal", () => {
  const depth = (variables: Record<string, string>) => depthOf((name) => variables[name]);
  assert.equal(depth({ TERM: "xterm-256color", COLORTERM: "truecolor" }), "true");
  assert.equal(depth({ TERM: "tmux-256color", NO_COLOR: "" }), "256");
  assert.equal(depth({ TERM: "linux" }), "16");
  assert.equal(depth({ TERM: "vt100" }), "none");
  assert.equal(depth({ COLORTERM: "truecolor", NO_COLOR: "1" }), "none");
  assert.deepEqual(["en_US.UTF-8", "C", "zh_CN.GBK"].map((locale) => hasUnicode(() => locale)), [
    true,
    true,
    false,
  ]);
});

Deno.test("with any theme and colours, the floor, walls, food, head and body all differ", () => {
  const kinds = ["empty", "wall", "food", "head", "body"] as const;
  for (const name of THEME_NAMES) {
    for (const mode of GRID_MODES) {
      for (const depth of ["16", "256", "true"] as const) {
        const brush = new Brush(themeFor(name, mode), depth, "half", true);
        const papers = kinds.map((kind) => brush.cell({ kind, owner: 0 }).style?.paper);
        assert.equal(new Set(papers).size, kinds.length, `${name} ${mode} ${depth}: ${papers}`);
      }
    }
  }
});

Deno.test("with 16 colours, a gap that can be crossed looks like the floor, not like a wall", () => {
  const brush = new Brush(themeFor("mode", "classic"), "16", "wide", true);
  const gap = brush.cell({ kind: "body", owner: 0, isGap: true });
  assert.equal(gap.style!.paper, brush.cell({ kind: "empty" }).style!.paper);
  assert.equal(gap.text, "· ");
});
