import type { JSX } from "preact";
import type { Size } from "../../../engine/grid/cells.ts";
import { CELL } from "../../art/drawing.ts";
import { muralOf } from "../../art/signs/murals.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { Art } from "./art.tsx";

/** A showpiece's large drawing. It fills its positioned parent. */
export function Mural({ theme, board }: { theme: Theme; board: Size }): JSX.Element | null {
  const mural = muralOf(theme);
  if (!mural) return null;
  return (
    <Art
      class={mural.glows ? "mural glowing" : "mural"}
      box={`0 0 ${board.width * CELL} ${board.height * CELL}`}
      draw={() => mural.drawing}
      inputs={[mural]}
    />
  );
}
