import type { Result } from "../../../engine/match/result.ts";
import { canFinish, canRace, NAME_KEY, showsTitle } from "../input/keys.ts";
import type { Thumbnail } from "../menu/items.ts";
import { labelOf } from "../panel/key_help.ts";
import { menuButton } from "../panel/panel.ts";
import { endPracticeButton, newGameButton, rewindButtons } from "../practice.ts";
import { newsOf } from "../record.ts";
import { progressLine } from "../score.ts";
import type { Button, State } from "../state.ts";
import { goalOf, mixTitle, starLines, titleOf } from "../titles.ts";
import { leadsRoom } from "../together/in_room.ts";
import { nameOnScore } from "./name_entry.ts";
import { type Share, shareOf } from "./share.ts";
import { suggestionOf } from "./suggestion.ts";
import { gameVerdict, roundVerdict, targetOf } from "./verdict.ts";

/** What lies over the board while the snakes stand still. */
export interface Dialog {
  readonly kind: "task" | "offer" | "title" | "paused" | "round" | "ending" | "practice";
  readonly title: string;
  /** A sentence each. */
  readonly lines: readonly string[];
  /** As in a `Verdict`. */
  readonly figure?: string;
  readonly facts?: readonly string[];
  /** What to aim at next. */
  readonly target?: string;
  /** Another game to try. */
  readonly suggestion?: Button & { readonly note: string; readonly thumbnail: Thumbnail };
  readonly isTriumph?: boolean;
  /** Those of a campaign level. */
  readonly stars?: readonly { readonly isEarned: boolean; readonly meaning: string }[];
  /** The achievements that the game has earned. */
  readonly news?: readonly string[];
  /** How much of a long piece of work is done, from 0 to 1. */
  readonly progress?: number;
  /** The name on a score that has entered a table. */
  readonly name?: string;
  readonly share?: Share;
  /** The first is what Enter does. On a result the others are quiet. */
  readonly buttons: readonly Button[];
  readonly footnote?: string;
}

export function dialogOf(state: State): Dialog | null {
  const dialog = ownersDialog(state);
  if (dialog === null || state.status.rights === "owner") return dialog;
  // A match that the host has ended stands still for good.
  if (dialog.kind === "paused" && state.status.room?.result) return null;
  const mayResume = dialog.kind === "paused" && leadsRoom(state);
  const buttons: Button[] = mayResume ? [{ ...dialog.buttons[0], intent: { type: "toggle" } }] : [];
  return { ...dialog, buttons, footnote: undefined };
}

function ownersDialog(state: State): Dialog | null {
  const { status, frame } = state;
  if (status.task) return taskDialog(state);
  if (frame.replay) return null;
  if (frame.battle) return battleDialog(state);
  if (status.offer) return offerDialog(state);
  if (showsTitle(status, frame)) return titleDialog(state);
  if (status.result) return endingDialog(state, status.result);
  if (frame.practice && frame.phase === "over") return practiceDialog(state);
  if (frame.phase === "paused") return pauseDialog(state);
  const { view } = frame;
  if (frame.phase === "between" && view.kind === "grid") {
    return { ...roundVerdict(state, view, view.rounds!), kind: "round", buttons: [] };
  }
  return null;
}

function taskDialog({ status, text: { game: words } }: State): Dialog {
  const { kind, done } = status.task!;
  return {
    kind: "task",
    title: words.tasks[kind],
    lines: [],
    progress: done,
    buttons: [{ label: words.cancel, key: "Esc", intent: { type: "cancel" } }],
  };
}

function offerDialog({ status, device, text }: State): Dialog {
  const offer = status.offer!;
  const { id, options } = offer;
  const words = text.game;
  return {
    kind: "offer",
    title: words.offer,
    lines: [mixTitle({ options, levelName: null }, text), progressLine(offer, text)],
    buttons: [
      { label: words.continue, key: "Enter", intent: { type: "confirm" } },
      { label: words.notNow, key: device.keyLabel(NAME_KEY), intent: { type: "discard" } },
      { label: words.giveUp, key: null, intent: { type: "giveUp", id } },
    ],
  };
}

function titleDialog({ status, device, text }: State): Dialog {
  return {
    kind: "title",
    title: titleOf(status, text),
    lines: [goalOf(status.options, text)],
    buttons: [],
    footnote: device.kind === "touch" ? text.game.tapToStart : text.game.anyKeyStarts,
  };
}

/** People pause a battle to study the board, so only its end has a dialog. */
function battleDialog(state: State): Dialog | null {
  const { frame, text: { battle: words, game } } = state;
  const { result, canRematch } = frame.battle!;
  const rematch: Button = { label: words.rematch, key: "Enter", intent: { type: "confirm" } };
  const watch: Button = {
    label: game.actions.watch,
    key: labelOf(state, "watch"),
    intent: { type: "watch" },
  };
  const buttons = [...canRematch ? [rematch] : [], watch, ...rewindButtons(state)];
  return result && { kind: "ending", title: words.result(result), lines: [], buttons };
}

/** At the end of a practice game. It has no score to speak of. */
function practiceDialog(state: State): Dialog {
  const { frame: { view }, text: { rewind: words } } = state;
  const isWon = view.kind === "grid" && view.outcome === "won";
  return {
    kind: "practice",
    title: isWon ? words.won : words.over,
    lines: [words.countsForNothing],
    buttons: [
      { label: words.again, key: "Enter", intent: { type: "confirm" } },
      newGameButton(state),
      ...rewindButtons(state),
      endPracticeButton(state),
    ],
  };
}

function pauseDialog(state: State): Dialog {
  const { status, frame, device, text: { game: words } } = state;
  const restart: Button = { label: words.actions.restart, key: null, intent: { type: "restart" } };
  const finish: Button = {
    label: words.finish,
    key: device.keyLabel(NAME_KEY),
    intent: { type: "finish" },
  };
  return {
    kind: "paused",
    title: words.paused,
    lines: [],
    buttons: [
      { label: words.resume, key: labelOf(state, "pause"), intent: { type: "confirm" } },
      ...canFinish(status, frame) ? [finish] : [],
      ...device.kind === "touch" ? [restart] : [],
      ...frame.practice ? [newGameButton(state), endPracticeButton(state)] : [menuButton(state)],
    ],
  };
}

/** Opens the box for the name. */
export function nameButton({ device, text }: State): Button {
  return { label: text.game.name, key: device.keyLabel(NAME_KEY), intent: "name" };
}

function endingDialog(state: State, result: Result): Dialog {
  const { status, device, isNaming, text: { game: words } } = state;
  const { credit, arcade } = status;
  const verdict = gameVerdict(state, result);
  const name = nameOnScore(state) ?? undefined;
  const goOn: Button = {
    label: credit?.nextStage ? words.nextLevel : words.again,
    key: isNaming ? null : "Enter",
    // A click boosts in the arena. Unlike `confirm`, `toggle` ignores one that comes just too late.
    intent: { type: status.can.steering === "aim" ? "toggle" : "confirm" },
  };
  const hasLetters = !arcade && !isNaming;
  const actionButton = (type: "watch" | "race"): Button => (
    { label: words.actions[type], key: hasLetters ? labelOf(state, type) : null, intent: { type } }
  );
  const achievements = credit?.achievements ?? [];
  const isWorthSharing = status.options.date || result.outcome === "won" ||
    result.seats.some(({ seat, hasScored }) => seat === credit?.seat && hasScored);
  const takesAnyKey = arcade && !isNaming && device.kind !== "touch";
  const suggestion = suggestionButton(state);
  const isCrowded = suggestion && achievements.length > 0;
  return {
    ...verdict,
    kind: "ending",
    ...starsOf(state, verdict.lines),
    target: isCrowded ? undefined : targetOf(state) ?? undefined,
    suggestion,
    name,
    news: achievements.length > 1
      ? [state.text.record.earnedMany(achievements.length)]
      : newsOf(achievements, state.text),
    share: isWorthSharing ? shareOf(state) : undefined,
    buttons: [
      goOn,
      ...status.trial ? [menuButton(state)] : [],
      ...rewindButtons(state),
      actionButton("watch"),
      ...canRace(status) ? [actionButton("race")] : [],
      ...name !== undefined && !isNaming ? [nameButton(state)] : [],
    ],
    footnote: !takesAnyKey
      ? undefined
      : state.device.site
      ? state.text.web.steerToRestart
      : words.anyKeyRestarts(labelOf(state, "quit")),
  };
}

/** A level that is cleared shows its stars, unless the map is closed to them. */
function starsOf({ status, text }: State, lines: readonly string[]): Partial<Dialog> {
  const { level, result, credit, options, trial } = status;
  if (!level || !result?.clearing) return {};
  if (options.stage && !trial && !credit?.isOnMap) return { lines: [...lines, text.game.notOnMap] };
  const stars = starLines(level, result.clearing, text)
    .map(({ earned, text }) => ({ isEarned: earned, meaning: text }));
  return { stars, lines: result.clearing.eased ? [text.levels.stars.eased, ...lines] : lines };
}

function suggestionButton(state: State): Dialog["suggestion"] {
  const { status, isNaming, text: { game, twists } } = state;
  const suggestion = suggestionOf(status);
  if (!suggestion) return undefined;
  const { choices, thumbnail } = suggestion;
  const [label, note] = thumbnail.kind === "twist"
    ? [game.tryTwist(twists.titles[thumbnail.name]), twists.descriptions[thumbnail.name]]
    : [game.tryMode[thumbnail.mode], game.modes[thumbnail.mode].goal];
  return {
    label,
    note,
    thumbnail,
    key: status.arcade || isNaming ? null : labelOf(state, "path"),
    intent: { type: "play", choices },
  };
}
