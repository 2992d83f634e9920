import type { JSX } from "preact";
import { type Dialog, dialogOf } from "../model/dialog.ts";
import type { Intent } from "../model/state.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import type { Link } from "./link.ts";
import { Logo } from "./logo.tsx";
import { Popup } from "./popup.tsx";
import { Share } from "./share.tsx";
import { Signature } from "./signature.tsx";

interface Props {
  link: Link;
  act: (intent: Intent) => void;
}

/** Whatever lies over the board in the present phase. */
export function Popups({ link, act }: Props): JSX.Element | null {
  const { broken, text: { game: words } } = link;
  if (broken) {
    return (
      <Popup kind="broken" title={words.title} link={link}>
        <p>{words.broken[broken]}</p>
      </Popup>
    );
  }
  const dialog = dialogOf(link.state);
  if (dialog?.kind !== "title") {
    return dialog && <DialogView link={link} act={act} dialog={dialog} />;
  }
  return (
    <div class="title-screen" onClick={() => act({ type: "anyKey" })}>
      <div>
        <Logo label={words.title} />
        <strong>{dialog.title}</strong>
        <p>{dialog.footnote}</p>
      </div>
    </div>
  );
}

function DialogView({ link, act, dialog }: Props & { dialog: Dialog }): JSX.Element {
  const { kind, title, lines, tally, isTriumph, stars, progress, name, share } = dialog;
  const { news, buttons, footnote } = dialog;
  const [score, ...rest] = tally?.split(" · ") ?? [];
  const worth = rest.join(" · ");
  return (
    <Popup key={kind} kind={isTriumph ? `${kind} triumph` : kind} title={title} link={link}>
      {lines.map((line) => <p key={line}>{line}</p>)}
      {stars && (
        <ul class="stars">
          {stars.map(({ isEarned, meaning }) => (
            <li key={meaning} class={isEarned ? "earned" : undefined}>
              <Icon name="star" />
              {meaning}
            </li>
          ))}
        </ul>
      )}
      {progress !== undefined && <progress value={progress} aria-labelledby="popup-title" />}
      {score && <p class="verdict">{score}</p>}
      {(worth || name !== undefined) && (
        <div class="tally">
          {worth && (
            <p class="worth">
              {isTriumph && <Icon name="scores" />}
              <span>{worth}</span>
            </p>
          )}
          {name !== undefined && <Signature link={link} name={name} act={act} />}
        </div>
      )}
      {news?.map((line) => (
        <p key={line} class="earned">
          <Icon name="star" />
          {line}
        </p>
      ))}
      <div class="buttons">
        {buttons.filter(({ intent }) => intent !== "name").map(({ label, key, intent }, at) => (
          <Button
            key={label}
            primary={at === 0}
            class={kind === "ending" ? "quiet" : undefined}
            shortcut={key}
            onPress={() => act(intent)}
          >
            {label}
          </Button>
        ))}
      </div>
      {share && <Share {...share} link={link} />}
      {footnote && <p class="small">{footnote}</p>}
    </Popup>
  );
}
