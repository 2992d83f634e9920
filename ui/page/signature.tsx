import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameButton } from "../model/dialog.ts";
import { MAX_NAME_LENGTH } from "../model/seats.ts";
import type { Intent } from "../model/state.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import type { Link } from "./link.ts";

interface Props {
  link: Link;
  name: string;
  act: (intent: Intent) => void;
}

/** The name on a score that has just been made: a box, or the button that opens it. */
export function Signature({ link, name, act }: Props): JSX.Element {
  const { nameEntry, state, text: { game: words, menu } } = link;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return document.querySelector<HTMLElement>(".popup .primary")?.focus();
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
          <Button class="quiet" shortcut={nameButton(state).key} onPress={() => act("name")}>
            <Icon name="editor" />
            <bdi>{name || words.sign}</bdi>
          </Button>
        )}
      {nameEntry.isRefused && <small role="alert">{menu.blankName}</small>}
    </span>
  );
}
