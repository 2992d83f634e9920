import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drawing } from "../../art/drawing.ts";
import type { Look } from "../../art/look.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { sampleDrawing } from "../../art/things/things.ts";
import { drawInto } from "./svg.ts";
import { CELL_BOX } from "./tiles.ts";

interface Props {
  class: string;
  /** The part of the drawing that is shown, as an SVG's `viewBox`. */
  box: string;
  draw(): Drawing;
  /** It is drawn again when one of these changes. */
  inputs: readonly unknown[];
}

/** A drawing as an element. */
export function Art({ class: name, box, draw, inputs }: Props): JSX.Element {
  const group = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => drawInto(group.current!, draw()), inputs);
  const [x, y, width, height] = box.split(" ");
  return (
    <svg
      class={`art ${name}`}
      viewBox={box}
      aria-hidden="true"
    >
      {/* The inner element cuts off what reaches over the edge. */}
      <svg ref={group} x={x} y={y} width={width} height={height} viewBox={box} />
    </svg>
  );
}

/** One thing, as it looks on the board, for a legend. */
export function Swatch({ look, theme }: { look: Look; theme: Theme }): JSX.Element {
  const draw = (): Drawing => sampleDrawing(look, theme);
  return <Art class="swatch" box={CELL_BOX} draw={draw} inputs={[JSON.stringify(look), theme]} />;
}
