/**
 * Every screen, level and crowded mix, in each language and at five sizes. No text may be cut off,
 * overlapped or tiny, no target too small for a finger, and no control may move during play.
 */
import assert from "node:assert/strict";
import { BROWSER, e2e } from "../../scripts/rig/needs.ts";
import { LANGUAGES } from "../../ui/text/mod.ts";
import { Screen } from "../model/screen.ts";
import { LEVELS, SCREENS, updatesOf } from "./layout/cases.ts";
import { type Size, Theatre } from "./layout/theatre.ts";

const PHONE: Size = { width: 390, height: 720, isTouch: true };
const SIZES: Size[] = [
  { width: 360, height: 360 },
  PHONE,
  { width: 844, height: 390, isTouch: true },
  { width: 800, height: 580 },
  { width: 1920, height: 1080 },
];

/** Each spoils the first screen in a way that must be noticed. */
const SABOTAGE: [style: string, fault: RegExp][] = [
  [".subtitle { font-size: 11px !important }", /is 11.0 px/],
  [".figures dt { width: 2rem; overflow: hidden }", /is cut off/],
  [".subtitle { translate: 0 2rem }", /overlaps/],
  [".tool.tool { min-height: 0 !important; height: 30px }", /the target "Pause" is 44×30/],
  ['[data-phase="playing"] .pad { translate: 0 -4px }', /"pad" has moved/],
];

e2e(
  "everything fits, in each language and at each size",
  [...BROWSER, "fonts-noto-cjk"],
  async (t) => {
    await using theatre = await Theatre.open(updatesOf(new Screen().session));
    await theatre.leaveOutPictures();
    const screens = await Promise.all(
      Object.entries(SCREENS).map(async ([name, make]) => ({ name, shots: await make() })),
    );
    const levels = Object.entries(LEVELS).map(([name, make]) => ({ name, shots: make() }));

    await t.step("each kind of fault is found", async () => {
      await theatre.resize(PHONE);
      const { shots } = screens.find(({ name }) => name === "classic")!;
      for (const [style, fault] of SABOTAGE) {
        await theatre.setStyle(style, "sabotage");
        assert.match(String(await theatre.play(shots.slice(0, 2), ["en"])), fault);
      }
      await theatre.setStyle("", "sabotage");
    });

    for (const size of SIZES) {
      await t.step(`${size.width}×${size.height}`, async () => {
        await theatre.resize(size);
        const faults: string[] = [];
        for (const { name, shots } of [...screens, ...levels]) {
          faults.push(
            ...(await theatre.play(shots, LANGUAGES)).map((fault) => `${name}, ${fault}`),
          );
        }
        assert.ok(
          faults.length === 0,
          `${faults.length} faults:\n${faults.slice(0, 40).join("\n")}`,
        );
      });
    }

    // access_e2e.ts has the others, in every theme.
    await t.step("axe-core finds nothing on a phone's results, rooms and runs", async () => {
      await theatre.resize(PHONE);
      const wanted = screens.filter(({ name }) => ["results", "room", "a long run"].includes(name));
      for (const shot of wanted.flatMap(({ shots }) => shots)) {
        await theatre.play([shot], ["en"]);
        assert.deepEqual(await theatre.violations(), [], shot.name);
      }
    });
    assert.deepEqual([...new Set(theatre.errors)], []);
  },
);
