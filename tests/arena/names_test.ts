import assert from "node:assert/strict";
import type { SeatView } from "../../engine/session/protocol.ts";
import { THEME_NAMES, type ThemeName } from "../../engine/store/looks.ts";
import { themeFor } from "../../ui/art/themes/themes.ts";
import { Cast } from "../../ui/page/arena/cast.ts";
import { placeTags } from "../../ui/page/arena/draw/signs.ts";
import { type Language, textFor } from "../../ui/text/mod.ts";
import "../all_languages.ts";

const first = (count: number) => [...Array(count).keys()];

function cast(
  theme: ThemeName,
  { preset = "arena" as "arena" | "swarm", people = 1, mine = [0], seats = [] as SeatView[] } = {},
  language: Language = "en",
) {
  const looks = [{ colour: "pink", pattern: "zigzag" }] as const;
  const colours = themeFor(theme, preset, { looks });
  const words = textFor(language).arena;
  return new Cast({ seats, settings: { theme } }, colours, words, { preset, people, mine });
}

Deno.test("in every theme and language snakes differ by name, and not by colour alone", () => {
  for (const theme of THEME_NAMES) {
    for (const language of ["en", "zh-Hans", "zh-Hant"] as const) {
      for (const preset of ["arena", "swarm"] as const) {
        const all = cast(theme, { preset }, language);
        assert.equal(new Set(first(201).map((snake) => all.nameOf(snake))).size, 201);
      }
    }
    const skins = first(7).map((snake) => cast(theme).skinOf(snake));
    assert.equal(new Set(skins.map(({ emblem }) => emblem[0].path)).size, 7);
    assert.equal(new Set(skins.slice(1).map(({ pattern }) => pattern)).size, 6);
  }
});

Deno.test("retro keeps the arena's first names and colours", () => {
  const retro = cast("retro", {}, "zh-Hans");
  assert.equal(
    first(7).map((id) => `${retro.nameOf(id)}${retro.skinOf(id).body}`).join(" "),
    "我的#b22222 小蓝#3a5fcd 小橙#ffa500 小紫#b452cd 小粉#eb799f 小青#66cdaa 小绿#009b00",
  );
});

Deno.test("no rival has a person's colour, or is named after it", () => {
  const pink = cast("mode");
  assert.equal(
    first(7).map((id) => pink.nameOf(id)).join(" "),
    "You Blue Orange Purple Teal Red Gold",
  );
  for (const all of [pink, cast("mode", { preset: "swarm" })]) {
    assert.equal(first(61).filter((id) => all.skinOf(id).body === all.skinOf(0).body).length, 1);
  }
});

Deno.test("a person's snake has their look, and only their own screen gives it a bright rim", () => {
  const [own, other] = [[0], [1]].map((mine) => cast("mode", { people: 2, mine }).skinOf(0));
  assert.deepEqual([own.pattern, own.body], ["zigzag", "#ff69ae"]);
  assert.deepEqual([own, other].map(({ shades }) => shades[0].outline === "#ffffff"), [
    true,
    false,
  ]);
});

Deno.test("people are named by their seats, or else as this screen knows them", () => {
  const seats = [{ name: "Ada", snakes: [2], driver: "guest", own: false }] satisfies SeatView[];
  const seen = cast("mode", { people: 3, mine: [1], seats });
  assert.deepEqual(first(4).map((id) => seen.nameOf(id)), ["Player 1", "You", "Ada", "Purple"]);
});

const BOUNDS = { left: 0, top: 0, right: 500, bottom: 500 };
const tag = (x: number, y: number) => ({ head: { x, y }, clearance: 10, width: 60, height: 20 });

Deno.test("a name goes above its head, or below, and is left out before it overprints", () => {
  assert.deepEqual(
    placeTags([tag(100, 100), tag(110, 105), tag(120, 100), tag(170, 100)], BOUNDS),
    [
      { x: 100, y: 80 },
      { x: 110, y: 125 },
      null,
      { x: 170, y: 80 },
    ],
  );
});

Deno.test("a name is never cut off by the edge of the picture", () => {
  assert.deepEqual(placeTags([tag(5, 5), tag(495, 495)], BOUNDS), [
    { x: 30, y: 25 },
    { x: 470, y: 475 },
  ]);
});
