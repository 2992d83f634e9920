import { ahead, between, CIRCLE } from "../../../../engine/arena/geometry.ts";
import type { ArenaEvent } from "../../../../engine/arena/state.ts";
import { lighter } from "../../../art/colour.ts";
import type { DrawContext } from "./context.ts";
import { spriteOf } from "./field.ts";
import { stamp, traceCircle } from "./sprites.ts";

const LASTS_MS = { ate: 180, died: 1300 } as const;
/** The share of a death's time that its burst takes; the word of a kill stays for the rest. */
const BURST_SHARE = 0.5;
const BURST_RADIUS = 75;
const SPARKS = 18;
/** Events pile up while nothing is drawn, as in a hidden window. */
const MAX_EFFECTS = 300;

type Meal = Extract<ArenaEvent, { kind: "ate" }>;
type Crash = Extract<ArenaEvent, { kind: "died" }>;

/** What plays out on the screen after an event. It runs on the wall clock, so it outlives a game. */
export class Effects {
  #running: { readonly event: ArenaEvent; readonly began: number }[] = [];
  #now = 0;

  get isMoving(): boolean {
    return this.#running.length > 0;
  }

  add(events: readonly ArenaEvent[], now: number): void {
    for (const event of events) this.#running.push({ event, began: now });
    this.#running.splice(0, this.#running.length - MAX_EFFECTS);
  }

  clear(): void {
    this.#running = [];
  }

  advance(now: number): void {
    this.#now = now;
    this.#running = this.#running.filter(({ event, began }) => now - began < LASTS_MS[event.kind]);
  }

  /** Eaten pellets on their way into the mouth. They go under the bodies. */
  drawMeals(context: DrawContext): void {
    for (const { event, began } of this.#running) {
      if (event.kind === "ate" && !context.calm) {
        drawGulp(context, event, this.#shareOf(event, began));
      }
    }
  }

  drawCrashes(context: DrawContext): void {
    for (const { event, began } of this.#running) {
      if (event.kind !== "died" || !context.camera.shows(event.at, BURST_RADIUS)) continue;
      const share = this.#shareOf(event, began);
      if (share < BURST_SHARE && !context.calm) drawBurst(context, event, share / BURST_SHARE);
      if (context.view.mine.some((snake) => snake === event.killer)) {
        drawKill(context, event, share);
      }
      context.pen.globalAlpha = 1;
    }
  }

  #shareOf({ kind }: ArenaEvent, began: number): number {
    return Math.max(0, this.#now - began) / LASTS_MS[kind];
  }
}

function drawGulp(context: DrawContext, { snake, pellet }: Meal, share: number): void {
  const eater = context.figures.find((figure) => figure.snake.id === snake);
  if (!eater || !context.camera.shows(pellet, 30)) return;
  const at = between(pellet, eater.body[0], share ** 1.5);
  context.surface.stamp(spriteOf(context, pellet), at, 1 - share ** 4);
}

function drawBurst({ pen, camera, sprites, cast }: DrawContext, crash: Crash, share: number): void {
  const colour = cast.skinOf(crash.snake).body;
  const spread = BURST_RADIUS * (1 - (1 - share) ** 3);
  pen.globalAlpha = 1 - share;
  stamp(pen, sprites.glow(colour, 21), crash.at, camera.scale / (1 + spread / 30));
  Object.assign(pen, { strokeStyle: lighter(colour, 0.6), lineWidth: 5 * (1 - share) }).beginPath();
  traceCircle(pen, crash.at, spread * 0.8);
  pen.stroke();
  const spark = sprites.pellet(lighter(colour, 0.3), 5, cast.palette.glows);
  for (let index = 0; index < SPARKS; index++) {
    // Strides that share no factor with the counts scatter the sparks without a random number.
    const place = ahead(crash.at, index * 167 % CIRCLE, spread * (0.45 + index * 7 % 11 / 14));
    stamp(pen, spark, place, camera.scale / (1 - share * 0.7));
  }
}

function drawKill(context: DrawContext, { snake, at }: Crash, share: number): void {
  const { pen, camera, sprites, cast, calm } = context;
  const { alarm, halo } = cast.palette;
  const label = sprites.label(cast.words.caught(cast.nameOf(snake)), alarm, halo, 1.35);
  const across = label.width / camera.scale / 2;
  const x = Math.max(camera.left + across, Math.min(camera.right - across, at.x));
  const y = Math.max(camera.top + label.height / camera.scale, at.y - 40 - (calm ? 0 : 30 * share));
  pen.globalAlpha = Math.min(1, 3 * (1 - share));
  stamp(pen, label, { x, y }, camera.scale);
}
