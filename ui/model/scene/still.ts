import {
  BODY,
  type Cell,
  EMPTY,
  HEAD,
  type Heading,
  HEADINGS,
  isChecked,
  neighbour,
  opposite,
  RIGHT,
} from "../../../engine/grid/cells.ts";
import { packSegments } from "../../../engine/grid/view.ts";
import { box, CELL, type Drawing, fill, place, type Sprite } from "../../art/drawing.ts";
import { centreOf } from "../../art/snake/figure.ts";
import { figureSprites } from "../../art/snake/sprites.ts";
import type { StillPicture } from "../../art/still.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { EXIT_GLOW, HOLE, MINE_REACH } from "../../art/things/items.ts";
import { cellDrawing } from "../../art/things/things.ts";
import { Scene } from "./scene.ts";
import type { SnakePose } from "./snakes.ts";

export function sceneOfStill(picture: StillPicture): Scene {
  const { width, height, map, snakes = [], twin, warps = [], items = [], lights = null } = picture;
  const cells = Array.from(map).flatMap((content, cell) => {
    return [cell, content === HEAD || content === BODY ? EMPTY : content, 0];
  });
  const scene = new Scene();
  scene.apply({
    width,
    height,
    tick: 0,
    whole: true,
    cells,
    warps,
    items,
    lights,
    events: [],
    snakes: snakes.map((body, id) => poseOf(picture, body, id)),
    twins: twin ? [poseOf(picture, twin, 0)] : [],
  });
  return scene;
}

/** A whole board as one drawing, with its upper left corner at the origin. */
export function stillDrawing(scene: Scene, theme: Theme, mural: Drawing = []): Drawing {
  const { width, height } = scene;
  const cells = [...Array(width * height).keys()];
  const checks = cells.filter((cell) => isChecked(scene, cell))
    .map((cell) => box(cell % width * CELL, Math.floor(cell / width) * CELL, CELL, CELL));
  return [
    fill(box(0, 0, width * CELL, height * CELL), theme.empty),
    fill(checks.join(""), theme.checker),
    ...mural,
    ...cellsDrawing(scene, theme),
    ...figuresDrawing(scene, theme, 1),
  ];
}

/** What is in the cells, without the floor's colour. */
export function cellsDrawing(scene: Scene, theme: Theme): Drawing {
  const parts = [...Array(scene.width * scene.height).keys()].flatMap((cell) => {
    const looks = scene.layers(cell);
    const isExact = looks.some(({ kind }) => kind === "body" || kind === "dark");
    // A patch is drawn a little too large, and its layers in step, or seams would show in it.
    const scale = theme.lines ? 0.95 : isExact ? 1 : 1.03;
    const shapes = place(cellDrawing(looks, theme), { ...centreOf(scene, cell), scale });
    return shapes.map((shape, layer) => ({ shape, layer: isExact ? 99 : layer }));
  });
  return parts.sort((a, b) => a.layer - b.layer).map(({ shape }) => shape);
}

/**
 * What lies over the cells at a `time` between the tick before, 0, and the scene's own, 1.
 * `foodScale` is how large the painter draws food that lies still.
 */
export function spritesOf(scene: Scene, theme: Theme, time: number, foodScale = 1): Sprite[] {
  if (theme.style !== "tubes") return [];
  return [
    ...scene.mines.map((cell) => ({ drawing: MINE_REACH, ...centreOf(scene, cell) })),
    ...scene.openExits.map((cell) => ({ drawing: EXIT_GLOW, ...centreOf(scene, cell) })),
    ...holesOf(scene).map((cell) => ({ drawing: HOLE, ...centreOf(scene, cell) })),
    ...slidingSprites(scene, theme, time, foodScale),
    ...scene.figures.flatMap((figure) => figureSprites(figure, scene, theme, time)),
  ];
}

function slidingSprites(scene: Scene, theme: Theme, time: number, foodScale: number): Sprite[] {
  return [...scene.slides.origins].map(([cell, origin]) => {
    const looks = scene.layers(cell).filter(({ kind, isMoving }) =>
      isMoving && kind !== "head" && kind !== "body"
    );
    const from = centreOf(scene, origin);
    const to = centreOf(scene, cell);
    return {
      drawing: cellDrawing(looks.map((look) => ({ ...look, isMoving: false })), theme),
      x: from.x + (to.x - from.x) * time,
      y: from.y + (to.y - from.y) * time,
      scale: looks.some(({ kind }) => kind === "food") ? foodScale : 1,
    };
  });
}

/** The cells that bodies vanish into and come out of, but for the warps. */
function holesOf(scene: Scene): Cell[] {
  const ends = scene.figures.flatMap(({ links }) => links).flatMap((link) => [
    ...link.warpsOut ? [neighbour(scene, link.cell, link.onward)] : [],
    ...link.warpsIn ? [neighbour(scene, link.cell, opposite(link.heading))] : [],
  ]);
  return ends.filter((cell) => scene.look(cell).kind === "empty");
}

/** The same as one drawing. */
export function figuresDrawing(scene: Scene, theme: Theme, time: number): Drawing {
  return spritesOf(scene, theme, time).flatMap((sprite) => place(sprite.drawing, sprite));
}

function poseOf(picture: StillPicture, cells: readonly Cell[], id: number): SnakePose {
  const stepInto = (index: number): Heading | undefined =>
    HEADINGS.find((heading) => neighbour(picture, cells[index + 1], heading) === cells[index]);
  const segments = cells.map((cell, index) => ({
    cell,
    index,
    heading: stepInto(index) ?? stepInto(index - 1) ?? stepInto(index + 1) ?? RIGHT,
    gap: picture.gaps?.includes(cell) ?? false,
  }));
  const heading = cells.length > 1 ? segments[0].heading : null;
  const body = packSegments(picture, segments);
  return { id, heading, body, size: cells.length, death: null, wreck: null };
}
