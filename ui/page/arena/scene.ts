import { between, type Point } from "../../../engine/arena/geometry.ts";
import { PRESETS, speedOf } from "../../../engine/arena/presets.ts";
import { SPACING } from "../../../engine/arena/snake.ts";
import type { Pellet } from "../../../engine/arena/state.ts";
import type { ArenaSnakeView, ArenaView } from "../../../engine/arena/view.ts";

/** The picture runs a little behind the game, so it needs marks that the tail has left. */
const SPARE_MARKS = 10;

export interface SceneSnake {
  readonly view: ArenaSnakeView;
  /** Oldest first. */
  readonly trail: Point[];
  /** The tick on which it gained its last segment. */
  readonly grew: number;
}

/** What the page knows of the arena: the views so far, added up. */
export class ArenaScene {
  /** Null until a whole view has come. */
  view: ArenaView | null = null;
  snakes = new Map<number, SceneSnake>();
  readonly pellets = new Map<number, Pellet>();

  apply(view: ArenaView): void {
    if (!view.whole && !this.view) return;
    if (!this.isFollowedBy(view)) this.snakes.clear();
    if (view.whole) this.pellets.clear();
    for (const id of view.gone) this.pellets.delete(id);
    for (const pellet of view.pellets) this.pellets.set(pellet.id, pellet);
    this.snakes = new Map(view.snakes.map((snake) => [snake.id, this.#updated(snake, view)]));
    this.view = view;
  }

  /** False for a new game, or a jump in a replay. */
  isFollowedBy({ tick, whole }: ArenaView): boolean {
    if (!this.view) return false;
    const steps = tick - this.view.tick;
    return !whole || tick > 0 && steps >= 0 && steps <= 20;
  }

  #updated(view: ArenaSnakeView, { tick, whole }: ArenaView): SceneSnake {
    const known = this.snakes.get(view.id);
    const before = known && (known.view.life === view.life) ? known : null;
    const fresh: Point[] = [];
    for (let at = 0; at < view.marks.length; at += 2) {
      fresh.push({ x: view.marks[at], y: view.marks[at + 1] });
    }
    // A whole view repeats the marks that are known, but for those behind the tail.
    const trail = before?.trail ?? [];
    if (whole) {
      const tail = trail.findIndex(({ x, y }) => x === fresh[0].x && y === fresh[0].y);
      trail.length = Math.max(0, tail);
    }
    for (const mark of fresh) trail.push(mark);
    trail.splice(0, trail.length - view.segments - SPARE_MARKS);
    const grew = before && view.segments > before.view.segments ? tick : before?.grew;
    return { view, trail, grew: grew ?? -Infinity };
  }

  /** Points along a snake, head first, at a moment at or shortly before the view's. */
  bodyAt(snake: SceneSnake, tick: number, spacing = SPACING): Point[] {
    const { segments, boosting } = snake.view;
    const speed = speedOf(PRESETS[this.view!.preset], boosting);
    const behind = (this.view!.tick - tick) * speed;
    // A new segment slides out from under the last one.
    const full = (segments - 1) * SPACING;
    const tail = Math.min(full, full - SPACING + (tick - snake.grew) * speed);
    return Array.from(
      { length: Math.ceil(full / spacing) + 1 },
      (_, index) => pathPoint(snake, behind + Math.max(0, Math.min(index * spacing, tail))),
    );
  }
}

/** Where the head was, `behind` units ago. */
function pathPoint({ view, trail }: SceneSnake, behind: number): Point {
  const newest = trail.length - 1;
  if (behind < view.lead) return between(view, trail[newest], behind / view.lead);
  const marks = (behind - view.lead) / SPACING;
  const passed = Math.floor(marks);
  if (passed >= newest) return trail[0];
  return between(trail[newest - passed], trail[newest - passed - 1], marks - passed);
}
