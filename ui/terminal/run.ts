/** A run's own screens in a terminal. A plain game never loads them. */
import type { RunView } from "../../engine/run/names.ts";
import type { Dialog } from "../model/popups/dialog.ts";
import { runEnding } from "../model/run/ending.ts";
import { type CardFace, type Offer, offerOf } from "../model/run/offer.ts";
import {
  evened,
  faint,
  flow,
  highlighted,
  keyHint,
  type Line,
  lineWidth,
  paragraph,
  spaces,
  stack,
  strong,
  words,
} from "./draw/lines.ts";
import type { State } from "./state.ts";

export { runPanel } from "../model/run/panel.ts";
export { themeOfRun } from "../model/run/theme.ts";

/** A `dialog` in a run's words. The strip in its share is the terminal's last picture. */
export function runDialog(dialog: Dialog, state: State): Dialog {
  const run = state.status.result?.run;
  return run && dialog.kind === "ending" ? runEnding(dialog, state, run) : dialog;
}

/** What a run says over its board: the cards to pick from, or who the boss is. Mostly nothing. */
export function runLines(state: State, run: RunView, width: number): Line[] {
  const { frame, view, text } = state;
  const offer = offerOf(state, run);
  if (offer) return offerLines(offer, state, width);
  if (!run.boss || view.tick > 0 || frame.replay) return [];
  const { name, habit, trap } = text.run.bosses[run.boss.name];
  return [...paragraph(name, width, strong), ...[habit, trap].flatMap((s) => paragraph(s, width))];
}

function offerLines(
  { title, cards, notes, isOpen }: Offer,
  { text }: State,
  width: number,
): Line[] {
  const keys = [keyHint("↑↓", text.run.point), keyHint("Enter", text.run.take)];
  return stack(
    paragraph(title, width, strong),
    evened(cards.flatMap((card) => cardLines(card, width))),
    [...notes.flatMap((note) => paragraph(note, width, faint)), ...isOpen ? flow(keys, width) : []],
  );
}

function cardLines({ curse, reward, pair, isChosen }: CardFace, width: number): Line[] {
  const name = [strong(`${isChosen ? "›" : " "} ${curse.name} + ${reward.name}`)];
  const under = (sign: string, line: string): Line[] =>
    paragraph(line, width - 4).map((row, at) => [words(at === 0 ? `  ${sign} ` : "    "), ...row]);
  return [
    isChosen ? highlighted([...name, spaces(width - lineWidth(name))]) : name,
    ...under("−", curse.line),
    ...under("+", reward.line),
    // There is no room to say this of all three.
    ...under(" ", isChosen && reward.limit || ""),
    ...under("★", pair ?? ""),
  ];
}
