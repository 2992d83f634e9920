import { type Cell, pointOf } from "../../engine/grid/cells.ts";
import type { ArenaView } from "../../engine/match/arena_view.ts";
import type { GridView } from "../../engine/match/grid_view.ts";
import type { View } from "../../engine/match/world.ts";

/** The places that popup.css knows, the nicest first. `side`, over the panel, hides no board. */
const PLACES = ["bottom", "top", "bottom left", "bottom right", "top left", "top right", "side"];

/** Moves a popup to the first place where it hides no crash and no person's head. */
export function placePopup(popup: HTMLElement, view: View, players: number): void {
  const sights = view.kind === "grid" ? gridSights(view, players) : [arenaSight(view)];
  for (const place of PLACES) {
    popup.dataset.place = place;
    const box = popup.getBoundingClientRect();
    if (!sights.some((sight) => overlap(box, sight))) return;
  }
}

/** The cells that must stay in view, each with its neighbours. */
function gridSights(view: GridView, players: number): DOMRect[] {
  const board = document.querySelector(".board")!.getBoundingClientRect();
  const side = board.width / view.width;
  const cells = view.snakes.flatMap(({ head, death, wreck }, id): Cell[] => {
    const matters = id < players || players === 0 || view.rounds !== null;
    if (wreck && matters) return [wreck.hit, head];
    return id < players && !death ? [head] : [];
  });
  return cells.map((cell) => {
    const [x, y] = pointOf(view, cell);
    return new DOMRect(board.x + (x - 1) * side, board.y + (y - 1) * side, 3 * side, 3 * side);
  });
}

/** A band across the stage, at the height of the player's head. */
function arenaSight({ focusY }: ArenaView): DOMRect {
  const { x, y, width, height } = document.querySelector(".stage")!.getBoundingClientRect();
  return new DOMRect(x, y + (focusY - 0.04) * height, width, 0.08 * height);
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
