/** Which music a game has, and how much of it. The music itself is not loaded for this. */
import { landscapeOf } from "../../../engine/levels/campaign/route.ts";
import type { Frame } from "../../../engine/match/frame.ts";
import type { Mode } from "../../../engine/options/options.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import type { LandscapeName } from "../../art/themes/landscapes.ts";
import { peopleOf } from "../../model/scene/moments.ts";
import { runOf } from "../../model/state.ts";

export type PieceName =
  | "meadow"
  | "garden"
  | "shore"
  | "town"
  | "wilds"
  | "depths"
  | "frost"
  | "contest"
  | "swarm"
  | "boss";

export interface Mood {
  readonly piece: PieceName;
  /** How many layers have joined the melody and the bass. */
  readonly layers: number;
}

const OF_LANDSCAPE: Partial<Record<LandscapeName, PieceName>> = {
  garden: "garden",
  town: "town",
  wilds: "wilds",
  desert: "wilds",
  depths: "depths",
  sea: "shore",
  beach: "shore",
  sky: "shore",
  snow: "frost",
  night: "frost",
  volcano: "boss",
};

const OF_MODE: Partial<Record<Mode, PieceName>> = {
  wrap: "shore",
  garden: "garden",
  campaign: "garden",
  daily: "town",
  versus: "contest",
  rivals: "contest",
  battle: "contest",
  arena: "swarm",
  swarm: "swarm",
};

/** A layer joins at each of these: cells grown on a grid, and the length in an arena. */
const GROWTH = { grid: [4, 10, 20, 35], arena: [10, 20, 35, 60], swarm: [40, 120, 350, 900] };
/** A level is soon over, so there it goes by the share of the food that has been eaten. */
const QUOTA_SHARES = [0.2, 0.4, 0.6, 0.8];

export function moodOf(frame: Frame, status: Status): Mood {
  const { mode, stage } = status.options;
  const { land, boss } = runOf(frame) ?? {};
  // A fight begins with its drums, and has all its layers for the last heart.
  if (boss?.hearts) return { piece: "boss", layers: Math.max(2, 5 - boss.hearts) };
  const landscape = land ?? (stage === undefined ? undefined : landscapeOf(stage));
  const piece = (landscape && OF_LANDSCAPE[landscape]) ?? OF_MODE[mode] ?? "meadow";
  return { piece, layers: layersOf(frame, status) };
}

function layersOf({ view }: Frame, status: Status): number {
  const passed = (marks: number[], value: number): number =>
    marks.filter((mark) => value >= mark).length;
  if (view.kind === "arena") return passed(GROWTH[view.preset], view.score);
  if (view.quota) return passed(QUOTA_SHARES, view.quota.eaten / view.quota.needed);
  const own = peopleOf(status).flatMap((id) => view.snakes[id] ?? []);
  const lengths = (own.length > 0 ? own : view.snakes).map(({ length }) => length);
  const grown = passed(GROWTH.grid, Math.max(...lengths) - status.options.length);
  // In a run the snake keeps some of its length, and each board builds on that up to its exit.
  const exit = view.run && view.gauges.find(({ name }) => name === "exit");
  return Math.max(grown, exit ? passed(QUOTA_SHARES, exit.value / exit.max!) : 0);
}
