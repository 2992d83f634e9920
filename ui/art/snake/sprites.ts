/** Puts a snake's moving parts where they are at a moment between two ticks. */
import type { Size } from "../../../engine/grid/cells.ts";
import { WHITE } from "../colour.ts";
import {
  CELL,
  type Drawing,
  outlined,
  place,
  type Placement,
  type Sprite,
  starPath,
} from "../drawing.ts";
import { NEIGHBOURS } from "../look.ts";
import type { Skin, Theme } from "../themes/theme.ts";
import { emblemOf } from "../things/emblems.ts";
import { fruitDrawing } from "../things/fruit.ts";
import { centreOf, clamp, type Figure, remembered, smooth, stepped, youthOf } from "./figure.ts";
import { type Expression, headDrawing, mirrored } from "./head.ts";
import { bodySprites } from "./moving_body.ts";
import { stationAt } from "./tube.ts";

/** A head is a little larger than its cell, so that it is found at a glance. */
const HEAD_SCALE = 1.1;
/** In cells: how far a crash throws a head. */
const JOLT = 0.25;
/** Under these twists a tail's end is a thing of its own, and stays in its cell. */
const EXACT_TAILS = ["flip", "holes"];
const MAGNET = place(emblemOf("magnet")!.drawing, { x: 84, turn: -0.25, scale: 0.62 });

/** In the board's units. `time` runs from 0, at the tick before, to 1, when all has arrived. */
export function figureSprites(figure: Figure, board: Size, theme: Theme, time: number): Sprite[] {
  const skin = theme.snakes[figure.owner];
  const [first] = figure.links;
  if (first.index !== 0) return bodySprites(figure, board, skin, time);
  const heads = headPlaces(figure, board, time);
  const head = heads.at(-1)!;
  const expression = expressionOf(figure, board, head, time);
  const scale = HEAD_SCALE * youthOf(figure.size).head;
  const face = remembered(
    skin,
    ["head", figure.isTwin, scale, ...Object.values(expression)],
    () =>
      place(headDrawing(figure.isTwin ? mirrored(skin) : skin, expression), {
        x: -4,
        scale,
      }),
  );
  const isExact = figure.size > 1 && EXACT_TAILS.some((twist) => theme.twists.includes(twist));
  const tail = isExact && { overhang: 0, tailStep: Number(figure.tailMoved) };
  const sprites = bodySprites({ ...figure, ...tail }, board, skin, time);
  if (theme.twists.includes("flip")) sprites.push(...sleepingHead(figure, board, skin, time));
  if (figure.meals.includes(0) && figure.headMoved && time < 1) {
    const drawing = remembered(skin, ["meal"], () => fruitDrawing(theme.fruit, theme.food));
    sprites.push({ drawing, ...centreOf(board, first.cell), scale: 1 - time ** 2 });
  }
  sprites.push(...heads.map((placement) => ({ drawing: face, ...placement })));
  if (theme.twists.includes("magnet") && !figure.dead) sprites.push({ drawing: MAGNET, ...head });
  if (figure.dead) sprites.push({ drawing: crashStars(figure.isCrashing ? time : 1), ...head });
  return sprites;
}

/** Where head and tail change places, the tail has a small head that waits for its turn. */
function sleepingHead(figure: Figure, board: Size, skin: Skin, time: number): Sprite[] {
  const { size, links, tailMoved } = figure;
  const behind = size - 1 + (tailMoved ? 1 - time : 0);
  const link = links.find(({ index }) => index === Math.round(behind));
  if (size === 1 || !link) return [];
  const station = stationAt(link, link.index + 0.5 - behind);
  const { x, y } = centreOf(board, link.cell);
  const drawing = remembered(skin, ["sleeper"], () => headDrawing({ ...skin, face: "sleepy" }));
  const turn = Math.atan2(-station.aheadY, -station.aheadX) / (2 * Math.PI);
  return [{ drawing, x: x + station.x, y: y + station.y, turn, scale: 0.72 }];
}

/** Across an edge or through a warp there are two for a moment: one going, and one coming. */
function headPlaces(figure: Figure, board: Size, time: number): Required<Placement>[] {
  const { links: [first, second], headMoved, isCrashing } = figure;
  const [aheadX, aheadY] = NEIGHBOURS[first.onward];
  const left = headMoved ? 1 - time : 0;
  const before = second?.index === 1 ? second : first;
  const swing = (first.heading - before.heading + 5) % 4 - 1;
  const turn = (first.onward - 1 - swing * (1 - smooth(clamp(1.5 * (1 - left))))) / 4;
  const beyond = (cell: number, cells: number, scale: number): Required<Placement> => {
    const { x, y } = centreOf(board, cell);
    return { x: x + aheadX * CELL * cells, y: y + aheadY * CELL * cells, turn, scale };
  };
  const ahead = isCrashing ? JOLT * Math.sin(Math.PI * time) : -left;
  const coming = beyond(first.cell, ahead, first.warpsIn ? 1 - 0.9 * left ** 2 : 1);
  const going = beyond(before.cell, time, first.warpsIn ? 1 - time ** 2 : 1);
  const isApart = Math.hypot(going.x - coming.x, going.y - coming.y) > 1;
  return left > 0 && before !== first && isApart ? [going, coming] : [coming];
}

function expressionOf(
  figure: Figure,
  board: Size,
  head: Required<Placement>,
  time: number,
): Required<Expression> {
  const { food, dead, headMoved, flicksTongue, meals } = figure;
  const tongue = !flicksTongue ? 0 : headMoved ? stepped(Math.sin(Math.PI * time), 4) : 1;
  const plain = { gaze: 0, gape: 0, tongue, worried: false, dead };
  if (meals.includes(0)) return { ...plain, gape: stepped(clamp(3 * (1 - time)), 6) };
  if (figure.isWorried && !dead) return { ...plain, tongue: 0, worried: true };
  if (food === null || dead) return plain;
  const target = centreOf(board, food);
  const angle = Math.atan2(target.y - head.y, target.x - head.x) - 2 * Math.PI * head.turn;
  const distance = Math.hypot(target.x - head.x, target.y - head.y) / CELL;
  const gape = clamp((3 - distance) / 1.5) * clamp(3 * Math.cos(angle) - 1.6);
  return { ...plain, gaze: stepped(angle / (2 * Math.PI), 24), gape: stepped(gape, 6) };
}

function crashStars(time: number): Drawing {
  const star = outlined(starPath(5, 20, 9), "#ffe14a", "#8a5600", 6);
  const scale = smooth(time);
  return [
    ...place(outlined(starPath(7, 40, 20), WHITE, "#e0262c", 10), { x: 78, scale }),
    ...place(star, { x: 34, y: -66 * scale, turn: 0.1, scale }),
    ...place(star, { x: 18, y: 68 * scale, turn: 0.3, scale: 0.8 * scale }),
  ];
}
