import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../../../engine/session/protocol.ts";
import type { Cover } from "../app.tsx";
import type { Link } from "../link.ts";
import { Notices } from "../stage.tsx";
import { addStyles } from "../styles.ts";
import { moveFocus } from "./focus.ts";
import { KeysPage } from "./keys_page.tsx";
import { LevelsPage } from "./levels_page.tsx";
import { PlayPage } from "./play_page.tsx";
import { ScoresPage } from "./scores_page.tsx";
import { SettingsPage } from "./settings_page.tsx";
import styles from "./menu.css" with { type: "text" };

addStyles(styles);

export interface PageProps {
  link: Link;
  /** Sends a command that puts something else on the stage, and closes the menu. */
  go: (command: Command) => void;
}

const PAGES = {
  play: PlayPage,
  levels: LevelsPage,
  scores: ScoresPage,
  settings: SettingsPage,
  keys: KeysPage,
};
type PageName = keyof typeof PAGES;

export function Menu({ link, onLeave }: { link: Link; onLeave: (to: Cover) => void }): JSX.Element {
  const [name, setName] = useState<PageName>("play"), Page = PAGES[name];
  const dialog = useRef<HTMLDialogElement>(null), { menu: words, game } = link.text;

  useLayoutEffect(() => {
    dialog.current!.showModal();
    dialog.current!.querySelector<HTMLElement>('.modes [aria-pressed="true"]')!.focus();
  }, []);
  useLayoutEffect(keepFocus);

  /** A control that goes away, or a click on bare paper, leaves the keys nowhere to go. */
  function keepFocus(): void {
    if (document.activeElement?.matches(".menu *")) return;
    dialog.current!.querySelector<HTMLElement>("[aria-current]")!.focus();
  }

  function go(command: Command): void {
    link.send(command);
    onLeave(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing) return;
    keepFocus();
    // A held Enter would choose a mode, and start it too.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Escape") {
      event.preventDefault();
      if (!event.repeat) onLeave(null);
    } else if (moveFocus(dialog.current!, event.key)) event.preventDefault();
  }

  return (
    <dialog
      class="menu"
      ref={dialog}
      aria-label={game.menu}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => isOutside(event, dialog.current!) && onLeave(null)}
      onClose={() => onLeave(null)}
    >
      <nav>
        {(Object.keys(PAGES) as PageName[]).map((page) => (
          <button
            type="button"
            key={page}
            aria-current={page === name ? "page" : undefined}
            onClick={({ currentTarget }) => {
              currentTarget.focus();
              setName(page);
            }}
          >
            {words.pages[page]}
          </button>
        ))}
        <button type="button" onClick={() => onLeave("editor")}>{words.pages.editor}</button>
      </nav>
      <div class="page" key={name}>
        <Page link={link} go={go} />
      </div>
      <Notices link={link} />
      <footer>
        <button type="button" onClick={() => onLeave(null)}>
          {words.back} <kbd>Esc</kbd>
        </button>
        <button type="button" onClick={() => link.send({ type: "quit" })}>
          {game.actions.quit}
        </button>
      </footer>
    </dialog>
  );
}

/** A press on the backdrop is reported as one on the dialog itself. */
function isOutside({ target, offsetX: x, offsetY: y }: MouseEvent, dialog: HTMLElement): boolean {
  return target === dialog && (x < 0 || y < 0 || x > dialog.clientWidth || y > dialog.clientHeight);
}
