import type { Size } from "../../engine/grid/cells.ts";
import type { Clock } from "../../engine/match/clock.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { Command, Endpoint, Line, Status, Update } from "../../engine/session/protocol.ts";
import { bindingsOf } from "../model/input/keys.ts";
import { NameEntry } from "../model/popups/name_entry.ts";
import { beatsOf } from "../model/scene/moments.ts";
import { MAX_NAME_LENGTH } from "../model/seats.ts";
import { runOf } from "../model/state.ts";
import { hasText, loadText, textFor } from "../text/mod.ts";
import { Display } from "./display.ts";
import type { Abilities } from "./draw/colour.ts";
import { Controls, quits } from "./input/controls.ts";
import { BLUR, edited, endsLine, type Key, PASTE } from "./input/key.ts";
import type { OpenMenu } from "./menu/open_menu.ts";
import { MenuSlot } from "./menu/slot.ts";
import { LATE_BATTLE, LATE_RUN } from "./panel_content.ts";
import { isRunning, type State } from "./state.ts";

/** Something to draw on. Tests hand in an emulator. */
export interface Output {
  size(): Size;
  write(text: string): void;
}

/** The commands that a held key repeats. */
const REPEATED: readonly Command["type"][] = ["steer", "step", "pace"];
/** The commands that hold even while the board does not fit the screen. */
const WAYS_OUT: readonly Command["type"][] = ["quit", "stopWatching", "endPractice", "cancel"];

/** Stands between a session and a terminal: keys become commands, and updates become a picture. */
export class FrontEnd {
  readonly #display: Display;
  readonly #controls: Controls;
  readonly #countdown: Countdown;
  /** Null only while connecting, when the first updates may already come. */
  #line: Line | null = null;
  #said: Pick<State, "status" | "text" | "bindings" | "device"> | null = null;
  #shown: Pick<State, "frame" | "view" | "warps"> | null = null;
  readonly #slot = new MenuSlot({
    send: (command) => this.#send(command),
    onLoaded: (keys) => {
      for (const key of keys) this.press(key);
      this.#draw();
    },
  });
  readonly #name = new NameEntry((command) => this.#send(command));
  #hasPlayed = false;

  constructor(
    endpoint: Endpoint,
    private readonly output: Output,
    abilities: Abilities,
    clock: Clock,
  ) {
    this.#countdown = new Countdown(clock, () => this.#draw());
    this.#controls = new Controls(abilities.isAzerty);
    this.#display = new Display(abilities.depth);
    this.#display.resize(output.size());
    this.#line = endpoint.connect((update) => this.#receive(update));
    if (this.#slot.menu) this.#send({ type: "browse" });
    this.#pauseIfHidden();
  }

  press(key: Key): void {
    const state = this.#state;
    if (!state) return;
    if (key.code === BLUR) this.pause();
    else if (this.#slot.backlog) this.#slot.backlog.push(key);
    else if (this.#slot.menu) this.#pressInMenu(key, state, this.#slot.menu);
    else if (this.#name.text !== null) this.#pressInName(key, this.#name.text);
    else if (key.code !== PASTE) this.#pressInGame(key, state);
    this.#draw();
  }

  /** Whether holding a key should do its work again and again. It should not switch a thing. */
  mayRepeat({ code }: Key): boolean {
    const state = this.#state;
    if (code === "Enter" || code === "Escape") return false;
    if (!state || this.#name.isOpen) return true;
    if (this.#slot.menu) return code !== "Space" || this.#slot.menu.isTyping(state);
    const intent = this.#controls.intentOf(code, state);
    return !intent || (typeof intent !== "string" && REPEATED.includes(intent.type));
  }

  pause(): void {
    this.#send({ type: "leave" });
  }

  /** Draws everything again, at the terminal's present size. */
  redraw(): void {
    this.#display.resize(this.output.size());
    this.#draw();
  }

  get #state(): State | null {
    if (!this.#said || !this.#shown) return null;
    return {
      ...this.#said,
      ...this.#shown,
      typedName: this.#name.text,
      isNaming: this.#name.isOpen,
      isNameRefused: this.#name.isRefused,
      hasPlayed: this.#hasPlayed,
      countdown: this.#countdown.number,
    };
  }

  #pressInGame({ code }: Key, state: State): void {
    const intent = this.#controls.intentOf(code, state);
    this.#hasPlayed ||= intent !== null;
    if (intent === "menu") this.#openMenu();
    else if (intent === "name") this.#name.open(state);
    else if (intent && (this.#display.fits || WAYS_OUT.includes(intent.type))) {
      // A notice has been read once the player goes on from the still picture that shows it.
      const wasRead = state.status.notices.length > 0 && !isRunning(state.frame);
      if (wasRead) this.#send({ type: "dismiss" });
      this.#send(intent);
    }
  }

  #pressInMenu(key: Key, state: State, menu: OpenMenu): void {
    const code = /^Key[QZ]$/.test(key.code) ? this.#controls.standIn(key.code, state) : key.code;
    if (quits(code, state) && !menu.isTyping(state)) this.#send({ type: "quit" });
    else menu.press({ ...key, code }, state);
  }

  #pressInName(key: Key, before: string): void {
    if (key.code === "Escape") return this.#name.cancel();
    this.#name.type(edited(before, key, MAX_NAME_LENGTH));
    if (endsLine(key)) this.#name.submit();
  }

  #openMenu(): void {
    this.pause();
    this.#slot.open();
  }

  #send(command: Command): void {
    this.#line?.send(command);
  }

  #receive(update: Update): void {
    if (update.type === "status") this.#takeStatus(update.status);
    if (update.type === "library" && this.#slot.menu) this.#slot.menu.library = update.library;
    if (update.type === "frame" && update.frame.view.kind === "grid") {
      const { frame, frame: { view } } = update;
      this.#shown = { frame, view, warps: view.whole ? view.warps : this.#shown?.warps };
      this.#countdown.follow(frame);
      this.#display.advance(frame, view);
    }
    if (this.#said && this.#shown) this.#name.follow({ ...this.#said, ...this.#shown });
    this.#draw();
  }

  #takeStatus(status: Status): void {
    const before = this.#said?.status;
    const { language } = status;
    if (!hasText(language)) loadText(language).then(() => this.#reword());
    const setup = {
      status,
      text: textFor(hasText(language) ? language : "en"),
      bindings: bindingsOf(status.settings.keys),
    };
    const keyLabel = (code: string): string => this.#controls.labelOf(code, setup);
    this.#said = { ...setup, device: { kind: "terminal", keyLabel } };
    if (status.settings !== before?.settings) this.#display.restyle();
    // The status of another game does not go with the old frame. Its own is on the way.
    if (status.activityId !== before?.activityId) this.#shown = null;
  }

  #reword(): void {
    this.#takeStatus(this.#said!.status);
    this.redraw();
  }

  #draw(): void {
    const state = this.#state;
    if (!state || !hasText(state.status.language)) return;
    if (state.frame.battle && !LATE_BATTLE.module) {
      return void LATE_BATTLE.load().then(() => this.redraw());
    }
    if (runOf(state.frame) && !LATE_RUN.module) {
      return void LATE_RUN.load().then(() => this.redraw());
    }
    this.#slot.follow(state);
    const overlay = this.#slot.menu?.overlay(state, this.#display.depth) ?? null;
    this.output.write(this.#display.draw(state, overlay));
    this.#pauseIfHidden();
  }

  /** A game that cannot be seen must not run, even one that starts by itself. */
  #pauseIfHidden(): void {
    const isHidden = this.#slot.isOpen || !this.#display.fits;
    if (this.#shown && isRunning(this.#shown.frame) && isHidden) this.pause();
  }
}

/** The 3-2-1 before a round. The session sends one frame for all of it, so the time is kept here. */
class Countdown {
  /** 0 while there is none. */
  number = 0;
  #cancel = (): void => {};

  constructor(private readonly clock: Clock, private readonly onChange: () => void) {}

  follow(frame: Frame): void {
    const times = beatsOf(frame);
    if (times.length > 0 && this.number > 0) return;
    this.#cancel();
    this.#show(times);
  }

  /** `times` are those of the numbers that are left. */
  #show(times: readonly number[]): void {
    this.number = times.length;
    if (times.length < 2) return;
    this.#cancel = this.clock.after(times[1] - times[0], () => {
      this.#show(times.slice(1));
      this.onChange();
    });
  }
}
