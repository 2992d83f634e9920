import type { RoomStatus } from "../../../engine/session/room_status.ts";
import type { Page } from "../../model/menu/items.ts";
import { companyOf, type CompanyRow, invitationHint } from "../../model/together/company.ts";
import { delayOf } from "../../model/together/in_room.ts";
import type { Overlay } from "../display.ts";
import type { Brush } from "../draw/brush.ts";
import { colourCode, type Depth } from "../draw/colour.ts";
import {
  centred,
  clipLine,
  faint,
  type Line,
  lineWidth,
  paragraph,
  spaces,
  type Span,
  spread,
  stack,
  strong,
  words,
} from "../draw/lines.ts";
import type { State } from "../state.ts";

/** The room's box is wider than the menu's, to hold the QR code beside the page. */
const ROOM_WIDTH = 92;
const GAP = 2;
const MIN_PAGE_WIDTH = 34;
/** The people give way before the page has fewer rows than this. */
const MIN_PAGE_ROWS = 12;
const MIN_PEOPLE_ROWS = 4;

interface RoomPaints {
  readonly state: State;
  readonly brush: Brush;
  readonly depth: Depth;
  /** The lines of the room's page in the menu, for the room that is left. */
  page(width: number, height: number): Line[];
}

/** `pageLines` paints a page of the menu. The game's name is the title, as the people come first. */
export function roomOverlay(
  state: State,
  depth: Depth,
  { lead = "", ...rest }: Page,
  pageLines: (page: Page, width: number, height: number) => Line[],
): Overlay {
  const page: RoomPaints["page"] = (width, height) => {
    const [title, ...details] = lead.split(" · ");
    return pageLines({ ...rest, title, lead: details.join(" · ") }, width, height);
  };
  return {
    width: ROOM_WIDTH,
    lines: (width, height, brush) =>
      roomLines(state.status.room!, { state, brush, depth, page }, width, height),
  };
}

/** The lobby: the invitation on the left where it fits, and beside it the people and the page. */
function roomLines(room: RoomStatus, paints: RoomPaints, width: number, height: number): Line[] {
  const code = qrLines(room.code, paints.depth);
  const side = Math.max(room.code.length, room.link.length);
  const hint = paragraph(invitationHint(room, paints.state.text), side, faint);
  const invitation = [...code, [strong(room.link)], ...hint];
  const isBeside = code.length > 0 && invitation.length <= height &&
    width >= side + GAP + MIN_PAGE_WIDTH;
  if (!isBeside) {
    const link = paragraph(room.link, width, strong);
    return stack(link, mainLines(room, paints, width, height - link.length - 1));
  }
  const main = mainLines(room, paints, width - side - GAP, height);
  return Array.from({ length: Math.max(main.length, invitation.length) }, (_, row) => {
    const left = centred(invitation[row] ?? [], side);
    return [...left, spaces(side + GAP - lineWidth(left)), ...main[row] ?? []];
  });
}

function mainLines(room: RoomStatus, paints: RoomPaints, width: number, height: number): Line[] {
  const { state, page } = paints;
  const { heading, rows } = companyOf(state, room);
  const space = Math.max(MIN_PEOPLE_ROWS, height - MIN_PAGE_ROWS - 2);
  const shown = rows.length <= space ? rows : firstWithOwn(rows, space - 1);
  const people = [
    spread([faint(heading)], [faint(delayOf(state) ?? "")], width),
    ...shown.map((row) => personLine(row, paints, width)),
    ...shown === rows ? [] : [[faint(state.text.together.more(rows.length - shown.length))]],
  ];
  return stack(people, page(width, height - people.length - 1));
}

/** The first so many, but this screen's own people are never the ones left out. */
function firstWithOwn(rows: readonly CompanyRow[], count: number): CompanyRow[] {
  const kept = [...rows].sort((a, b) => Number(b.isOwn) - Number(a.isOwn)).slice(0, count);
  return rows.filter((row) => kept.includes(row));
}

function personLine(row: CompanyRow, { state, brush }: RoomPaints, width: number): Line {
  const { name, snake, isOwn, tag, place, result } = row;
  const { tags, you } = state.text.together;
  const swatch = snake === null ? spaces(2) : brush.cell({ kind: "head", owner: snake });
  const left = [
    ...place ? [words(`${place}. `)] : [],
    swatch,
    spaces(1),
    isOwn ? strong(you(name)) : words(name),
  ];
  const right = [
    ...tag ? [(tag === "ready" ? strong : faint)(tags[tag])] : [],
    ...result ? [strong(`  ${result}`)] : [],
  ];
  return clipLine(spread(left, right, width), width);
}

/**
 * Two rows of the code in each row of characters, so that it fits 80×24. It is black on white
 * whatever the theme, as some cameras read nothing else, and so it needs colours.
 */
export function qrLines(code: readonly string[], depth: Depth): Line[] {
  if (depth === "none") return [];
  const colourOf = (module: string): string => module === "1" ? "#000000" : "#ffffff";
  // Some terminals leave gaps between rows of full blocks. A background fills its whole cell.
  const cellOf = (upper: string, lower = "0"): Span => {
    const paper = colourCode(colourOf(upper), depth, "paper");
    if (upper === lower) return { text: " ", style: { paper } };
    return { text: "▄", style: { paper, ink: colourCode(colourOf(lower), depth, "ink") } };
  };
  return code.filter((_, y) => y % 2 === 0).map((upper, row) =>
    Array.from(upper, (module, x) => cellOf(module, code[2 * row + 1]?.[x]))
  );
}
