import type { JSX } from "preact";
import { Button } from "./button.tsx";
import type { Link } from "./link.ts";

/** The controls of a replay. */
export function ReplayBar({ link }: { link: Link }): JSX.Element {
  const { frame: { phase, pace, replay }, send, text: { game } } = link, words = game.replay;
  const { tick, ticks } = replay!, playing = phase === "playing";
  return (
    <div class="replay-bar" role="group" aria-label={words.title}>
      <Button
        primary
        label={playing ? game.actions.pause : words.play}
        onPress={() => send({ type: "toggle" })}
      >
        <Sign path={playing ? "M3 2h3.5v12H3zM9.5 2H13v12H9.5z" : "M3 2l11 6-11 6z"} />
      </Button>
      <Button label={words.back} onPress={() => send({ type: "step", by: -1 })}>
        <Sign path="M3 3h2v10H3zM13 3v10L5 8z" />
      </Button>
      <Button label={words.forward} onPress={() => send({ type: "step", by: 1 })}>
        <Sign path="M11 3h2v10h-2zM3 3v10l8-5z" />
      </Button>
      <input
        type="range"
        aria-label={words.position}
        max={ticks}
        value={tick}
        onInput={({ currentTarget }) => send({ type: "seek", tick: currentTarget.valueAsNumber })}
      />
      <span class="count" style={{ minWidth: `${2 * String(ticks).length + 1}ch` }}>
        {tick}/{ticks}
      </span>
      <Button label={game.actions.slower} onPress={() => send({ type: "pace", by: -1 })}>−</Button>
      <span class="count">{pace}×</span>
      <Button label={game.actions.faster} onPress={() => send({ type: "pace", by: 1 })}>+</Button>
    </div>
  );
}

function Sign({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
