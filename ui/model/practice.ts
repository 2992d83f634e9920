/** What a screen offers and says about Rewind, and about the practice that follows it. */
import type { Cell } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import type { Frame, Route } from "../../engine/match/frame.ts";
import type { RouteStep } from "../../engine/pilots/way_out/search.ts";
import { NAME_KEY, rewindKey } from "./input/keys.ts";
import type { Scene } from "./scene/scene.ts";
import type { Button, State } from "./state.ts";

/** More of a route than this is a tangle. The rest comes into view as the snake goes. */
const SHOWN_STEPS = 40;

/** Rewind, a replay's "Play from here", or a battle's "Last chance". None where it is refused. */
export function rewindButtons(
  { status, frame, bindings, device, text, isNaming }: State,
): Button[] {
  const button = (label: string): Button[] => {
    const key = isNaming ? null : device.keyLabel(rewindKey(bindings));
    return [{ label, key, intent: { type: "rewind" } }];
  };
  if (frame.battle?.snakes.some(({ finding }) => finding?.lastChance)) {
    return button(text.battle.lastChance);
  }
  const hasCrashed = status.options.players === 1 && Boolean(status.result?.seats[0].death);
  const isOffered = hasCrashed || frame.practice || frame.replay;
  if (!isOffered || !status.can.rewind || status.room) return [];
  return button(frame.replay ? text.rewind.playFromHere : text.rewind.rewind);
}

export function endPracticeButton({ text }: State): Button {
  return { label: text.rewind.endPractice, key: "Esc", intent: { type: "endPractice" } };
}

export function newGameButton({ device, text }: State): Button {
  return {
    label: text.rewind.newGame,
    key: device.keyLabel(NAME_KEY),
    intent: { type: "newGame" },
  };
}

/** What is said where the snake is handed over. */
export function rewindHint(
  { frame: { practice, phase }, text: { rewind: words } }: State,
): string | null {
  if (!practice?.rewound || practice.isWinding || phase !== "waiting") return null;
  const { moves, reason } = practice.rewound;
  return moves === 0 ? words.yours : words.rewound[reason](moves);
}

/** `Scene.apply`. In a rewind the scene is first shown the tick before, so that it can glide there. */
export function applyFrame(scene: Scene, frame: Frame, view: GridView): Set<Cell> {
  const earlier = frame.practice?.earlier;
  if (!earlier) return scene.apply(view, frame);
  const first = scene.apply({ ...view, ...earlier, tick: view.tick - 1, events: [] });
  return new Set([...first, ...scene.apply({ ...view, whole: false, cells: [] })]);
}

/** The steps to draw: those that move the head, up to where the route would run over itself. */
export function stepsToDraw({ head, steps }: Route): RouteStep[] {
  const moving = steps.filter(({ cell }, at) => cell !== (steps[at - 1]?.cell ?? head));
  const cells = [head, ...moving.map(({ cell }) => cell)];
  const repeat = moving.findIndex(({ cell }, at) => cells.indexOf(cell) <= at);
  return moving.slice(0, Math.min(SHOWN_STEPS, repeat < 0 ? Infinity : repeat));
}
