import { type Cell, EMPTY, type Heading, neighbour } from "../../grid/cells.ts";
import { anyWay, type Fight, type Habit, isDue, setMood } from "./habit.ts";

/** It rears for so many ticks before it charges, and then gets its breath back. */
const REARING_TICKS = 9;
const BREATHER_TICKS = 22;

/** It does not charge at what is nearer than this. */
const MIN_LANE = 5;

/** Takes aim down an empty lane, and charges. A charge cannot turn, so a body across it is a trap. */
export const ram: Habit = {
  length: 24,
  hearts: 3,
  paces: [1 / 2],
  ways: (heading, mood) => mood === "charging" ? [heading] : anyWay(heading),
  goal: ({ player }) => player.body.head,
  isExposed: () => false,
  lure: ({ grid, mind }) =>
    mind.mood === "roaming" ? [] : grid.items.ofKind("warning").map(({ cell }) => cell),

  think(fight) {
    const { grid, mind, boss } = fight;
    const ahead = neighbour(grid, boss.body.head, boss.heading);
    if (mind.mood === "roaming" && isDue(fight)) takeAim(fight);
    else if (mind.mood === "rearing" && isDue(fight)) setMood(fight, "charging", 0);
    else if (mind.mood === "charging" && !grid.items.find(ahead, "warning")) {
      setMood(fight, "roaming", BREATHER_TICKS);
    }
    for (const stripe of grid.items.ofKind("warning")) {
      if (mind.mood === "roaming" || stripe.cell === boss.body.head) grid.items.remove(stripe);
    }
  },
};

/** It charges straight on, if there is room. Each wound makes it rear for less long. */
function takeAim(fight: Fight): void {
  const { grid, mind, boss } = fight;
  const lane = laneFrom(fight, boss.heading);
  if (lane.length < MIN_LANE) return;
  setMood(fight, "rearing", REARING_TICKS - 2 * mind.wounds);
  for (const cell of lane) {
    grid.items.add({ kind: "warning", cell, since: grid.tick, until: mind.until + lane.length });
  }
  grid.events.push({ kind: "warned", snake: boss.id, cell: boss.body.head });
}

function laneFrom({ grid, boss }: Fight, heading: Heading): Cell[] {
  const lane: Cell[] = [];
  let cell = neighbour(grid, boss.body.head, heading);
  for (; grid.map[cell] === EMPTY; cell = neighbour(grid, cell, heading)) lane.push(cell);
  return lane;
}
