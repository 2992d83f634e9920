import { type Cell, FOOD, pointOf } from "../../../engine/grid/cells.ts";
import { NEIGHBOURS } from "../../art/look.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { artOf } from "../../art/things/things.ts";
import { soleSnakeOf } from "../../model/seats.ts";
import type { Link } from "../link.ts";
import type { Tiles } from "./tiles.ts";

/** On the minimap: the pixels of a cell, and the radius of a head or food as a share of its side. */
const MAP_CELL = 2;
const DOT_SHARE = 1 / 45;
/** Rows come into the page and leave it so many at a time, since each change costs a layout. */
const ROWS_AT_ONCE = 4;

/** Keeps a head in the middle of the viewport, and shows the whole board on a minimap. */
export class Camera {
  readonly #minimap = document.createElement("div");
  readonly #ground = document.createElement("canvas");
  readonly #dots = document.createElement("canvas");
  readonly #outline = document.createElement("div");
  /** The colours of what is too small to be seen as one cell of the minimap. */
  readonly #landmarks = new Map<Cell, string>();
  readonly #observer = new ResizeObserver(() => this.#measure());
  /** In pixels. */
  #room = { width: 0, height: 0, cell: 0 };
  /** In cells. It stays where it is while there is no head to follow. */
  #focus = { x: 0, y: 0 };

  constructor(
    private board: HTMLElement,
    private tiles: Tiles,
    private link: Link,
    private theme: Theme,
  ) {
    const { width, height } = link.scene;
    for (const canvas of [this.#ground, this.#dots]) {
      canvas.width = width * MAP_CELL;
      canvas.height = height * MAP_CELL;
    }
    this.#minimap.className = "minimap";
    this.#minimap.append(this.#ground, this.#dots, this.#outline);
    board.after(this.#minimap);
    this.#observer.observe(board.parentElement!);
    this.updateMap(Array(width * height).keys());
    this.#measure();
  }

  /** `time` is how far the head has glided into its cell. */
  follow(time: number): void {
    const { scene, status } = this.link;
    const { width, height, cell } = this.#room;
    // Under the editor the board is hidden, and has no size.
    if (cell === 0) return;
    const own = soleSnakeOf(status);
    const figures = scene.figures.filter(({ links, isTwin }) => links[0].index === 0 && !isTwin);
    const figure = figures.find(({ owner, dead }) => own === null ? !dead : owner === own);
    if (figure) {
      const [head] = figure.links;
      const [x, y] = pointOf(scene, head.cell);
      const [aheadX, aheadY] = NEIGHBOURS[head.heading];
      const behind = figure.headMoved ? 1 - time : 0;
      this.#focus = { x: x + 0.5 - aheadX * behind, y: y + 0.5 - aheadY * behind };
    }
    const left = offsetOf(this.#focus.x * cell, scene.width * cell, width);
    const top = offsetOf(this.#focus.y * cell, scene.height * cell, height);
    this.board.style.translate = `${-left}px ${-top}px`;
    const band = ROWS_AT_ONCE * cell;
    this.tiles.showRows(
      ROWS_AT_ONCE * Math.max(0, Math.floor((top - cell) / band)),
      ROWS_AT_ONCE * Math.ceil((top + height + cell) / band),
    );
    const share = (pixels: number, cells: number): string =>
      `${Math.max(0, 100 * pixels / (cells * cell))}%`;
    this.#outline.style.inset = [
      share(top, scene.height),
      share(scene.width * cell - left - width, scene.width),
      share(scene.height * cell - top - height, scene.height),
      share(left, scene.width),
    ].join(" ");
    // The minimap keeps out of the corner that the head is in.
    const isBelow = this.#focus.y * cell - top > 0.6 * height;
    this.#minimap.classList.toggle("above", isBelow && this.#focus.x * cell - left > 0.6 * width);
  }

  updateMap(changed: Iterable<Cell>): void {
    const { scene } = this.link;
    const ground = this.#ground.getContext("2d")!;
    for (const cell of changed) {
      const look = scene.look(cell);
      const { colour } = artOf(look, this.theme);
      const [x, y] = pointOf(scene, cell);
      ground.fillStyle = colour;
      ground.fillRect(x * MAP_CELL, y * MAP_CELL, MAP_CELL, MAP_CELL);
      const isFood = scene.map[cell] === FOOD &&
        scene.layers(cell).some(({ kind }) => kind === "food");
      if (isFood || look.kind === "head" || look.item === "exit") this.#landmarks.set(cell, colour);
      else this.#landmarks.delete(cell);
    }
    const dots = this.#dots.getContext("2d")!;
    dots.clearRect(0, 0, this.#dots.width, this.#dots.height);
    dots.strokeStyle = this.theme.trace;
    for (const [cell, colour] of this.#landmarks) {
      const [x, y] = pointOf(scene, cell);
      const radius = Math.max(1, DOT_SHARE * Math.max(scene.width, scene.height)) * MAP_CELL;
      dots.fillStyle = colour;
      dots.beginPath();
      dots.arc((x + 0.5) * MAP_CELL, (y + 0.5) * MAP_CELL, radius, 0, 2 * Math.PI);
      dots.fill();
      dots.stroke();
    }
  }

  remove(): void {
    this.#observer.disconnect();
    this.#minimap.remove();
    this.board.style.translate = "";
  }

  #measure(): void {
    const { width, height } = this.board.parentElement!.getBoundingClientRect();
    const cell = this.board.getBoundingClientRect().width / this.link.scene.width;
    this.#room = { width, height, cell };
    this.follow(1);
  }
}

/** Along one side: how far the board is pushed out of the room. One that fits lies in the middle. */
function offsetOf(focus: number, board: number, room: number): number {
  const spare = board - room;
  const offset = spare < 0 ? spare / 2 : Math.max(0, Math.min(spare, focus - room / 2));
  return Math.round(offset * devicePixelRatio) / devicePixelRatio;
}
