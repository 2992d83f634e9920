import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { step } from "../../engine/grid/step.ts";
import { exclusionsOf, TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import { inspect } from "../../engine/levels/review.ts";
import { createRandom } from "../../engine/random.ts";
import { Refusal } from "../../engine/refusal.ts";
import { describe, LANGUAGES, textFor } from "../../ui/text/mod.ts";
import { ours, problemOf, read, SAMPLES } from "./samples.ts";
import "../all_languages.ts";

const { "moat.level": moat, "doors.gnl": doors, "cellar.nsnake": cellar } = SAMPLES;
const CLASH =
  TWIST_NAMES.flatMap((name) => exclusionsOf(name).map((other) => `${name} ${other}`))[0];
const heist = SAMPLES["heist.level"];
const field = (width: number, height: number) =>
  [">".padEnd(width, "."), ...Array(height - 1).fill(".".repeat(width))].join("\n");

/** What is wrong, the file, and the code with its line and column. */
const CASES: Record<string, [what: string, text: string, problem: string][]> = {
  "a.level": [
    ["only blank lines", " \n\n", "levelEmpty"],
    ["no first line", moat.replace("snake level 1", ""), "levelHeading 3:1"],
    ["a later version", moat.replace("level 1", "level 3"), "levelVersion 1:13"],
    ["a misspelt key", moat.replace("quota", "quote"), "levelKey 4:1"],
    ["a key twice", moat.replace("speed", "Quota"), "levelTwice 5:1"],
    ["a fraction", moat.replace("140", "1.40"), "levelNumber 5:8"],
    ["a speed out of range", moat.replace("140", "9"), "levelNumber 5:8"],
    ["a start left out of the order", moat.replace("2 1 3 4", "2 1 3"), "levelOrder 6:8"],
    ["a long name", moat.replace("Moat", "x".repeat(81)), "levelNameLong 3:7"],
    ["no picture", ours("name: x"), "levelNoPicture"],
    ["a strange character", moat.replace("?", "%"), "levelCharacter 12:12"],
    ["a tab", moat.replace("#.B..", "#\tB.."), "levelCharacter 11:2"],
    ["a short first row", moat.replace("#####..#", "#####.."), "levelRagged 8:14"],
    ["half a warp", moat.replace("..A...#", "......#"), "levelUnpaired 14:5"],
    ["a warp with three ends", moat.replace("?", "A"), "levelWarpCrowd 14:5"],
    ["two landings", moat.replace("?", "b"), "levelWarpCrowd 14:10"],
    ["no start", ours(field(4, 4).replace(">", ".")), "levelNoStart"],
    ["17 starts", ours(field(5, 4).replaceAll(".", ">")), "levelStartCount 5:2"],
    ["a setting with no colon", moat.replace("quota:", "quota"), "levelProse 4:1"],
    ["another language's comment", moat.replace("; Every", "# Every"), "levelProse 2:1"],
    ["spaces between its marks", ours(field(4, 4).replace(/(?<=.)(?=.)/g, " ")), "levelSpaced 2:2"],
    ["a newer setting", moat.replace("quota", "par"), "levelOldVersion 4:1"],
    ["a newer mark", moat.replace("?", "*"), "levelOldVersion 12:12"],
    ["an unknown goal", heist.replace("exit", "win"), "levelWord 4:7"],
    ["an unknown twist", heist.replace("dark", "drak"), "levelWord 9:17"],
    ["twists that clash", heist.replace("poison, dark", CLASH), "levelClash 9:9"],
    ["no exit to reach", heist.replaceAll("$", "."), "levelGoal 4:7"],
    ["an exit to no purpose", heist.replace("exit", "eat"), "levelGoal 14:13"],
    ["a quota to no purpose", heist.replace("exit", "survive"), "levelGoal 5:8"],
    [
      "no time to survive",
      heist.replace("exit", "survive").replace("seconds", ";"),
      "levelGoal 4:7",
    ],
    ["nobody to outlast", heist.replace("exit", "outlast").replace("rivals", ";"), "levelGoal 4:7"],
    ["a par with no end", `snake level 2\npar: 9\n${field(4, 4)}`, "levelGoal 2:6"],
    [
      "food in a sealed room",
      moat.replace("level 1", "level 2").replace("#..#..?", "#*.#..?"),
      "levelGoal 12:7",
    ],
    ["no end of lines", ours("#\n".repeat(400_000)), "levelManyLines"],
    ["3 rows", ours(field(9, 3)), "levelSize"],
    ["129 open columns", ours(field(129, 4)), "levelSize"],
    ["a million cells", ours(field(1000, 1000)), "levelSize"],
  ],
  "a.gnl": [
    ["a strange character", doors.replace("▼", "🐍"), "levelCharacter 3:14"],
    ["a long row", doors.replace("▼", "▼."), "levelRagged 3:17"],
    ["a lone warp that is not Q", doors.replace("Q", "T"), "levelUnpaired 7:14"],
    ["a warp with three ends", doors.replace("Q", "V"), "levelWarpCrowd 7:14"],
    ["a warp on a wall", doors.replace("..++...┳", "..━+...┳"), "levelWarpRoom 7:4"],
  ],
  "a.nsnake": [
    ["no start line", cellar.replace("start\n", ""), "levelLineMissing 13:1"],
    ["no end line", cellar.replace("\nend", ""), "levelLineMissing 13:1"],
    ["two grids", `${cellar}start\n`, "levelTwice 14:1"],
    ["two starts", cellar.replace("#  @", "#  @ @"), "levelTwice 8:6"],
    ["a strange character", cellar.replace("#  @", "# %@"), "levelCharacter 8:3"],
    ["no floor to start on", "start\n####\n## #\n#  #\n####\nend", "levelNoStart"],
    ["a tab for floor", cellar.replace("      #    #", "\t#    #"), "levelTab 10:1"],
    ["double spacing", cellar.replaceAll("\n", "\n\n"), "levelDoubleSpaced 12:1"],
    ["a very long row", cellar.replace("#  @", "#".repeat(500_000)), "levelSize"],
  ],
};

for (const [file, cases] of Object.entries(CASES)) {
  for (const [what, text, expected] of cases) {
    Deno.test(`${file} with ${what} is refused`, () => {
      const problem = problemOf(text, file);
      const place = "line" in problem ? ` ${problem.line}:${problem.column}` : "";
      equal(problem.code + place, expected);
      assertWorded(problem);
    });
  }
}

function assertWorded(problem: { code: string }) {
  for (const language of LANGUAGES) {
    const message = describe(textFor(language), problem);
    ok(!/undefined|NaN|\p{Cc}/u.test(message) && message.length < 250, message);
  }
}

Deno.test("a damaged file gives a clear message, or a level that plays and can be written", async () => {
  const pieces = [..."#.> <^*$vVAaBb?QRrs@▶┃+:=;\n\t\r\0é0🐍", "", "start\n", "end\n", "name: "];
  const damage = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...pieces));
  const damaged = fc.tuple(
    fc.constantFrom(...Object.entries(SAMPLES)),
    fc.array(damage, { minLength: 1, maxLength: 4 }),
  ).map(([[file, text], cuts]) => {
    for (const [seed, length, piece] of cuts) {
      const at = seed % text.length;
      text = text.slice(0, at) + piece + text.slice(at + Math.min(length, 1));
    }
    return [file, text] as const;
  });
  const noise = fc.tuple(fc.constantFrom(...Object.keys(SAMPLES)), fc.uint8Array());
  let levels = 0;
  let refusals = 0;
  await fc.assert(
    fc.property(fc.oneof({ arbitrary: damaged, weight: 9 }, { arbitrary: noise, weight: 1 }), (
      [file, content],
    ) => {
      try {
        const level = read(content, file);
        deepEqual(parseLevel(writeLevel(level)), level);
        const length = Math.min(3, inspect(level.board).reachable - 1);
        const rules = { snakes: 1, people: 1, length, lives: 1, food: 1 };
        if (length > 0) step(createGrid(level.board, rules, createRandom(1)), []);
        levels++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        assertWorded(error.problem);
        refusals++;
      }
    }),
    { seed: 8, numRuns: 3000 },
  );
  ok(levels > 200 && refusals > 200, `${levels} levels, ${refusals} refusals`);
});
