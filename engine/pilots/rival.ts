import { ANYWHERE } from "../grid/board.ts";
import { type Move, ONWARD } from "../grid/cells.ts";
import { lengthOf, type Snake } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";
import { fraction, type Random } from "../random.ts";
import { Flood } from "./rival/flood.ts";
import { forage } from "./rival/forage.ts";
import { Outlook, type Way } from "./rival/outlook.ts";
import { roomAfter } from "./rival/room.ts";
import { type Difficulty, SKILLS } from "./rival/skills.ts";
import { upperHand } from "./rival/territory.ts";

export { DIFFICULTIES, type Difficulty } from "./rival/skills.ts";

/** A computer snake. Ask it once before each step while its snake lives. */
export interface Rival {
  move(): Move;
}

/** What each thing is worth when moves are compared. */
const WORTH = { room: 100, clash: -30, upperHand: 3, food: 1, straight: 0.05, whim: 0.04 };

/** Within so many steps another head is a neighbour to fight for room, or close enough to scare. */
const NEAR = 10, CLOSE = 3;

/** Steers one snake of a grid. `random` must be its own, not the game's. */
export function createRival(
  grid: Grid,
  snake: number,
  difficulty: Difficulty,
  random: Random,
): Rival {
  const me = grid.snakes[snake], skill = SKILLS[difficulty];
  const outlook = new Outlook(grid), flood = new Flood(outlook);
  const happens = (chance: number): boolean => fraction(random) < chance;
  const spanTo = (other: Snake): number => outlook.span(me.body.head, other.body.head);

  function clashes({ cell }: Way, other: Snake): boolean {
    return cell !== ANYWHERE && lengthOf(other) >= lengthOf(me) &&
      outlook.waysOf(other).some((way) => way.cell === cell);
  }

  function move(): Move {
    outlook.refresh();
    const others = grid.snakes.filter((other) => other !== me && !other.crash);
    const near = others.filter((other) => spanTo(other) <= NEAR).sort((a, b) =>
      spanTo(a) - spanTo(b)
    );
    if (near.length > 0 && spanTo(near[0]) <= CLOSE && happens(skill.panic)) return ONWARD;

    const toFood = forage(flood, me, skill.judgesRaces ? others : [], new Set(grid.food));
    const wary = happens(skill.wariness), dawdles = happens(skill.dawdling);
    let best: Move = ONWARD, most = -Infinity;
    for (const way of outlook.waysOf(me)) {
      let worth = WORTH.room * roomAfter(flood, me, way) + WORTH.whim * fraction(random);
      if (wary && others.some((other) => clashes(way, other))) worth += WORTH.clash;
      if (skill.territory) {
        worth += WORTH.upperHand * upperHand(flood, me, way, near, skill.territory);
      }
      if (!dawdles && toFood & 1 << way.heading) worth += WORTH.food;
      if (way.heading === me.heading) worth += WORTH.straight;
      if (worth > most) [best, most] = [way.heading, worth];
    }
    return best;
  }
  return { move };
}
