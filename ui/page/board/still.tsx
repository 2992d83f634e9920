/** Pictures that stand still: a board for a card, and a snake for a lobby. */
import type { JSX } from "preact";
import type { SnakeLook } from "../../../engine/store/looks.ts";
import { stillOfText } from "../../art/cards.ts";
import { CELL, type Drawing } from "../../art/drawing.ts";
import type { StillPicture } from "../../art/still.ts";
import type { Skin } from "../../art/themes/theme.ts";
import { type Theme, themeFor } from "../../art/themes/themes.ts";
import {
  cellsDrawing,
  figuresDrawing,
  sceneOfStill,
  stillDrawing,
} from "../../model/scene/still.ts";
import { Art } from "./art.tsx";

interface StillProps {
  picture: StillPicture;
  theme: Theme;
  /** Whether it fills its box and is cut off, instead of fitting into it. */
  crop?: boolean;
  class?: string;
}

/** It is drawn again only when the picture or the theme is another object. */
export function Still({ picture, theme, crop, class: name = "" }: StillProps): JSX.Element {
  return (
    <Art
      class={`still ${name}`}
      box={`0 0 ${picture.width * CELL} ${picture.height * CELL}`}
      crop={crop}
      draw={() => [
        ...stillDrawing(sceneOfStill(picture), theme, picture.mural),
        ...picture.over?.(theme) ?? [],
      ]}
      inputs={[picture, theme]}
    />
  );
}

const POSE = stillOfText(">>v... ..>>A. ......");

/** A short snake with no floor under it: in a game's skin, or else in a look at a theme's place. */
export function SnakePreview(
  { look = {}, place = 0, skin }: { look?: SnakeLook; place?: number; skin?: Skin },
): JSX.Element {
  const draw = (): Drawing => {
    const scene = sceneOfStill(POSE);
    const own = themeFor("mode", "classic", { looks: [...Array(place), look] });
    const theme = { ...own, sprigs: [], snakes: [skin ?? own.snakes[place]] };
    return [...cellsDrawing(scene, theme), ...figuresDrawing(scene, theme, 1)];
  };
  return (
    <Art class="still" box="0 0 550 215" draw={draw} inputs={[JSON.stringify(look), place, skin]} />
  );
}
