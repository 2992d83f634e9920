import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { resize, TOOLS, withRing } from "../../engine/levels/drawing.ts";
import { parseLevel, parseSketch } from "../../engine/levels/formats/level_file.ts";
import { rowsOfMap } from "../../engine/levels/formats/level_map.ts";
import { hasRoomFor, review } from "../../engine/levels/review.ts";
import { Refusal } from "../../engine/refusal.ts";
import { chordRequest, pressKey } from "../../ui/page/editor/input.ts";
import { Workbench } from "../../ui/page/editor/workbench.ts";
import { ours, SAMPLES } from "./samples.ts";

const BLANK = ["......", "......", "......", "......"];
const CODES: Record<string, string> = {
  "u": "ArrowUp",
  "r": "ArrowRight",
  "d": "ArrowDown",
  "l": "ArrowLeft",
  "_": "Space",
  "x": "Delete",
  "h": "KeyH",
  "v": "KeyV",
  "f": "KeyF",
  "e": "KeyE",
  "!": "Escape",
};

const benchOf = (text: string) => new Workbench({ text, file: null, isSaved: false }, "");

/** A bench after some keys, from the top left: a letter each, capitals with Shift, `_` for Space. */
function after(keys: string, rows = BLANK) {
  const bench = benchOf(ours(...rows));
  bench.moveTo(0, 0);
  for (const key of keys) {
    const code = CODES[key.toLowerCase()] ?? `Digit${key}`;
    pressKey(bench, {
      code,
      key: code.startsWith("Key") ? key : code,
      shiftKey: /[A-Z]/.test(key),
      repeat: false,
    });
  }
  bench.endStroke();
  return bench;
}

const shown = (bench: Workbench) => rowsOfMap(bench.sketch.levelMap).join(" ");
const noted = (...rows: string[]) =>
  review(parseSketch(ours(...rows))).map(({ kind, cells }) => [kind, ...cells].join(" "));

for (
  const [what, keys, expected] of [
    ["Space paints and Delete erases", "_r_r_lx", "#.#... ...... ...... ......"],
    ["Shift drags", "RRD", "###... ..#... ...... ......"],
    ["the cursor stops at the edge", "ulrrrrrrrr_", ".....# ...... ...... ......"],
    ["a line", "4_rrrddd_", "#..... .#.... ..#... ...#.."],
    ["a box", "5_rrrdd_", "####.. #..#.. ####.. ......"],
    ["Esc drops a box that was begun", "5_rrrdd!", "...... ...... ...... ......"],
    ["fill stays in its room", "rr4_ddd_l3_", "###... ###... ###... ###..."],
    ["mirrors", "hv_", "#....# ...... ...... #....#"],
    ["a mirrored start faces the other way", "h6_", ">....< ...... ...... ......"],
    ["a start turns", "hv6__", "v....v ...... ...... ^....^"],
    ["a new start turns away from a wall", "rr_l6_", ".^#... ...... ...... ......"],
    ["food is painted, and an exit placed", "fRR1e_", "**$... ...... ...... ......"],
    ["warps come in pairs", "7_r_8r_r_9r_", "AABb?. ...... ...... ......"],
    ["a warp gets back its lost end", "8_r_lxd_", ".a.... A..... ...... ......"],
  ]
) Deno.test(`editor: ${what}`, () => equal(shown(after(keys)), expected));

Deno.test("a stroke is undone and redone whole, and a new one ends the redoing", () => {
  const bench = after("RRR"), drawn = shown(bench);
  bench.travel("undo");
  equal(shown(bench), BLANK.join(" "));
  bench.travel("redo");
  equal(shown(bench), drawn);
  bench.travel("undo");
  bench.edit({ quota: 3 });
  ok(!bench.history.canRedo);
});

Deno.test("the letters of a name are undone as one", () => {
  const bench = after("");
  for (const name of ["M", "Mo", "Moat"]) bench.edit({ name }, "name");
  bench.travel("undo");
  equal(bench.sketch.name, "");
});

Deno.test("the ring of wall moves with the edge", () => {
  const levelMap = withRing(after("rd6_").sketch.levelMap, true);
  const rows = rowsOfMap(resize(levelMap, { width: 4, height: 5 }));
  deepEqual(rows, ["####", "#>.#", "#..#", "#..#", "####"]);
});

Deno.test("the editor warns of what is wrong, and a warp unseals a room", () => {
  deepEqual(noted(...BLANK), ["noStart"]);
  deepEqual(noted(">..#..", ...BLANK), ["blockedStart 0"]);
  deepEqual(noted(">.....", ".####.", ".#..#.", ".####."), ["sealedRoom 14 15"]);
  deepEqual(
    noted(">....A..", ".#####..", ".#...#..", ".#.a.#..", ".#...#..", ".#####..").filter((note) =>
      /sealed/.test(note)
    ),
    [],
  );
  deepEqual(noted(">....A", ...BLANK), ["looseWarp 5"]);
  deepEqual(noted(...Array(129).fill("....")), ["tooLarge", "noStart"]);
});

Deno.test("the editor warns of dead ends, of a warp into a wall, and of too many starts", () => {
  deepEqual(noted("########", "#.....##", "#>.....#", "#.....##", "########"), ["deadEnd 22"]);
  deepEqual(noted(">.....", "..A...", "....A#", "......"), ["blindWarp 8"]);
  deepEqual(noted(">>>>>>", ">>>>>>", ">>>>>.", "......"), ["tooManyStarts 16"]);
});

Deno.test("a room that is too small for one snake, or for two, is known before it is tried", () => {
  const tiny = ["#####", "#>.##", "#####", "#####"];
  equal(noted(...tiny)[0], "cramped 6");
  const small = parseSketch(ours("#####", "#>..#", "#...#", "#####"));
  deepEqual([hasRoomFor(small, 1), hasRoomFor(small, 2)], [true, false]);
});

Deno.test("an exit makes itself the goal, and a goal brings what it needs", () => {
  deepEqual([after("e_").sketch.goal, after("e_x").sketch.goal], ["exit", undefined]);
  const bench = after("6_");
  bench.edit({ quota: 5, par: 80 });
  for (const goal of ["survive", "outlast"] as const) {
    bench.chooseGoal(goal);
    equal(parseLevel(bench.text).goal, goal);
  }
});

Deno.test("a goal that is changed and changed back has its settings as they were", () => {
  const bench = after("6_re_");
  bench.edit({ quota: 5, par: 80 });
  const before = bench.text;
  bench.chooseGoal("survive");
  bench.edit({ par: 7 });
  for (const goal of ["outlast", "exit"] as const) bench.chooseGoal(goal);
  equal(bench.text, before);
  bench.chooseGoal("survive");
  equal(bench.sketch.par, 7);
  bench.edit({ seconds: 90 });
  bench.chooseGoal("exit");
  deepEqual([bench.sketch.quota, bench.sketch.seconds], [5, 90]);
});

Deno.test("a pasted level is unsaved work, and never has the file of the one before", () => {
  const bench = after("");
  const sketch = parseSketch(SAMPLES["moat.level"]);
  bench.open(sketch, "moat.level");
  bench.paste({ ...sketch, quota: 3 });
  deepEqual([bench.changed, bench.origin.file], [true, null]);
});

Deno.test("a letter key does what the editor shows, on Dvorak and on a Russian layout too", () => {
  const press = (code: string, key: string) => ({ code, key, shiftKey: false, repeat: false });
  equal(pressKey(after(""), press("KeyK", "t")), "try");
  equal(pressKey(after(""), press("KeyT", "y")), false);
  equal(pressKey(after(""), press("KeyT", "е")), "try");
  equal(chordRequest(press("Semicolon", "s")), "save");
});

Deno.test("an undo does not forget where the level was saved", () => {
  const bench = after("_r_");
  Object.assign(bench.origin, { text: bench.text, file: "a.level" });
  bench.travel("undo");
  deepEqual([bench.changed, bench.origin.file], [true, "a.level"]);
});

Deno.test("any drawing survives as a draft, and is a level unless a note is fatal", async () => {
  const point = fc.tuple(fc.nat(13), fc.nat(7));
  const stroke = fc.tuple(fc.constantFrom(...TOOLS), point, point, fc.boolean(), fc.boolean());
  await fc.assert(
    fc.property(fc.array(stroke, { maxLength: 12 }), (strokes) => {
      const bench = benchOf(SAMPLES["moat.level"]);
      for (const [tool, from, to, across, down] of strokes) {
        bench.mirror = { across, down };
        bench.moveTo(...from);
        bench.beginStroke(tool);
        bench.moveTo(...to);
        bench.endStroke();
      }
      equal(benchOf(bench.text).text, bench.text);
      let refused = false;
      try {
        parseLevel(bench.text);
      } catch (error) {
        refused = error instanceof Refusal;
      }
      equal(review(bench.sketch).some(({ fatal }) => fatal), refused);
    }),
    { seed: 8, numRuns: 300 },
  );
});
