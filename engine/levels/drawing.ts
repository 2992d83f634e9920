import {
  type Cell,
  cellAt,
  type Heading,
  HEADINGS,
  LEFT,
  neighbour,
  type Point,
  pointOf,
  RIGHT,
  type Size,
} from "../grid/cells.ts";
import {
  cellsByMark,
  EXIT_MARK,
  FLOOR_MARK,
  FOOD_MARK,
  isRing,
  isStart,
  isWalled,
  type LevelMap,
  linkWarps,
  RANDOM_WARP_MARK,
  START_MARKS,
  WALL_MARK,
  WARP_MARKS,
  warpLetter,
} from "./formats/level_map.ts";

export const TOOLS = [
  "wall",
  "erase",
  "fill",
  "line",
  "box",
  "start",
  "twoWay",
  "oneWay",
  "random",
  "food",
  "exit",
] as const;
export type Tool = typeof TOOLS[number];

/** Which reflections of a stroke are drawn with it. */
export interface Mirror {
  readonly across: boolean;
  readonly down: boolean;
}

/** One use of a tool: the cells that the pointer went through, of which there is at least one. */
export interface Stroke {
  readonly tool: Tool;
  readonly path: readonly Cell[];
}

/** The tools that paint every cell that they pass. */
const BRUSHES = { wall: WALL_MARK, erase: FLOOR_MARK, food: FOOD_MARK } as const;

/** The map after a stroke. */
export function draw(levelMap: LevelMap, { tool, path }: Stroke, mirror: Mirror): LevelMap {
  const first = path[0];
  const last = path[path.length - 1];
  switch (tool) {
    case "wall":
    case "food":
    case "erase": {
      // A quick pointer skips cells, so its samples are joined up.
      const cells = path.flatMap((cell, at) => line(levelMap, path[at - 1] ?? cell, cell));
      return paint(levelMap, cells, BRUSHES[tool], mirror);
    }
    case "line":
      return paint(levelMap, line(levelMap, first, last), WALL_MARK, mirror);
    case "box":
      return paint(levelMap, box(levelMap, first, last), WALL_MARK, mirror);
    case "fill": {
      const mark = levelMap.marks[last] === WALL_MARK ? FLOOR_MARK : WALL_MARK;
      return paint(levelMap, patchAround(levelMap, last), mark, mirror);
    }
    case "start":
      return paint(levelMap, [last], START_MARKS[headingFor(levelMap, last)], mirror);
    case "exit":
      return paint(levelMap, [last], EXIT_MARK, mirror);
    case "random":
      return paint(levelMap, [last], RANDOM_WARP_MARK, mirror);
    case "twoWay":
    case "oneWay": {
      // A letter means one warp, so it has no reflections.
      const mark = warpLetter(levelMap.marks[last]) ? undefined : nextWarpMark(levelMap, tool);
      return mark ? paint(levelMap, [last], mark, { across: false, down: false }) : levelMap;
    }
  }
}

/** The map with a ring of wall, or with floor where its ring had wall. */
export function withRing(levelMap: LevelMap, walled: boolean): LevelMap {
  const marks = levelMap.marks.map((mark, cell) =>
    !isRing(levelMap, cell) ? mark : walled ? WALL_MARK : mark === WALL_MARK ? FLOOR_MARK : mark
  );
  return { ...levelMap, marks };
}

/** Adds or cuts at the right and the bottom. A ring of wall moves with the edge. */
export function resize(levelMap: LevelMap, size: Size): LevelMap {
  const walled = isWalled(levelMap);
  const bare = walled ? withRing(levelMap, false) : levelMap;
  const marks = Array.from({ length: size.width * size.height }, (_, cell) => {
    const [x, y] = pointOf(size, cell);
    return x < bare.width && y < bare.height ? bare.marks[cellAt(bare, x, y)] : FLOOR_MARK;
  });
  return walled ? withRing({ ...size, marks }, true) : { ...size, marks };
}

function paint(levelMap: LevelMap, cells: readonly Cell[], mark: string, mirror: Mirror): LevelMap {
  const marks = [...levelMap.marks];
  // The stroke itself comes last, so that it wins where it meets its reflection.
  for (const across of mirror.across ? [true, false] : [false]) {
    for (const down of mirror.down ? [true, false] : [false]) {
      const turned = (across && { "<": ">", ">": "<" }[mark]) ||
        (down && { "^": "v", "v": "^" }[mark]) || mark;
      for (const [x, y] of cells.map((cell) => pointOf(levelMap, cell))) {
        const column = across ? levelMap.width - 1 - x : x;
        const row = down ? levelMap.height - 1 - y : y;
        marks[cellAt(levelMap, column, row)] = turned;
      }
    }
  }
  return { width: levelMap.width, height: levelMap.height, marks };
}

function line(size: Size, from: Cell, to: Cell): Cell[] {
  const [x0, y0] = pointOf(size, from);
  const [x1, y1] = pointOf(size, to);
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  const between = (a: number, b: number, step: number): number =>
    Math.round(a + (b - a) * step / (steps || 1));
  return Array.from(
    { length: steps + 1 },
    (_, step) => cellAt(size, between(x0, x1, step), between(y0, y1, step)),
  );
}

function box(size: Size, from: Cell, to: Cell): Cell[] {
  const [x0, y0] = pointOf(size, from);
  const [x1, y1] = pointOf(size, to);
  const others = [cellAt(size, x0, y1), cellAt(size, x1, y0)];
  return others.flatMap((corner) => [...line(size, from, corner), ...line(size, to, corner)]);
}

/** The floor or the wall that hangs together with a cell, not counting ways over the edge. */
function patchAround(levelMap: LevelMap, seed: Cell): Cell[] {
  const { width, height, marks } = levelMap;
  if (marks[seed] !== FLOOR_MARK && marks[seed] !== WALL_MARK) return [];
  const patch = new Set([seed]);
  for (const cell of patch) {
    const [x, y] = pointOf(levelMap, cell);
    const sides: Point[] = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
    for (const [column, row] of sides) {
      const inside = column >= 0 && row >= 0 && column < width && row < height;
      const side = cellAt(levelMap, column, row);
      if (inside && marks[side] === marks[seed]) patch.add(side);
    }
  }
  return [...patch];
}

/** A start that is there turns clockwise. A new one faces the longest way that is clear. */
function headingFor(levelMap: LevelMap, cell: Cell): Heading {
  const { marks } = levelMap;
  if (isStart(marks[cell])) return HEADINGS[(START_MARKS.indexOf(marks[cell]) + 1) % 4];
  const run = (heading: Heading): number => {
    const most = heading === LEFT || heading === RIGHT ? levelMap.width : levelMap.height;
    let length = 0;
    let ahead = neighbour(levelMap, cell, heading);
    for (; length < most && marks[ahead] !== WALL_MARK; length++) {
      ahead = neighbour(levelMap, ahead, heading);
    }
    return length;
  };
  return HEADINGS.reduce<Heading>((best, next) => run(next) > run(best) ? next : best, RIGHT);
}

/** The end that a half-made warp lacks, or else the first end of a new one. */
function nextWarpMark(levelMap: LevelMap, tool: "twoWay" | "oneWay"): string | undefined {
  const [loose] = linkWarps(levelMap).faults;
  if (!loose) {
    const used = cellsByMark(levelMap);
    return [...WARP_MARKS].find((letter) => !used.has(letter));
  }
  const mark = levelMap.marks[loose.cell];
  const letter = warpLetter(mark)!;
  const lacksLanding = mark === letter && (tool === "oneWay" || loose.code === "levelWarpCrowd");
  return lacksLanding ? letter.toLowerCase() : letter;
}
