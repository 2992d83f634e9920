import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Cell, HEADING_LETTERS, pointOf, type Size } from "../../engine/grid/cells.ts";
import type { Look, Scene } from "../scene.ts";

interface Props {
  scene: Scene;
  /** Calls back with the cells that changed, until the result is called. */
  listen: (listener: (changed: Iterable<Cell>) => void) => () => void;
  label: string;
  children?: ComponentChildren;
}

/** The grid of div cells. They are made once for a size; after that only their classes change. */
export function Board({ scene, listen, label, children }: Props): JSX.Element {
  const { width, height } = scene;
  const holder = useRef<HTMLDivElement>(null);
  const rows = useMemo(
    () =>
      Array.from(
        { length: height },
        (_, y) => (
          <div class="row" key={y}>{Array.from({ length: width }, (_, x) => <div key={x} />)}</div>
        ),
      ),
    [width, height],
  );

  useLayoutEffect(() => {
    const cells = holder.current!.querySelectorAll(".row > div");
    const paint = (changed: Iterable<Cell>): void => {
      if (scene.width !== width || scene.height !== height) return;
      for (const cell of changed) {
        const name = classOf(scene.look(cell));
        if (cells[cell].className !== name) cells[cell].className = name;
      }
    };
    paint(cells.keys());
    return listen(paint);
  }, [scene, rows]);

  return (
    <div class="board" style={{ "--columns": width, "--rows": height }}>
      <div class="cells" ref={holder} role="img" aria-label={label}>{rows}</div>
      {children}
    </div>
  );
}

/** Something drawn over one cell of the board. */
export function Marker(props: { size: Size; cell: Cell; class: string }): JSX.Element {
  const [x, y] = pointOf(props.size, props.cell);
  return <div class={`marker ${props.class}`} style={{ "--x": x, "--y": y }} />;
}

function classOf({ kind, owner, heading, dead, hit }: Look): string {
  let name = `cell ${kind}`;
  if (kind === "head" || kind === "body") name += ` snake${owner}`;
  if (kind === "head") name += ` ${heading == null ? "still" : HEADING_LETTERS[heading]}`;
  if (dead) name += " dead";
  return hit ? `${name} hit` : name;
}
