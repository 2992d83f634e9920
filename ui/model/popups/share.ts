import { dareOf } from "../address.ts";
import { markInWords, ownMark } from "../score.ts";
import { soleSnakeOf } from "../seats.ts";
import type { State } from "../state.ts";
import { titleOf } from "../titles.ts";

/** Something to pass on to a friend. */
export interface Share {
  /** The words on the button that copies it. */
  readonly label: string;
  /** What stands on the screen until it is asked for. */
  readonly teaser?: string;
  /** The part of it that is worth a place on the screen. */
  readonly shown: string;
  /** What is copied. It ends on the code of the game. */
  readonly message: string;
}

/** A code that carries a level of its own is longer, and is only copied. */
const MAX_SHOWN_CODE = 40;
/** In the daily's picture, a square of the snake stands for so many points. */
const POINTS_A_SQUARE = 5;
const MAX_SQUARES = 12;
const FATES: Record<string, string> = { wall: "🧱", self: "🌀", full: "🏆" };

/** A challenge to play the game that has just ended. The autopilot challenges nobody. */
export function shareOf(state: State): Share | undefined {
  const { status, text } = state;
  const { options, credit } = status;
  const words = text.game;
  const code = credit?.challenge;
  if (!code) return undefined;
  const mark = ownMark(state);
  const shown = words.code(code.length > MAX_SHOWN_CODE ? `${code.slice(0, 14)}…` : code);
  if (options.date) {
    const line = words.share(options.date, mark.score, minutesOf(state));
    const message = `${line}\n${pictureOf(state)}\n${dareOf(code, state)}`;
    return { label: words.copy, teaser: line, shown: `${line}\n${shown}`, message };
  }
  const game = [titleOf(status, text), ...options.twists.map((name) => text.twists.titles[name])];
  const boast = words.boast(game.join(" + "), markInWords(mark, options, text));
  return { label: words.challenge, shown, message: `${boast} ${dareOf(code, state)}` };
}

/** The snake as long as its score, and what it ran into. */
function pictureOf(state: State): string {
  const { status, frame: { view } } = state;
  const squares = Math.min(MAX_SQUARES, Math.ceil(ownMark(state).score / POINTS_A_SQUARE));
  const fate = view.kind === "grid" && (view.ending ?? view.snakes[soleSnakeOf(status) ?? 0].death);
  return `${"🟩".repeat(squares)}🟨${FATES[fate || ""] ?? "💥"}`;
}

function minutesOf({ status, frame }: State): string {
  const seconds = Math.round(frame.view.tick * status.options.speed / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
