import type { JSX } from "preact";
import { commandOfAction, type Tool } from "../../model/input/keys.ts";
import type { Keycaps, KeyHelp } from "../../model/panel/key_help.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";

/** These are drawn, since the typeface lacks some, and finding another font delays the first picture. */
const ARROWS: Record<string, string> = { "↑": "up", "←": "left", "↓": "down", "→": "right" };

/** The keys that count at present. Each that is a command is a button too. */
export function KeyList({ link, keys }: { link: Link; keys: readonly KeyHelp[] }): JSX.Element {
  return (
    <ul
      class={keys.some(({ isNeeded }) => isNeeded) ? "keys needed" : "keys"}
      aria-label={link.text.game.keys}
    >
      {keys.map((help) => <KeyRow key={help.actions[0] ?? help.meaning} link={link} {...help} />)}
    </ul>
  );
}

function KeyRow({ link, meaning, rows, actions, sign }: KeyHelp & { link: Link }): JSX.Element {
  const press = (action: Tool): void => {
    const command = commandOfAction(action, link.status, link.frame);
    if (command) link.send(command);
  };
  const words = <span class="meaning">{meaning}</span>;
  const keycaps = (
    <span class="rows" aria-hidden={actions.length > 0}>
      {rows.map((row, at) => <Keys key={at} {...row} />)}
    </span>
  );
  if (actions.length === 0) {
    return <li class="told">{sign && <Icon name={sign} />}{words}{keycaps}</li>;
  }
  if (actions.length === 1) {
    const [action] = actions;
    return (
      <li>
        <Button class="tool" tip={meaning} onPress={() => press(action)}>
          <Icon name={iconOf(action, link)} />
          {words}
          {keycaps}
        </Button>
      </li>
    );
  }
  const names: Record<string, string> = link.text.game.actions;
  return (
    <li class="pair">
      {sign && <Icon name={sign} />}
      {words}
      {actions.map((action, at) => (
        <Button
          key={action}
          class="tool"
          tip={names[action]}
          onPress={() => press(action)}
        >
          <Icon name={action} />
          <kbd aria-hidden="true">{rows[0].labels[at]}</kbd>
        </Button>
      ))}
    </li>
  );
}

/** A switch shows what it would do now. */
function iconOf(action: Tool, { status, frame }: Link): string {
  if (action === "mute" && status.settings.muted) return "unmute";
  if (action === "rewind" && frame.replay && !frame.battle) return "playFromHere";
  return action === "pause" && ["paused", "over"].includes(frame.phase) ? "play" : action;
}

export function Keys({ labels, place }: Keycaps): JSX.Element {
  return (
    <span class="keycaps">
      {labels.map((label, at) =>
        label in ARROWS
          ? (
            <kbd key={at} role="img" aria-label={label}>
              <Icon name={ARROWS[label]} />
            </kbd>
          )
          : <kbd key={at}>{label}</kbd>
      )}
      {place && <small>{place}</small>}
    </span>
  );
}
