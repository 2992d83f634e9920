import { type Cell, HEADING_LETTERS } from "../../../engine/grid/cells.ts";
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

  constructor(
    private readonly cells: ArrayLike<HTMLElement>,
    private readonly scene: Scene,
    private readonly theme: Theme,
  ) {}

  paint(changed: Iterable<Cell>): void {
    for (const cell of changed) {
      const element = this.cells[cell];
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
  #show(cell: HTMLElement, picture: Picture | null, isNew: boolean): void {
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
