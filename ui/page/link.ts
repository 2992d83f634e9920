import type { Warp } from "../../engine/grid/board.ts";
import type { Cell } from "../../engine/grid/cells.ts";
import type { Frame } from "../../engine/match/frame.ts";
import type { Command, Library, Status, Update } from "../../engine/session/protocol.ts";
import type { LevelFilesView } from "../../engine/store/levels/protocol.ts";
import { type Bindings, bindingsOf, keyLabel } from "../model/input/keys.ts";
import { type Layout, LayoutGuess } from "../model/input/layout.ts";
import { NameEntry } from "../model/popups/name_entry.ts";
import { applyFrame } from "../model/practice.ts";
import { Scene } from "../model/scene/scene.ts";
import type { Device, State } from "../model/state.ts";
import { hasText, type Language, loadText, spokenFor, type Text, textFor } from "../text/mod.ts";
import { fullScreenOf } from "./input/full_screen.ts";

const TOUCH_SCREEN = matchMedia("(pointer: coarse)");
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** The page's line to the game process, and the latest that came over it. */
export class Link implements Feed {
  status!: Status;
  frame!: Frame;
  /** The status's, once its words are here. */
  language: Language = "en";
  library: Library | null = null;
  levelFiles: LevelFilesView | null = null;
  readonly scene = new Scene();
  /** The cells of the scene that the latest update touched. */
  changed: Iterable<Cell> = [];
  broken: Break | null = null;
  /** In the web game, its address. */
  site?: string;
  lacksFocus = false;
  steersByLetters = false;
  readonly keyboard = new LayoutGuess();
  readonly nameEntry = new NameEntry((command) => this.send(command));
  readonly send: (command: Command) => void;
  /** A status for another game waits for that game's frame, so that the two always agree. */
  #coming: Status | null = null;
  #keys: { rebound: object; layout: Layout; bindings: Bindings } | null = null;
  #warps: readonly Warp[] = [];
  readonly #listeners = new Set<() => void>();

  /** `first` came with the page, so that its first picture need not wait for the socket. */
  constructor(first: Update[], open: Transport = openSocket) {
    for (const update of first) this.#receive(update);
    this.send = open((update) => this.#receive(update), (cause) => {
      this.broken = cause;
      this.refresh();
    });
  }

  get text(): Text {
    return textFor(this.language);
  }

  /** What the model makes the screen from. */
  get state(): State {
    const { status, frame, text, lacksFocus, keyboard: { layout } } = this;
    const device: Device = {
      kind: TOUCH_SCREEN.matches ? "touch" : "desktop",
      site: this.site,
      lacksFocus,
      steersByLetters: this.steersByLetters,
      fullScreen: fullScreenOf(status.settings.window),
      keyLabel: (code) => keyLabel(code, text.game.space, layout),
    };
    const rebound = status.settings.keys;
    if (this.#keys?.rebound !== rebound || this.#keys.layout !== layout) {
      this.#keys = { rebound, layout, bindings: bindingsOf(rebound, layout) };
    }
    const { bindings } = this.#keys;
    return {
      status,
      frame,
      text,
      bindings,
      device,
      warps: this.#warps,
      isNaming: this.nameEntry.isOpen,
    };
  }

  /** Whether to leave out motion that is only for show. */
  get isCalm(): boolean {
    return this.status.settings.calm || REDUCED_MOTION.matches;
  }

  /** Has the page painted again, after a change that the session knows nothing of. */
  refresh(): void {
    this.#tell([]);
  }

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #receive(update: Update): void {
    if (update.type === "frame") {
      const frame = this.frame = update.frame;
      this.status = this.#coming ?? this.status;
      this.#coming = null;
      if (frame.view.kind === "grid" && frame.view.whole) this.#warps = frame.view.warps;
      return this.#tell(
        frame.view.kind === "grid" ? applyFrame(this.scene, frame, frame.view) : [],
      );
    }
    if (update.type === "library") this.library = update.library;
    else if (update.type === "levelFiles") this.levelFiles = update.levelFiles;
    else if (this.#fitsFrame(update.status)) {
      this.status = update.status;
    } else return void (this.#coming = update.status);
    this.#tell([]);
  }

  #fitsFrame({ activityId, options }: Status): boolean {
    return activityId === this.status?.activityId &&
      JSON.stringify(options) === JSON.stringify(this.status.options);
  }

  #tell(changed: Iterable<Cell>): void {
    const { language } = this.status;
    if (hasText(language)) this.language = spokenFor(language);
    else loadText(language).then(() => this.refresh());
    this.changed = changed;
    this.nameEntry.follow(this);
    for (const listener of this.#listeners) listener();
  }
}

/** Why the page no longer shows a live game. */
export type Break = "lost" | "replaced" | "ended";

/** Opens a line to a session, and gives the function that sends on it. */
export type Transport = (
  receive: (update: Update) => void,
  onBreak: (cause: Break | null) => void,
) => (command: Command) => void;

const FINAL_CLOSES: Record<number, Break> = { 4000: "replaced", 4001: "ended" };
const RETRY_MS = 500;

/** The line to the game process on this machine. */
export const openSocket: Transport = (receive, onBreak) => {
  let socket: WebSocket;
  /** Keys pressed before the socket first opens are not lost. */
  let early: Command[] | null = [];

  function send(command: Command): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
    else early?.push(command);
  }

  function connect(): void {
    socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
    socket.onopen = () => {
      onBreak(null);
      early?.forEach(send);
      early = null;
    };
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      const cause = FINAL_CLOSES[code] ?? "lost";
      if (cause === "lost") setTimeout(connect, RETRY_MS);
      onBreak(cause);
    };
  }

  connect();
  return send;
};

/** A source of frames. */
export interface Feed {
  readonly frame: Frame;
  /** Calls `listener` after each update. The result stops that. */
  listen(listener: () => void): () => void;
}
