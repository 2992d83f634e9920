import type { JSX, RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { pointOf } from "../../../engine/grid/cells.ts";
import { type LevelMap, roughBoard } from "../../../engine/levels/formats/level_map.ts";
import type { Note } from "../../../engine/levels/review.ts";
import { stillOfBoard } from "../../art/still.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { Still } from "../board/still.tsx";
import { isPainted, LevelPicture, outline } from "../levels/level_picture.tsx";
import type { Workbench } from "./workbench.ts";

interface Props {
  bench: Workbench;
  levelMap: LevelMap;
  notes: readonly Note[];
  theme: Theme;
  label: string;
  holder: RefObject<HTMLDivElement | null>;
  onChange(): void;
}

/** The level being drawn, with its faults marked. The left button uses the tool; the right erases. */
export function DrawingBoard(props: Props): JSX.Element {
  const { bench, levelMap, notes, holder, onChange } = props;
  const { width, height } = levelMap;
  const [x, y] = pointOf(levelMap, bench.cursor);
  const still = useMemo(
    () => isPainted(levelMap) && stillOfBoard({ ...roughBoard(levelMap), warps: [] }, 0),
    [levelMap],
  );

  /** Moves the cursor to the pointer, unless that idles beside the board. Says if it did. */
  const follow = ({ clientX, clientY }: PointerEvent): boolean => {
    const box = holder.current!.querySelector(".level-floor")!.getBoundingClientRect();
    const column = Math.floor((clientX - box.left) / box.width * width);
    const row = Math.floor((clientY - box.top) / box.height * height);
    const follows = bench.stroke || (column >= 0 && row >= 0 && column < width && row < height);
    if (follows) bench.moveTo(column, row);
    return Boolean(follows);
  };
  const end = (): void => {
    bench.endStroke();
    onChange();
  };

  const lines = [
    ...Array.from({ length: width + 1 }, (_, at) => `M${at} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, at) => `M0 ${at}h${width}`),
  ];
  return (
    <div
      class="drawing-board"
      ref={holder}
      role="application"
      tabIndex={0}
      aria-label={props.label}
      aria-describedby="editor-hint"
      onPointerDown={(event) => {
        // A size that is being typed takes effect now, before the stroke and not in the midst of it.
        event.currentTarget.focus();
        if (event.button === 1 || !follow(event)) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        if (!bench.stroke) bench.beginStroke(event.button === 2 ? "erase" : bench.tool);
        onChange();
      }}
      onPointerMove={(event) => {
        const { cursor } = bench;
        if (follow(event) && bench.cursor !== cursor) onChange();
      }}
      onPointerUp={end}
      onPointerCancel={end}
      onContextMenu={(event) => event.preventDefault()}
    >
      {still && <Still picture={still} theme={props.theme} />}
      <LevelPicture levelMap={levelMap}>
        <path class="cell-lines" d={lines.join("")} />
        {notes.map(({ kind, fatal, cells }) => (
          <path key={kind} class={`noted ${fatal ? "fatal" : kind}`} d={outline(levelMap, cells)} />
        ))}
        {bench.mirror.across && <path class="mirror-line" d={`M${width / 2} 0v${height}`} />}
        {bench.mirror.down && <path class="mirror-line" d={`M0 ${height / 2}h${width}`} />}
        <rect class="cursor halo" x={x} y={y} width="1" height="1" />
        <rect class="cursor" x={x} y={y} width="1" height="1" />
      </LevelPicture>
    </div>
  );
}
