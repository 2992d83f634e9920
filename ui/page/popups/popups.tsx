import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Dialog, dialogOf, nameButton } from "../../model/popups/dialog.ts";
import { MAX_NAME_LENGTH } from "../../model/seats.ts";
import type { Button as ButtonModel, Intent } from "../../model/state.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { Logo } from "../controls/logo.tsx";
import type { Link } from "../link.ts";
import { ThumbnailView } from "../menu/thumbnail.tsx";
import { Popup } from "./popup.tsx";
import { Share } from "./share.tsx";

interface PopupsProps {
  link: Link;
  act: (intent: Intent) => void;
}

/** Whatever lies over the board in the present phase. */
export function Popups({ link, act }: PopupsProps): JSX.Element | null {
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

function DialogView({ link, act, dialog }: PopupsProps & { dialog: Dialog }): JSX.Element {
  const { kind, title, lines, figure, facts = [], target, isTriumph, stars, progress } = dialog;
  const { name, share, news, suggestion, footnote } = dialog;
  const buttons = dialog.buttons.filter(({ intent }) => intent !== "name");
  const isQuiet = ({ intent }: ButtonModel, at: number): boolean =>
    kind === "ending" && at > 0 && intent !== "menu";
  const quiet = buttons.filter(isQuiet);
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
      {figure && <p class="verdict">{figure}</p>}
      {facts.length > 0 && (
        <p class="worth">
          {isTriumph && <Icon name="scores" />}
          <span>{facts.join(" · ")}</span>
        </p>
      )}
      {target && <p class="target">{target}</p>}
      {news?.map((line) => (
        <p key={line} class="earned">
          <Icon name="star" />
          {line}
        </p>
      ))}
      <div class="buttons">
        {buttons.filter((button) => !quiet.includes(button)).map(({ label, key, intent }, at) => (
          <Button key={label} primary={at === 0} shortcut={key} onPress={() => act(intent)}>
            {label}
          </Button>
        ))}
        {buttons.length > 0 && !buttons.some(({ intent }) => intent === "menu") && (
          <Button
            class="spare-menu"
            onPress={() => act("menu")}
          >
            {link.text.game.menu}
          </Button>
        )}
      </div>
      {suggestion && (
        <Button
          class="suggestion"
          shortcut={suggestion.key}
          onPress={() => act(suggestion.intent)}
        >
          <ThumbnailView link={link} thumbnail={suggestion.thumbnail} />
          <span>
            <b>{suggestion.label}</b>
            <small>{suggestion.note}</small>
          </span>
        </Button>
      )}
      <div class="afterwards">
        {quiet.map(({ label, intent }) => (
          <Button
            key={label}
            class="quiet"
            onPress={() => act(intent)}
          >
            <Icon name={typeof intent === "string" ? intent : intent.type} />
            {label}
          </Button>
        ))}
        {name !== undefined && <Signature link={link} name={name} act={act} />}
        {share && <Share {...share} link={link} />}
      </div>
      {footnote && <p class="small">{footnote}</p>}
    </Popup>
  );
}

interface SignatureProps {
  link: Link;
  name: string;
  act: (intent: Intent) => void;
}

/** The name on a score that has just been made: a box, or the button that opens it. */
export function Signature({ link, name, act }: SignatureProps): JSX.Element {
  const { nameEntry, state, text: { game: words, menu } } = link;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!box.current) {
      return document.querySelector<HTMLElement>(":is(.popup, .run-end) .primary")?.focus();
    }
    box.current.focus();
    box.current.select();
  }, [nameEntry.isOpen]);

  return (
    <span class="signature">
      {nameEntry.text !== null
        ? (
          <input
            ref={box}
            type="text"
            aria-label={words.name}
            placeholder={words.sign}
            maxLength={MAX_NAME_LENGTH}
            spellcheck={false}
            autocomplete="off"
            enterkeyhint="done"
            aria-invalid={nameEntry.isRefused}
            value={nameEntry.text}
            onInput={({ currentTarget: { value } }) => {
              nameEntry.type(value);
              link.refresh();
            }}
          />
        )
        : (
          <Button class="quiet" tip={nameButton(state).key!} onPress={() => act("name")}>
            <Icon name="editor" />
            <bdi>{name || words.name}</bdi>
          </Button>
        )}
      {nameEntry.isRefused && <small role="alert">{menu.blankName}</small>}
    </span>
  );
}
