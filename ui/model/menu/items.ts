import type { TwistName } from "../../../engine/grid/twists/names.ts";
import type { View } from "../../../engine/match/world.ts";
import type { Choices, Mode } from "../../../engine/options/options.ts";
import type { Problem } from "../../../engine/refusal.ts";
import type { Command, Library } from "../../../engine/session/protocol.ts";
import type { StillPicture } from "../../art/still.ts";
import type { LandscapeName } from "../../art/themes/landscapes.ts";
import type { State } from "../state.ts";

/** A page of the menu, as it is at this moment. */
export interface Page {
  /** The window has a painter of its own for some pages, which it finds by this. */
  readonly id: string;
  readonly title: string;
  readonly lead?: string;
  readonly thumbnail?: Thumbnail;
  readonly sections: readonly Section[];
  /** The id of the item that has the focus when the page opens. Else it is the first. */
  readonly focus?: string;
}

export interface Section {
  readonly heading?: string;
  /** How the window lays the items out. The terminal lists them all alike. */
  readonly layout: "cards" | "games" | "tiles" | "gallery" | "rows" | "buttons" | "news";
  readonly items: readonly Item[];
}

export type Item = Action | Stepper | TextField | Note;

interface Named {
  /** No other item of the page has it. It stays the same while the page changes. */
  readonly id: string;
  readonly label: string;
  /** A line that explains it. */
  readonly note?: string;
}

/** Something to press. With a thumbnail it is a card. */
export interface Action extends Named {
  readonly kind: "action";
  readonly thumbnail?: Thumbnail;
  /** Shown at its end, such as a score. */
  readonly value?: string;
  readonly isPrimary?: boolean;
  /** For what is switched on and off by pressing it. */
  readonly isOn?: boolean;
  /** Why it cannot be pressed. This is shown in place of the note. */
  readonly refusal?: string;
  /** Lesser things to do with the same subject. */
  readonly extras?: readonly Action[];
  run(): void;
}

/** One of several values, in order. */
export interface Stepper extends Named {
  readonly kind: "stepper";
  /** A choice goes round, as a switch does. Numbers stop at their ends, and can be typed. */
  readonly style: "choice" | "switch" | "number";
  readonly values: readonly string[];
  readonly index: number;
  /** One for each value. With them, the window shows all values side by side. */
  readonly pictures?: readonly Thumbnail[];
  /** Whether this is the cause of the page's problem. */
  readonly isAtFault?: boolean;
  pick(index: number): void;
}

export interface TextField extends Named {
  readonly kind: "text";
  readonly value: string;
  readonly maxLength: number;
  readonly placeholder?: string;
  change(value: string): void;
  /** What Enter does. */
  submit?(): void;
}

/** Words, which take no focus. */
export interface Note extends Named {
  readonly kind: "note";
  readonly thumbnail?: Thumbnail;
  readonly isProblem?: boolean;
}

export type Thumbnail =
  | { readonly kind: "mode"; readonly mode: Mode }
  /** An unfinished game. Until its view has come, the mode's thumbnail stands in. */
  | { readonly kind: "game"; readonly mode: Mode; readonly view: View | null }
  /** A board: all of it, unless it may be cropped to fill its place. */
  | {
    readonly kind: "still";
    readonly picture: StillPicture;
    readonly landscape: LandscapeName;
    readonly isCropped?: boolean;
  }
  | { readonly kind: "twist"; readonly name: TwistName }
  | { readonly kind: "icon"; readonly name: string };

/** What a page is made from, and what its items can do. */
export interface MenuContext extends State {
  /** Null until it has been read. */
  readonly library: Library | null;
  /** Why this page's last `go` came to nothing. The menu shows it under the page. */
  readonly refusal: Problem | null;
  send(command: Command): void;
  /** Sends a command that puts something else on the stage, and closes the menu once it is there. */
  go(command: Command): void;
  open(page: PageSource): void;
  back(): void;
  openEditor(): void;
  /** Only in a window. The page is painted again when `use` is done. */
  pickFile(use: (file: Blob) => Promise<void>): void;
}

/** Makes a page anew whenever it is painted. What the page must remember lives in a closure. */
export type PageSource = (menu: MenuContext) => Page;

export function step({ style, values, index, pick }: Stepper, by: number): void {
  const last = values.length - 1;
  if (style === "number") pick(Math.max(0, Math.min(last, index + by)));
  else pick((index + Math.sign(by) + values.length) % values.length);
}

interface Scale<T> extends Named {
  readonly value: T;
  readonly values: readonly T[];
  readonly show?: (value: T) => string;
  readonly pictures?: readonly Thumbnail[];
  readonly isAtFault?: boolean;
  change(value: T): void;
}

/** A stepper over values of any type. */
export function stepper<T>({ text }: State, scale: Scale<T>): Stepper {
  const { value, values, show, change, ...named } = scale;
  const isSwitch = typeof value === "boolean";
  const plainly = (each: T): string => isSwitch ? text.menu[each ? "on" : "off"] : String(each);
  return {
    ...named,
    kind: "stepper",
    style: isSwitch ? "switch" : typeof value === "number" ? "number" : "choice",
    values: values.map(show ?? plainly),
    index: values.indexOf(value),
    pick: (index) => change(values[index]),
  };
}

/** The game that is being set up. The pages that change it share one. */
export interface Draft {
  readonly mode: Mode;
  choices: Choices;
}

export function startButton(menu: MenuContext, draft: Draft): Action {
  const { status, text: { menu: words } } = menu;
  return {
    kind: "action",
    id: "start",
    label: status.room ? words.choose : words.start,
    thumbnail: { kind: "icon", name: status.room ? "check" : "play" },
    isPrimary: true,
    run: () =>
      menu.go({ type: "play", choices: { ...draft.choices, mode: draft.mode }, remember: true }),
  };
}
