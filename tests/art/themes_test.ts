import assert from "node:assert/strict";
import { ITEM_LAYERS, type ItemKind } from "../../engine/grid/items.ts";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { MODE_NAMES } from "../../engine/options/options.ts";
import { THEME_NAMES } from "../../engine/store/looks.ts";
import { modeCard, twistCard } from "../../ui/art/cards.ts";
import { place } from "../../ui/art/drawing.ts";
import type { Look } from "../../ui/art/look.ts";
import { type LandscapeName, LANDSCAPES } from "../../ui/art/themes/landscapes.ts";
import { themeFor } from "../../ui/art/themes/themes.ts";
import { artOf, sampleDrawing } from "../../ui/art/things/things.ts";
import { sceneOfStill, stillDrawing } from "../../ui/model/scene/still.ts";
import { colourAt, contrast, paint } from "./pixels.ts";

const THEMES = Object.entries({
  ...Object.fromEntries(THEME_NAMES.map((name) => [name, themeFor(name, "classic")])),
  ...Object.fromEntries(
    Object.keys(LANDSCAPES).map((
      landscape,
    ) => [landscape, themeFor("mode", "classic", { landscape: landscape as LandscapeName })]),
  ),
});

Deno.test("words can be read in every theme and landscape", () => {
  for (const [name, { ink, faint, accent, onAccent, paper, card }] of THEMES) {
    for (const words of [ink, faint, accent]) {
      assert.ok(Math.min(contrast(words, paper), contrast(words, card)) >= 4.5, `${name} ${words}`);
    }
    assert.ok(contrast(onAccent, accent) >= 4.5, name);
  }
});

Deno.test("without colour, a coil of 200 is joined along its path, and parted everywhere else", () => {
  const [width, height, side] = [20, 10, 20];
  const body = Array.from({ length: 200 }, (_, at) => {
    const row = Math.floor(at / width);
    return row * width + (row % 2 ? width - 1 - at % width : at % width);
  });
  const scene = sceneOfStill({ width, height, map: Array(200).fill(0), snakes: [body] });
  const kinds = [
    "mode",
    "dark",
    "contrast",
    "colorblind",
    "lcd",
    "garden",
    "wilds",
    "sea",
    "depths",
  ];
  for (const [name, theme] of THEMES.filter(([name]) => kinds.includes(name))) {
    const canvas = paint(stillDrawing(scene, { ...theme, sprigs: [] }), width, height, side);
    /** The strongest contrast on a line from within one cell into the next. */
    const step = (x: number, y: number, across: number, down: number) => {
      const line = [-0.29, -0.14, -0.03, 0.14, 0.29]
        .map((away) => colourAt(canvas, side, x + across * away, y + down * away));
      return Math.max(...line.flatMap((one) => line.map((other) => contrast(one, other))));
    };
    for (let y = 1; y < height - 1; y++) {
      for (let x = 2; x < width - 2; x += 3) {
        const parting = step(x + 0.5, y + 1, 0, 1);
        const [left, right] = [-0.1, 0.1].map((away) => colourAt(canvas, side, x + away, y + 0.71));
        const joint = contrast(left, right);
        assert.ok(
          parting > 1.8 && joint < 1.3,
          `${name} at ${x},${y}: ${parting} ${joint}`,
        );
      }
    }
  }
});

Deno.test("sixteen snakes differ in colour, even if all wish for the same", () => {
  for (const looks of [[], Array(16).fill({ colour: "pink" }), [{}, { colour: "green" }]]) {
    const { snakes } = themeFor("mode", "versus", { looks });
    assert.equal(new Set(snakes.map(({ body }) => body)).size, 16);
  }
  const [pink] = themeFor("mode", "garden", { looks: [{ colour: "pink" }] }).snakes;
  assert.deepEqual(themeFor("dark", "classic", { looks: [{ colour: "pink" }] }).snakes[0], pink);
});

Deno.test("each item and each kind of warp has a picture and characters of its own", () => {
  const looks: Look[] = [
    { kind: "food" },
    { kind: "wall" },
    ...Object.keys(ITEM_LAYERS).map((item): Look => ({ kind: "item", item: item as ItemKind })),
    ...[0, 1, 6].map((owner): Look => ({ kind: "warp", owner, way: "both" })),
    { kind: "warp", way: "one" },
    { kind: "warp", way: "random" },
    { kind: "landing" },
  ];
  for (const name of THEME_NAMES) {
    const theme = themeFor(name, "classic");
    const pictures = looks.map((look) =>
      paint(place(sampleDrawing(look, theme), { x: 50, y: 50 }), 1, 1, 16, theme.empty).pixels
        .join()
    );
    assert.equal(new Set(pictures).size, looks.length, name);
    const texts = looks.map((look) => artOf(look, theme)).map(({ text, plain = text }) => plain);
    assert.equal(new Set(texts).size, looks.length, `${texts}`);
    for (const text of texts) assert.match(text, /^[ -~]{2}$/);
  }
});

Deno.test("every mode and every twist has a card of its own", () => {
  const cards = [...MODE_NAMES.map(modeCard), ...TWIST_NAMES.map(twistCard)];
  assert.equal(
    new Set(cards.map((card) => JSON.stringify([card, card.over?.(THEMES[0][1])]))).size,
    cards.length,
  );
});

Deno.test("a snake in the colour of the floor has a line round it that stands out", () => {
  for (const [name, { lost }] of Object.entries(LANDSCAPES)) {
    for (const colour of lost) {
      const setting = { landscape: name as LandscapeName, looks: [{ colour }] };
      const { snakes: [{ halo }], empty } = themeFor("mode", "classic", setting);
      assert.ok(contrast(halo!, empty) >= 6, `${colour} on ${name}`);
    }
  }
});
