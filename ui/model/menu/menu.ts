import type { Problem } from "../../../engine/refusal.ts";
import type { Command, Library } from "../../../engine/session/protocol.ts";
import { noticesOf } from "../notices.ts";
import type { State } from "../state.ts";
import { roomPageDue } from "../together/in_room.ts";
import { roomPage } from "../together/room_page.ts";
import { homePage } from "./home.ts";
import type { Item, MenuContext, Page, PageSource, Section } from "./items.ts";

/** What a front end does for the menu. */
export interface MenuHost {
  send(command: Command): void;
  close(): void;
  openEditor?(): void;
  pickFile?(use: (file: Blob) => void): void;
  /** Called when the menu has changed in a way that its painter cannot know of. */
  repaint?(): void;
}

/** In a room, the first page is the lobby. */
const firstPage: PageSource = (menu) =>
  menu.status.room ? roomPage(menu, menu.status.room) : homePage(menu);

/** The menu while it is open: the pages that lead to the present one. */
export class Menu {
  readonly #trail: { source: PageSource; focus?: string }[] = [{ source: firstPage }];
  /** After `go`: what was on the stage then. The menu stays until something else is. */
  #leaving: { activityId: number; from: PageSource } | null = null;

  #roomPageDue: ReturnType<typeof roomPageDue> = null;

  constructor(private readonly host: MenuHost) {}

  /** 1 on the first page. */
  get depth(): number {
    return this.#trail.length;
  }

  /** Behind a room's lobby there is no game to go back to. */
  get canGoBack(): boolean {
    return this.depth > 1 || this.#roomPageDue === null;
  }

  /** The present page. Ask again after each use of an item, and after each update. */
  page(state: State, library: Library | null): Page {
    const due = roomPageDue(state);
    const hasLeft = this.#leaving && this.#leaving.activityId !== state.status.activityId;
    if (due !== this.#roomPageDue || (due && hasLeft)) this.#startOver();
    this.#roomPageDue = due;
    const { source, focus } = this.#trail.at(-1)!;
    const page = source(this.context(state, library));
    if (this.#leaving && this.#leaving.activityId !== state.status.activityId) this.host.close();
    return { ...page, sections: this.#withNews(page, state), focus: focus ?? page.focus };
  }

  /** Notes which item has the focus, so that it has it again on coming back. */
  focus(id: string): void {
    this.#trail.at(-1)!.focus = id;
  }

  /** Goes to the page before, or closes the menu. */
  back(): void {
    // To browse on is to leave behind the refusal that this page may have met.
    if (this.#leaving) this.host.send({ type: "browse" });
    if (this.depth > 1) this.#trail.pop();
    else if (this.canGoBack) this.host.close();
    this.host.repaint?.();
  }

  context(state: State, library: Library | null): MenuContext {
    const { status, frame, text, bindings, device } = state;
    const { host } = this;
    return {
      status,
      frame,
      text,
      bindings,
      device,
      library,
      refusal: this.#refusal(state),
      send: (command) => host.send(command),
      go: (command) => {
        this.#leaving = { activityId: status.activityId, from: this.#trail.at(-1)!.source };
        host.send(command);
      },
      open: (source) => {
        this.#trail.push({ source });
        host.repaint?.();
      },
      back: () => this.back(),
      openEditor: () => host.openEditor?.(),
      pickFile: (use) => host.pickFile?.((file) => use(file).then(host.repaint)),
    };
  }

  #startOver(): void {
    this.#trail.splice(0, Infinity, { source: firstPage });
    this.#leaving = null;
  }

  #refusal({ status }: State): Problem | null {
    return this.#leaving?.from === this.#trail.at(-1)!.source
      ? status.notices.at(-1) ?? null
      : null;
  }

  /** A slow start shows how far it is. In a terminal the menu covers the notices, so it lists them. */
  #withNews({ sections }: Page, state: State): readonly Section[] {
    const { status: { task }, device, text } = state;
    const notices = device.kind === "terminal" ? noticesOf(state) : [];
    const items = notices.map((label, at): Item => (
      { kind: "note", id: `notice ${at}`, label, isProblem: true }
    ));
    if (task && this.#leaving) {
      const label = `${text.game.tasks[task.kind]} ${Math.round(100 * task.done)}%`;
      const run = (): void => this.host.send({ type: "cancel" });
      items.push({ kind: "note", id: "task", label });
      items.push({ kind: "action", id: "cancel", label: text.game.cancel, run });
    }
    return [...sections, { layout: "news", items }];
  }
}
