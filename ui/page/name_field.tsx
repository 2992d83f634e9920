import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "./link.ts";

/** As `MOST_NAME_LENGTH` of the settings, which the type holds this to. */
const MOST_LENGTH: typeof import("../../engine/store/settings.ts").MOST_NAME_LENGTH = 24;

/** The name for the score tables. It is stored as it is typed. */
export function NameField({ link }: { link: Link }): JSX.Element {
  const [name, setName] = useState(link.status.settings.name), words = link.text.game;
  return (
    <input
      type="text"
      aria-label={words.name}
      placeholder={words.name}
      maxLength={MOST_LENGTH}
      spellcheck={false}
      value={name}
      onInput={({ currentTarget: { value } }) => {
        setName(value);
        link.send({ type: "set", settings: { name: value } });
      }}
      onKeyDown={leaveForButton}
    />
  );
}

/** In a popup, Enter and Esc finish the name. Neither may also press the button. */
function leaveForButton(event: KeyboardEvent): void {
  if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
  const button = document.querySelector<HTMLElement>(".popup .primary");
  if (!button) return;
  event.preventDefault();
  button.focus();
}
