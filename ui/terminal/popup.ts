import { noticesOf, settingsPassedOver } from "../model/notices.ts";
import { labelOf } from "../model/panel/key_help.ts";
import { type LegendLine, legendOf } from "../model/panel/legend.ts";
import { type Dialog, dialogOf } from "../model/popups/dialog.ts";
import { runOf } from "../model/state.ts";
import type { Brush } from "./draw/brush.ts";
import {
  evened,
  faint,
  flow,
  inputLine,
  keyHint,
  type Line,
  lineWidth,
  meter,
  paragraph,
  stack,
  strong,
  words,
} from "./draw/lines.ts";
import type { Layout } from "./layout.ts";
import { legendLines } from "./panel.ts";
import { LATE_RUN } from "./panel_content.ts";
import { isRunning, type State } from "./state.ts";

const PROGRESS_COLUMNS = 24;

/** What is said over the board while the snakes stand still. Mostly nothing. */
export function popupLines(state: State, brush: Brush, layout: Layout, width: number): Line[] {
  if (state.countdown > 0) return [[strong(`  ${state.countdown}  `)]];
  const run = runOf(state.frame);
  const runs = run && LATE_RUN.module;
  const usual = dialogOf(state);
  const dialog = usual && (runs?.runDialog(usual, state) ?? usual);
  const passedOver = state.hasPlayed ? [] : settingsPassedOver(state);
  const notices = isRunning(state.frame) ? [] : [...noticesOf(state), ...passedOver];
  return stack(
    dialog
      ? dialogLines(dialog, state, brush, layout, width)
      : runs?.runLines(state, run!, width) ?? [],
    ...notices.map((notice) => paragraph(notice, width)),
  );
}

function dialogLines(
  dialog: Dialog,
  state: State,
  brush: Brush,
  layout: Layout,
  width: number,
): Line[] {
  const {
    kind,
    title,
    lines,
    figure = "",
    facts = [],
    target = "",
    suggestion,
    stars = [],
    progress,
    share,
    footnote = "",
  } = dialog;
  // A panel beside the board explains what is on it. A pause explains the rest.
  const isUntold = ({ isPresent }: LegendLine): boolean => !isPresent || !layout.beside;
  const legend = kind === "paused" ? legendOf(state, state.view).filter(isUntold) : [];
  const keys = state.isNaming
    ? [keyHint("Enter", state.text.terminal.done), keyHint("Esc", state.text.game.cancel)]
    : dialog.buttons.toSpliced(1, 0, ...suggestion ? [suggestion] : []).flatMap(({ key, label }) =>
      key ? [keyHint(key, label)] : []
    );
  return stack(
    [
      ...paragraph(title, width, strong),
      ...[...lines, [figure, ...facts].join(" · "), target].flatMap((sentence) =>
        paragraph(sentence, width)
      ),
      ...(dialog.news ?? []).flatMap((news) => paragraph(news, width, strong)),
      ...nameLines(dialog, state, width),
    ],
    evened(stars.map(({ isEarned, meaning }) => [
      isEarned ? strong(`★ ${meaning}`) : faint(`☆ ${meaning}`),
    ])),
    progress === undefined ? [] : [meter(progress, Math.min(width, PROGRESS_COLUMNS))],
    share?.message.split("\n").flatMap((line) => paragraph(line, width)) ?? [],
    evened(legend.flatMap((line) => legendLines(line, brush, width))),
    [...flow(keys, width), ...paragraph(footnote, width)],
  );
}

function nameLines({ name }: Dialog, state: State, width: number): Line[] {
  const { typedName, isNameRefused, text } = state;
  if (typedName === null && !name) return [];
  const label = [words(text.menu.setting(text.game.name, ""))];
  const room = width - lineWidth(label);
  return [
    [...label, ...inputLine(typedName ?? name!, "", typedName !== null, room)],
    ...isNameRefused ? paragraph(text.menu.blankName, width) : [],
  ];
}

/** What stands in place of a board that does not fit. */
export function tooSmallLines(state: State, needed: string, found: string, width: number): Line[] {
  const { terminal, game } = state.text;
  return [
    ...paragraph(terminal.tooSmall, width, strong),
    ...paragraph(terminal.sizeNeeded(needed, found), width),
    ...flow([keyHint("Esc", game.menu), keyHint(labelOf(state, "quit"), game.actions.quit)], width),
  ];
}
