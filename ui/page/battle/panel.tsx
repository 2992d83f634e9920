import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_URL_LENGTH } from "../../../engine/battle/settings.ts";
import type { Command } from "../../../engine/session/protocol.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { type BattleRow, battleRows, requestText } from "../../model/panel/battle.ts";
import type { State } from "../../model/state.ts";
import { Swatch } from "../board/art.tsx";
import { Button } from "../controls/button.tsx";
import { copyText } from "../popups/share.tsx";
import { addStyles } from "../styles.ts";
import styles from "./battle.css" with { type: "text" };

addStyles(styles);

/** Under this much health, the bar warns. */
const LOW_HEALTH = 25;

interface Props {
  state: State;
  theme: Theme;
  send(command: Command): void;
}

/** Each snake of a battle and, while the game stands still, the means to question one. */
export function BattlePanel({ state, theme, send }: Props): JSX.Element {
  const { frame, text: { battle: words, game } } = state;
  const { result, canRematch, snakes, you } = frame.battle!;
  const [chosen, choose] = useState(you ?? Math.max(0, snakes.findIndex(({ url }) => url !== "")));
  const isStill = frame.phase === "paused" || frame.replay !== undefined && frame.phase === "over";
  // Many snakes leave no room for the list of keys. A replay has its own controls.
  const canPause = !frame.replay && frame.phase !== "waiting" && frame.phase !== "over";

  /** A dead snake is shown on the last turn on which it was asked for a move. */
  function open(snake: number): void {
    const { death } = snakes[snake];
    choose(snake);
    if (!isStill) send({ type: "leave" });
    if (death) send({ type: "seek", tick: death.turn - 1 });
  }

  function showChance({ snake, chanceTurn }: BattleRow): void {
    choose(snake);
    send({ type: "leave" });
    send({ type: "seek", tick: chanceTurn! });
  }

  return (
    <section class="battle">
      {frame.replay && result && <p class="result" role="status">{words.result(result)}</p>}
      <ol>
        {battleRows(state).map((row) => (
          <li key={row.snake} class={row.isOut ? "out" : undefined}>
            <Button class="who" onPress={() => open(row.snake)}>
              <Swatch look={{ kind: "head", owner: row.snake }} theme={theme} />
              <bdi>{row.name}</bdi>
              {!row.isOut && <b>♥ {row.health}</b>}
            </Button>
            {!row.isOut && <HealthBar health={row.health} label={words.health} />}
            <p class="facts">{row.facts}</p>
            {row.chanceTurn === null
              ? row.chance && <p class="facts">{row.chance}</p>
              : <Button class="chance" onPress={() => showChance(row)}>{row.chance}</Button>}
            {row.shout && (
              <p class="shout">
                <bdi>{row.shout}</bdi>
              </p>
            )}
            {row.fault && <p class="fault">{row.fault}</p>}
            {isStill && !row.isOut && row.snake === chosen && (
              <Questions {...{ state, row, send }} />
            )}
          </li>
        ))}
      </ol>
      {canPause && (
        <Button onPress={() => send({ type: "toggle" })}>
          {isStill ? game.resume : game.actions.pause}
        </Button>
      )}
      {frame.replay && canRematch && (
        <Button onPress={() => send({ type: "rematch" })}>{words.rematch}</Button>
      )}
    </section>
  );
}

function HealthBar({ health, label }: { health: number; label: string }): JSX.Element {
  return (
    <div class="health" role="meter" aria-label={label} aria-valuenow={health}>
      <i class={health < LOW_HEALTH ? "low" : undefined} style={{ width: `${health}%` }} />
    </div>
  );
}

function Questions({ state, row, send }: Omit<Props, "theme"> & { row: BattleRow }): JSX.Element {
  const battle = state.frame.battle!;
  const words = state.text.battle;
  const [url, setUrl] = useState(battle.snakes[row.snake].url);
  const box = useRef<HTMLInputElement>(null);
  const [copiedTurn, setCopiedTurn] = useState<number | null>(null);

  function copy(): void {
    if (copyText(requestText(battle, row.snake))) setCopiedTurn(battle.turn);
  }

  function ask(): void {
    if (url.trim() === "") box.current!.focus();
    else send({ type: "askBot", snake: row.snake, url });
  }

  /** Enter and Esc give the keys back to the game. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" || event.key === "Escape") box.current!.blur();
    if (event.key === "Enter") ask();
  }

  return (
    <div class="questions">
      <input
        aria-label={words.menu.url}
        placeholder={words.menu.url}
        spellcheck={false}
        maxLength={MAX_URL_LENGTH}
        value={url}
        onInput={({ currentTarget }) => setUrl(currentTarget.value)}
        onKeyDown={onKeyDown}
        ref={box}
      />
      <Button onPress={ask}>{words.ask}</Button>
      <Button onPress={copy}>{copiedTurn === battle.turn ? words.copied : words.copy}</Button>
      <p class="answer" role="status">{row.answer}</p>
    </div>
  );
}
