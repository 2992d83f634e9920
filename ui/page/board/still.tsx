/** Pictures that stand still: a board for a card, and a snake for a lobby. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SnakeLook } from "../../../engine/store/looks.ts";
import { stillOfText } from "../../art/cards.ts";
import { box, CELL, type Drawing } from "../../art/drawing.ts";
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
import { freshPen, paintDrawing } from "./canvas.ts";

interface StillProps {
  picture: StillPicture;
  theme: Theme;
  /** Whether it fills its box and is cut off, instead of fitting into it. */
  crop?: boolean;
}

/** The editor's board can fill a large screen. */
const MOST_PIXELS = 4096;

/** It is painted again only when its box changes size, or the picture or the theme is another object. */
export function Still({ picture, theme, crop }: StillProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => paint(ref.current!, { picture, theme, crop }));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [picture, theme, crop]);
  const style = { "--shape": picture.width / picture.height };
  return <canvas ref={ref} class="art still" style={style} aria-hidden="true" />;
}

function paint(canvas: HTMLCanvasElement, { picture, theme, crop }: StillProps): void {
  const { clientWidth, clientHeight } = canvas;
  if (clientWidth === 0 || clientHeight === 0) return;
  const [width, height] = [picture.width * CELL, picture.height * CELL];
  const scale = (crop ? Math.max : Math.min)(clientWidth / width, clientHeight / height);
  const pen = freshPen(canvas, MOST_PIXELS);
  pen.transform(scale, 0, 0, scale, clientWidth / 2, clientHeight / 2);
  pen.translate(-width / 2, -height / 2);
  pen.clip(new Path2D(box(0, 0, width, height)));
  paintDrawing(pen, stillDrawing(sceneOfStill(picture), theme, picture.mural));
  paintDrawing(pen, picture.over?.(theme) ?? []);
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
