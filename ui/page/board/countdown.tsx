import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame } from "../../../engine/match/frame.ts";
import { beatsOf, COUNT_FROM } from "../../model/scene/moments.ts";

/** The 3-2-1 before a round. */
export function Countdown({ frame }: { frame: Frame }): JSX.Element | null {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const beats = beatsOf(frame);
    setCount(beats.length > 0 ? COUNT_FROM : 0);
    const timers = beats.map((delay, at) => setTimeout(() => setCount(COUNT_FROM - at), delay));
    return () => timers.forEach(clearTimeout);
  }, [frame.phase]);
  return count > 0
    ? (
      <div class="countdown" role="timer">
        <b key={count}>{count}</b>
      </div>
    )
    : null;
}
