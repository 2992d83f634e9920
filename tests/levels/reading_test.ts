import { deepEqual, equal, throws } from "node:assert/strict";
import { ANYWHERE, survey } from "../../engine/grid/board.ts";
import { cellAt, DOWN, LEFT, pointOf, RIGHT, rowsOf, UP } from "../../engine/grid/cells.ts";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import type { Level } from "../../engine/levels/level.ts";
import { inspect } from "../../engine/levels/review.ts";
import { ours, read, SAMPLES } from "./samples.ts";

const sample = (file: keyof typeof SAMPLES) => read(SAMPLES[file], file);
const startsOf = ({ board }: Level) =>
  board.starts.map(({ cell, heading }) => [...pointOf(board, cell), heading]);

function lands({ board }: Level, x: number, y: number, heading: number) {
  const cell = survey(board).next[cellAt(board, x, y) * 4 + heading];
  return cell === ANYWHERE ? "anywhere" : pointOf(board, cell);
}

Deno.test("our file gives its settings, walls, starts and warps", () => {
  const level = sample("moat.level");
  deepEqual([level.name, level.quota, level.speed], ["Moat 护城河", 12, 140]);
  equal(rowsOf(level.board, level.board.walls)[4], "00000400400000");
  deepEqual(startsOf(level), [[8, 2, LEFT], [3, 1, RIGHT], [11, 2, DOWN], [2, 5, UP]]);
  deepEqual(lands(level, 8, 1, RIGHT), [5, 6]);
  deepEqual(lands(level, 5, 6, LEFT), [8, 1]);
  deepEqual(lands(level, 2, 4, UP), [9, 6]);
  deepEqual(lands(level, 8, 6, RIGHT), [9, 6]);
  equal(lands(level, 10, 4, RIGHT), "anywhere");
  equal(inspect(level.board).sealed.length, 2);
});

Deno.test("a Nibbles warp is 2x2: two-way in the same lane, one-way, or random", () => {
  const level = sample("doors.gnl");
  equal(level.name, "doors");
  deepEqual(startsOf(level), [[3, 1, RIGHT], [13, 2, DOWN], [1, 7, UP], [11, 7, LEFT]]);
  deepEqual([lands(level, 1, 2, RIGHT), lands(level, 1, 3, RIGHT)], [[10, 2], [10, 3]]);
  deepEqual([lands(level, 8, 4, UP), lands(level, 9, 4, UP)], [[2, 1], [3, 1]]);
  deepEqual([lands(level, 1, 5, RIGHT), lands(level, 4, 6, LEFT)], [[10, 5], [10, 5]]);
  equal(lands(level, 11, 5, RIGHT), "anywhere");
  equal(level.board.warps.length, 16);
});

Deno.test("Nibbles' old characters mean the same as its new ones", () => {
  deepEqual(sample("doors_old.gnl").board, sample("doors.gnl").board);
});

Deno.test("a Nibbles level with all ten warps two-way survives our format", () => {
  const doors = [..."QRSTUVWXYZ"].map((letter) => `.${letter}`).join("");
  const blank = ".".repeat(20);
  const level = read([blank, doors, blank, doors, "▶".padEnd(20, ".")].join("\n"), "full.gnl");
  equal(level.board.warps.length, 80);
  deepEqual(parseLevel(writeLevel(level)), level);
});

Deno.test("an nSnake file gives its name, its start and its sealed floor", () => {
  const level = sample("cellar.nsnake");
  equal(level.name, "Cellar");
  deepEqual(startsOf(level), [[3, 2, RIGHT]]);
  equal(rowsOf(level.board, level.board.walls)[2], "400000000000");
  equal(inspect(level.board).sealed.length, 8);
});

Deno.test("with no @, an nSnake level starts at (1,1)", () => {
  const level = read(SAMPLES["cellar.nsnake"].replace("#  @", "#"), "a.nsnake");
  deepEqual(startsOf(level), [[1, 1, RIGHT]]);
});

Deno.test("a blank row within an nSnake grid is floor", () => {
  const { board } = read("start\n####\n#@ #\n\n####\nend", "a.nsnake");
  deepEqual(rowsOf(board, board.walls), ["4444", "4004", "0000", "4444"]);
});

Deno.test("a name is text, whatever it looks like, and a file's name stands in for none", () => {
  const rows = ["....", ".>..", "....", "...."];
  for (const name of ["<b>x</b> & ${y}", "a: b; c = d", "\x1b[31mred", "__proto__"]) {
    const level = read(ours(`name: ${name}`, ...rows), "a.level");
    equal(level.name, name);
    equal(parseLevel(writeLevel(level)).name, name);
  }
  equal(read(ours(...rows), "C:\\levels\\my\nmaze.v2.level").name, "my maze.v2");
});

Deno.test("a playfield of 128x128 may have a ring of wall on top", () => {
  const wall = "#".repeat(130), row = (first: string) => `#${first.padEnd(128, ".")}#`;
  const { board } = parseLevel(ours(wall, row(">"), ...Array(127).fill(row(".")), wall));
  equal(inspect(board).reachable, 128 * 128);
});

const naming = (word: string) => (error: unknown) => JSON.stringify(error).includes(`"${word}"`);
const withLine = (line: string) => parseLevel(`snake level 2\n${line}\n${".>....\n".repeat(4)}`);

Deno.test("a semicolon between twists is a comma, and before other words begins a comment", () => {
  for (
    const list of ["poison; dark", "Dark；poison;", "poison; dark ; not ice", "dark;poison, dark"]
  ) {
    deepEqual(withLine(`twists: ${list}`).twists, ["poison", "dark"], list);
  }
  deepEqual(withLine("twists: poison ; dark was too hard").twists, ["poison"]);
  throws(() => withLine("twists: poison; dark, icy"), naming("icy"));
});

Deno.test("a level's speed takes the names that the flag takes", () => {
  deepEqual(["fast", "Slow ; for now"].map((name) => withLine(`speed: ${name}`).speed), [80, 180]);
  throws(() => withLine("speed: rising"), naming("frantic"));
});
