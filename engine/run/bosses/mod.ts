/** A boss is the grid's second snake, which a twist moves. To shut all its ways costs it a heart. */
import { BODY, type Cell, LEFT, neighbour, opposite, RIGHT, UP } from "../../grid/cells.ts";
import { NEVER } from "../../grid/forecast.ts";
import type { Own } from "../../grid/hooks.ts";
import { type Grid, put, type Twist } from "../../grid/state.ts";
import { kill } from "../../grid/tick/deaths.ts";
import { drawInTail, reverse, shorten } from "../../grid/tick/reshape.ts";
import type { BossName } from "../names.ts";
import { ghost } from "./ghost.ts";
import { glutton } from "./glutton.ts";
import { type Fight, type Habit, type Mind, setMood } from "./habit.ts";
import { ram } from "./ram.ts";
import { isFree, steer, waysOut } from "./steering.ts";
import { wheel } from "./wheel.ts";

const HABITS: Record<BossName, Habit> = { ram, glutton, wheel, ghost };

const HIT_POINTS = 30;

/** A boss that comes onto the board only roams for so many ticks. */
const SETTLING_TICKS = 12;

/** One that has shut itself in turns round after so many ticks. */
const PATIENCE = 4;

/** How it lies at the start, from its neck to its tail: so many cells in each heading. */
const COIL = [[RIGHT, 7], [UP, 2], [LEFT, 14]] as const;

export function bossNamed(name: BossName, extraHearts = 0): Twist<Mind> {
  const habit = HABITS[name];
  const hearts = habit.hearts + extraHearts;
  return {
    name: "boss",
    // It may lie on the start for long, so the player comes back elsewhere.
    keepsTails: true,
    state: () => ({ mood: "roaming", until: SETTLING_TICKS, stride: 0, stuck: 0, wounds: 0 }),

    setUp(grid) {
      const boss = grid.snakes[1];
      boss.lives = hearts;
      boss.isBoss = true;
      shorten(grid, boss, 1);
      for (const way of COIL.flatMap(([way, cells]) => Array<typeof way>(cells).fill(way))) {
        boss.body.addTail(neighbour(grid, boss.body.tail, way), opposite(way));
        put(grid, boss.body.tail, BODY, boss.id);
      }
      boss.growing = habit.length - boss.body.size;
    },

    beforeMove(grid, mind) {
      const fight = fightOn(grid, mind);
      if (fight) move(fight, habit);
    },

    afterCollisions(grid, mind) {
      const fight = fightOn(grid, mind);
      if (!fight) return;
      const { boss, player } = fight;
      const ways = waysOut(fight, habit);
      const isShut = !ways.some((cell) => isFree(grid, cell));
      mind.stuck = isShut ? mind.stuck + 1 : 0;
      if (isShut && !player.crash && ways.some((cell) => player.body.includes(cell))) {
        return kill(grid, boss, "body");
      }
      if (isShut && mind.mood === "charging") setMood(fight, "roaming", SETTLING_TICKS);
      if (isShut && mind.mood === "roaming") wriggle(fight);
      habit.think?.(fight);
    },

    /** A blast wounds it too, so its hearts are counted here, when all twists have had their turn. */
    afterRefill(grid, mind) {
      const { items, events, snakes: [player, boss] } = grid;
      if (hearts - boss.lives > mind.wounds) {
        mind.wounds++;
        player.score += HIT_POINTS;
        events.push({ kind: "struck", snake: 0, cell: boss.body.head, points: HIT_POINTS });
        for (const stripe of items.ofKind("warning")) items.remove(stripe);
        mind.mood = "roaming";
      }
      for (const mark of items.ofKind("mark")) items.remove(mark);
      const fight = fightOn(grid, mind);
      if (!fight) return;
      // The rules leave a resting snake where it is, so only its habit moves it.
      boss.resting = 1;
      if (events.some(({ kind, snake }) => kind === "revived" && snake === boss.id)) {
        boss.growing = Math.max(0, habit.length - boss.body.size);
        setMood(fight, "roaming", SETTLING_TICKS);
      }
      for (const cell of habit.isExposed(mind.mood) ? waysOut(fight, habit) : []) {
        if (isFree(grid, cell)) items.add({ kind: "mark", cell });
      }
    },

    forecast(grid, mind, _, forecast) {
      const fight = fightOn(grid, mind);
      forecast.others = [];
      if (!fight) return;
      // It may stand still, so nobody can count on its tail to leave.
      for (const cell of fight.boss.body.cells()) forecast.freeAt[cell] = NEVER;
      const cells = [...habit.lure?.(fight) ?? [], ...marksInOrder(fight, habit)];
      forecast.prizes.push(...cells.map((cell) => ({ cell, worth: TRAP_WORTH, until: NEVER })));
    },

    gauges: ({ snakes }) => [{ name: "boss", value: snakes[1].lives, max: hearts }],
  };
}

/** What a pilot is told of a cell that helps to trap the boss, where food is worth 1. */
export const TRAP_WORTH = 5;

/** What the boss of a grid has in its head. */
export function mindOf({ twists }: Grid): Mind | undefined {
  return twists.find(({ twist }) => twist.name === "boss")?.own as Own<Mind> | undefined;
}

function fightOn(grid: Grid, mind: Own<Mind>): Fight | undefined {
  const [player, boss] = grid.snakes;
  return boss.crash ? undefined : { grid, mind, player, boss: boss as Fight["boss"] };
}

function move(fight: Fight, habit: Habit): void {
  const { grid, mind, boss } = fight;
  const roaming = habit.paces[Math.min(mind.wounds, habit.paces.length - 1)];
  mind.stride += mind.mood === "charging" ? 1 : mind.mood === "roaming" ? roaming : 0;
  if (mind.stride < 1) return;
  mind.stride--;
  const way = steer(fight, habit);
  if (way === undefined) return;
  boss.heading = way;
  boss.target = neighbour(grid, boss.body.head, way);
}

/** A trap that is not the player's work does not count, and the boss gets out of it backwards. */
function wriggle({ grid, mind, boss }: Fight): void {
  if (mind.stuck % PATIENCE === 0) reverse(grid, [boss]);
  else if (boss.body.size > PATIENCE) drawInTail(grid, boss);
}

/** A body that covers the cell before the head first cuts itself off from one of the sides. */
function marksInOrder(fight: Fight, habit: Habit): Cell[] {
  const { grid, player } = fight;
  const [front, ...sides] = waysOut(fight, habit);
  const isMarked = (cell: Cell): boolean => grid.items.find(cell, "mark") !== undefined;
  const isBegun = sides.some((cell) => player.body.includes(cell)) || !sides.some(isMarked);
  return (isBegun && isMarked(front) ? [front] : sides).filter(isMarked);
}
