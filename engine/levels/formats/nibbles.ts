import { type Cell, pointOf } from "../../grid/cells.ts";
import { refuse } from "../../refusal.ts";
import type { Level, LevelProblem } from "../level.ts";
import {
  boardOf,
  cellsByMark,
  FLOOR_MARK,
  RANDOM_WARP_MARK,
  WALL_MARK,
  WARP_MARKS,
} from "./level_map.ts";
import { type Legend, linesOf, type PlacedMap, readLevelMap } from "./lines.ts";

/** The characters of today's files and of older ones, by our mark. */
const CHARACTERS: Record<string, string> = {
  [FLOOR_MARK]: ".+a",
  [WALL_MARK]: "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl",
  "^": "▲m",
  "<": "◀n",
  "v": "▼o",
  ">": "▶p",
};

const WARP_LETTERS = "QRSTUVWXYZ";

/** Nibbles' warp letters are kept apart from our marks, among which `v` is a start. */
const tagged = (letter: string): string => `warp ${letter}`;

const MARKS = new Map<string, string>([
  ...Object.entries(CHARACTERS).flatMap(([mark, all]) =>
    [...all].map((character) => [character, mark] as const)
  ),
  ...[...WARP_LETTERS + "rstuvwxyz"].map((letter) => [letter, tagged(letter)] as const),
]);

const LEGEND: Legend = {
  markOf: (character) => MARKS.get(character),
  allowed: ". + ┃ ━ ┗ ┛ ┏ ┓ ┻ ┣ ┫ ┳ ╋ ▲ ◀ ▼ ▶ a-p Q-Z r-z",
};

/** Whether a line could be a row of a Nibbles level. */
export function isNibblesRow(text: string): boolean {
  return [...text].every((character) => MARKS.has(character));
}

/** Reads a GNOME Nibbles `.gnl` file, which has no name in it. */
export function parseNibbles(text: string): Level {
  const levelMap = readLevelMap(linesOf(text), LEGEND);
  return {
    name: "",
    board: boardOf({ ...levelMap, marks: spreadWarps(levelMap) }, levelMap.placeOf),
  };
}

/** Turns each 2×2 warp into four of ours. A two-way pair is joined lane by lane. */
function spreadWarps(levelMap: PlacedMap): string[] {
  const marks = [...levelMap.marks];
  const cells = cellsByMark(levelMap);
  for (const [index, letter] of [...WARP_LETTERS].entries()) {
    const small = letter.toLowerCase();
    const ours = WARP_MARKS.slice(index * 4, index * 4 + 4);
    const corners = cells.get(tagged(letter)) ?? [];
    const landings = cells.get(tagged(small)) ?? [];
    const fail = (code: "levelUnpaired" | "levelWarpCrowd" | "levelWarpRoom", cell: Cell): never =>
      refuse<LevelProblem>({
        code,
        found: landings.includes(cell) ? small : letter,
        ...levelMap.placeOf(cell),
      });

    const lone = corners.length + landings.length === 1;
    if (lone && letter !== "Q") fail("levelUnpaired", corners[0] ?? landings[0]);
    if (landings.length > 1) fail("levelWarpCrowd", landings[1]);
    if (landings.length === 0 && corners.length > 2) fail("levelWarpCrowd", corners[2]);

    for (const landing of landings) marks[landing] = ours[0].toLowerCase();
    for (const corner of corners) {
      const others = [corner - levelMap.width - 1, corner - levelMap.width, corner - 1];
      const fits = !pointOf(levelMap, corner).includes(0) &&
        others.every((cell) => marks[cell] === FLOOR_MARK);
      if (!fits) fail("levelWarpRoom", corner);
      for (const [lane, cell] of [...others, corner].entries()) {
        marks[cell] = lone ? RANDOM_WARP_MARK : ours[landings.length > 0 ? 0 : lane];
      }
    }
  }
  return marks;
}
