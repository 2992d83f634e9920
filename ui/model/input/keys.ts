import { DOWN, type Heading, LEFT, RIGHT, UP } from "../../../engine/grid/cells.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import type { Command, Status } from "../../../engine/session/protocol.ts";
import { nameOnScore } from "../popups/name_entry.ts";
import { suggestionOf } from "../popups/suggestion.ts";
import { ownSeats } from "../seats.ts";
import { codeOf, type Layout, LAYOUTS } from "./layout.ts";

/** The key of each action, by its place on QWERTY. Shift and Caps Lock change nothing. */
// deno-fmt-ignore
export const DEFAULT_BINDINGS = {
  up1: "ArrowUp", left1: "ArrowLeft", down1: "ArrowDown", right1: "ArrowRight",
  up2: "KeyW", left2: "KeyA", down2: "KeyS", right2: "KeyD",
  up3: "KeyI", left3: "KeyJ", down3: "KeyK", right3: "KeyL",
  up4: "Numpad8", left4: "Numpad4", down4: "Numpad5", right4: "Numpad6",
  pause: "Space", restart: "KeyR", mute: "KeyM", quit: "KeyQ",
  autopilot: "KeyO", path: "KeyT", faster: "Equal", slower: "Minus",
  watch: "KeyV", race: "KeyG", boost: "KeyA", cruise: "KeyB",
};

export type Action = keyof typeof DEFAULT_BINDINGS;
/** What a button beside the board can do. Rewind has a key that is not rebound. */
export type Tool = Action | "rewind";
export type Bindings = Readonly<Record<Action, string>>;
export const ACTIONS = Object.keys(DEFAULT_BINDINGS) as Action[];

/** The steering actions of a player, from 0, in the order up, left, down, right. */
export function steeringOf(player: number): Action[] {
  return ["up", "left", "down", "right"].map((way) => `${way}${player + 1}` as Action);
}

/**
 * The set of keys of one of several players, and the other way round. The first snake starts on the
 * left, so it has the keys on the left.
 */
export function sideOf(player: number): number {
  return player < 2 ? 1 - player : player;
}

/** Those of all four players. */
export const STEERING = [0, 1, 2, 3].flatMap(steeringOf);
const STEERING_ORDER: readonly Heading[] = [UP, LEFT, DOWN, RIGHT];
const EVERYWHERE: Action[] = ["pause", "restart", "mute", "quit", "faster", "slower"];

/** The actions that are live at one time. Two of them cannot share a key. */
const CONTEXTS = {
  grid: [...STEERING, ...EVERYWHERE, "autopilot", "path", "watch", "race"],
  arena: [...EVERYWHERE, ...steeringOf(0), "boost", "cruise", "watch"],
  replay: [...STEERING, ...EVERYWHERE],
} satisfies Record<string, Action[]>;

/**
 * N is for Name at the end of a game, Not now beside the offer to continue, and New game in
 * practice. It also ends a peaceful game.
 */
export const NAME_KEY = "KeyN";

/** Rewind has the first of these that the player has not given to an action. */
const REWIND_KEYS = ["Backspace", "Delete", "Home", "End", "Insert", "PageUp", "PageDown"];

export function rewindKey(bindings: Bindings): string {
  return REWIND_KEYS.find((code) => !Object.values(bindings).includes(code)) ?? REWIND_KEYS[0];
}

/** A key or a tap that comes this soon after the end was still meant for the snake. */
export const LATE_TURN_MS = 600;

/** Keys that stand in for another, unless they are bound themselves. */
const TWINS: Record<string, string> = {
  NumpadEnter: "Enter",
  Numpad2: "Numpad5",
  NumpadAdd: "Equal",
  NumpadSubtract: "Minus",
};

/** Enter, Escape, Tab and the modifiers are not among them. */
const PLAIN_KEYS = [
  /^(Key[A-Z]|Digit\d|F[1-9]|F1[0-2]|Arrow(Up|Down|Left|Right))$/,
  /^Numpad(\d|Add|Subtract|Multiply|Divide|Decimal)$/,
  /^(Space|Backspace|Insert|Delete|Home|End|PageUp|PageDown)$/,
  /^(Minus|Equal|BracketLeft|BracketRight|Backslash|Semicolon|Quote|Backquote|Comma|Period|Slash)$/,
  /^Intl(Backslash|Ro|Yen)$/,
];

function isPlainKey(code: string): boolean {
  return PLAIN_KEYS.some((group) => group.test(code));
}

export function isBindable(code: string): boolean {
  return isPlainKey(code) && code !== NAME_KEY;
}

/** The code of a key as people write it: `KeyP`, `p`, `7`, `space` or `up`. */
export function codeNamed(name: string): string {
  const plain = name.trim().toLowerCase();
  if (/^(key)?[a-z]$/.test(plain)) return `Key${plain.at(-1)!.toUpperCase()}`;
  if (/^\d$/.test(plain)) return `Digit${plain}`;
  const usual = Object.values(DEFAULT_BINDINGS)
    .find((code) => [plain, `arrow${plain}`].includes(code.toLowerCase()));
  return usual ?? codeOf(plain, LAYOUTS.qwerty) ?? name;
}

/** The other action that `code` would clash with, if `action` were bound to it. */
export function clashOf(bindings: Bindings, action: Action, code: string): Action | undefined {
  return Object.values<Action[]>(CONTEXTS).filter((context) => context.includes(action)).flat()
    .find((other) => other !== action && bindings[other] === code);
}

/** Letters for a command whose own letter lies among the steering keys, the best first. */
const SPARE_LETTERS = "pyfxuez";

/** Steering keys keep their place on every layout. A command goes to where its letter is. */
function defaultsOn(layout: Layout): Bindings {
  const bindings = { ...DEFAULT_BINDINGS };
  const fixed: Action[] = [...STEERING, "pause", "boost", "cruise"];
  const taken = new Set(fixed.map((action) => bindings[action]).concat(NAME_KEY));
  const place = (action: Action, codes: (string | undefined)[]): boolean => {
    const code = codes.find((code) => code && !taken.has(code));
    if (code) taken.add(bindings[action] = code);
    return Boolean(code);
  };
  const keysOf = (letters: string): (string | undefined)[] =>
    [...letters].map((letter) => codeOf(letter, layout));
  const homeless = ACTIONS.filter((action) => {
    const letters = action === "faster" ? "+=" : LAYOUTS.qwerty[bindings[action]];
    return !fixed.includes(action) && !place(action, keysOf(letters));
  });
  for (const action of homeless) place(action, [bindings[action], ...keysOf(SPARE_LETTERS)]);
  return bindings;
}

/** The defaults, with the rebound keys in their place. Those that clash or are no keys are passed over. */
export function bindingsOf(
  rebound: Readonly<Record<string, string>>,
  layout: Layout = LAYOUTS.qwerty,
): Bindings {
  const defaults = defaultsOn(layout);
  const bindings = { ...defaults };
  for (const action of ACTIONS) {
    const code = codeNamed(rebound[action] ?? "");
    if (isBindable(code)) bindings[action] = code;
  }
  const isAtFault = (action: Action): boolean =>
    bindings[action] !== defaults[action] && !!clashOf(bindings, action, bindings[action]);
  // A key that is given back its default may clash with another rebound one in turn.
  while (ACTIONS.some(isAtFault)) {
    const wrong = ACTIONS.findLast(isAtFault)!;
    bindings[wrong] = defaults[wrong];
  }
  return bindings;
}

/** What a key asks for in the present state of things, on any screen. */
export function intentOfKey(
  code: string,
  { status, frame, bindings }: { status: Status; frame: Frame; bindings: Bindings },
): Command | "menu" | "name" | null {
  if (code === NAME_KEY && status.offer) return { type: "discard" };
  if (code === NAME_KEY && nameOnScore({ status, frame }) !== null) return "name";
  if (code === NAME_KEY && canFinish(status, frame)) return { type: "finish" };
  if (code === NAME_KEY && frame.practice && frame.phase !== "playing") return { type: "newGame" };
  // There is no path to show at the end of a game, so its key takes up the result's suggestion.
  const suggestion = code === bindings.path && !status.arcade && suggestionOf(status);
  if (suggestion) return { type: "play", choices: suggestion.choices };
  return commandOfKey(code, status, frame, bindings);
}

/** The same for every key but those of a dialog. */
export function commandOfKey(
  pressed: string,
  status: Status,
  frame: Frame,
  bindings: Bindings = bindingsOf(status.settings.keys),
): Command | "menu" | null {
  const context: Action[] = CONTEXTS[frame.replay ? "replay" : frame.view.kind];
  const actionOf = (code: string): Action | undefined =>
    context.find((action) => bindings[action] === code);
  const code = actionOf(pressed) ? pressed : TWINS[pressed] ?? pressed;
  const action = actionOf(code);

  if (code === "Escape" && status.task) return { type: "cancel" };
  if (code === "Escape" && frame.practice) return { type: "endPractice" };
  if (code === "Escape") return frame.replay ? { type: "stopWatching" } : "menu";
  if (action) return commandOfAction(action, status, frame);
  if (code === rewindKey(bindings) && meansRewind(status, frame)) return { type: "rewind" };
  if (status.rights !== "owner") return null;
  if (code === "Enter") return { type: wantsAnyKey(status, frame) ? "anyKey" : "confirm" };
  return wantsAnyKey(status, frame) && isPlainKey(code) ? { type: "anyKey" } : null;
}

/** The same for an action, which a button names directly. */
export function commandOfAction(action: Tool, status: Status, frame: Frame): Command | null {
  if (action === "rewind") return { type: "rewind" };
  const { settings } = status;
  const isOver = frame.phase === "over";
  const steering = STEERING.indexOf(action);
  if (action === "mute") return { type: "set", settings: { muted: !settings.muted } };
  const isAnybodys = steering >= 0 || frame.replay || action === "pause";
  if (status.rights !== "owner" && !isAnybodys) return null;
  if (wantsAnyKey(status, frame) && (isOver || steering < 0)) {
    return { type: action === "quit" && isOver ? "quit" : "anyKey" };
  }
  if (steering >= 0) {
    const player = ownSeats(status).length === 1 ? 0 : sideOf(steering >> 2);
    return commandOfHeading(STEERING_ORDER[steering % 4], player, frame);
  }
  const commands: Partial<Record<Action, Command | false>> = {
    pause: { type: "toggle" },
    restart: { type: "restart" },
    autopilot: { type: "autopilot" },
    path: frame.plan !== null && { type: "set", settings: { path: !settings.path } },
    faster: { type: "pace", by: 1 },
    slower: { type: "pace", by: -1 },
    watch: isOver && !frame.practice && { type: "watch" },
    race: isOver && canRace(status) && { type: "race" },
  };
  return commands[action] || null;
}

/** What a direction means, from a key, a gamepad or a swipe. The arena reads what is held itself. */
export function commandOfHeading(heading: Heading, player: number, frame: Frame): Command | null {
  if (!frame.replay) {
    return frame.view.kind === "grid" ? { type: "steer", player, heading } : null;
  }
  const by = heading === UP || heading === RIGHT ? 1 : -1;
  return { type: heading === UP || heading === DOWN ? "pace" : "step", by };
}

/** Whether an arcade mode's title screen is up. */
export function showsTitle({ arcade }: Status, { phase, view, practice }: Frame): boolean {
  return arcade && phase === "waiting" && view.tick === 0 && !practice;
}

/** Whether the game that has just ended is worth offering as a ghost. A daily has its own anyway. */
export function canRace({ options, can, arcade, result, settings }: Status): boolean {
  return can.ghost && options.players === 1 && settings.ghost && !options.date && !arcade &&
    !!result?.seats[0].score;
}

/** Where it cannot be done the session says why, but a stray key must not disturb a game in play. */
function meansRewind(status: Status, frame: Frame): boolean {
  const { phase, view, replay, practice } = frame;
  if (replay || practice) return true;
  if (phase === "over") return !status.arcade || Boolean(status.result?.seats[0].death);
  return (phase === "paused" || phase === "waiting") && view.tick > 0 && !status.offer;
}

/** Whether this is the pause of a game that no crash can end. */
export function canFinish({ options, level, rights }: Status, frame: Frame): boolean {
  const isPeaceful = [...options.twists, ...level?.twists ?? []].includes("peaceful");
  return isPeaceful && rights === "owner" && frame.phase === "paused" && frame.view.tick > 0 &&
    !frame.replay && !frame.practice;
}

function wantsAnyKey(status: Status, frame: Frame): boolean {
  if (status.offer || frame.replay || frame.practice || status.rights !== "owner") return false;
  return showsTitle(status, frame) || (status.arcade && frame.phase === "over");
}

// deno-fmt-ignore
const LABELS: Record<string, string> = {
  ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", ArrowLeft: "←", Escape: "Esc",
  Backslash: "\\", Backquote: "`", PageUp: "PgUp", PageDown: "PgDn", Backspace: "Bksp",
  Insert: "Ins", Delete: "Del", IntlBackslash: "<", IntlRo: "ろ", IntlYen: "¥",
  NumpadAdd: "Num+", NumpadSubtract: "Num−", NumpadMultiply: "Num*", NumpadDivide: "Num/",
  NumpadDecimal: "Num.",
};

/** Characters that are shown otherwise than as their capital. Plus shares its key with `=`. */
const SIGNS: Record<string, string> = { "-": "−", "=": "+", "ß": "ß" };

/** What is printed on a key. `space` is the word for the space bar. */
export function keyLabel(code: string, space = "Space", layout: Layout = LAYOUTS.qwerty): string {
  if (code === "Space") return space;
  if (code in layout) return SIGNS[layout[code]] ?? layout[code].toUpperCase();
  return LABELS[code] ?? code.replace("Digit", "").replace("Numpad", "Num");
}
