import assert from "node:assert/strict";
import { type Pad, Pads } from "../../ui/model/input/gamepad.ts";

function pad(index: number, held: number[] = [], axes = [0, 0], mapping = "standard"): Pad {
  const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: held.includes(at) }));
  return { index, mapping, buttons, axes };
}

Deno.test("a pad keeps its seat when another is unplugged, and the next takes the free one", () => {
  const pads = new Pads();
  const seats = (...indexes: number[]) =>
    pads.read(indexes.map((index) => pad(index))).map(({ seat }) => seat);
  assert.deepEqual([seats(0, 1), seats(1), seats(1, 2, 3)], [[0, 1], [1], [1, 0, 2]]);
});

Deno.test("of a pad with an unknown mapping, only the stick and two buttons count", () => {
  const pressed = (mapping: string) =>
    new Pads().read([pad(0, [0, 3, 6, 12], [1, 0], mapping)])[0].pressed;
  assert.deepEqual(pressed("standard"), ["a", "y", "shoulder", "up", "right"]);
  assert.deepEqual(pressed(""), ["a", "right"]);
});

Deno.test("a held button is pressed once, and a stick on a diagonal does not flutter", () => {
  const pads = new Pads();
  const pressed = [[0.8, 0.7], [0.7, 0.8], [0.5, 0.1], [0.2, 0.9]]
    .map((axes) => pads.read([pad(0, [0], axes)])[0].pressed);
  assert.deepEqual(pressed, [["a", "right"], [], [], ["down"]]);
});

Deno.test("a stick counts only past its dead zone, and a pad may lack buttons", () => {
  const read = (axes: number[]) => new Pads().read([{ ...pad(0, [], axes), buttons: [] }])[0].now;
  assert.deepEqual(read([0.1, -0.2]), { buttons: [], stick: null, way: null });
  assert.deepEqual(read([0, 0.5]), { buttons: [], stick: { x: 0, y: 0.5 }, way: null });
});
