import type { Result } from "../../../engine/match/result.ts";
import { canRace, NAME_KEY, showsTitle } from "../input/keys.ts";
import { labelOf } from "../panel/key_help.ts";
import { menuButton } from "../panel/panel.ts";
import { newsOf } from "../record.ts";
import type { Button, State } from "../state.ts";
import { clearingLine, goalOf, starLines, titleOf } from "../titles.ts";
import { leadsRoom } from "../together/in_room.ts";
import { nameOnScore } from "./name_entry.ts";
import { type Share, shareOf } from "./share.ts";
import { challengeLines, gameVerdict, roundVerdict } from "./verdict.ts";

/** What lies over the board while the snakes stand still. */
export interface Dialog {
  readonly kind: "task" | "offer" | "title" | "paused" | "round" | "ending";
  readonly title: string;
  /** A sentence each. */
  readonly lines: readonly string[];
  /** The score and what it is worth, or how the rounds stand. */
  readonly tally?: string;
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
  /** The first is what Enter does. */
  readonly buttons: readonly Button[];
  readonly footnote?: string;
}

export function dialogOf(state: State): Dialog | null {
  const dialog = ownersDialog(state);
  if (dialog === null || state.status.rights === "owner") return dialog;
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
  const { id, options, score } = status.offer!;
  const words = text.game;
  return {
    kind: "offer",
    title: words.offer,
    lines: [`${titleOf({ options, levelName: null }, text)} · ${words.scored(score)}`],
    buttons: [
      { label: words.continue, key: "Enter", intent: { type: "confirm" } },
      { label: words.newGame, key: device.keyLabel(NAME_KEY), intent: { type: "discard" } },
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
  const buttons = canRematch ? [rematch, watch] : [watch];
  return result && { kind: "ending", title: words.result(result), lines: [], buttons };
}

function pauseDialog(state: State): Dialog {
  const words = state.text.game;
  return {
    kind: "paused",
    title: words.paused,
    lines: [],
    buttons: [
      { label: words.resume, key: labelOf(state, "pause"), intent: { type: "confirm" } },
      menuButton(state),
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
  const takesAnyKey = arcade && !isNaming && device.kind !== "touch";
  return {
    ...verdict,
    ...starsOf(state),
    kind: "ending",
    name,
    news: newsOf(credit?.achievements ?? [], state.text),
    share: shareOf(state),
    buttons: [
      goOn,
      actionButton("watch"),
      ...canRace(status) ? [actionButton("race")] : [],
      ...name !== undefined && !isNaming ? [nameButton(state)] : [],
    ],
    footnote: takesAnyKey ? words.anyKeyRestarts(labelOf(state, "quit")) : undefined,
  };
}

/** A level that is cleared shows its stars, and how it went. */
function starsOf(state: State): Partial<Dialog> {
  const { status: { level, result }, text } = state;
  if (!level || !result?.clearing) return {};
  const stars = starLines(level, result.clearing, text)
    .map(({ earned, text }) => ({ isEarned: earned, meaning: text }));
  return { stars, lines: [clearingLine(result.clearing, text), ...challengeLines(state)] };
}
