import { deepEqual, equal, match, ok } from "node:assert/strict";
import { parseLevel, writeLevel } from "../../engine/levels/formats/level_file.ts";
import { Folder } from "../../engine/store/folder.ts";
import { LevelFiles } from "../../engine/store/levels/level_files.ts";
import { type LevelFilesView, PAGE_SIZE, type Source } from "../../engine/store/levels/protocol.ts";
import { gameFolders } from "../../ui/desktop/disk/folders.ts";
import { TestClock, TestDisk } from "../services.ts";
import { SAMPLES } from "./samples.ts";

const moat = SAMPLES["moat.level"];
const named = (name: string) => writeLevel({ ...parseLevel(moat), name });
const slashed = (path: string | null | undefined) => path?.replaceAll("\\", "/");

function open(files: Record<string, string> = {}, disk = new TestDisk()) {
  for (const [path, text] of Object.entries(files)) disk.write(path, text);
  const clock = new TestClock();
  const views: LevelFilesView[] = [];
  const reads: string[] = [];
  const read = disk.read;
  disk.read = (path, megabytes) => (reads.push(path), read(path, megabytes));
  const folders = () => ({ nibbles: [], nsnake: ["/mine", "/installed"] });
  const levelFiles = new LevelFiles(
    new Folder("/h", disk, () => {}),
    { clock, gameFolders: folders },
    (v) => views.push(v),
  );
  const view = () => views.at(-1)!;
  function list(page = 0, source: Source = "own") {
    levelFiles.handle({ type: "list", source, page });
    clock.pass(1000);
    return view().list!;
  }
  function save(text: string, file: string | null = null) {
    levelFiles.handle({ type: "save", text, file });
    return view().saved!.file!;
  }
  return { disk, clock, levelFiles, views, reads, view, list, save };
}

Deno.test("500 levels are listed at once, and only one page of them is read, a file at a time", () => {
  const files = Array.from({ length: 500 }, (_, at) => [`/h/levels/m${at}.level`, named(`M${at}`)]);
  const { levelFiles, clock, reads, view, views, list } = open(Object.fromEntries(files));
  levelFiles.handle({ type: "list", source: "own", page: 0 });
  deepEqual([reads, view().list!.counts.own, view().list!.levels[2].name], [[], 500, "m2.level"]);
  clock.pass(1000);
  deepEqual([reads.length, views.length], [PAGE_SIZE, 1 + PAGE_SIZE]);
  equal(view().list!.levels[10].text, named("M10"));
  deepEqual([list(99).page, view().list!.levels.at(-1)!.name], [41, "M499"]);
});

Deno.test("a level is read again only when its file has changed", () => {
  const { disk, reads, list } = open({ "/h/levels/a.level": moat, "/h/levels/b.level": moat });
  list();
  disk.write("/h/levels/b.level", named("Changed"));
  equal(list().levels[1].name, "Changed");
  equal(reads.length, 3);
});

Deno.test("a file that is no level is listed with its line and cause; litter is not", () => {
  const { list } = open({
    "/h/levels/short.level": moat.replace("#.B..#", "#.B.#"),
    "/h/levels/short.level~": moat,
    "/h/levels/earlier/old.level": moat,
  });
  deepEqual(list().levels.map(({ name, problem }) => [name, problem]), [
    ["short.level", { code: "levelRagged", width: 13, expected: 14, line: 11, column: 14 }],
  ]);
});

Deno.test("nSnake's own levels and the player's are both offered", () => {
  const cellar = SAMPLES["cellar.nsnake"];
  const { list } = open({ "/mine/a.nsnake": cellar, "/installed/b.nsnake": cellar });
  equal(list(0, "nsnake").levels.length, 2);
  const { nsnake } = gameFolders((name) => ({ HOME: "/home/ann", XDG_DATA_DIRS: "/opt" })[name]);
  deepEqual(nsnake.slice(0, 2).map(slashed), [
    "/home/ann/.local/share/nsnake/levels",
    "/opt/games/nsnake/levels",
  ]);
});

Deno.test("of two files with one name, the one that was opened is saved, and its past is kept", () => {
  const { disk, list, save } = open({ "/h/levels/a.level": moat, "/h/levels/b.level": moat });
  const { file, text } = list().levels[1];
  const changed = text!.replace("?", "#");
  equal(save(changed, file), file);
  deepEqual(["a", "b"].map((name) => disk.text(`/h/levels/${name}.level`)), [moat, changed]);
  equal(disk.text("/h/levels/earlier/b.1.level"), moat);
});

Deno.test("of 300 saves the last 20 are kept, newest first, and nothing else is removed", () => {
  const { disk, list, save } = open({ "/h/levels/earlier/moat-2.level": moat });
  const version = (name: string, quota: number) => writeLevel({ ...parseLevel(moat), name, quota });
  save(version("Moat 2", 2), save(version("Moat 2", 1)));
  const file = save(version("Moat", 1));
  for (let quota = 2; quota <= 300; quota++) save(version("Moat", quota), file);
  const kept = [0, 1].flatMap((page) => list(page, "earlier").levels)
    .map(({ text }) => parseLevel(text!));
  deepEqual(
    kept.filter(({ name }) => name === "Moat").map(({ quota }) => quota),
    Array.from({ length: 20 }, (_, age) => 299 - age),
  );
  equal(disk.list("/h/levels/earlier").length, 22);
});

Deno.test("a new or renamed level never takes another's file", () => {
  const { disk, save } = open({ "/h/levels/Broken.level": "not a level", "/else/x.level": moat });
  const first = save(named("Moat"));
  equal(slashed(first), "/h/levels/moat.level");
  equal(save(named("Moat")), first);
  equal(slashed(save(named("Moat").replace("?", "#"))), "/h/levels/moat-2.level");
  equal(slashed(save(named("Ditch"), first)), "/h/levels/ditch.level");
  equal(slashed(save(named("../../CON"))), "/h/levels/con-level.level");
  equal(slashed(save(named("Broken"))), "/h/levels/broken-2.level");
  match(slashed(save(moat.replace("?", "#"), "/else/x.level"))!, /^\/h\/levels\//);
  const kept = [first, "/h/levels/Broken.level", "/else/x.level"].map(disk.text);
  deepEqual(kept, [named("Moat"), "not a level", moat]);
});

Deno.test("a save that fails says why", () => {
  const { disk, save, view } = open();
  disk.full = true;
  save(moat);
  equal(view().saved!.problem!.code, "cannotWrite");
});

Deno.test("a draft knows its file, and whether that holds it", () => {
  const { disk, levelFiles, save } = open();
  const file = save(moat);
  for (const [text, isSaved] of [[moat, true], [moat.replace("A", "."), false]] as const) {
    levelFiles.handle({ type: "keepDraft", text, file });
    const later = open({}, disk);
    later.levelFiles.handle({ type: "readDraft" });
    deepEqual(later.view().draft, { text, file, isSaved });
  }
});

for (const old of ["half a level", moat.replace("level 1", "level 9")]) {
  Deno.test(`a draft that begins "${old.slice(0, 13)}" is set aside, not drawn over`, () => {
    const { disk, levelFiles, view } = open({ "/h/draft.level": old });
    levelFiles.handle({ type: "readDraft" });
    deepEqual([view().draft, view().draftProblem!.code], [null, "setAside"]);
    levelFiles.handle({ type: "keepDraft", text: moat, file: null });
    deepEqual([...disk.files.keys()].map(disk.text).sort(), [old, moat].sort());
  });
}

Deno.test("another copy's draft is kept before it is written over", () => {
  const one = open();
  const other = open({}, one.disk);
  one.levelFiles.handle({ type: "keepDraft", text: named("One"), file: null });
  other.levelFiles.handle({ type: "keepDraft", text: named("Another"), file: null });
  equal(one.disk.text("/h/levels/earlier/draft.1.level"), named("One"));
});

Deno.test("a draft that cannot be written is told once, and so is its recovery", () => {
  const { disk, levelFiles, views } = open();
  const stroke = () => levelFiles.handle({ type: "keepDraft", text: moat, file: null });
  disk.full = true;
  stroke();
  stroke();
  disk.full = false;
  stroke();
  deepEqual(views.map(({ draftProblem }) => draftProblem?.code), ["cannotWrite", undefined]);
  ok(disk.files.has("/h/draft.level"));
});
