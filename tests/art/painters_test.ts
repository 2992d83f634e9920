import assert from "node:assert/strict";
import { createGrid } from "../../engine/grid/placing/starts.ts";
import { GridViewer } from "../../engine/grid/viewer.ts";
import { createRandom } from "../../engine/random.ts";
import { themeFor } from "../../ui/art/themes/themes.ts";
import { Camera } from "../../ui/gif/camera.ts";
import { Scene } from "../../ui/model/scene/scene.ts";
import { classOf } from "../../ui/page/board/tiles.ts";
import { Brush } from "../../ui/terminal/draw/brush.ts";
import { boardOf, PLAIN, play } from "../grid/pictures.ts";
import { boulder } from "../grid/toy_twist.ts";
import { framesOf } from "./pixels.ts";

Deno.test("the wall of a twist that no painter knows is drawn by page, terminal and GIF", () => {
  const board = boardOf(["........", ".A......", "........", "........"], "R");
  const grid = createGrid(board, { ...PLAIN, twists: [boulder] }, createRandom(1));
  const fallen = 13;
  const theme = themeFor("retro", "classic");
  const viewer = new GridViewer({ grid, rounds: null });
  const first = viewer.view(true);
  const scene = new Scene();
  const camera = new Camera(first, theme, 0);
  scene.apply(first);
  camera.take(first, [0]);
  camera.shoot(1, 100);
  assert.equal(scene.look(fallen).kind, "empty");

  play(grid, "..");
  const view = viewer.view(false);
  assert.ok(scene.apply(view).has(fallen));
  assert.equal(classOf(scene.look(fallen)), "cell wall");
  assert.equal(new Brush(theme, "none", "wide", true).cell(scene.look(fallen)).text, "##");

  camera.take(view, [0]);
  camera.shoot(1, 100);
  const { colour, width } = [...framesOf(camera.film.finish())][1];
  const cell = width / grid.width;
  assert.equal(colour(5.5 * cell, 2.5 * cell), theme.wall);
});
