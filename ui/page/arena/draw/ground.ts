/** The ground is one square tile, laid side by side. Nothing on it looks like food or a snake. */
import { createRandom, fraction } from "../../../../engine/random.ts";
import { darker, isDark, lighter, mix } from "../../../art/colour.ts";
import type { FieldPalette } from "../../../art/themes/arena_palettes.ts";
import type { Pen } from "../../board/canvas.ts";

/** The side of the tile, in units. */
export const TILE = 480;

const TURN = 2 * Math.PI;
const HONEYCOMB = { columns: 7, rows: 8, joint: 4 };
const MOWN = 12;
const PETALS = ["#ffffff", "#fff6c9", "#ffffff"];

type Between = (least: number, most: number) => number;

/** Paints the tile so that it fills the pen's canvas. */
export function paintGround(pen: Pen, palette: FieldPalette): void {
  const random = createRandom(3);
  const between: Between = (least, most) => least + (most - least) * fraction(random);
  pen.scale(pen.canvas.width / TILE, pen.canvas.height / TILE);
  if (palette.ground === "meadow") paintMeadow(pen, palette, between);
  else paintHoneycomb(pen, palette, between);
}

/** Draws round a point, and again across each edge that lies within `reach`, so that tiles join. */
function seamlessly(pen: Pen, x: number, y: number, reach: number, draw: () => void): void {
  const copies = (at: number): number[] =>
    [at - TILE, at, at + TILE].filter((copy) => copy > -reach && copy < TILE + reach);
  for (const copyX of copies(x)) {
    for (const copyY of copies(y)) {
      pen.translate(copyX, copyY);
      draw();
      pen.translate(-copyX, -copyY);
    }
  }
}

function paintHoneycomb(pen: Pen, { floor, joints }: FieldPalette, between: Between): void {
  const { columns, rows, joint } = HONEYCOMB;
  const across = TILE / columns / 2 - joint;
  const down = TILE / rows * 2 / 3 - joint;
  const cell = new Path2D(
    `M0 ${-down}L${across} ${-down / 2}v${down}L0 ${down}L${-across} ${down / 2}v${-down}z`,
  );
  pen.fillStyle = joints;
  pen.fillRect(0, 0, TILE, TILE);
  pen.lineJoin = "round";
  pen.lineWidth = joint;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const tone = mix(floor, joints, between(0, 0.3));
      const shade = pen.createLinearGradient(-across / 2, -down, across / 2, down);
      shade.addColorStop(0, lighter(tone, 0.035));
      shade.addColorStop(1, mix(tone, joints, 0.45));
      pen.fillStyle = pen.strokeStyle = shade;
      seamlessly(pen, (column + row % 2 / 2) * TILE / columns, row * TILE / rows, TILE / 8, () => {
        pen.fill(cell);
        pen.stroke(cell);
      });
    }
  }
}

function paintMeadow(pen: Pen, { floor, joints }: FieldPalette, between: Between): void {
  const sow = (count: number, reach: number, plant: (index: number) => () => void): void => {
    for (let index = 0; index < count; index++) {
      seamlessly(pen, between(0, TILE), between(0, TILE), reach, plant(index));
    }
  };
  const isNight = isDark(floor);
  const sunlit = isNight ? mix(floor, "#5fb89a", 0.2) : mix(floor, "#f4ffb0", 0.4);
  pen.fillStyle = floor;
  pen.fillRect(0, 0, TILE, TILE);

  // Mown squares, whose sharp edges show the speed.
  const side = TILE / MOWN;
  pen.fillStyle = mix(floor, sunlit, 0.45);
  for (let at = 0; at < MOWN ** 2; at++) {
    const [column, row] = [at % MOWN, Math.floor(at / MOWN)];
    if ((column + row) % 2) pen.fillRect(column * side, row * side, side, side);
  }

  const grasses = [joints, darker(joints, 0.08)];
  sow(44, 24, (index) => {
    const tall = between(9, 19);
    const lean = between(-3, 6);
    const tuft = new Path2D(
      [-1, 0, 1].map((side) =>
        `M${2 * side - 1.2} 0q0 ${-tall / 2} ${lean + 5 * side} ${-tall * (side ? 0.7 : 1)}` +
        `Q${2 * side + 1.2} ${-tall / 3} ${2 * side + 1.2} 0z`
      ).join(""),
    );
    pen.fillStyle = grasses[index % grasses.length];
    return () => pen.fill(tuft);
  });

  sow(24, 12, (index) => {
    const isFlower = index % 3 === 0;
    const shape = rosette(isFlower ? 5 : 3, isFlower ? 4.5 : between(6, 9), between(0, TURN));
    pen.fillStyle = isFlower ? PETALS[index / 3 % PETALS.length] : mix(joints, "#3f9f5a", 0.3);
    pen.globalAlpha = isFlower && isNight ? 0.25 : 0.8;
    return () => pen.fill(shape);
  });
}

/** Leaves or petals round the origin. */
function rosette(leaves: number, length: number, firstAngle: number): Path2D {
  const path = new Path2D();
  for (let leaf = 0; leaf < leaves; leaf++) {
    const angle = firstAngle + TURN * leaf / leaves;
    const x = Math.cos(angle) * length / 2;
    const y = Math.sin(angle) * length / 2;
    path.moveTo(2 * x, 2 * y);
    path.ellipse(x, y, length / 2, length * 1.1 / leaves, angle, 0, TURN);
  }
  return path;
}
