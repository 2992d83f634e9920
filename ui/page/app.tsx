import type { JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { COMMAND_KEYS, commandOfKey, keyLabel, STEERING_KEYS } from "../keys.ts";
import { textFor } from "../text/mod.ts";
import { Board, Marker } from "./board.tsx";
import type { Link } from "./link.ts";
import { Popup } from "./popup.tsx";

export function App({ link }: { link: Link }): JSX.Element {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
      const command = commandOfKey(event.code);
      if (!command) return;
      event.preventDefault();
      if (!event.repeat) link.send(command);
    });
    addEventListener("blur", () => link.send({ type: "leave" }));
    return link.listen(() => redraw(0));
  }, []);

  const { status, frame: { phase, view }, send } = link;
  const text = textFor(status.language).game, [snake] = view.snakes;
  const place = (snake.wreck?.hit ?? snake.head) < view.width * view.height * 0.55
    ? "bottom"
    : "top";
  return (
    <div class="app" data-phase={phase}>
      <main class="stage">
        <Board scene={link.scene} listen={(listener) => link.listen(listener)} label={text.board}>
          {(phase === "paused" || phase === "resuming") && (
            <Marker
              size={view}
              cell={snake.head}
              class={phase === "paused" ? "here" : "here closing"}
            />
          )}
        </Board>
        {phase === "waiting" && <p class={`hint ${place}`}>{text.pressToStart}</p>}
        {link.broken
          ? (
            <Popup title={text.title} place="top">
              <p>{text.broken[link.broken]}</p>
            </Popup>
          )
          : phase === "paused"
          ? (
            <Popup title={text.paused} place={place}>
              <div class="buttons">
                <button type="button" class="primary" onClick={() => send({ type: "confirm" })}>
                  {text.resume}
                </button>
              </div>
            </Popup>
          )
          : phase === "over" && (
            <Popup title={view.outcome === "won" ? text.won : text.over} place={place}>
              <p>{snake.death ? text.deaths[snake.death] : text.boardFull}</p>
              <p class="verdict">{text.scored(snake.score)}</p>
              <div class="buttons">
                <button
                  type="button"
                  class="primary"
                  onClick={() =>
                    send({ type: "confirm" })}
                >
                  {text.again}
                </button>
              </div>
            </Popup>
          )}
      </main>
      <aside class="panel">
        <header>
          <h1>{text.title}</h1>
          <p>{text.goal}</p>
        </header>
        <dl class="figures">
          <div class="main">
            <dt>{text.score}</dt>
            <dd id="score">{snake.score}</dd>
          </div>
          <div>
            <dt>{text.length}</dt>
            <dd id="length">{snake.length}</dd>
          </div>
          <div>
            <dt>{text.best}</dt>
            <dd id="best">{Math.max(status.best, snake.score)}</dd>
          </div>
        </dl>
        <section>
          <h2>{text.keys}</h2>
          <dl class="keys">
            <div>
              <dt>{text.steer}</dt>
              <dd>
                {STEERING_KEYS.map((keys) => (
                  <span key={keys[0]}>
                    {[0, 3, 2, 1].map((at) => <kbd key={at}>{keyLabel(keys[at])}</kbd>)}
                  </span>
                ))}
              </dd>
            </div>
            <div>
              <dt>{text.pause}</dt>
              <dd>
                <kbd>{text.space}</kbd>
              </dd>
            </div>
            <div>
              <dt>{text.restart}</dt>
              <dd>
                <kbd>{keyLabel(COMMAND_KEYS.restart)}</kbd>
              </dd>
            </div>
          </dl>
        </section>
      </aside>
    </div>
  );
}
