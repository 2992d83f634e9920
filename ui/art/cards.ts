/**
 * Posed pictures of the modes, drawn as text.
 *
 *     A B C D   heads;  T  the head of the mirror's twin
 *     ^ > v <   a body, pointing the way to its head
 *     # * .     wall, food, floor
 *
 * Other signs are items, in `SIGNS`.
 */
import { type Cell, FOOD, type Heading, neighbour, WALL } from "../../engine/grid/cells.ts";
import { ITEM_LAYERS } from "../../engine/grid/items.ts";
import type { ItemView } from "../../engine/grid/view.ts";
import type { Mode } from "../../engine/options/options.ts";
import { darker, mix } from "./colour.ts";
import { box, circle, type Drawing, fill, line, place } from "./drawing.ts";
import { headDrawing } from "./snake/head.ts";
import type { StillPicture } from "./still.ts";
import type { Skin, Theme } from "./themes/theme.ts";

export { twistCard } from "./signs/twists.ts";

const ARROWS = "^>v<";

const SIGNS: Partial<Record<string, Omit<ItemView, "cell">>> = {
  "~": { kind: "ice" },
  "x": { kind: "mark" },
  "!": { kind: "warning", left: 0.3 },
  "%": { kind: "hazard" },
  "f": { kind: "blast" },
  "E": { kind: "exit" },
  "+": { kind: "double", left: 0.7 },
  "h": { kind: "life" },
  "t": { kind: "toadstool" },
  "k": { kind: "key" },
  "m": { kind: "mine", left: 0.6 },
  "c": { kind: "crate" },
  "b": { kind: "brick" },
  "s": { kind: "statue", number: 2 },
  "p": { kind: "portal" },
  "w": { kind: "wings" },
  "y": { kind: "shy" },
  "r": { kind: "rot", number: 2 },
  "R": { kind: "rot", number: 5 },
  "1": { kind: "number", number: 1 },
  "2": { kind: "number", number: 2, solid: true },
  "3": { kind: "number", number: 3, solid: true },
  "K": { kind: "chest" },
  "g": { kind: "cage" },
  "S": { kind: "shield", sides: 0b1101 },
};

/** A card may be cut down to a square, so the columns at the sides hold nothing that matters. */
const MODE_CARDS: Record<Exclude<Mode, "arena" | "swarm">, string> = {
  classic: "######### #.....*.# #.>>v...# #.^.>A..# #>^.....# #########",
  wrap: "......v.. ..*...v.. ......>>> >>v...... ..>>A.... ......v..",
  garden: "######### #.>>>v..# #.^.v<..# #.^.>A*.# #.......# #########",
  versus: "######### #>>v..v<# #..>A.v.# #.*..B<.# #.......# #########",
  rivals: ">>>v..v<< ...B..v.. ......C.. >>v..*... ..>>A.D.. ......^<<",
  daily: "###...### #.+...*.# ...>>A... .>>^..... #^....h.# ###...###",
  run: "####E#### #.m...k.# #.#>>v#.# #>>^.A.*# #..t....# #########",
  campaign: "######### #..#..E.# #.v#....# #.v*.A#.# #.>>>^#.# #########",
  battle: "%%%%%%%%% %>>v..v<% %..>A.v.% %.*..B<.% %.......% %%%%%%%%%",
};

export function modeCard(mode: Mode): StillPicture {
  if (mode === "arena" || mode === "swarm") return arenaCard(mode === "swarm");
  return stillOfText(MODE_CARDS[mode]);
}

/** Rows stand apart by spaces. */
export function stillOfText(text: string): StillPicture {
  const rows = text.split(" ");
  const size = { width: rows[0].length, height: rows.length };
  const signs = [...rows.join("")];
  const behind = (cell: Cell): Cell =>
    signs.findIndex((sign, from) =>
      ARROWS.includes(sign) && neighbour(size, from, ARROWS.indexOf(sign) as Heading) === cell
    );
  const bodyOf = (head: string): Cell[] => {
    const body = [];
    for (let cell = signs.indexOf(head); cell >= 0; cell = behind(cell)) body.push(cell);
    return body;
  };
  const map = signs.map((sign) => {
    const layer = SIGNS[sign] && ITEM_LAYERS[SIGNS[sign].kind];
    return sign === "*" || layer === "food" ? FOOD : sign === "#" || layer === "block" ? WALL : 0;
  });
  return {
    ...size,
    map,
    snakes: [..."ABCD"].map(bodyOf).filter((body) => body.length > 0),
    twin: signs.includes("T") ? bodyOf("T") : undefined,
    items: signs.flatMap((sign, cell) => SIGNS[sign] ? [{ ...SIGNS[sign], cell }] : []),
  };
}

// The cards of the modes that have no grid.

/** A body's middle line from tail to head, the head's place, and the way that it faces. */
type Pose = readonly [path: string, x: number, y: number, turn: number];

const DUEL: readonly Pose[] = [
  ["M40 520C200 600 180 330 320 380S470 470 540 390", 540, 390, -0.13],
  ["M120 120C260 20 380 260 520 150S720 120 690 250", 690, 250, 0.3],
];

const CROWD: readonly Pose[] = [
  ["M60 560C240 600 150 200 380 150S700 330 560 440C500 490 420 470 380 420", 380, 420, 0.63],
  ["M330 300C380 240 430 250 470 300", 470, 300, 0.13],
  ["M920 40C820 160 740 20 670 90", 670, 90, 0.38],
  ["M940 480C860 380 760 560 700 510", 700, 510, 0.6],
  ["M-20 200C60 240 80 60 200 90", 200, 90, 0.04],
];

function arenaCard(isCrowded: boolean): StillPicture {
  const over = ({ snakes, empty }: Theme): Drawing => [
    fill(box(0, 0, 900, 600), empty),
    ...Array.from({ length: isCrowded ? 60 : 16 }, (_, at) => {
      const pellet = circle(
        (at * 347 + 90) % 900,
        (at * at * 53 + at * 131 + 60) % 600,
        9 + at % 3 * 3,
      );
      return fill(pellet, snakes[at % 8].body);
    }),
    ...(isCrowded ? CROWD : DUEL).flatMap((pose, id) =>
      snake(pose, snakes[id], isCrowded && id > 0 ? 0.62 : 0.95)
    ),
  ];
  return { width: 9, height: 6, map: new Uint8Array(54), over };
}

function snake([path, x, y, turn]: Pose, skin: Skin, scale: number): Drawing {
  return [
    line(path, darker(skin.body, 0.5), 80 * scale),
    line(path, skin.body, 68 * scale),
    line(path, mix(skin.body, skin.mark, 0.45), 18 * scale),
    ...place(headDrawing(skin), { x, y, turn, scale: 1.1 * scale }),
  ];
}
