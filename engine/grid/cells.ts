/** The five values of the map. Whose snake, which item and where a warp leads lie beside it. */
export const EMPTY = 0;
export const HEAD = 1;
export const BODY = 2;
export const FOOD = 3;
export const WALL = 4;
export type Content = typeof EMPTY | typeof HEAD | typeof BODY | typeof FOOD | typeof WALL;

/** A place on the map: `y * width + x`, with x growing to the right and y downwards. */
export type Cell = number;
export type Point = [x: number, y: number];

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export type Heading = typeof UP | typeof RIGHT | typeof DOWN | typeof LEFT;
export const HEADINGS: readonly Heading[] = [UP, RIGHT, DOWN, LEFT];

/** The letter of each heading, in files and on the command line. */
export const HEADING_LETTERS = "URDL";

/** What a snake is told for one tick: a heading, or to go on as it is. */
export const ONWARD = 4;
export type Move = Heading | typeof ONWARD;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function opposite(heading: Heading): Heading {
  return (heading ^ 2) as Heading;
}

export function clockwise(heading: Heading): Heading {
  return (heading + 1) % 4 as Heading;
}

/** The heading of a letter in either case, if it is one of U, R, D and L. */
export function headingOfLetter(letter: string): Heading | undefined {
  return HEADINGS.find((heading) => HEADING_LETTERS[heading] === letter.toUpperCase());
}

export function cellAt({ width }: Size, x: number, y: number): Cell {
  return y * width + x;
}

export function pointOf({ width }: Size, cell: Cell): Point {
  return [cell % width, Math.floor(cell / width)];
}

/** The next cell in a heading. Every map wraps at its edges. */
export function neighbour({ width, height }: Size, cell: Cell, heading: Heading): Cell {
  const cells = width * height;
  switch (heading) {
    case UP:
      return (cell + cells - width) % cells;
    case DOWN:
      return (cell + width) % cells;
    case LEFT:
      return cell % width === 0 ? cell + width - 1 : cell - 1;
    case RIGHT:
      return (cell + 1) % width === 0 ? cell + 1 - width : cell + 1;
  }
}

/** A map as rows of digits. */
export function rowsOf({ width, height }: Size, map: Uint8Array): string[] {
  return Array.from(
    { length: height },
    (_, y) => map.subarray(y * width, (y + 1) * width).join(""),
  );
}

/** Whether a cell has the second colour of a checkerboard. */
export function isChecked({ width }: Size, cell: Cell): boolean {
  return (cell % width + Math.floor(cell / width)) % 2 === 1;
}

/** How many steps lie between two cells, walls ignored and no edge crossed. */
export function distance({ width }: Size, a: Cell, b: Cell): number {
  const across = Math.abs(a % width - b % width);
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return across + down;
}

/** How many steps lie between two cells, walls ignored, the short way round the edges. */
export function wrappedDistance(size: Size, a: Cell, b: Cell): number {
  const [across, down] = wrappedOffset(size, a, b);
  return across + down;
}

/** The eight cells round one, clockwise from the one above. */
export function ringAround(size: Size, cell: Cell): Cell[] {
  return HEADINGS.flatMap((heading) => {
    const beside = neighbour(size, cell, heading);
    return [beside, neighbour(size, beside, clockwise(heading))];
  });
}

/** How many columns and rows lie between two cells, the short way round the edges. */
export function wrappedOffset({ width, height }: Size, a: Cell, b: Cell): Point {
  const across = Math.abs(a % width - b % width);
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return [Math.min(across, width - across), Math.min(down, height - down)];
}
