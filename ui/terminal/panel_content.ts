import type { Figure } from "../model/panel/figures.ts";
import type { LegendLine } from "../model/panel/legend.ts";
import { type Panel, panelOf } from "../model/panel/panel.ts";
import { runOf } from "../model/state.ts";
import { delayOf } from "../model/together/in_room.ts";
import { Late, type State } from "./state.ts";

/** It must have been loaded before a battle is drawn. */
export const LATE_BATTLE = new Late(() => import("../model/panel/battle.ts"));

/** The same for a run. */
export const LATE_RUN = new Late(() => import("./run.ts"));

const FULL_HEALTH = 100;

/** The model's panel, with what the window shows in parts of its own: a replay's slider, a battle. */
export function terminalPanel(state: State): Panel {
  const usual = panelOf(state);
  const panel = LATE_RUN.module?.runPanel(usual, state) ?? usual;
  const { replay, battle } = state.frame;
  if (battle) {
    const title = panel.subtitle;
    const figures = replay ? [position(state)] : [];
    return { ...panel, title, subtitle: "", figures, standings: null, legend: battleLines(state) };
  }
  if (replay) return { ...panel, subtitle: "", figures: [position(state), ...panel.figures] };
  const delay = delayOf(state);
  if (!delay) return panel;
  return { ...panel, figures: [...panel.figures, { id: "delay", name: delay, value: "" }] };
}

/** Whether the panel has sentences or names to show, and so should have room at the board's cost. */
export function needsWidePanel({ status: { options, seats, levelName }, frame }: State): boolean {
  return options.twists.length > 0 || levelName !== null || options.bonuses ||
    frame.replay !== undefined || seats.length > 1 || runOf(frame) !== undefined;
}

function position({ frame, text }: State): Figure {
  const { tick, ticks } = frame.replay!;
  const name = text.game.replay.title;
  return { id: "replay", name, value: `${tick}/${ticks}`, share: tick / (ticks || 1) };
}

/** There is seldom room for every snake's lines, so a death or a last chance on this turn has it alone. */
function battleLines(state: State): LegendLine[] {
  const { turn, snakes } = state.frame.battle!;
  const rows = LATE_BATTLE.module!.battleRows(state);
  const marked = state.frame.phase === "playing"
    ? []
    : rows.filter(({ snake, chanceTurn }) =>
      chanceTurn === turn || snakes[snake].death?.turn === turn
    );
  return rows.map((row) => {
    const { snake, name, health, isOut, lines } = row;
    const isBrief = rows.length > 2 && marked.length > 0 && !marked.includes(row);
    return {
      look: { kind: "body", owner: snake },
      title: name,
      meaning: isBrief ? "" : lines.join("\n"),
      share: isOut || isBrief ? undefined : health / FULL_HEALTH,
      isPresent: true,
    };
  });
}
