import assert from "node:assert/strict";
import * as v from "valibot";
import { QUARTER } from "../../engine/arena/geometry.ts";
import { LEFT, moveOf, STRAIGHT } from "../../engine/arena/move.ts";
import { type Aim, ArenaInputSchema } from "../../engine/match/aim.ts";
import { boostLockOf, heldKeyOf } from "../../ui/model/input/arena_keys.ts";
import { DEFAULT_BINDINGS } from "../../ui/model/input/keys.ts";
import { InputState, Touches } from "../../ui/page/input/arena_state.ts";
import { open } from "./poses.ts";

const input = (aim: Aim, boost = false, pressed = false) =>
  ({ type: "aim", aim, boost, pressed }) as const;

Deno.test("each kind of aim becomes the person's move, and only a press starts the game", () => {
  const { controls } = open({ players: 1 });
  const cases: [Aim, number][] = [
    [{ kind: "place", x: 500, y: 0 }, 3 * QUARTER],
    [{ kind: "direction", x: 0, y: 0.5 }, QUARTER],
    [{ kind: "left" }, LEFT],
    [{ kind: "straight" }, STRAIGHT],
  ];
  for (const [aim, course] of cases) {
    assert.equal(controls.accept(input(aim, true), 0), false);
    assert.equal(controls.moves()[0], moveOf(course, true));
  }
  assert.equal(controls.accept(input({ kind: "left" }, false, true), 0), true);
});

Deno.test("an aim that is not a sane point is refused", () => {
  const fits = (x: unknown) =>
    v.is(ArenaInputSchema, input({ kind: "place", x: x as number, y: 0 }));
  assert.deepEqual([5, NaN, Infinity, 1e300, "5"].map(fits), [true, false, false, false, false]);
});

Deno.test("the newer of two held keys steers, and the older takes over on its release", () => {
  const state = new InputState();
  const kinds = ([["left", true], ["right", true], ["right", false], ["left", false]] as const)
    .map(([side, isHeld]) => (state.turn(side, isHeld), state.aim.kind));
  assert.deepEqual(kinds, ["left", "right", "left", "straight"]);
});

Deno.test("after a key, a jogged mouse does not steer, but a moved one does", () => {
  const state = new InputState();
  state.point({ x: 100, y: 100 }, "move");
  state.turn("left", true);
  state.turn("left", false);
  state.point({ x: 102, y: 101 }, "move");
  assert.equal(state.pointer, null);
  state.point({ x: 130, y: 100 }, "move");
  assert.deepEqual(state.pointer, { x: 130, y: 100 });
});

Deno.test("losing the focus lets go of what is held, but not of the boost key's lock", () => {
  const state = new InputState();
  state.turn("left", true);
  state.holdBoost("mouse", true);
  state.letGo();
  assert.deepEqual([state.aim.kind, state.boost], ["straight", false]);
  state.lockBoost(true);
  state.letGo();
  assert.equal(state.boost, true);
});

Deno.test("a new game forgets a tap, a swipe and a finger that is still down, but not the mouse", () => {
  const state = new InputState();
  const touches = new Touches(state);
  for (const [to, lifts] of [[30, true], [90, true], [30, false]] as const) {
    touches.down(1, { x: 30, y: 30 }, false);
    touches.move(1, { x: to, y: 30 });
    if (lifts) touches.up(1);
    touches.letGo();
    state.forget();
    touches.up(1);
    assert.deepEqual([state.pointer, state.aim], [null, { kind: "straight" }]);
  }
  state.point({ x: 5, y: 5 }, "click");
  state.forget();
  assert.deepEqual(state.pointer, { x: 5, y: 5 });
});

Deno.test("A locks the boost, but turns left for a player who steers with W, A, S and D", () => {
  const lockOf = (code: string, setInUse: number) => boostLockOf(code, DEFAULT_BINDINGS, setInUse);
  assert.deepEqual([lockOf("KeyA", 0), lockOf("KeyB", 0), lockOf("KeyD", 0)], [true, false, null]);
  assert.equal(lockOf("KeyA", 1), null);
  assert.deepEqual(["ArrowUp", "KeyA", "KeyL", "KeyZ"].map((c) => heldKeyOf(c, DEFAULT_BINDINGS)), [
    { set: 0, does: "boost" },
    { set: 1, does: "left" },
    { set: 2, does: "right" },
    null,
  ]);
});

Deno.test("a finger that swipes gives a direction, which stays; one that rests gives a place", () => {
  const state = new InputState();
  const touches = new Touches(state);
  touches.down(1, { x: 100, y: 100 }, false);
  touches.move(1, { x: 100, y: 60 });
  touches.up(1);
  assert.deepEqual([state.pointer, state.aim], [null, { kind: "direction", x: 0, y: -40 }]);
  touches.down(2, { x: 30, y: 30 }, false);
  touches.move(2, { x: 33, y: 31 });
  touches.settle(2);
  assert.deepEqual([state.pointer, state.boost], [{ x: 30, y: 30 }, false]);
});

Deno.test("a second finger boosts and does not steer, and so does one on the button", () => {
  const state = new InputState();
  const touches = new Touches(state);
  touches.down(1, { x: 0, y: 0 }, true);
  touches.down(2, { x: 100, y: 100 }, false);
  touches.down(3, { x: 200, y: 200 }, false);
  touches.move(3, { x: 300, y: 200 });
  touches.up(1);
  assert.deepEqual([state.aim.kind, state.boost], ["straight", true]);
  touches.up(3);
  assert.deepEqual([state.pointer, state.boost], [null, false]);
});
