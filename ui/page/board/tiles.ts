import { type Cell, HEADING_LETTERS, pointOf } from "../../../engine/grid/cells.ts";
import { ITEM_LAYERS } from "../../../engine/grid/items.ts";
import { CELL, type Drawing, HALF } from "../../art/drawing.ts";
import type { Look } from "../../art/look.ts";
import { SQUARES } from "../../art/themes/squares.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { cellDrawing } from "../../art/things/things.ts";
import type { Scene } from "../../model/scene/scene.ts";
import { createSvg, drawInto } from "./svg.ts";

export const CELL_BOX = `${-HALF} ${-HALF} ${CELL} ${CELL}`;
/** What lies loose on the floor is drawn a little larger than its cell. */
export const LOOSE_SCALE = 1.24;

/** Moving lights make new pictures without end. When there are so many, all are forgotten. */
const MAX_PICTURES = 4000;

interface Picture {
  readonly drawing: Drawing;
  readonly isLoose: boolean;
}

/** Gives the div of each cell its class and its picture. */
export class Tiles {
  /** Each picture is worked out once. Null stands for a bare cell. */
  readonly #made = new Map<string, Picture | null>();
  readonly #shown: (Picture | null)[] = [];
  /** Elements are used again. Discarded ones would hold their memory until the next collection. */
  readonly #spare: Element[] = [];
  readonly #rows: HTMLElement[];
  #inSight = { from: 0, to: 0 };

  /** Nothing is painted before `showRows`. */
  constructor(
    private readonly grid: HTMLElement,
    private readonly scene: Scene,
    private readonly theme: Theme,
  ) {
    this.#rows = [...grid.querySelectorAll<HTMLElement>(".row")];
  }

  /** The other rows are neither laid out nor painted, since a large board has thousands of cells. */
  showRows(from: number, to: number): void {
    const before = this.#inSight;
    if (from === before.from && to === before.to) return;
    this.#inSight = { from, to };
    this.grid.style.paddingTop = `calc(${from} * var(--cell))`;
    const { width } = this.scene;
    for (const [y, row] of this.#rows.entries()) {
      row.hidden = y < from || y >= to;
      const isNew = !row.hidden && (y < before.from || y >= before.to);
      if (isNew) this.paint(Array.from({ length: width }, (_, x) => y * width + x));
    }
  }

  paint(changed: Iterable<Cell>): void {
    for (const cell of changed) {
      const [x, y] = pointOf(this.scene, cell);
      if (y < this.#inSight.from || y >= this.#inSight.to) continue;
      const element = this.#rows[y].children[x];
      const look = this.scene.look(cell);
      const name = classOf(look);
      const isNew = element.className !== name;
      if (isNew) element.className = name;
      const picture = this.#isStyled(look) ? null : this.#pictureOf(this.scene.layers(cell));
      if (picture !== this.#shown[cell]) this.#show(element, picture, isNew);
      this.#shown[cell] = picture;
    }
  }

  /** Food that has slid into its cell is not `isNew`, and does not sprout there. */
  #show(cell: Element, picture: Picture | null, isNew: boolean): void {
    const old = cell.firstElementChild;
    if (!picture) return void (old && this.#spare.push(cell.removeChild(old)));
    const svg = old ?? this.#spare.pop() ?? createSvg(CELL_BOX);
    drawInto(svg, picture.drawing);
    svg.classList.toggle("loose", picture.isLoose);
    svg.classList.toggle("new", isNew);
    if (!old) cell.append(svg);
  }

  /** Whether the style sheet draws it by its class alone. */
  #isStyled({ kind, hit, isGap }: Look): boolean {
    const isSquare = hit || (kind in SQUARES && !isGap);
    // Round light reaches a little into the cells that it leaves hidden.
    if (kind === "dark") return this.theme.style !== "tubes";
    return this.theme.style === "squares" && Boolean(isSquare);
  }

  #pictureOf(looks: readonly Look[]): Picture | null {
    const still = this.theme.style === "tubes" ? looks.filter(({ isMoving }) => !isMoving) : looks;
    // The style sheet paints the night.
    if (still.every(({ kind, lamps }) => kind === "dark" && !lamps)) return null;
    const key = JSON.stringify(still);
    if (!this.#made.has(key)) {
      if (this.#made.size >= MAX_PICTURES) this.#made.clear();
      const drawing = cellDrawing(still, this.theme);
      this.#made.set(key, drawing.length > 0 ? { drawing, isLoose: still.every(isLoose) } : null);
    }
    return this.#made.get(key)!;
  }
}

function isLoose({ kind, item }: Look): boolean {
  const layer = item && ITEM_LAYERS[item];
  return kind === "food" || kind === "warp" || layer === "pickup" || layer === "food";
}

export function classOf({ kind, owner = 0, heading, dead, hit, item, isGap }: Look): string {
  let name = `cell ${isGap ? "gap" : kind}`;
  if (kind === "head" || kind === "body") name += ` snake${owner}`;
  if (kind === "head") name += ` ${heading == null ? "still" : HEADING_LETTERS[heading]}`;
  if (item) name += ` item-${item}`;
  if (dead) name += " dead";
  return hit ? `${name} hit` : name;
}
