import type { Ruleset } from "../../../engine/battle/settings.ts";
import { showsTitle } from "../input/keys.ts";
import { endPracticeButton, rewindHint } from "../practice.ts";
import { soleSnakeOf } from "../seats.ts";
import type { Button, State } from "../state.ts";
import { goalLine, goalOf, titleOf } from "../titles.ts";
import { roomHint } from "../together/in_room.ts";
import { type Figure, figuresOf } from "./figures.ts";
import { isFirstGame, type KeyHelp, keyHelpOf } from "./key_help.ts";
import { type LegendLine, legendOf } from "./legend.ts";
import { type Standings, standingsOf } from "./standings.ts";

/** What stands beside the board. The arena and a battle bring figures and standings of their own. */
export interface Panel {
  readonly title: string;
  readonly subtitle: string;
  readonly figures: readonly Figure[];
  readonly standings: Standings | null;
  readonly legend: readonly LegendLine[];
  readonly keys: readonly KeyHelp[];
  /** What to do to begin, while the game waits for it. */
  readonly hint: string | null;
  readonly buttons: readonly Button[];
  /** Whether the player has been here before, and needs less telling. */
  readonly isFamiliar: boolean;
  /** Whether this is a newcomer's game, whose panel also shows that there are other games. */
  readonly showsMore: boolean;
}

export function panelOf(state: State): Panel {
  const { status, frame: { view, battle }, text } = state;
  const isPlain = status.options.mode === "classic" && status.levelName === null;
  const showsMore = isFirstGame(state);
  const isGrid = view.kind === "grid" && !battle;
  return {
    title: isPlain ? text.game.title : titleOf(status, text),
    subtitle: subtitleOf(state),
    figures: isGrid ? figuresOf(state, view) : [],
    standings: isGrid ? standingsOf(state, view) : null,
    legend: isGrid ? legendOf(state, view) : [],
    keys: keyHelpOf(state),
    hint: hintOf(state),
    buttons: showsMore ? [{ ...menuButton(state), label: text.game.moreGames }] : buttonsOf(state),
    isFamiliar: status.best > 0,
    showsMore,
  };
}

function subtitleOf({ status: { options, ghost, level }, frame, text }: State): string {
  const words = text.game;
  if (frame.battle) {
    const { game, turn } = frame.battle;
    const parts = [text.battle.rulesets[game.ruleset.name as Ruleset], text.battle.turn(turn)];
    if (frame.phase === "paused" && !frame.replay) parts.push(words.paused);
    return parts.join(" · ");
  }
  if (frame.replay) return words.replay.title;
  if (frame.practice) return text.rewind.countsForNothing;
  if (frame.unproven) return words.unproven;
  if (frame.plan || frame.assisted) return words.piloted;
  if (ghost) return words.racing[ghost];
  // A campaign level's line is a hint, so its task comes first, and in play stands alone.
  const task = level && goalLine(level, text);
  if (!task) return goalOf(options, text);
  return options.stage && frame.phase === "waiting"
    ? words.taskAndHint(task, goalOf(options, text))
    : task;
}

export function hintOf(state: State): string | null {
  return roomHint(state) ?? rewindHint(state) ?? startHint(state);
}

function startHint({ status, frame, device, text: { game: words } }: State): string | null {
  const waits = frame.phase === "waiting" && frame.pace === null && !frame.replay;
  if (!waits || status.offer || status.task || showsTitle(status, frame)) return null;
  const isTouch = device.kind === "touch";
  if (device.lacksFocus && !isTouch) return words.clickToPlay;
  // Past its first step, a game waits only for a snake that has come back from a crash.
  const { view } = frame;
  const own = soleSnakeOf(status);
  if (view.kind === "grid" && view.tick > 0 && own !== null) {
    return words.livesLeft(view.snakes[own].lives);
  }
  if (status.can.steering === "aim") return isTouch ? words.tapToStart : words.clickToStart;
  return isTouch ? words.swipeToStart : words.pressToStart;
}

/** The button that Esc stands for while a game is on. */
export function menuButton({ status, text: { game: words } }: State): Button {
  return { label: status.trial ? words.toEditor : words.menu, key: "Esc", intent: "menu" };
}

function buttonsOf(state: State): Button[] {
  const { frame, device, text: { game: { replay: words } } } = state;
  if (frame.practice) return [endPracticeButton(state)];
  if (!frame.replay) return [menuButton(state)];
  const gif: Button = { label: words.gif, key: null, intent: { type: "exportGif" } };
  const close: Button = { label: words.close, key: "Esc", intent: { type: "stopWatching" } };
  const canExport = state.status.can.cells && device.kind !== "terminal" && !state.status.room;
  return canExport ? [gif, close] : [close];
}
