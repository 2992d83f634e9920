import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../engine/grid/cells.ts";
import { CELL } from "../art/drawing.ts";
import { spritesOf } from "../model/scene_still.ts";
import { themeOf } from "../model/scene_theme.ts";
import { ownSeats } from "../model/seats.ts";
import type { Camera } from "./board/camera.ts";
import { Countdown } from "./board/countdown.tsx";
import { showMoments } from "./board/effects.ts";
import { Glide } from "./board/glide.ts";
import { Markers } from "./board/markers.tsx";
import { moveSprites } from "./board/svg.ts";
import { LOOSE_SCALE, Tiles } from "./board/tiles.ts";
import type { Link } from "./link.ts";
import { useLater } from "./parts.ts";
import { addStyles } from "./styles.ts";
import effects from "./board/effects.css" with { type: "text" };
import retro from "./board/retro.css" with { type: "text" };

addStyles(effects, retro);

/** In pixels. With smaller cells the view follows the head, or where it cannot, snakes jump. */
const MIN_CELL = 10;

/**
 * The grid of div cells, which are made once for a size, and over it the parts of the snakes that
 * glide. Neither goes through Preact again on a tick.
 */
export function Board({ link }: { link: Link }): JSX.Element {
  const { scene, status } = link;
  const { width, height } = scene;
  const theme = themeOf(status);
  const viewport = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const isFine = useIsFine(viewport, scene);
  // One view cannot follow two people, and the retro board stays as it was.
  const follows = isFine && theme.style !== "squares" && ownSeats(status).length < 2;
  const following = useLater(follows);
  const backdrop = useLater(theme.scenery ?? false);
  const rows = useMemo(() => blankRows(width, height), [width, height]);
  const glides = theme.style === "tubes" && !link.isCalm && (!isFine || following !== null);

  useLayoutEffect(() => {
    const cells = board.current!.querySelectorAll<HTMLElement>(".row > div");
    const figures = board.current!.querySelector(".gliders")!;
    const tiles = new Tiles(cells, scene, theme);
    const camera: Camera | null = following && new following.Camera(board.current!, link, theme);
    const glide = new Glide((time) => {
      moveSprites(figures, spritesOf(scene, theme, time, LOOSE_SCALE));
      camera?.follow(time);
    });
    let shown = link.frame;
    tiles.paint(cells.keys());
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
  }, [rows, theme, following, glides]);
  useLayoutEffect(() => showMoments(board.current!, link), []);

  return (
    <div
      ref={viewport}
      class={`viewport ${theme.style}${following ? " following" : ""}`}
      style={{ "--columns": width, "--rows": height, "--loose": LOOSE_SCALE }}
    >
      <div ref={board} class={theme.scenery ? "board scenic" : "board"}>
        {backdrop && <backdrop.Scenery />}
        <div class="cells" role="img" aria-label={link.text.game.board}>{rows}</div>
        <svg
          class="gliders art"
          viewBox={`0 0 ${width * CELL} ${height * CELL}`}
          aria-hidden="true"
        />
        <div class="effects" aria-hidden="true" />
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
  return isFine;
}
