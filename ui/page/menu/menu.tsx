import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { Menu as MenuModel } from "../../model/menu/menu.ts";
import { LevelsPage } from "../campaign/picker.tsx";
import { Icon } from "../controls/icon.tsx";
import { Logo } from "../controls/logo.tsx";
import { controlsIn, moveFocus } from "../input/focus.ts";
import type { Link } from "../link.ts";
import { LookPage } from "../look/my_snake.tsx";
import { Notices } from "../panel/notices.tsx";
import { RecordPage } from "../record/page.tsx";
import { RoomPage } from "../together/room_page.tsx";
import { KeysPage } from "./keys_page.tsx";
import type { Overlay, PageProps } from "./props.ts";
import { PlainPage } from "./sections.tsx";

/** The pages that are more than a list of items, by their id. */
const PAINTERS: Partial<Record<string, (props: PageProps) => JSX.Element | null>> = {
  room: RoomPage,
  look: LookPage,
  record: RecordPage,
  keys: KeysPage,
  levels: LevelsPage,
};

export function Menu(
  { link, onLeave }: { link: Link; onLeave: (to: Overlay) => void },
): JSX.Element {
  const [, repaint] = useReducer((count: number) => count + 1, 0);
  const [menu] = useState(() =>
    new MenuModel({
      send: link.send,
      close: () => onLeave(null),
      openEditor: () => onLeave("editor"),
      pickFile,
      repaint: () => repaint(0),
    })
  );
  const dialog = useRef<HTMLDialogElement>(null);
  const { state, library, text } = link;
  const page = menu.page(state, library);
  const Painter = PAINTERS[page.id] ?? PlainPage;
  const place = `${menu.depth} ${page.id}`;

  useLayoutEffect(() => dialog.current!.showModal(), []);
  // Until the player moves, the focus follows the page, whose items may come with the library.
  useLayoutEffect(focusPage, [place, page.focus]);
  useLayoutEffect(keepFocus);

  function focusPage(): void {
    const controls = controlsIn(dialog.current!.querySelector(".page"));
    const wanted = controls.find(({ dataset }) => page.focus && dataset.id === page.focus);
    if (wanted || !controls.includes(document.activeElement as HTMLElement)) {
      (wanted ?? controls[0] ?? dialog.current!).focus();
    }
  }

  /** A control that goes away, or a click on bare paper, leaves the keys nowhere to go. */
  function keepFocus(): void {
    if (!document.activeElement?.matches(".menu *")) focusPage();
  }

  function noteFocus({ target }: Event): void {
    const id = (target as Element).closest<HTMLElement>("[data-id]")?.dataset.id;
    if (id) menu.focus(id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, target, ctrlKey, metaKey } = event;
    if (event.defaultPrevented || event.isComposing || ctrlKey || metaKey) return;
    keepFocus();
    const isTyping = (target as Element).matches("input, textarea");
    if (key === "Escape" || (key === "Backspace" && !isTyping)) {
      event.preventDefault();
      if (!repeat) menu.back();
    } else if (moveFocus(dialog.current!, key)) event.preventDefault();
    // A held Enter would open a mode, and start it too. And macOS beeps at an unhandled letter.
    else if (key === "Enter" ? repeat : !isTyping && /^\S$/.test(key)) event.preventDefault();
  }

  const isHome = menu.depth === 1;
  return (
    <dialog
      class={link.isCalm ? "menu calm" : "menu"}
      ref={dialog}
      aria-label={text.game.menu}
      tabIndex={-1}
      onKeyDownCapture={noteFocus}
      onClickCapture={noteFocus}
      onKeyDown={onKeyDown}
      onClose={() => menu.canGoBack ? onLeave(null) : dialog.current!.showModal()}
    >
      <div class="bar">
        <button
          type="button"
          class="back"
          style={menu.canGoBack ? undefined : { visibility: "hidden" }}
          onClick={() => menu.back()}
        >
          <Icon name="back" />
          <span>{isHome ? text.menu.toGame : text.menu.back}</span>
          <kbd aria-hidden="true">Esc</kbd>
        </button>
        <h1>{page.id === "home" ? <Logo label={page.title} /> : page.title}</h1>
      </div>
      <div class="page" data-page={page.id} key={place}>
        <Painter link={link} menu={menu.context(state, library)} page={page} />
      </div>
      <Notices link={link} />
    </dialog>
  );
}

/** Lets the player choose a file. If they choose none, `use` is never called. */
function pickFile(use: (file: Blob) => void): void {
  // WebKit forgets an input that is not in the document while its chooser is open.
  const input = document.body.appendChild(document.createElement("input"));
  input.type = "file";
  input.hidden = true;
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files![0]) use(input.files![0]);
  };
  input.click();
}
