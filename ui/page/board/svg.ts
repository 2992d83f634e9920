/** Turns drawings into SVG. */
import type { Drawing, Placement, Shape, Sprite } from "../../art/drawing.ts";

const BLANK: Shape = { path: "", colour: "none" };
const UNSET: Shape = { path: "", colour: "" };
const SVG = "http://www.w3.org/2000/svg";

/** What each path and each group shows, so that only what differs is set again. */
const shown = new WeakMap<Element, Shape>();
const placed = new WeakMap<Element, Sprite>();

export function createSvg(viewBox: string): SVGSVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", "art");
  return svg;
}

/** Makes an element's children show a drawing. A path that stays the same is not painted again. */
export function drawInto(parent: Element, drawing: Drawing): void {
  let path = parent.firstElementChild;
  for (const shape of drawing) {
    path ??= parent.appendChild(document.createElementNS(SVG, "path"));
    update(path, shape);
    path = path.nextElementSibling;
  }
  // Paths that are left over are emptied, since the next drawing may need them.
  for (; path; path = path.nextElementSibling) update(path, BLANK);
}

/** Makes an element's children show sprites, each as a group. */
export function moveSprites(parent: Element, sprites: readonly Sprite[]): void {
  let group = parent.firstElementChild;
  for (const sprite of sprites) {
    group ??= parent.appendChild(document.createElementNS(SVG, "g"));
    const old = placed.get(group);
    if (old?.drawing !== sprite.drawing) drawInto(group, sprite.drawing);
    if (!old || !isSamePlace(old, sprite)) {
      const { x = 0, y = 0, turn = 0, scale = 1 } = sprite;
      group.setAttribute("transform", `translate(${x} ${y})rotate(${360 * turn})scale(${scale})`);
    }
    placed.set(group, sprite);
    group = group.nextElementSibling;
  }
  for (; group; group = group.nextElementSibling) {
    drawInto(group, []);
    placed.delete(group);
  }
}

function isSamePlace(a: Placement, b: Placement): boolean {
  return a.x === b.x && a.y === b.y && a.turn === b.turn && a.scale === b.scale;
}

/** Each attribute that is set costs time and memory, so only what differs is set. */
function update(path: Element, shape: Shape): void {
  const old = shown.get(path) ?? UNSET;
  if (old === shape) return;
  shown.set(path, shape);
  const { colour, width, opacity, transform } = shape;
  const set = (name: string, value: string | number | undefined): void =>
    value === undefined ? path.removeAttribute(name) : path.setAttribute(name, `${value}`);
  if (shape.path !== old.path) set("d", shape.path);
  if (colour !== old.colour || width !== old.width) {
    set("fill", width ? "none" : colour);
    set("stroke", width ? colour : undefined);
    set("stroke-width", width);
  }
  if (opacity !== old.opacity || width !== old.width) {
    // Plain `opacity` would make the browser paint a path into a buffer of its own.
    set("fill-opacity", width ? undefined : opacity);
    set("stroke-opacity", width ? opacity : undefined);
  }
  if (transform !== old.transform) set("transform", transform && `matrix(${transform})`);
}
