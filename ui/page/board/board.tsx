import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pointOf, type Size } from "../../../engine/grid/cells.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import { CELL } from "../../art/drawing.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { spritesOf } from "../../model/scene/still.ts";
import { nameOfSnake, ownSeats } from "../../model/seats.ts";
import { keepCellsWhole } from "../floor/older_css.ts";
import type { Link } from "../link.ts";
import { useLater, useOnDemand } from "../parts.ts";
import { addStyles } from "../styles.ts";
import type { Camera } from "./camera.ts";
import { Countdown } from "./countdown.tsx";
import { showMoments } from "./effects.ts";
import { moveSprites } from "./svg.ts";
import { LOOSE_SCALE, Tiles } from "./tiles.ts";
import effects from "./effects.css" with { type: "text" };
import retro from "./retro.css" with { type: "text" };

addStyles(effects, retro);

/** In pixels. With smaller cells the view follows the head, or where it cannot, snakes jump. */
const MIN_CELL = 10;

/**
 * The grid of div cells, which are made once for a size, and over it the parts of the snakes that
 * glide. Neither goes through Preact again on a tick.
 */
export function Board({ link, theme }: { link: Link; theme: Theme }): JSX.Element {
  const { scene, status } = link;
  const { width, height } = scene;
  const viewport = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const isFine = useIsFine(viewport, scene);
  // One view cannot follow two people, and the retro board stays as it was.
  const follows = isFine && theme.style !== "squares" && ownSeats(status).length < 2;
  const following = useLater(follows);
  const awaitsCamera = follows && !following;
  const backdrop = useLater(theme.scenery ?? false);
  const looksBack = useLater(Boolean(link.frame.practice ?? link.frame.route));
  const battle = useOnDemand(link.frame.battle !== undefined);
  const painted = useLater(theme.landscape !== undefined);
  const rows = useMemo(() => blankRows(width, height), [width, height]);
  const glides = theme.style === "tubes" && !link.isCalm && (!isFine || following !== null);

  useLayoutEffect(() => {
    if (awaitsCamera) return;
    const grid = board.current!.querySelector<HTMLElement>(".cells")!;
    const figures = board.current!.querySelector(".gliders")!;
    const tiles = new Tiles(grid, scene, theme);
    const camera: Camera | null = following &&
      new following.Camera(board.current!, tiles, link, theme);
    const glide = new Glide((time) => {
      moveSprites(figures, spritesOf(scene, theme, time, LOOSE_SCALE));
      camera?.follow(time);
    });
    let shown = link.frame;
    if (!camera) tiles.showRows(0, height);
    glide.jump();
    const stopListening = link.listen(() => {
      const { frame, changed } = link;
      if (frame === shown) return;
      const isNews = frame.view.tick !== shown.view.tick ||
        (frame.view.kind === "grid" && frame.view.whole);
      shown = frame;
      if (scene.width !== width || scene.height !== height) return glide.stop();
      tiles.paint(changed);
      camera?.updateMap(changed);
      if (isNews && glides && scene.follows) glide.start(frame);
      else if (isNews) glide.jump();
    });
    return () => {
      stopListening();
      glide.stop();
      camera?.remove();
    };
  }, [rows, theme, following, awaitsCamera, glides]);
  useLayoutEffect(() => showMoments(board.current!, link), []);
  useLayoutEffect(
    () => keepCellsWhole(viewport.current!, () => board.current!.offsetWidth / width),
    [width, height, following],
  );

  return (
    <div
      ref={viewport}
      class={`viewport ${theme.style}${following ? " following" : ""}`}
      style={{ "--columns": width, "--rows": height, "--loose": LOOSE_SCALE }}
    >
      <div ref={board} class={theme.scenery ? "board scenic" : "board"} hidden={awaitsCamera}>
        {backdrop && <backdrop.Scenery />}
        <div class="cells" role="img" aria-label={link.text.game.board}>
          {painted && <painted.Mural theme={theme} board={scene} />}
          {rows}
        </div>
        <svg
          class="gliders art"
          viewBox={`0 0 ${width * CELL} ${height * CELL}`}
          aria-hidden="true"
        />
        <div class="effects" aria-hidden="true" />
        {battle && <battle.Coordinates frame={link.frame} />}
        {looksBack && <looksBack.RewindMarks link={link} />}
        <Markers link={link} />
      </div>
      <Countdown frame={link.frame} />
    </div>
  );
}

function blankRows(width: number, height: number): JSX.Element[] {
  const blanks = (): JSX.Element[] => Array.from({ length: width }, (_, x) => <div key={x} />);
  return Array.from({ length: height }, (_, y) => <div class="row" key={y}>{blanks()}</div>);
}

/** Whether the whole board would fit its room only with cells under `MIN_CELL`. */
function useIsFine(room: RefObject<HTMLElement | null>, { width, height }: Size): boolean {
  const [isFine, setFine] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const cell = Math.min(contentRect.width / width, contentRect.height / height);
      // Under the editor the board is hidden, and has no size.
      if (cell > 0) setFine(cell < MIN_CELL);
    });
    observer.observe(room.current!);
    return () => observer.disconnect();
  }, [width, height]);
  // A board that is too fine even for the whole window need not be drawn once to find that out.
  return isFine || Math.min(innerWidth / width, innerHeight / height) < MIN_CELL;
}

/** Ticks that come quicker than this are too few pictures apart to glide between. */
const MIN_GLIDE_MS = 45;
/** How long a tick takes that no other follows, such as a crash; and the longest that one takes. */
const LAST_GLIDE_MS = 220;
const MAX_GLIDE_MS = 2000;

/** Runs the time from one tick to the next, from 0 to 1. Once there, it asks for no more pictures. */
class Glide {
  #began = 0;
  #lasts = 0;
  #request = 0;
  #isBackwards = false;

  constructor(private readonly draw: (time: number) => void) {}

  /** Sets off towards a frame's tick; in a rewind, from it to the one before. */
  start({ phase, interval, pace, practice }: Frame): void {
    this.#isBackwards = practice?.isWinding ?? false;
    const lasts = (phase === "playing" || this.#isBackwards) && interval ? interval : LAST_GLIDE_MS;
    if (lasts < MIN_GLIDE_MS || (pace ?? 1) > 4) return this.jump();
    this.#began = performance.now();
    this.#lasts = Math.min(lasts, MAX_GLIDE_MS);
    this.#request ||= requestAnimationFrame(this.#step);
  }

  jump(): void {
    this.stop();
    this.draw(1);
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  readonly #step = (): void => {
    const time = Math.min(1, (performance.now() - this.#began) / this.#lasts);
    this.draw(this.#isBackwards ? 1 - time : time);
    this.#request = time < 1 ? requestAnimationFrame(this.#step) : 0;
  };
}

/** On a larger board the cells are too small to spot a head at a glance. */
const EASY_SIDE = 40;

/**
 * Rings round the heads that are steered from this screen: while the game stands still, and for
 * whoever comes back to a room's match.
 */
function Markers({ link }: { link: Link }): JSX.Element | null {
  const { status, frame: { phase, replay, view, practice, route }, text } = link;
  // A route shows where the head is, and a ring would hide its first step.
  if (view.kind !== "grid" || replay || route || practice?.isWinding) return null;
  const isCrowded = view.snakes.length + view.twins.length > 1;
  const isPlainStart = !isCrowded && status.options.level === undefined && view.tick === 0 &&
    Math.max(view.width, view.height) <= EASY_SIDE;
  const isHardToFind = (phase === "waiting" && !isPlainStart) || status.room?.hasStandIn;
  if (phase !== "paused" && phase !== "resuming" && !isHardToFind) return null;
  const markers = ownSeats(status).flatMap(({ snakes }) => snakes).map((id) => {
    const snake = view.snakes[id];
    if (!snake || snake.death) return null;
    const [x, y] = pointOf(view, snake.head);
    const names = ["marker here", phase === "resuming" && "closing", y < view.height / 6 && "high"];
    return (
      <div
        key={id}
        class={names.filter(Boolean).join(" ")}
        data-label={isCrowded ? nameOfSnake(status, id, text) : undefined}
        style={{ "--x": x, "--y": y }}
      />
    );
  });
  return <>{markers}</>;
}
