import assert from "node:assert/strict";
import { DOWN, LEFT, RIGHT, UP } from "../../engine/grid/cells.ts";
import { LATE_TURN_MS } from "../../ui/model/input/keys.ts";
import { headingToward, Stroke, TURNING } from "../../ui/model/input/pointing.ts";
import { DOUBLE_MS, PressGuard } from "../../ui/model/input/press_guard.ts";

Deno.test("pointing turns a snake toward the place, and never back on itself", () => {
  assert.equal(headingToward(-3, 1, null), LEFT);
  assert.equal(headingToward(6, -1, RIGHT), UP);
  assert.equal(headingToward(6, 0.2, RIGHT), RIGHT);
  assert.equal(headingToward(-6, 0.2, RIGHT), DOWN);
  assert.equal(headingToward(2, 5, UP), RIGHT);
});

Deno.test("on a grid each leg of a stroke is measured by itself", () => {
  const stroke = new Stroke({ x: 0, y: 0 }, TURNING);
  const swipes = [[9, 0], [60, 0], [60, 20]].map(([x, y]) => stroke.moveTo({ x, y }));
  assert.deepEqual(swipes, [null, { x: 60, y: 0 }, { x: 0, y: 20 }]);
});

/** A row of places, each 100 pixels wide, with a control or with none. */
function screenOf(...row: (string | null)[]) {
  const guard = new PressGuard(({ x }) => row[Math.floor(x / 100)]);
  const press = (x: number, time: number, isTouch: boolean, count = 1) => {
    guard.press({ x, y: 0 }, time, isTouch);
    return guard.click({ x, y: 0 }, count);
  };
  return { row, guard, press };
}

for (const [name, isTouch] of [["click", false], ["tap", true]] as const) {
  Deno.test(`what takes a control's place does not take the rest of a double ${name}`, () => {
    const { row, press } = screenOf("give up A");
    assert.ok(press(50, 0, isTouch));
    row[0] = "give up B";
    assert.ok(!press(53, 200, isTouch, isTouch ? 1 : 2));
    assert.ok(!press(50, 600, isTouch, isTouch ? 1 : 3));
    assert.ok(press(50, 600 + DOUBLE_MS, isTouch));
  });

  Deno.test(`a control that stays takes every quick ${name}, and so does its neighbour`, () => {
    const { press } = screenOf("less", "more");
    assert.ok([95, 95, 105, 105].every((x, at) => press(x, 100 * at, isTouch, at + 1)));
  });

  Deno.test(`a ${name} that was for the snake presses nothing at the game's end`, () => {
    const { row, guard, press } = screenOf(null, null);
    press(50, 0, isTouch);
    guard.gameEnded(900);
    row[1] = "play again";
    assert.ok(!press(150, 1000, isTouch));
    assert.ok(press(150, 900 + LATE_TURN_MS, isTouch));
  });
}

Deno.test("the second half of a double click does not steer on the board that it uncovers", () => {
  const { row, guard, press } = screenOf("play again");
  press(50, 0, false);
  row[0] = null;
  assert.ok(!guard.press({ x: 50, y: 0 }, 150, false));
});

Deno.test("at the end a resting mouse waits, but one that moves to a button is meant", () => {
  const { guard, press } = screenOf("quit", "play again");
  guard.hover({ x: 50, y: 0 });
  guard.gameEnded(0);
  assert.deepEqual([press(50, 100, false), press(150, 200, false)], [false, true]);
});

Deno.test("a button that appears under a resting finger is not pressed by its lifting", () => {
  const { row, guard } = screenOf(null);
  guard.press({ x: 50, y: 0 }, 0, true);
  row[0] = "play again";
  assert.ok(guard.click({ x: 50, y: 0 }, 0), "a key still presses it");
  assert.ok(!guard.click({ x: 50, y: 0 }, 1));
});
