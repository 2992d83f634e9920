import type { Point } from "../../../engine/arena/geometry.ts";
import type { Pellet } from "../../../engine/arena/state.ts";
import { type ArenaView, OPENING, openingAt, zoomOf } from "../../../engine/arena/view.ts";
import type { Aim } from "../../../engine/match/aim.ts";
import { Camera, nearZoomOf, WIDE_VERGE } from "./camera.ts";
import { drawBody, drawGlow, drawShadow } from "./draw/body.ts";
import type { DrawContext, Figure, Moment } from "./draw/context.ts";
import type { Effects } from "./draw/effects.ts";
import { drawField, drawPellets, drawRim } from "./draw/field.ts";
import { drawBeacon, drawHead } from "./draw/head.ts";
import type { KillFeed } from "./draw/kill_feed.ts";
import { drawMinimap, drawNames, drawSignposts } from "./draw/signs.ts";
import type { Pen } from "../board/canvas.ts";
import { Sprites } from "./draw/sprites.ts";
import { type Surface, surfaceFor } from "./draw/surface.ts";

const NAME_REM = 0.8;
const LEAST_NAME_PIXELS = 12;
/** The camera covers the way to a new zoom in about so many steps. */
const ZOOM_STEPS = 40;

/** What a pane shows beside the snakes. */
export interface Contents {
  readonly pellets: ReadonlyMap<number, Pellet>;
  readonly overview: ArenaView["overview"];
  readonly effects: Effects;
  readonly feed: KillFeed | null;
  /** The snake that the camera is on; null to show the whole field. */
  readonly followed: number | null;
  readonly isStill: boolean;
}

/** One camera's canvas and minimap. People at one keyboard have one each. */
export class Pane {
  readonly element = document.createElement("div");
  readonly #canvas = this.#addCanvas("arena-field");
  readonly #minimap = this.#addCanvas("arena-map");
  readonly #pen: Pen = this.#canvas.getContext("2d", { alpha: false })!;
  #tools: { readonly surface: Surface; readonly sprites: Sprites } | null = null;
  #camera: Camera | null = null;
  /** These two are null while the whole field is shown. */
  #head: Point | null = null;
  #zoom: { readonly snake: number; readonly tick: number; readonly value: number } | null = null;
  #widening = 1;
  #mapped: Pick<Contents, "overview"> & Pick<Moment, "cast"> | null = null;

  /** Fits the canvas to its box, which wipes it. True if that was a change. */
  resize(): boolean {
    const width = Math.max(1, Math.round(this.#canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(this.#canvas.clientHeight * devicePixelRatio));
    if (this.#tools && width === this.#canvas.width && height === this.#canvas.height) return false;
    Object.assign(this.#canvas, { width, height });
    this.#tools = this.#mapped = null;
    return true;
  }

  /** What a mouse or a finger at a point of the window asks for. */
  aimAt({ x, y }: Point): Aim {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    if (!this.#camera || width === 0) return { kind: "straight" };
    const place = this.#camera.pointAt((x - left) / width, (y - top) / height);
    if (!this.#head) return { kind: "place", ...place };
    // Under a following camera the field slides past a resting mouse, so that gives a direction.
    return { kind: "direction", x: place.x - this.#head.x, y: place.y - this.#head.y };
  }

  draw(moment: Moment, contents: Contents): void {
    const pen = this.#pen;
    const camera = this.#camera = this.#aimCamera(moment, contents.followed);
    const { scale, left, top } = camera;
    this.#tools ??= { surface: surfaceFor(pen), sprites: spritesFor(this.element) };
    this.#tools.sprites.scale = scale;
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);

    const context = { ...moment, ...this.#tools, pen, camera };
    drawBulk(context, contents);
    if (this.#head && !moment.view.follows) {
      drawSignposts(context, this.#head, contents.pellets.values());
    }
    drawDetails(context, contents);

    const { cast } = moment;
    const { overview } = contents;
    if (overview === this.#mapped?.overview && cast === this.#mapped.cast) return;
    if (cast !== this.#mapped?.cast) {
      this.#canvas.setAttribute("aria-label", cast.words.field);
      this.#minimap.setAttribute("aria-label", cast.words.minimap);
    }
    this.#mapped = { overview, cast };
    if (overview && moment.view.follows) drawMinimap(this.#minimap, overview, context);
  }

  #aimCamera({ view, tick, figures, cast, calm }: Moment, followed: number | null): Camera {
    const figure = figures.find(({ snake }) => snake.id === followed);
    if (!figure) {
      this.#head = this.#zoom = null;
      return Camera.over(this.#canvas, view);
    }
    const { radius, segments } = figure.snake;
    const wanted = view.follows ? zoomOf(view.preset, radius) : nearZoomOf(segments);
    const last = this.#zoom;
    const goesOn = last?.snake === followed && tick >= last.tick;
    const share = goesOn ? Math.min(1, (tick - last.tick) / ZOOM_STEPS) : 1;
    const value = wanted + (1 - share) * ((last?.value ?? wanted) - wanted);
    this.#zoom = { snake: figure.snake.id, tick, value };
    const head = this.#head = figure.body[0];
    const verge = cast.fillsWindow(view) ? WIDE_VERGE : undefined;
    const cameraAt = (zoom: number): Camera =>
      view.follows
        ? Camera.on(this.#canvas, head, zoom)
        : Camera.near(this.#canvas, view, head, zoom, verge);
    // A game opens with a rival in sight. To close in from there is motion that some do without.
    if (tick === 0) {
      const rivals = figures.filter((other) => other !== figure).map(({ body }) => body[0]);
      const opens = cast.fillsWindow(view) && !calm;
      this.#widening = opens
        ? Math.min(OPENING.zoom, cameraAt(value).wideningFor(head, rivals))
        : 1;
    }
    return cameraAt(value * (1 + (this.#widening - 1) * openingAt(tick)));
  }

  #addCanvas(name: string): HTMLCanvasElement {
    const canvas = this.element.appendChild(document.createElement("canvas"));
    canvas.className = name;
    canvas.setAttribute("role", "img");
    return canvas;
  }
}

function drawBulk(context: DrawContext, { pellets, effects }: Contents): void {
  const { surface, figures } = context;
  surface.begin(context.camera);
  drawField(context);
  for (const figure of figures) drawShadow(context, figure);
  drawPellets(context, pellets.values());
  effects.drawMeals(context);
  for (const figure of figures) {
    if (figure.snake.boosting && !figure.snake.dead) drawGlow(context, figure);
  }
  for (const figure of figures.toReversed()) drawBody(context, figure);
  surface.finish();
}

function drawDetails(context: DrawContext, { effects, feed, followed, isStill }: Contents): void {
  const { view, figures, cast } = context;
  const isRinged = ({ snake }: Figure): boolean =>
    view.mine.includes(snake.id)
      ? isStill || snake.dead || cast.isSearching
      : isStill && snake.dead;
  const ringed = figures.filter(isRinged);
  drawRim(context);
  for (const figure of figures.toReversed()) drawHead(context, figure);
  for (const figure of ringed) drawBeacon(context, figure);
  // A person who is alone under the camera needs no name, which would only hide the way.
  const obvious = !isStill && view.mine.length === 1 && view.mine[0] === followed ? followed : null;
  drawNames(context, figures.filter(({ snake }) => snake.id !== obvious), ringed);
  effects.drawCrashes(context);
  feed?.draw(context);
}

function spritesFor(element: HTMLElement): Sprites {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return new Sprites(
    Math.max(LEAST_NAME_PIXELS, NAME_REM * rem) * devicePixelRatio,
    getComputedStyle(element).fontFamily,
  );
}
