import type { BonusKind } from "../../../engine/grid/items.ts";
import { isTwistName, type TwistName } from "../../../engine/grid/twists/names.ts";
import type { GridView } from "../../../engine/grid/view.ts";
import type { Look } from "../../art/look.ts";
import { contendersOf, soleSnakeOf } from "../seats.ts";
import type { State } from "../state.ts";

/** A thing that may be on the board, or a rule that is in play, and what it does. */
export interface LegendLine {
  /** Null for what has no look of its own. */
  readonly look: Look | null;
  readonly title?: string;
  readonly meaning: string;
  /** How full its gauge is, from 0 to 1. */
  readonly share?: number;
  /** Whether it counts just now. A painter that is short of room shows only these. */
  readonly isPresent: boolean;
  /** Whether it comes and goes during a game, so that a painter must keep room for it. */
  readonly isPassing?: boolean;
}

const MAX_EXPLAINED = 3;

/** The thing on the board by which a twist is known. One that has none shows its emblem. */
const TWIST_SIGNS: Record<TwistName, Look | null> = {
  portal: { kind: "item", item: "portal", number: 0 },
  poison: { kind: "item", item: "toadstool" },
  winged: { kind: "item", item: "wings" },
  shy: { kind: "item", item: "shy", number: 3 },
  rotting: { kind: "item", item: "rot", number: 5 },
  numbers: { kind: "item", item: "number", number: 1 },
  keys: { kind: "item", item: "key", number: 0 },
  crates: { kind: "item", item: "crate" },
  shield: { kind: "item", item: "shield", sides: 5 },
  masonry: { kind: "item", item: "brick" },
  mines: { kind: "item", item: "mine", left: 1 },
  statues: { kind: "item", item: "statue", number: 3 },
  ice: { kind: "item", item: "ice" },
  shrink: { kind: "item", item: "warning", left: 1 },
  mirror: { kind: "head", owner: 0, isTwin: true },
  magnet: null,
  dark: null,
  flip: null,
  holes: null,
  trail: null,
  hunger: null,
  peaceful: null,
  timed: null,
  sprint: null,
};

export function legendOf(state: State, view: GridView): LegendLine[] {
  return [...twistLines(state, view), ...warpLines(state), ...bonusLines(state, view)];
}

/** Before the first step each twist explains itself, if there are few. Then it says how it stands. */
function twistLines(
  { status, frame, text }: State,
  view: GridView,
): LegendLine[] {
  const words = text.twists;
  const contenders = contendersOf(status, text);
  const players = contenders.filter(({ player }) => player !== null);
  const shown = players.length > 0 ? players : contenders.slice(0, 1);
  // A level may bring twists of its own, which only their gauges tell of.
  const names = new Set(
    [...status.options.twists, ...view.gauges.map(({ name }) => name)].filter(isTwistName),
  );
  const explains = frame.phase === "waiting" && view.tick === 0 && names.size <= MAX_EXPLAINED;
  return [...names].flatMap((name): LegendLine[] => {
    const look = TWIST_SIGNS[name] ?? { kind: "emblem", twist: name };
    const title = words.titles[name];
    if (explains) return [{ look, title, meaning: words.descriptions[name], isPresent: true }];
    const gauges = view.gauges.filter((gauge) => gauge.name === name);
    const isEachOwn = shown.length > 1 && gauges.some(({ snake }) => snake !== undefined);
    return shown.slice(0, isEachOwn ? undefined : 1).map((contender) => {
      const gauge = gauges.find(({ snake = contender.snake }) => snake === contender.snake);
      return {
        look,
        title: isEachOwn ? `${title} · ${contender.name}` : title,
        meaning: words.line(name, gauge, status.bestSplits),
        share: gauge?.max && name !== "timed" ? gauge.value / gauge.max : undefined,
        isPresent: true,
      };
    });
  });
}

/** A line for each kind of warp that the board has. */
function warpLines({ warps = [], text }: State): LegendLine[] {
  const ways = warps.map(({ from, to }) => {
    if (to === null) return "random";
    return warps.some((other) => other.from === to && other.to === from) ? "both" : "one";
  });
  return [...new Set(ways)].map((way) => ({
    look: { kind: "warp", owner: 0, way },
    meaning: text.game.warps[way],
    isPresent: true,
  }));
}

function bonusLines({ status, text: { game: words } }: State, view: GridView): LegendLine[] {
  const { bonuses, fakes } = status.options;
  if (!bonuses) return [];
  const own = soleSnakeOf(status) ?? 0;
  const doubled = view.gauges.find(({ name, snake }) => name === "bonuses" && snake === own)?.value;
  const lines = (Object.keys(words.bonuses) as BonusKind[])
    .filter((item) => item !== "reverse" || view.snakes.length > 1)
    .map((item): LegendLine => {
      const look: Look = { kind: "item", item };
      if (item === "double" && doubled) {
        return { look, title: words.doubling(doubled), meaning: "", isPresent: true };
      }
      const isPresent = view.items.some(({ kind }) => kind === item);
      return { look, meaning: words.bonuses[item], isPresent };
    });
  if (fakes) lines.push({ look: null, meaning: words.fakes, isPresent: false });
  return lines.map((line) => ({ ...line, isPassing: true }));
}
