/** What the panel says of a run. */
import type { GridView } from "../../../engine/grid/view.ts";
import { MAX_CHAIN } from "../../../engine/run/chain.ts";
import {
  type BoonName,
  type CurseName,
  RECHARGES,
  type RunView,
} from "../../../engine/run/names.ts";
import type { Figure } from "../panel/figures.ts";
import type { LegendLine } from "../panel/legend.ts";
import type { Panel } from "../panel/panel.ts";
import type { State } from "../state.ts";
import { nameOfPart } from "./offer.ts";

/** A curse or a boon that the run holds. */
export interface Held {
  readonly id: BoonName | CurseName;
  readonly name: string;
  readonly line: string;
  /** How full its gauge is, from 0 to 1, where it has one. */
  readonly share?: number;
}

/** The gauges of curses that are worth a bar. */
const SHOWN_CURSES: readonly CurseName[] = ["hunger"];

/** The usual `panel`, with a run's own goal and figures. */
export function runPanel(panel: Panel, state: State): Panel {
  const { view } = state.frame;
  if (view.kind !== "grid" || !view.run) return panel;
  const { run } = view;
  const { curses, boons } = handOf(state, view, run);
  const legendLine = ({ name, line, share }: Held): LegendLine => (
    { look: null, title: name, meaning: line, share, isPresent: true }
  );
  return {
    ...panel,
    title: `${state.text.levels.chapters[run.land]} ${run.board}/${run.boards}`,
    subtitle: state.frame.replay || state.frame.assisted
      ? panel.subtitle
      : goalOf(state, view, run),
    figures: figuresOf(state, view, run, panel.figures),
    standings: null,
    legend: [
      ...firstRules(state, run).map(({ line }) => ({ look: null, meaning: line, isPresent: true })),
      ...curses.map(legendLine),
      ...boons.length > 0 ? [boonsLine(boons)] : [],
    ],
    hint: run.offer ? null : panel.hint,
  };
}

/** Until the run holds a card, the room for them explains the figures that Classic does not have. */
export function firstRules(
  { frame, text: { run: words } }: State,
  { curses }: RunView,
): { icon: string; line: string }[] {
  if (curses.length > 0 || frame.replay) return [];
  return [
    { icon: "fast", line: words.chainRule(MAX_CHAIN) },
    { icon: "heart", line: words.livesRule },
  ];
}

/** There may be seven, so they share a line. One that is spent stands in brackets. */
function boonsLine(boons: readonly Held[]): LegendLine {
  const names = boons.map(({ name, share = 1 }) => share < 1 ? `(${name})` : name);
  return { look: null, title: `+ ${names.join(", ")}`, meaning: "", isPresent: true };
}

export function handOf(
  { text }: State,
  { gauges }: GridView,
  run: RunView,
): { curses: Held[]; boons: Held[] } {
  const held = (id: BoonName | CurseName, line: string, hasBar: boolean): Held => {
    const gauge = gauges.find(({ name }) => name === id);
    const share = hasBar && gauge?.max ? gauge.value / gauge.max : undefined;
    return { id, name: nameOfPart(id, text), line, share };
  };
  return {
    curses: run.curses.map((id) => held(id, text.run.curses[id], SHOWN_CURSES.includes(id))),
    boons: run.boons.map((id) => held(id, text.run.rewards[id][1], id in RECHARGES)),
  };
}

function goalOf({ text: { run: words } }: State, view: GridView, { boss, gold }: RunView): string {
  if (boss) return boss.hearts > 0 ? words.bosses[boss.name].trap : words.leave;
  const { value, max = 0 } = view.gauges.find(({ name }) => name === "exit")!;
  return value < max ? words.eat(max) : gold > 0 ? words.greed : words.leave;
}

function figuresOf(state: State, view: GridView, run: RunView, usual: readonly Figure[]): Figure[] {
  const { game, run: words } = state.text;
  const [{ score, lives }] = view.snakes;
  const { times, left } = run.chain;
  return [
    taskOf(state, view, run),
    { id: "score", name: game.score, value: String(score) },
    { id: "chain", name: words.chain, value: `×${times}`, share: left },
    { id: "lives", name: game.lives, value: String(lives) },
    ...usual.filter(({ id }) => id === "toBeat"),
  ];
}

function taskOf({ text }: State, { gauges }: GridView, { boss, gold }: RunView): Figure {
  const { game, run: words } = text;
  const open = { id: "quota", name: game.exit, value: game.open, share: 1 };
  if (boss) {
    const { hearts, most } = boss;
    const fight = { id: "boss", name: words.boss, value: `♥${hearts}`, share: hearts / most };
    return hearts > 0 ? fight : open;
  }
  const { value, max = 1 } = gauges.find(({ name }) => name === "exit")!;
  if (value < max) {
    return { ...open, name: game.quota, value: `${value}/${max}`, share: value / max };
  }
  return gold > 0 ? { ...open, name: words.gold, value: String(gold) } : open;
}
