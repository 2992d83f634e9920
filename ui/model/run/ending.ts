/** What is said when a run is over, and what is passed on to a friend. */
import { GOLD_SCORE, type Land, type Leg, type RunResult } from "../../../engine/run/names.ts";
import type { Text } from "../../text/mod.ts";
import { dareOf } from "../address.ts";
import type { Dialog } from "../popups/dialog.ts";
import type { Share } from "../popups/share.ts";
import { ownMark } from "../score.ts";
import type { State } from "../state.ts";
import { titleOf } from "../titles.ts";
import { nameOfPart } from "./offer.ts";

const SQUARES: Record<Land, string> = { garden: "🟩", town: "🟧", wilds: "🟫", depths: "🟪" };
const MEDALS = ["", " 🥉", " 🥈", " 🥇"];

/** The usual `dialog` of a game's end, in a run's words. A daily's medals are its stars. */
export function runEnding(dialog: Dialog, state: State, run: RunResult): Dialog {
  const { status: { credit }, text: { run: words } } = state;
  const { cleared, boards, medal } = run;
  const hasWon = cleared === boards;
  const nextTier = credit?.nextTier;
  const [goOn, ...others] = dialog.buttons;
  const title = hasWon ? words.won : words.fell(cleared + 1, boards);
  return {
    ...dialog,
    title: credit?.verdict === "beaten" ? dialog.title : title,
    lines: dialog.lines.slice(hasWon ? 1 : 0),
    target: undefined,
    // The record keeps no medal of the autopilot's.
    stars: medal === null || state.frame.assisted ? undefined : medalLines(medal, state.text),
    share: dialog.share && shareOfRun(dialog.share, state, run),
    buttons: nextTier ? [{ ...goOn, label: words.nextTier(nextTier) }, ...others] : dialog.buttons,
  };
}

export function medalLines(medal: number, { run: words }: Text): NonNullable<Dialog["stars"]> {
  return words.medalGoals(GOLD_SCORE).map((meaning, at) => ({ isEarned: at < medal, meaning }));
}

/** Such as `Run · Tier 2`. */
export function titleOfRun({ status, text }: State): string {
  const title = titleOf(status, text);
  const { date, tier } = status.options;
  return date ? title : `${title} · ${text.run.tier(tier)}`;
}

function shareOfRun(usual: Share, state: State, run: RunResult): Share {
  const { status: { credit }, text } = state;
  const cards = run.cards.map(({ curse, reward }) =>
    `${nameOfPart(curse, text)}+${nameOfPart(reward, text)}`
  );
  const lines = [
    text.run.boast(titleOfRun(state), ownMark(state).score) + MEDALS[run.medal ?? 0],
    stripOf(run),
    cards.join(" · "),
    dareOf(credit!.challenge!, state),
  ];
  const label = run.medal === null ? usual.label : text.game.copy;
  return {
    label,
    shown: text.game.code(credit!.challenge!),
    message: lines.filter(Boolean).join("\n"),
  };
}

/** A square for each board, in its land's colour, with the lives that it cost. */
export function stripOf({ way, boards }: RunResult): string {
  const signOf = ({ land, boss, isCleared, livesLost, wasGreedy }: Leg): string => {
    const place = boss ? isCleared ? "👑" : "🐍" : SQUARES[land];
    const lost = "💔".repeat(livesLost - Number(!isCleared));
    return `${place}${wasGreedy ? "⭐" : ""}${lost}${isCleared ? "" : "💀"}`;
  };
  return [...way.map(signOf), ...Array(boards - way.length).fill("⬛")].join(" ");
}
