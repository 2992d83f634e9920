import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../../engine/match/frame.ts";
import { Countdown } from "../board/countdown.tsx";
import { Steering } from "../input/arena_steering.ts";
import type { Link } from "../link.ts";
import { addStyles } from "../styles.ts";
import { castOf } from "./cast.ts";
import { Standing } from "./figures.tsx";
import { Painter } from "./painter.ts";
import styles from "./arena.css" with { type: "text" };

/** A head moves in the picture when its camera stops at an edge, so a resting mouse aims anew. */
const AIM_STEPS = 4;

addStyles(styles);

export interface ArenaPlayfieldProps {
  readonly link: Link;
  /** Whether the menu or the editor lies on top. */
  readonly covered: boolean;
}

/** The field and its minimap. Frames go straight to the canvas, without a render. */
export function ArenaPlayfield(props: ArenaPlayfieldProps): JSX.Element {
  const playfield = useRef<HTMLDivElement>(null);
  const painter = useRef<Painter>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const running = run(playfield.current!, () => latest.current);
    painter.current = running.painter;
    return running.stop;
  }, [props.link]);
  useLayoutEffect(() => painter.current?.refresh(), [props.link.status]);
  const { view } = props.link.frame;
  const isFilling = view.kind === "arena" && castOf(props.link, view).fillsWindow(view);
  useLayoutEffect(() => {
    const app = playfield.current!.closest(".app")!;
    app.toggleAttribute("data-filled", isFilling);
    return () => app.removeAttribute("data-filled");
  }, [isFilling]);

  return (
    <>
      <div class="arena" ref={playfield}>
        {!props.link.frame.replay && (
          <svg
            class="boost"
            viewBox="-12 -12 24 24"
            role="img"
            aria-label={props.link.text.arena.boost}
          >
            <path d="M2-8-5 1.5h4L-2 8l7-9.5H1z" />
          </svg>
        )}
      </div>
      {isFilling && (
        <div class="over-field">
          <Standing link={props.link} view={view} />
        </div>
      )}
      <Countdown frame={props.link.frame} />
    </>
  );
}

function run(
  playfield: HTMLElement,
  props: () => ArenaPlayfieldProps,
): { painter: Painter; stop: () => void } {
  const { link } = props();
  const painter = new Painter(
    playfield,
    (view) => ({ cast: castOf(link, view), calm: link.isCalm }),
  );
  // The link is asked, and not the last render, which may be a frame behind it.
  const people = (): number => {
    const { view, replay } = link.frame;
    return view.kind !== "arena" || replay || props().covered ? 0 : view.mine.length;
  };
  const steering = new Steering({
    playfield,
    people,
    // Where the mode makes boosting cost length, a locked boost would only waste it.
    canLockBoost: () => people() === 1 && link.status.options.mode === "arena",
    onLockTaken: (isTaken) => {
      if (link.steersByLetters === isTaken) return;
      link.steersByLetters = isTaken;
      link.refresh();
    },
    send: (input) => link.send(input),
    bindings: () => link.state.bindings,
    aimAt: (pointer) => painter.aimAt(pointer),
  });

  let shown: Frame | undefined;
  let { activityId } = link.status;
  let aimedAt = 0;
  const show = (): void => {
    const { frame } = link;
    const { phase, view } = frame;
    const before = shown;
    if (frame === before || view.kind !== "arena") return;
    shown = frame;
    painter.show(view, phase === "playing");
    const isNewGame = activityId !== link.status.activityId || view.tick < (before?.view.tick ?? 0);
    activityId = link.status.activityId;
    if (isNewGame) steering.reset();
    // A new game knows nothing of what is held, and the menu may have hidden a release.
    if (before && (isNewGame || phase !== before.phase)) steering.report();
    else if (!view.follows && Math.abs(view.tick - aimedAt) >= AIM_STEPS) {
      aimedAt = view.tick;
      steering.aimAgain();
    }
  };
  show();
  const unlisten = link.listen(show);
  const stop = (): void => {
    unlisten();
    painter.stop();
    steering.stop();
  };
  return { painter, stop };
}
