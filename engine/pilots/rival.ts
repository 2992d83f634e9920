import { ANYWHERE } from "../grid/board.ts";
import { type Cell, type Move, ONWARD } from "../grid/cells.ts";
import { lengthOf, type Snake } from "../grid/snake.ts";
import type { Grid } from "../grid/state.ts";
import { fraction, type Random } from "../random.ts";
import { Expert } from "./rival/expert.ts";
import { Flood } from "./rival/flood.ts";
import { forage } from "./rival/forage.ts";
import { healthConcern } from "./rival/health.ts";
import { Mood } from "./rival/mood.ts";
import { Outlook, type Way } from "./rival/outlook.ts";
import { roomAfter } from "./rival/room.ts";
import { type Difficulty, skillOf } from "./rival/skills.ts";
import { upperHand } from "./rival/territory.ts";
import { isSearchable } from "./search/fast_position.ts";

export { DIFFICULTIES, type Difficulty } from "./rival/skills.ts";

/** A computer snake. Ask it once before each step while its snake lives. */
export interface Rival {
  move(): Move;
}

/** Within so many steps another head is a neighbour to fight for room, or close enough to scare. */
const NEAR = 10;
const CLOSE = 3;

/** Fatal slips creep in as a snake grows to this length, so that no game is decided at its start. */
const GROWN = 12;

/** Steers one snake of a grid. `random` must be its own, not the game's. */
export function createRival(
  grid: Grid,
  snake: number,
  difficulty: Difficulty,
  random: Random,
): Rival {
  const me = grid.snakes[snake];
  const skill = skillOf(difficulty, grid.rules.version);
  const outlook = new Outlook(grid, me);
  const flood = new Flood(outlook);
  const mood = new Mood(grid, me);
  const expert = skill.searches && isSearchable(grid) ? new Expert(outlook) : null;
  const happens = (chance: number): boolean => fraction(random) < chance;
  const slips = (chance: number): boolean =>
    happens(chance * Math.min(1, lengthOf(me) / GROWN) ** 2);
  const spanTo = (other: Snake): number => outlook.span(me.body.head, other.body.head);

  /** What looks good, and is near enough to get in time. */
  function prizes(): Set<Cell> {
    const good = outlook.forecast.prizes.filter(({ cell, worth, until }) =>
      worth > 0 && outlook.span(me.body.head, cell) < until
    );
    return new Set(good.map(({ cell }) => cell));
  }

  function clashes({ cell }: Way, other: Snake): boolean {
    return cell !== ANYWHERE && lengthOf(other) >= lengthOf(me) &&
      outlook.waysOf(other).some((way) => way.cell === cell);
  }

  function move(): Move {
    outlook.refresh();
    if (skill.doubtsTails) outlook.delayTails();
    const worthOf = mood.next();
    const { others, twin } = outlook.forecast;
    const near = others.filter((other) => spanTo(other) <= NEAR)
      .sort((a, b) => spanTo(a) - spanTo(b));
    if (near.length > 0 && spanTo(near[0]) <= CLOSE && slips(skill.panic)) return ONWARD;

    const wanted = prizes();
    const toFood = forage(flood, me, skill.judgesRaces ? others : [], wanted);
    const concern = healthConcern(outlook, wanted);
    const wary = !slips(skill.rashness);
    const dawdles = happens(skill.dawdling);
    let best: Move = ONWARD;
    let most = -Infinity;
    for (const way of outlook.waysOf(me)) {
      const twinsWay = twin && outlook.twinsWay(twin, way);
      if (twin && !twinsWay) continue;
      const both = twinsWay ? [way, twinsWay] : [way];
      const room = Math.min(...both.map((each) => roomAfter(flood, me, each)));
      let worth = worthOf.room * room + worthOf.whim * fraction(random) + concern(way);
      if (wary && others.some((other) => both.some((each) => clashes(each, other)))) {
        worth += worthOf.clash;
      }
      for (const { cell } of both) worth += outlook.harmOf(cell);
      worth += worthOf.upperHand * skill.fight * upperHand(flood, me, way, near, skill);
      if (!dawdles && toFood & 1 << way.heading) worth += worthOf.food;
      if (way.heading === me.heading) worth += worthOf.straight;
      if (worth > most) [best, most] = [way.heading, worth];
    }
    return expert && !mood.isStarving ? expert.reconsider(best, mood.hunger) : best;
  }
  return { move };
}
