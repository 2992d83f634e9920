import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Action,
  ACTIONS,
  clashOf,
  isBindable,
  sideOf,
  STEERING,
  steeringOf,
} from "../../model/input/keys.ts";
import type { Text } from "../../text/mod.ts";
import type { PageProps } from "./props.ts";

const PLAYERS = [0, 1, 2, 3];
/** These may share a key with the steering of the grid, which would look like a clash. */
const ARENA_ONLY: Action[] = ["boost", "cruise"];

/** Every action's key. Choosing one waits for the key that is to take its place. */
export function KeysPage({ menu: { bindings, device, text, send } }: PageProps): JSX.Element {
  const { menu: words, game } = text;
  const [asking, ask] = useState<{ action: Action; prompt: string } | null>(null);

  function capture(event: KeyboardEvent, action: Action): void {
    const { code } = event;
    if (code === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    // A gamepad speaks in made-up keys: any of them gives up.
    if (code === "Escape" || !event.isTrusted) return ask(null);
    if (!isBindable(code)) return ask({ action, prompt: words.unbindable });
    const other = clashOf(bindings, action, code);
    if (other) {
      return ask({ action, prompt: words.clash(device.keyLabel(code), nameOf(other, text)) });
    }
    send({ type: "set", settings: { keys: { [action]: code } } });
    ask(null);
  }

  const key = (action: Action): JSX.Element => {
    const label = device.keyLabel(bindings[action]);
    const listening = asking?.action === action;
    return (
      <button
        type="button"
        class="keycap"
        aria-label={words.setting(nameOf(action, text), label)}
        aria-pressed={listening}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          ask({ action, prompt: words.pressKey(nameOf(action, text)) });
        }}
        onKeyDown={(event) => listening && capture(event, action)}
        onBlur={() => listening && ask(null)}
      >
        {listening ? "…" : label}
      </button>
    );
  };

  return (
    <>
      <p class={asking ? "lead asking" : "lead"} role="status">{asking?.prompt ?? words.rebind}</p>
      <table class="steering">
        <thead>
          <tr>
            <td />
            {words.directions.map((way) => <th key={way}>{way}</th>)}
          </tr>
        </thead>
        <tbody>
          {PLAYERS.map((player) => (
            <tr key={player}>
              <th scope="row">{game.player(player + 1)}</th>
              {steeringOf(sideOf(player)).map((action) => <td key={action}>{key(action)}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="bindings">
        {ACTIONS.filter((action) =>
          !STEERING.includes(action) && !(device.site && action === "quit")
        ).map((action) => (
          <div key={action}>
            {key(action)}
            <span>
              {nameOf(action, text)}
              {ARENA_ONLY.includes(action) && <small>{game.modes.arena.name}</small>}
            </span>
          </div>
        ))}
      </div>
      <p class="note">{words.gamepad}</p>
      <div class="buttons">
        <button type="button" onClick={() => send({ type: "set", settings: { keys: {} } })}>
          {words.reset}
        </button>
      </div>
    </>
  );
}

function nameOf(action: Action, { game, menu }: Text): string {
  const at = STEERING.indexOf(action);
  return at < 0
    ? game.actions[action as keyof typeof game.actions]
    : `${game.player(sideOf(at >> 2) + 1)} · ${menu.directions[at % 4]}`;
}
