import { MAX_SIDE } from "../grid/board.ts";
import type { Cell } from "../grid/cells.ts";
import { inspect } from "./inspect.ts";
import { isWalled, linkWarps, type Picture, startsOf, wallsOf } from "./picture.ts";

/** Something that the maker of a level should know, and the cells that it is about. */
export interface Note {
  readonly kind: "noStart" | "tooLarge" | "looseWarp" | "blockedStart" | "sealedRoom";
  /** With a fatal note the picture is no level yet. */
  readonly fatal: boolean;
  readonly cells: readonly Cell[];
}

/** What is wrong with a picture in the making, the worst first. */
export function review(picture: Picture): Note[] {
  const { width, height } = picture;
  const starts = startsOf(picture), { warps, faults } = linkWarps(picture);
  const notes: Note[] = [];
  const note = (kind: Note["kind"], fatal: boolean, cells: readonly Cell[]): void => {
    if (cells.length > 0) notes.push({ kind, fatal, cells });
  };

  note("looseWarp", true, faults.map(({ cell }) => cell));
  if (Math.max(width, height) > MAX_SIDE && !isWalled(picture)) {
    notes.push({ kind: "tooLarge", fatal: true, cells: [] });
  }
  if (starts.length === 0) return [...notes, { kind: "noStart", fatal: true, cells: [] }];
  const { blocked, sealed } = inspect({ width, height, walls: wallsOf(picture), starts, warps });
  note("blockedStart", false, blocked.map(({ cell }) => cell));
  note("sealedRoom", false, sealed);
  return notes;
}
