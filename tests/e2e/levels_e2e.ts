import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { HEADING_LETTERS, pointOf } from "../../engine/grid/cells.ts";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import { readLevel } from "../../engine/levels/formats/read_level.ts";
import { inspect } from "../../engine/levels/review.ts";
import { withStarts } from "../../engine/levels/spare_starts.ts";
import { Folder } from "../../engine/store/folder.ts";
import { Listing } from "../../engine/store/levels/listing.ts";
import { saveLevel } from "../../engine/store/levels/own_levels.ts";
import { e2e } from "../../scripts/rig/needs.ts";
import { Program, ROOT, scratchFolder, SNAKE } from "../../scripts/rig/program.ts";
import { systemDisk } from "../../ui/desktop/disk/files.ts";
import { gameFolders } from "../../ui/desktop/disk/folders.ts";
import { playAlone } from "../levels/play.ts";
import { ours, SAMPLES } from "../levels/samples.ts";

const NIBBLES = "/usr/share/gnome-nibbles/levels";
const NSNAKE = "/usr/share/games/nsnake/levels";
const FIXTURES = `${ROOT}tests/fixtures/levels`;
const moat = SAMPLES["moat.level"];

const levelIn = (file: string) => readLevel(Deno.readFileSync(file), file);

async function snake(...args: string[]) {
  await using home = await scratchFolder();
  const env = { SNAKE_HOME: home.path, LC_ALL: "C.UTF-8", LANGUAGE: "" };
  await using program = new Program([...SNAKE, ...args], { env });
  return { status: await program.exit(), stdout: program.stdout, stderr: program.stderr };
}

e2e("all 57 levels of Nibbles and nSnake are read, offered and played", [
  "gnome-nibbles",
  "nsnake",
], () => {
  const listing = new Listing(systemDisk);
  const offered = listing.files(Object.values(gameFolders(() => undefined)).flat());
  const files = [NIBBLES, NSNAKE].flatMap((folder) =>
    [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`)
  );
  equal(files.length, 57);
  for (const file of files) {
    const level = levelIn(file);
    ok(offered.includes(file), file);
    deepEqual(parseLevel(listing.read(file).text!), level, file);
    // Some rooms are so small that a snake needs more lives, or fills them.
    const grid = playAlone(withStarts(level.board, 1), 99, ({ tick }) => tick === 500);
    ok(grid.tick === 500 || grid.outcome === "won", file);
    ok(grid.snakes[0].score > 0, file);
  }

  const { board } = levelIn(`${NIBBLES}/level001.gnl`);
  deepEqual(
    board.starts.map(({ cell, heading }) => `${pointOf(board, cell)}${HEADING_LETTERS[heading!]}`),
    ["6,12R", "85,12L", "18,28R", "77,28L", "6,51R", "85,51L"],
  );
  const { reachable, sealed } = inspect(levelIn(`${NSNAKE}/retro06.nsnake`).board);
  deepEqual([reachable, sealed.length], [36, 152 - 36]);
});

e2e("snake level draws a level and reports on it, or prints JSON", [], async () => {
  const { stdout } = await snake("level", `${FIXTURES}/cellar.nsnake`);
  match(stdout, /^Cellar\n#{12}\n[^]*#~~~~#[^]*12x7[^]*\(3,2\) R[^]*8 cannot be reached/);
  const json = JSON.parse((await snake("level", `${FIXTURES}/moat.level`, "--json")).stdout);
  deepEqual([json.name, json.map[0]], ["Moat 护城河", "44444004444444"]);
  deepEqual(json.spawns[0], { x: 8, y: 2, heading: "L" });
  deepEqual(json.warps.slice(1, 3), [{ from: [2, 3], to: [9, 6] }, { from: [11, 4], to: null }]);
});

e2e("snake level refuses a bad or a huge file, and prints a name as text", [], async () => {
  await using folder = await scratchFolder();
  const show = (text: string, encoding: "utf8" | "latin1" = "utf8") => {
    Deno.writeFileSync(`${folder.path}/a.level`, Buffer.from(text, encoding));
    return snake("level", `${folder.path}/a.level`);
  };
  const bad = await show(moat.replace("?", "%"));
  deepEqual([bad.status, bad.stdout], [2, ""]);
  match(bad.stderr, /a\.level: line 12, column 12: "%"/);
  match((await show(moat.replace("Moat 护城河", "Château"), "latin1")).stderr, /UTF-8/);
  match((await show(moat.padEnd(1024 * 1024 + 1))).stderr, /larger than 1 MB/);
  match((await show(moat.replace("Moat", "\x1b[2J"))).stdout, /^\\x1b\[2J/);
});

e2e("snake level reports a goal, dead ends and a warp into a wall", [], async () => {
  const heist = (await snake("level", `${FIXTURES}/heist.level`)).stdout;
  match(
    heist,
    /Goal: Eat 2, then reach the exit within 30 seconds\nPar: .*40.*\nTwists: poison, dark/,
  );
  await using folder = await scratchFolder();
  const rows = ["#########", "#......##", "#.>..A..#", "#A.....##", "#########"];
  Deno.writeTextFileSync(`${folder.path}/a.level`, ours(...rows));
  const { stdout } = await snake("level", `${folder.path}/a.level`);
  match(stdout, /#\.>\.\.A\.!#[^]*Dead ends: 1 cell[^]*The warp at \(5,2\) can put a snake/);
});

e2e("on a real disk a level is saved over its file, whose last version is kept", [], async () => {
  await using home = await scratchFolder();
  const data = new Folder(home.path, systemDisk, () => {});
  const file = saveLevel(data, { text: moat, file: null });
  equal(file, `${home.path}/levels/moat-护城河.level`);
  const before = Deno.readTextFileSync(file);
  const text = moat.replace("?", "#");
  equal(saveLevel(data, { text, file }), file);
  equal(Deno.readTextFileSync(file), writeLevel(parseLevel(text)));
  equal(Deno.readTextFileSync(`${home.path}/levels/earlier/moat-护城河.1.level`), before);
  deepEqual(new Listing(systemDisk).files([`${home.path}/levels`]), [file]);
});
