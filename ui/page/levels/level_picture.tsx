import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Cell, pointOf, type Size } from "../../../engine/grid/cells.ts";
import { parseLevel, parseSketch } from "../../../engine/levels/formats/level_file.ts";
import {
  cellsByMark,
  EXIT_MARK,
  FOOD_MARK,
  isStart,
  type LevelMap,
  START_MARKS,
  WALL_MARK,
  WARP_MARKS,
  warpLetter,
} from "../../../engine/levels/formats/level_map.ts";
import { muralOf } from "../../art/signs/murals.ts";
import { stillOfBoard } from "../../art/still.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { Still } from "../board/still.tsx";
import { addStyles } from "../styles.ts";
import styles from "./level_picture.css" with { type: "text" };

addStyles(styles);

/** The golden angle: however many warps there are, neighbours in the alphabet differ in hue. */
const HUE_STEP = 137.5;

/** A level with more cells is shown as a plan alone: its art would be too small, and slow to draw. */
export function isPainted({ marks }: LevelMap): boolean {
  return marks.length <= 1000;
}

/** A level's plan, drawn to fit its box, one unit a cell. `children` go between its walls and its marks. */
export function LevelPicture(
  { levelMap, children }: { levelMap: LevelMap; children?: ComponentChildren },
): JSX.Element {
  const { width, height, marks } = levelMap;
  const walls = useMemo(
    () => outline(levelMap, [...marks.keys()].filter((cell) => marks[cell] === WALL_MARK)),
    [levelMap],
  );
  const tokens = useMemo(
    () =>
      [...cellsByMark(levelMap)].flatMap(([mark, cells]) =>
        cells.map((cell) => {
          const [x, y] = pointOf(levelMap, cell);
          return (
            <g key={cell} transform={`translate(${x + 0.5} ${y + 0.5})`}>
              <Token mark={mark} />
            </g>
          );
        })
      ),
    [levelMap],
  );
  return (
    <svg class="level-picture" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="level-floor" width={width} height={height} />
      <path class="level-walls" d={walls} />
      {children}
      {tokens}
    </svg>
  );
}

/** A mark, around the origin. An entrance is round and its landing is a diamond. */
function Token({ mark }: { mark: string }): JSX.Element {
  if (isStart(mark)) {
    const turn = `rotate(${START_MARKS.indexOf(mark) * 90})`;
    return <path class="level-start" d="M0 -.48L.45 .45L0 .22L-.45 .45z" transform={turn} />;
  }
  if (mark === FOOD_MARK) return <circle class="level-food" r="0.34" />;
  if (mark === EXIT_MARK) {
    return <path class="level-exit" d="M-.38 .45V-.05a.38 .38 0 0 1 .76 0V.45z" />;
  }
  const letter = warpLetter(mark);
  const fill = letter ? `hsl(${275 + WARP_MARKS.indexOf(letter) * HUE_STEP} 80% 32%)` : "#222";
  return (
    <g class="level-warp">
      {letter && letter !== mark
        ? <path d="M0 -.56L.56 0L0 .56L-.56 0z" fill={fill} />
        : <circle r="0.48" fill={fill} />}
      <text transform="scale(.05)" y="4.5">{letter ?? mark}</text>
    </g>
  );
}

/** An SVG path that covers cells, which are in reading order: one rectangle for each run. */
export function outline(size: Size, cells: readonly Cell[]): string {
  let path = "";
  for (let at = 0, run = 1; at < cells.length; at += run) {
    const [x, y] = pointOf(size, cells[at]);
    for (run = 1; x + run < size.width && cells[at + run] === cells[at] + run;) run++;
    path += `M${x} ${y}h${run}v1h${-run}z`;
  }
  return path;
}

/** A picture of the level in a text. */
export function LevelStill({ level, theme }: { level: string; theme: Theme }): JSX.Element {
  const still = useMemo(() => {
    const { levelMap } = parseSketch(level);
    return !isPainted(levelMap) ? <LevelPicture levelMap={levelMap} /> : (
      <Still
        picture={{ ...stillOfBoard(parseLevel(level).board), mural: muralOf(theme)?.drawing }}
        theme={theme}
      />
    );
  }, [level, theme]);
  return <span class="level-still">{still}</span>;
}

/** A level to pick. With neither `text` nor `fault`, it is still being read. */
export interface Card {
  readonly name: string;
  /** The file that it is in, which tells two of one name apart. */
  readonly file?: string;
  readonly text?: string;
  /** Why it is no level, in words. */
  readonly fault?: string;
  pick(): void;
}

export function LevelCard({ card, theme }: { card: Card; theme: Theme }): JSX.Element {
  const { name, file, text, fault } = card;
  const fileName = file?.split(/[\\/]/).pop();
  return (
    <button
      type="button"
      class={fault ? "level-card faulty" : "level-card"}
      title={file ?? name}
      onClick={card.pick}
    >
      {text ? <LevelStill level={text} theme={theme} /> : <span class="level-fault">{fault}</span>}
      <span class="level-name">{name}</span>
      {fileName && fileName !== name && <span class="level-file">{fileName}</span>}
    </button>
  );
}
