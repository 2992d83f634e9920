import * as v from "valibot";
import { angleOf, bearing } from "../arena/geometry.ts";
import { type Course, LEFT, moveOf, RIGHT, STRAIGHT } from "../arena/move.ts";
import type { Snake } from "../arena/snake.ts";
import { ArenaPilots } from "../pilots/arena/pilots.ts";
import { TEMPERS } from "../pilots/arena/temper.ts";
import { createRandom } from "../random.ts";
import type { ArenaWorld } from "./arena_world.ts";
import type { Controls, Input } from "./world.ts";

const PILOT_STREAM = 1;
const Coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

/** All that a person is holding at present; each one replaces the last. */
export const ArenaInputSchema = v.object({
  type: v.literal("aim"),
  aim: v.variant("kind", [
    /** Head for a place in the field, or along a vector. */
    v.object({ kind: v.picklist(["place", "direction"]), x: Coordinate, y: Coordinate }),
    v.object({ kind: v.picklist(["straight", "left", "right"]) }),
  ]),
  boost: v.boolean(),
  /** Whether it comes of a click or a key, which starts a waiting game. */
  pressed: v.boolean(),
});

export type ArenaInput = v.InferOutput<typeof ArenaInputSchema>;
export type Aim = ArenaInput["aim"];

export class ArenaControls implements Controls {
  readonly #pilots: ArenaPilots;
  #held: Pick<ArenaInput, "aim" | "boost"> = { aim: { kind: "straight" }, boost: false };

  constructor(private readonly world: ArenaWorld) {
    const { difficulty, seed } = world.options;
    const random = createRandom(seed, PILOT_STREAM);
    this.#pilots = new ArenaPilots(world.arena, TEMPERS[difficulty], random);
  }

  accept(input: Input): boolean {
    if (input.type !== "aim") return false;
    this.#held = input;
    return input.pressed;
  }

  moves(): number[] {
    const { snakes, rules } = this.world.arena, { aim, boost } = this.#held;
    return snakes.map((snake) =>
      snake.id < rules.people ? moveOf(courseFor(snake, aim), boost) : this.#pilots.move(snake)
    );
  }

  /** Nothing is queued here, and what is held stays held until the front end says otherwise. */
  clear(): void {}
}

function courseFor(snake: Snake, aim: Aim): Course {
  if (aim.kind === "place") return bearing(snake.head, aim);
  if (aim.kind === "direction") return angleOf(aim.x, aim.y);
  return { straight: STRAIGHT, left: LEFT, right: RIGHT }[aim.kind];
}
