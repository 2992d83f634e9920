import { type Action, canRace, showsTitle, sideOf, steeringOf, type Tool } from "../input/keys.ts";
import { rewindButtons } from "../practice.ts";
import { contendersOf } from "../seats.ts";
import type { State } from "../state.ts";
import { isOutOfMatch, leadsRoom } from "../together/in_room.ts";

/** A row of keys, as they are printed. */
export interface Keycaps {
  readonly labels: readonly string[];
  /** Where they all lie, if not on the main block: "numpad". */
  readonly place?: string;
}

/** Something that can be done, and each row of keys that does it. */
export interface KeyHelp {
  readonly meaning: string;
  readonly rows: readonly Keycaps[];
  /** What a pointer can press in place of the keys. */
  readonly actions: readonly Tool[];
  /** What stands before it, where that is not the sign of its one action. */
  readonly sign?: "steer" | "pace" | "step";
  /** It is shown however short of room the panel is: nothing else tells a player their keys. */
  readonly isNeeded?: boolean;
}

export function labelOf({ bindings, device }: State, action: Action): string {
  return device.keyLabel(bindings[action]);
}

function keycapsOf(state: State, actions: readonly Action[]): Keycaps {
  const codes = actions.map((action) => state.bindings[action]);
  return codes.every((code) => /^Numpad\d$/.test(code))
    ? { labels: codes.map((code) => code.slice(-1)), place: state.text.game.numpad }
    : { labels: actions.map((action) => labelOf(state, action)) };
}

/** The keys with which one of this keyboard's players steers. */
export function steeringKeycaps(state: State, player: number): Keycaps {
  return keycapsOf(state, steeringOf(sideOf(player)));
}

function help(state: State, meaning: string, ...rows: Action[][]): KeyHelp {
  const sign = rows.length > 1 ? "steer" : undefined;
  return { meaning, rows: rows.map((row) => keycapsOf(state, row)), actions: [], sign };
}

/** Whether this is plain Classic, with no score in its table yet. */
export function isFirstGame({ status, frame }: State): boolean {
  const { options: { mode, twists, bonuses }, levelName, rights, seats, best, toBeat } = status;
  const isPlain = mode === "classic" && levelName === null && twists.length === 0 && !bonuses;
  return isPlain && rights === "owner" && seats.length === 1 && best === 0 && !toBeat &&
    !frame.replay && !frame.practice;
}

/** The keys that count at present, the most needed first. */
export function keyHelpOf(state: State): KeyHelp[] {
  const { status, frame, device, text: { game: words } } = state;
  const { view, pace, plan, replay, phase } = frame;
  const tool = (meaning: string, ...actions: Action[]): KeyHelp => (
    { ...help(state, meaning, actions), actions }
  );
  const one = (action: keyof typeof words.actions): KeyHelp => tool(words.actions[action], action);

  const mute = status.settings.muted ? tool(words.unmute, "mute") : one("mute");
  const pause = phase === "paused" ? tool(words.resume, "pause") : one("pause");
  const last = device.kind === "terminal" ? one("quit") : mute;
  if (state.isNaming) return [];
  if (status.rights !== "owner" && !replay) {
    return [...steeringHelp(state), ...leadsRoom(state) ? [pause] : [], last];
  }

  const speed: KeyHelp[] = pace
    ? [{ ...tool(`${words.pace} ${pace}×`, "slower", "faster"), sign: "pace" }]
    : [];
  const rewind = rewindButtons(state).map(({ label, key }): KeyHelp => (
    { meaning: label, rows: [{ labels: [key!] }], actions: ["rewind"] }
  ));
  if (replay) {
    // The replay's own bar has the rest.
    if (device.kind === "touch") return [...rewind, last];
    const step: KeyHelp = { ...help(state, words.replay.step, ["left1", "right1"]), sign: "step" };
    const toggle = phase === "over" ? tool(words.replay.play, "pause") : pause;
    return [toggle, ...rewind, step, ...speed, one("restart"), last];
  }
  if (phase === "over" && frame.practice) return [one("restart"), ...rewind, last];
  if (phase === "over") {
    // Quit must not turn up where a finger expects Pause. The menu has it.
    if (status.arcade) {
      return device.kind === "desktop" && !device.site
        ? [one("quit"), ...rewind, mute]
        : [...rewind, last];
    }
    if (device.kind === "touch") return [last];
    const race = canRace(status) ? [one("race")] : [];
    return [one("restart"), ...rewind, one("watch"), ...race, last];
  }
  if (showsTitle(status, frame)) return [...steeringHelp(state), last];

  // A finger that misses Pause must not end the game, so on a touch screen the pause has Restart.
  const canRestart = device.kind !== "touch" &&
    (view.kind === "arena" || !view.rounds || phase === "paused");
  const usual = [pause, ...rewind, ...canRestart ? [one("restart")] : [], last];
  if (plan) return [tool(words.takeOver, "autopilot"), ...speed, one("path"), ...usual];
  if (pace) return [...speed, ...usual];
  const hasEaten = !isFirstGame(state) || (view.kind === "grid" && view.snakes[0].score > 0);
  const hasAutopilot = status.can.autopilot && status.options.players === 1 && hasEaten;
  return [...steeringHelp(state), ...hasAutopilot ? [one("autopilot")] : [], ...usual];
}

/** On a grid, several players find their keys in the standings. */
function steeringHelp(state: State): KeyHelp[] {
  const { status, frame, text } = state;
  if (isOutOfMatch(state)) return [];
  const players = contendersOf(status, text).filter(({ player }) => player !== null);
  if (frame.view.kind === "arena") {
    if (players.length === 1) return arenaHelp(state);
    return players.map(({ name }, player) => {
      const [up, left, , right] = steeringOf(sideOf(player));
      return { ...help(state, name, [left, up, right]), isNeeded: true };
    });
  }
  return players.length === 1 ? [help(state, text.game.steer, steeringOf(0), steeringOf(1))] : [];
}

function arenaHelp(state: State): KeyHelp[] {
  const words = state.text.game.arenaKeys;
  const pointer = { meaning: words.pointer, rows: [], actions: [] };
  // In the plain arena, A locks the boost, until the other letters have steered.
  if (state.status.options.mode === "arena" && !state.device.steersByLetters) {
    const lock = help(state, words.lock, ["boost", "cruise"]);
    return [
      pointer,
      help(state, words.turn, ["left1", "right1"]),
      help(state, words.boost, ["up1"]),
      lock,
    ];
  }
  return [
    pointer,
    help(state, words.turn, ["left1", "right1"], ["left2", "right2"]),
    help(state, words.boost, ["up1", "up2"]),
  ];
}
