import type { JSX } from "preact";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";

/** The controls of a replay. */
export function ReplayBar({ link }: { link: Link }): JSX.Element {
  const { frame: { phase, pace, replay, battle }, send, text: { game } } = link;
  const words = game.replay;
  const { tick, ticks } = replay!;
  const playing = phase === "playing";
  const chances = battle?.snakes.flatMap(({ finding }) => finding?.lastChance?.turn ?? []) ?? [];
  return (
    <div class="replay-bar" role="group" aria-label={words.title}>
      <Button
        primary
        label={playing ? game.actions.pause : words.play}
        onPress={() => send({ type: "toggle" })}
      >
        <Icon name={playing ? "pause" : "play"} />
      </Button>
      <Button label={words.back} onPress={() => send({ type: "step", by: -1 })}>
        <Icon name="first" />
      </Button>
      <Button label={words.forward} onPress={() => send({ type: "step", by: 1 })}>
        <Icon name="last" />
      </Button>
      <div class="track">
        <input
          type="range"
          aria-label={words.position}
          max={ticks}
          value={tick}
          onInput={({ currentTarget }) => send({ type: "seek", tick: currentTarget.valueAsNumber })}
        />
        {chances.map((turn, at) => <i key={at} style={{ "--share": turn / ticks }} />)}
      </div>
      <span class="count" style={{ minWidth: `${2 * String(ticks).length + 1}ch` }}>
        {tick}/{ticks}
      </span>
      <Button label={game.actions.slower} onPress={() => send({ type: "pace", by: -1 })}>
        <Icon name="slower" />
      </Button>
      <span class="count">{pace}×</span>
      <Button label={game.actions.faster} onPress={() => send({ type: "pace", by: 1 })}>
        <Icon name="faster" />
      </Button>
    </div>
  );
}
