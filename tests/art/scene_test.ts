import assert from "node:assert/strict";
import { headingOfLetter, ONWARD } from "../../engine/grid/cells.ts";
import type { Grid } from "../../engine/grid/state.ts";
import { step } from "../../engine/grid/step.ts";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import type { GridView } from "../../engine/grid/view.ts";
import { GridViewer } from "../../engine/grid/viewer.ts";
import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { stillOfText } from "../../ui/art/cards.ts";
import { polar } from "../../ui/art/drawing.ts";
import { type Theme, themeFor } from "../../ui/art/themes/themes.ts";
import { artOf, cellDrawing } from "../../ui/art/things/things.ts";
import { Scene } from "../../ui/model/scene/scene.ts";
import {
  cellsDrawing,
  figuresDrawing,
  sceneOfStill,
  spritesOf,
} from "../../ui/model/scene/still.ts";
import { gridOf } from "../grid/pictures.ts";
import { twisted } from "../twists/pictures.ts";
import { colourAt, distance, hexOf, paint } from "./pixels.ts";

const THEME: Theme = { ...themeFor("mode", "classic"), sprigs: [] };
const SIDE = 16;

/** The scene after the moves, each of which it was shown. */
function watch(grid: Grid, moves: string) {
  const viewer = new GridViewer({ grid, rounds: null });
  const scene = new Scene();
  scene.apply(viewer.view(true));
  for (const letter of moves) {
    step(grid, [headingOfLetter(letter) ?? ONWARD]);
    scene.apply(viewer.view(false));
  }
  return scene;
}

function pictureAt(scene: Scene, time: number) {
  const drawing = [...cellsDrawing(scene, THEME), ...figuresDrawing(scene, THEME, time)];
  return paint(drawing, scene.width, scene.height, SIDE).pixels;
}

/** The cells in which the head's yellow shows. */
function yellowCells(scene: Scene, time: number) {
  const cells = [...pictureAt(scene, time)].flatMap((pixel, at) => {
    const [x, y] = [at % (scene.width * SIDE), at / (scene.width * SIDE)];
    const cell = Math.floor(y / SIDE) * scene.width + Math.floor(x / SIDE);
    return hexOf(pixel) === THEME.snakes[0].head ? [cell] : [];
  });
  return [...new Set(cells)].sort((a, b) => a - b);
}

Deno.test("on its way, the face is in both cells: ahead, after a late turn, and across an edge", () => {
  const rows = [".....", ">>A..", "....."];
  assert.deepEqual(yellowCells(watch(gridOf(rows), "R"), 0.25), [7, 8]);
  assert.deepEqual(yellowCells(watch(gridOf(rows), "D"), 0.38), [7, 12]);
  assert.deepEqual(yellowCells(watch(gridOf(rows), "RRR"), 0.25), [5, 9]);
});

Deno.test("a head goes into one warp as it comes out of the other", () => {
  const scene = watch(gridOf([">>A1...", ".......", ".1....."]), "R");
  assert.deepEqual(yellowCells(scene, 0.55), [3, 16]);
});

Deno.test("a tick's glide begins where the last one ended", () => {
  const rows = ["#.......", "#>>>>>A.", "#.......", "#.......", "#......."];
  const moves = "DDLLULL";
  const isSnake = (pixel: number) => pixel !== 0xffffff;
  for (let ticks = 1; ticks < moves.length; ticks++) {
    const end = pictureAt(watch(gridOf(rows), moves.slice(0, ticks)), 1);
    const start = pictureAt(watch(gridOf(rows), moves.slice(0, ticks + 1)), 0);
    const jumped = end.filter((pixel, at) => isSnake(pixel) !== isSnake(start[at])).length;
    assert.ok(jumped < SIDE ** 2 / 6, `${jumped} pixels jump after ${ticks} ticks`);
  }
});

Deno.test("a meal goes down the body as a bulge", () => {
  const rows = ["...................", ">>>>>>>>>>A*.......", "..................."];
  const thickest = (moves: string) => {
    const scene = watch(gridOf(rows), moves);
    const pixels = pictureAt(scene, 1);
    const thickness = (x: number) =>
      pixels.filter((pixel, at) => at % (19 * SIDE) === x && pixel !== 0xffffff).length;
    const behindHead = [...Array(11 * SIDE).keys()].map(thickness);
    return Math.floor(behindHead.indexOf(Math.max(...behindHead)) / SIDE);
  };
  const places = ["RRR", "RRRRR", "RRRRRRR"].map(thickest);
  assert.ok(places[0] > places[1] && places[1] > places[2] && places[2] >= 7, `${places}`);
});

Deno.test("on a full board the tail grows into the last cell", () => {
  const grid = gridOf(["#####", "#>>v#", "#*A<#", "#####"]);
  const scene = watch(grid, "L");
  assert.equal(grid.ending, "full");
  assert.deepEqual([6, 7].map((cell) => scene.look(cell).isTail), [true, false]);
});

Deno.test("a wide patch of wall that stands free is a pool, and a thin or joined one is not", () => {
  const isPool = (text: string) => sceneOfStill(stillOfText(text)).layers(14).at(-1)!.isPool;
  assert.equal(isPool("...... .####. .####. .####. .####. ......"), true);
  assert.equal(isPool("...... .####. .####. .####. ...... ......"), false);
  assert.equal(isPool("...... .####. .####. .####. .##### ......"), false);
});

Deno.test("in the terminal a body is joined by lines, but not in the retro theme", () => {
  const scene = sceneOfStill(stillOfText("..... >>v.. A<<.. ....."));
  const row = (y: number, theme = THEME) =>
    [0, 1, 2].map((x) => artOf(scene.look(5 * y + x), theme).text).join("");
  assert.deepEqual([row(1), row(2)], ["╺━━━┓ ", ": ━━┛ "]);
  assert.equal(row(1, themeFor("retro", "classic")), "      ");
});

Deno.test("under every twist, the cells named as changed are all that changed", () => {
  for (const twist of TWIST_NAMES) {
    const choices = { width: 12, height: 12, players: 0, rivals: 1, length: 5, twists: [twist] };
    const game = new Game(resolveOptions(choices, { seed: 2, today: "2026-01-01" }));
    const viewer = game.world.viewer([0]);
    const scene = new Scene();
    const shown: string[] = [];
    const picture = (cell: number) => JSON.stringify([scene.look(cell), scene.layers(cell)]);
    for (let tick = 0; tick < 40 && game.world.pulse() !== "over"; tick++, game.advance()) {
      for (const cell of scene.apply(viewer.view(false) as GridView)) shown[cell] = picture(cell);
      if (tick % 4 === 0) assert.deepEqual(shown, shown.map((_, cell) => picture(cell)), twist);
      assert.doesNotMatch(JSON.stringify(figuresDrawing(scene, THEME, 0.5)), /NaN|null/, twist);
    }
  }
});

Deno.test("food that flies or runs, and a crate that is pushed, slide from cell to cell", () => {
  const halfway = (scene: Scene) =>
    spritesOf(scene, THEME, 0.5).slice(0, scene.slides.origins.size)
      .map(({ x, y, drawing }) => [x! / 100, y! / 100, drawing.length > 0]);
  const sky = [">A........", "..........", "......W..."];
  assert.deepEqual(halfway(watch(twisted(["winged"], sky), "RR")), [[7, 2, true]]);
  const lane = ["############", ">A...Y......", "############"];
  assert.deepEqual(halfway(watch(twisted(["shy"], lane), "R")), [[6, 1.5, true]]);
  const yard = ["......", ">Ac.x.", "......", "..G..."];
  assert.deepEqual(halfway(watch(twisted(["crates"], yard), "R")), [[3, 1.5, true]]);
});

Deno.test("what has slid is painted in its cell again, and food that falls by a meal does not slide", () => {
  const grid = twisted(["winged"], [">A........", "..........", "......W..."]);
  const viewer = new GridViewer({ grid, rounds: null });
  const scene = new Scene();
  scene.apply(viewer.view(true));
  const ticks = [1, 2, 3].map(() => {
    step(grid, [ONWARD]);
    const isRepainted = scene.apply(viewer.view(false)).has(17);
    return [isRepainted, cellDrawing(scene.layers(17), THEME).length > 0];
  });
  assert.deepEqual(ticks.slice(1), [[true, false], [true, true]]);
  const fed = watch(gridOf([">A*."], { food: 1 }), "R");
  assert.deepEqual([
    fed.look(0).kind === "food" || fed.look(3).kind === "food",
    fed.slides.origins.size,
  ], [true, 0]);
});

Deno.test("a snake of one cell is drawn as one of two, and a young tail keeps off walls", () => {
  const painted = (row: string) => {
    const scene = watch(gridOf([".......", row, "......."]), "");
    const { pixels } = paint(figuresDrawing(scene, THEME, 1), 7, 3, SIDE);
    const columns = [...pixels].flatMap((pixel, at) => pixel === 0xffffff ? [] : at % (7 * SIDE));
    return Math.min(...columns) / SIDE;
  };
  assert.equal(painted("....A.."), painted("...>A.."));
  assert.ok(painted("...>A..") < 2.2);
  assert.ok(painted("..#>A..") > 2.8);
});

Deno.test("a scare shows in the face for a few ticks", () => {
  const grid = gridOf([">>A......."]), viewer = new GridViewer({ grid, rounds: null });
  const scene = new Scene();
  scene.apply(viewer.view(true));
  const calm = pictureAt(scene, 1);
  scene.scare(0);
  assert.notDeepEqual(pictureAt(scene, 1), calm);
  for (let tick = 0; tick < 5; tick++) step(grid, [ONWARD]);
  scene.apply(viewer.view(false));
  assert.ok(!scene.figures[0].isWorried);
});

Deno.test("a light is as bright in every direction, and the night round it is whole", () => {
  const lights = [{ cell: 84, radius: 4.5 }];
  const scene = sceneOfStill({ width: 13, height: 13, map: Array(169).fill(0), lights });
  const canvas = paint(cellsDrawing(scene, THEME), 13, 13, SIDE, THEME.empty);
  const ring = (radius: number) =>
    Array.from({ length: 24 }, (_, at) => {
      const [x, y] = polar(10 * radius, at / 24);
      return colourAt(canvas, SIDE, 6.5 + x / 10, 6.5 + y / 10);
    });
  for (const radius of [3, 4]) {
    for (const colour of ring(radius)) assert.ok(distance(colour, ring(radius)[0]) < 32, colour);
  }
  assert.deepEqual([...new Set(ring(4.9))], [THEME.night]);
});
