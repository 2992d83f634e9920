import { deepEqual, equal, ok } from "node:assert/strict";
import { ROUTE, stageAfter } from "../../engine/levels/campaign/mod.ts";
import { PARS } from "../../engine/levels/campaign/pars.ts";
import { Folder } from "../../engine/store/folder.ts";
import { ProgressFiles } from "../../engine/store/progress.ts";
import { chapterCards, stageCards } from "../../ui/model/menu/campaign.ts";
import { textFor } from "../../ui/text/mod.ts";
import second from "../fixtures/levels/progress_v2.json" with { type: "text" };
import { TestDisk } from "../services.ts";

const text = textFor("en");
const ONE_STAR = { score: 6, ticks: 900, flawless: false, par: false };
const folderOn = (disk: TestDisk) => new Folder("/h", disk, () => {});
const cleared = (...stages: number[]) => Object.fromEntries(stages.map((one) => [one, ONE_STAR]));
const openLabels = (...stages: number[]) =>
  stageCards(cleared(...stages), text).filter(({ open }) => open).map(({ label }) => label);

const progressOn = (disk: TestDisk) => new ProgressFiles(folderOn(disk));

Deno.test("progress of version 1 keeps its results, earns the pars that it met, and stays on disk", () => {
  const disk = new TestDisk();
  const levels = { 1: { score: 6, ticks: PARS[0] }, 2: { score: 9, ticks: PARS[1] + 1 } };
  const first = JSON.stringify({ format: "snake-progress", version: 1, levels });
  disk.write("/h/progress.json", first);
  progressOn(disk).add(33, ONE_STAR);
  deepEqual(progressOn(disk).read(), {
    1: { ...levels[1], flawless: false, par: true },
    2: { ...levels[2], flawless: false, par: false },
    33: ONE_STAR,
  });
  equal(disk.text("/h/progress.json"), first);
});

Deno.test("progress of version 2 is read, and its stars are counted", () => {
  const disk = new TestDisk();
  disk.write("/h/progress/a.json", second);
  const [garden] = chapterCards(progressOn(disk).read(), text);
  deepEqual(garden.stages.slice(0, 3).map(({ stars }) => stars), [2, 3, 0]);
  deepEqual([garden.stars, garden.maxStars], [5, 48]);
});

Deno.test("stars add up over games, the best result stays, and one file holds it all", () => {
  const disk = new TestDisk();
  progressOn(disk).add(1, { ...ONE_STAR, flawless: true });
  progressOn(disk).add(1, { ...ONE_STAR, score: 8 });
  progressOn(disk).add(1, { ...ONE_STAR, ticks: 50, par: true });
  deepEqual(progressOn(disk).read(), {
    1: { score: 8, ticks: 900, flawless: true, par: true },
  });
  equal(disk.files.size, 1);
});

Deno.test("nothing is lost, at whichever access to the disk another copy saves or this one dies", () => {
  for (const dies of [false, true]) {
    for (let moment = 1; moment <= 12; moment++) {
      const disk = new TestDisk();
      progressOn(disk).add(1, ONE_STAR);
      let accesses = 0;
      const watched = new Proxy(disk, {
        get(target, name: keyof TestDisk) {
          if (++accesses === moment) progressOn(disk).add(2, ONE_STAR);
          return dies && accesses >= moment && /write|remove/.test(name) ? () => {} : target[name];
        },
      });
      // A copy that is dead writes nothing more, and removes nothing either.
      progressOn(watched).add(3, ONE_STAR);
      const stages = Object.keys(progressOn(disk).read());
      const expected = ["1", ...accesses >= moment ? ["2"] : [], ...dies ? [] : ["3"]];
      ok(expected.every((stage) => stages.includes(stage)), `${dies} at ${moment}: ${stages}`);
    }
  }
});

Deno.test("a newcomer's second level is one with something new", () => {
  deepEqual(openLabels(), ["1-1", "1-2"]);
  equal(stageAfter(1), 33);
  equal(stageAfter(ROUTE.at(-1)!), null);
});

Deno.test("no one level bars the way", () => {
  for (const hard of ROUTE) {
    const done: number[] = [];
    for (const stage of ROUTE.filter((other) => other !== hard)) {
      ok(stageCards(cleared(...done), text).find((card) => card.stage === stage)!.open);
      done.push(stage);
    }
  }
});

Deno.test("whoever cleared levels 1 to 3 in the first release finds 4 open, and all before it", () => {
  deepEqual(openLabels(1, 2, 3), ["1-1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7"]);
});
