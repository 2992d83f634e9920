/** The last picture of a run: its snake, wearing its cards, winds past the boards as it left them. */
import { type Cell, pointOf } from "../../../engine/grid/cells.ts";
import { type Land, LANDS, type Leg, type RunResult, SIZE } from "../../../engine/run/names.ts";
import { darker, mix, WHITE } from "../colour.ts";
import { box, circle, type Drawing, fill, line, outlined, place, starPath } from "../drawing.ts";
import { headDrawing } from "../snake/head.ts";
import type { Skin, Theme } from "../themes/theme.ts";
import { bossSkin } from "./bosses.ts";
import { GOLD, HEART, INK, signOf } from "./signs.ts";

/** A small board's cell, and the room that a board takes with its gaps. */
const DOT = 12;
const ACROSS = 270;
const DOWN = 330;
const IN_A_ROW = 4;
const MARGIN = 100;
const WIDTH = 2 * MARGIN + IN_A_ROW * ACROSS;

/** From the middle of a board down to the snake. */
const TO_SNAKE = 160;
const GIRTH = 56;

interface Place {
  readonly x: number;
  readonly y: number;
  /** 1 where the way leads to the right, and else -1. */
  readonly way: number;
}

export function wayBox({ boards }: RunResult): string {
  return `0 0 ${WIDTH} ${boards / IN_A_ROW * DOWN + 20}`;
}

/** `themeOf` gives the theme of each land. */
export function wayDrawing(run: RunResult, themeOf: (land: Land) => Theme): Drawing {
  const { boards, way, cards, cleared } = run;
  const theme = themeOf(LANDS[0]);
  const places = Array.from({ length: boards }, (_, board) => placeOf(board));
  const tiles = places.flatMap((at, board) => {
    const land = themeOf(LANDS[Math.floor(board / boards * LANDS.length)]);
    return place(way[board] ? legDrawing(way[board], land, theme.snakes[0]) : unseen(land), at);
  });
  // A card is worn just before the board that it was taken for.
  const worn = cards.flatMap(({ curse, reward }, at) => {
    const { x, y, way } = places[at + 1];
    const bead = (sign: Drawing, colour: string, back: number): Drawing =>
      place([...outlined(circle(0, 0, 62), colour, INK, 10), ...place(sign, { scale: 0.9 })], {
        x: x - way * back,
        y: y + TO_SNAKE,
        scale: 0.62,
      });
    return [
      ...bead(signOf(curse, theme), "#e3c8ff", 100),
      ...bead(signOf(reward, theme), "#fff3b0", 20),
    ];
  });
  const reached = places.slice(0, Math.max(way.length, cards.length + 1));
  return [...tiles, ...snakeDrawing(reached, theme.snakes[0], cleared === boards), ...worn];
}

function placeOf(board: number): Place {
  const row = Math.floor(board / IN_A_ROW);
  const way = row % 2 === 0 ? 1 : -1;
  const column = way > 0 ? board % IN_A_ROW : IN_A_ROW - 1 - board % IN_A_ROW;
  return { x: MARGIN + (column + 0.5) * ACROSS, y: 125 + row * DOWN, way };
}

function snakeDrawing(places: readonly Place[], skin: Skin, hasWon: boolean): Drawing {
  const last = places[places.length - 1];
  const head = { x: last.x + last.way * 85, y: last.y + TO_SNAKE };
  const bends = places.map(({ x, y, way }, at) => {
    if (at === 0) return `M${x - 110} ${y + TO_SNAKE}H${x}`;
    const isTurn = way !== places[at - 1].way;
    return isTurn ? `h120q75 0 75 75v${DOWN - 150}q0 75-75 75H${x}` : `H${x}`;
  });
  const path = `${bends.join("")}H${head.x}`;
  const { x, y } = places[0];
  const tail = `M${x - 110} ${y + TO_SNAKE - GIRTH / 2}q-60 4-110-22q20 70 110 ${GIRTH + 22}z`;
  const rim = darker(skin.body, 0.5);
  return [
    line(tail, rim, 12),
    line(path, rim, GIRTH + 12),
    fill(tail, skin.body),
    line(path, skin.body, GIRTH),
    line(path, mix(skin.body, skin.mark, 0.5), 14),
    ...place(
      headDrawing(hasWon ? { ...skin, face: "crown" } : skin, { dead: !hasWon, tongue: 1 }),
      {
        ...head,
        turn: last.way > 0 ? 0 : 0.5,
        scale: 0.95,
      },
    ),
  ];
}

const TILE = box(
  -SIZE.width * DOT / 2,
  -SIZE.height * DOT / 2,
  SIZE.width * DOT,
  SIZE.height * DOT,
  16,
);

function unseen({ empty }: Theme): Drawing {
  return [fill(TILE, empty, 0.16), line("M-20-22a22 22 0 1 1 20 24v12M0 42v1", WHITE, 12, 0.4)];
}

function legDrawing(leg: Leg, land: Theme, skin: Skin): Drawing {
  const { walls, body, boss, isCleared, livesLost, wasGreedy } = leg;
  const dots = (cells: readonly Cell[]): string =>
    cells.map((cell) => {
      const [x, y] = pointOf(SIZE, cell);
      return box((x - SIZE.width / 2) * DOT, (y - SIZE.height / 2) * DOT, DOT, DOT);
    }).join("");
  const lost = Array.from(
    { length: livesLost },
    (_, at) =>
      place([...outlined(HEART, "#ee3b34", INK), line("M2-22l-12 20l18 12l-8 26", INK, 8)], {
        x: -90 + 44 * at,
        y: -88,
        scale: 0.55,
      }),
  );
  const face = boss && headDrawing(bossSkin(boss, "roaming"), { dead: isCleared });
  return [
    line(TILE, land.wall, 14),
    fill(TILE, land.empty),
    fill(dots(walls), land.wall),
    fill(dots(body), skin.body),
    ...outlined(dots(body.slice(0, 1)), skin.head, INK, 4),
    ...face ? place(face, { y: 14, turn: 0.25, scale: 0.58 }) : [],
    ...lost.flat(),
    ...wasGreedy ? place(outlined(starPath(5, 30, 14), GOLD, INK, 7), { x: 96, y: -88 }) : [],
  ];
}
