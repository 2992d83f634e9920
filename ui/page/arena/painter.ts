import type { Point } from "../../../engine/arena/geometry.ts";
import { STEPS_A_SECOND } from "../../../engine/arena/snake.ts";
import type { ArenaView } from "../../../engine/arena/view.ts";
import type { Aim } from "../../../engine/match/aim.ts";
import { spacingOf } from "./draw/body.ts";
import type { Figure, Moment } from "./draw/context.ts";
import { Effects } from "./draw/effects.ts";
import { KillFeed } from "./draw/kill_feed.ts";
import { Pane } from "./pane.ts";
import { ArenaScene } from "./scene.ts";

/** Where a whole field would get fewer CSS pixels to a unit than this, a camera follows instead. */
const MIN_WHOLE_SCALE = 0.4;

/** Keeps a playfield showing the arena, at the screen's rate, and rests while nothing moves. */
export class Painter {
  readonly #scene = new ArenaScene();
  readonly #playhead = new Playhead();
  readonly #effects = new Effects();
  readonly #feed = new KillFeed();
  readonly #panes: Pane[] = [];
  readonly #resizes = new ResizeObserver(() => this.#resize());
  /** The size of the box that the playfield lies in. */
  #room = { width: 0, height: 0 };
  #overview: ArenaView["overview"] = null;
  #follows = false;
  #isPlaying = false;
  #request = 0;

  /** It fills `playfield` with panes. */
  constructor(
    private readonly playfield: HTMLElement,
    private readonly looks: (view: ArenaView) => Pick<Moment, "cast" | "calm">,
  ) {
    this.#resizes.observe(playfield.parentElement!);
    this.#measureRoom();
  }

  show(view: ArenaView, isPlaying: boolean): void {
    const now = performance.now();
    if (this.#scene.isFollowedBy(view)) this.#playhead.hear(view.tick, now);
    else {
      this.#playhead.jump(view.tick);
      this.#effects.clear();
      this.#feed.clear();
    }
    this.#scene.apply(view);
    if (!this.#scene.view) return;
    this.#effects.add(view.events, now);
    this.#feed.add(view);
    this.#overview = view.overview ?? this.#overview;
    this.#isPlaying = isPlaying;
    this.refresh();
  }

  /** Shows a change of view or of looks. */
  refresh(): void {
    if (this.#scene.view && this.#arrange(this.#scene.view)) this.#resize();
    this.#redraw();
  }

  /** Asks for a picture at the screen's next refresh. */
  #redraw(): void {
    this.#request ||= requestAnimationFrame((now) => {
      this.#request = 0;
      this.#draw(now);
      if (this.#playhead.isMoving || this.#effects.isMoving) this.#redraw();
    });
  }

  /** What a pointer at a point of the window asks of the first person's snake. */
  aimAt(pointer: Point): Aim {
    return this.#panes[0]?.aimAt(pointer) ?? { kind: "straight" };
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#resizes.disconnect();
    for (const pane of this.#panes.splice(0)) pane.element.remove();
  }

  #measureRoom(): void {
    const { clientWidth, clientHeight } = this.playfield.parentElement!;
    this.#room = { width: clientWidth, height: clientHeight };
  }

  /** Lays out one pane for the whole field, or one for each camera. True if that was a change. */
  #arrange(view: ArenaView): boolean {
    const wholeScale = Math.min(this.#room.width / view.width, this.#room.height / view.height);
    const follows = view.follows || wholeScale < MIN_WHOLE_SCALE ||
      this.looks(view).cast.fillsWindow(view);
    const count = follows ? view.followed.length : 1;
    this.playfield.classList.toggle("is-round", view.isRound);
    this.playfield.classList.toggle("has-map", view.follows);
    if (follows === this.#follows && count === this.#panes.length) return false;

    this.#follows = follows;
    this.playfield.classList.toggle("following", follows);
    for (const pane of this.#panes.splice(count)) pane.element.remove();
    while (this.#panes.length < count) {
      const pane = new Pane();
      this.#panes.push(pane);
      this.playfield.append(pane.element);
    }
    return true;
  }

  #resize(): void {
    this.#measureRoom();
    if (this.#scene.view) this.#arrange(this.#scene.view);
    const wiped = this.#panes.filter((pane) => pane.resize());
    // Resizing wipes a canvas, which would flicker if it waited for the next refresh.
    if (wiped.length > 0) this.#draw(performance.now());
    else this.#redraw();
  }

  #draw(now: number): void {
    const scene = this.#scene;
    const { view } = scene;
    if (!view) return;
    this.#playhead.advance(now);
    this.#effects.advance(now);
    const { tick } = this.#playhead;
    const { cast, calm } = this.looks(view);
    const figures = Array.from(scene.snakes.values(), (snake): Figure => {
      const spacing = spacingOf(cast.palette, snake.view.radius);
      return { snake: snake.view, body: scene.bodyAt(snake, tick, spacing) };
    });
    // The first lie on top, and are the first to get room for their names.
    const isFollowed = ({ snake }: Figure): number => Number(view.followed.includes(snake.id));
    figures.sort((a, b) => isFollowed(b) - isFollowed(a));

    const hasFeed = view.preset === "swarm" || view.people > 1;
    this.#panes.forEach((pane, index) =>
      pane.draw({ view, tick, figures, cast, calm }, {
        pellets: scene.pellets,
        overview: this.#overview,
        effects: this.#effects,
        feed: hasFeed && index === 0 ? this.#feed : null,
        followed: this.#follows ? view.followed[index] : null,
        isStill: !this.#isPlaying,
      })
    );
  }
}

/** The picture aims to be this many steps behind the game, and is never further than the most. */
const LAG = { least: 1.5, most: 10 };
/** A long wait between two views widens the lag, and is forgotten over so many milliseconds. */
const FORGET_MS = 4000;
/** How slowly the playhead is pulled to where it should be, and learns a new speed of replay. */
const PULL_MS = 120;
const LEARN_MS = 300;
/** After this long without a step, the game is taken to stand still. */
const STILL_MS = 200;

/**
 * The moment that is drawn, in ticks and parts of one. Views come unevenly, and not in time with the
 * screen; this runs evenly just behind them.
 */
export class Playhead {
  tick = 0;
  #latest = 0;
  #heardAt = -Infinity;
  #drawnAt = -Infinity;
  #ticksAMs = STEPS_A_SECOND / 1000;
  /** The longest wait for a view of late. Over a network it is several steps. */
  #longestGap = 0;

  get isMoving(): boolean {
    return this.tick < this.#latest;
  }

  jump(tick: number): void {
    this.tick = this.#latest = tick;
    this.#heardAt = -Infinity;
  }

  /** Notes that the game has reached `tick`. */
  hear(tick: number, now: number): void {
    if (tick === this.#latest) return;
    const gap = now - this.#heardAt;
    if (gap < STILL_MS) {
      this.#ticksAMs += (tick - this.#latest - gap * this.#ticksAMs) / LEARN_MS;
      this.#longestGap = Math.max(gap, this.#longestGap * (1 - gap / FORGET_MS));
    } else this.#drawnAt = now;
    this.#latest = tick;
    this.#heardAt = now;
  }

  advance(now: number): void {
    const elapsed = Math.max(0, Math.min(now - this.#drawnAt, PULL_MS));
    this.#drawnAt = now;
    if (!this.isMoving) return;
    const run = this.tick + elapsed * this.#ticksAMs;
    const lag = Math.max(LAG.least, Math.min(LAG.most - 3, this.#longestGap * this.#ticksAMs));
    const due = this.#latest + (now - this.#heardAt) * this.#ticksAMs - lag;
    const pulled = run + (due - run) * elapsed / PULL_MS;
    this.tick = Math.min(this.#latest, Math.max(pulled, this.tick, this.#latest - LAG.most));
  }
}
