import assert from "node:assert/strict";
import { Raster, Stencil } from "../../ui/page/arena/draw/raster.ts";

const pixels = (width: number, height: number, rgba: number[]) => {
  const data = new Uint8ClampedArray(4 * width * height).map((_, at) => rgba[at % 4]);
  return { width, height, data };
};

/** The red of each pixel of a black 4×3 picture, after `draw`. */
function reds(draw: (raster: Raster) => void): number[][] {
  const image = pixels(4, 3, [0, 0, 0, 255]);
  draw(new Raster(image));
  assert(image.data.every((byte, at) => at % 4 !== 3 || byte === 255), "it stays opaque");
  return [0, 1, 2].map((y) => [0, 1, 2, 3].map((x) => image.data[4 * (4 * y + x)]));
}

const square = new Stencil(pixels(2, 2, [200, 0, 0, 255]));

Deno.test("a stamp between pixels is shared among them", () => {
  assert.deepEqual(reds((raster) => raster.stamp(square, 1.25, 1, 1)), [
    [150, 200, 50, 0],
    [150, 200, 50, 0],
    [0, 0, 0, 0],
  ]);
});

Deno.test("what falls outside is cut off, and does not wrap round", () => {
  const picture = reds((raster) => {
    for (const [x, y] of [[0, 0], [4, 3], [-9, 1], [9, 1], [1, -9]]) raster.stamp(square, x, y, 1);
    raster.fill({ x: 3, y: -5 }, { width: 9, height: 6 }, "#500000", 1);
  });
  assert.deepEqual(picture, [[200, 0, 0, 80], [0, 0, 0, 0], [0, 0, 0, 200]]);
});

Deno.test("faint paint blends with what is there, and white on white stays white", () => {
  const [row] = reds((raster) => {
    raster.fill({ x: 0, y: 0 }, { width: 1, height: 3 }, "#ffffff", 1);
    raster.stamp(new Stencil(pixels(2, 2, [255, 255, 255, 200])), 1, 1, 0.5);
  });
  assert.deepEqual(row, [255, 100, 0, 0]);
});

Deno.test("a disc is solid within, soft at its edge, and cut off by the picture's", () => {
  assert.deepEqual(reds((raster) => raster.disc({ x: 0.5, y: 0.5, radius: 2 }, "#c80000")), [[
    200,
    200,
    112,
    0,
  ], [
    200,
    200,
    62,
    0,
  ], [112, 62, 0, 0]]);
});

Deno.test("leaving out what the next disc hides changes no pixel of a tube", () => {
  const tube = Array.from({ length: 40 }, (_, at) => (
    { x: 1.3 * at - 5, y: 20 + 17 * Math.sin(at / 5), radius: 0.3 + at / 5 }
  ));
  const [whole, spared] = [[], tube].map((hiding) => {
    const image = pixels(40, 40, [0, 0, 0, 255]);
    const raster = new Raster(image);
    tube.forEach((disc, at) => raster.disc(disc, at % 2 ? "#c80000" : "#00c8ff", hiding[at + 1]));
    return image.data;
  });
  assert(whole.includes(200));
  assert.deepEqual(spared, whole);
});

Deno.test("all but a circle can be filled", () => {
  assert.deepEqual(reds((raster) => raster.fillAround(2, 0, 2, "#090000")), [
    [0, 0, 0, 0],
    [9, 0, 0, 9],
    [9, 9, 9, 9],
  ]);
});

Deno.test("a tile repeats from any offset, a negative one too", () => {
  const tile = pixels(2, 2, [0, 0, 0, 255]);
  [1, 2, 3, 4].forEach((red, at) => tile.data[4 * at] = red);
  assert.deepEqual(reds((raster) => raster.tile(tile, -1, 3)), [
    [4, 3, 4, 3],
    [2, 1, 2, 1],
    [4, 3, 4, 3],
  ]);
});
