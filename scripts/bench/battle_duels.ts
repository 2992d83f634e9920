/** Rivals in battles: against a plain flood-fill bot, which sees only requests, and an earlier hard. */
import { apiGame, type ApiPoint, type ApiRequest } from "../../engine/battle/api.ts";
import { describeBoard } from "../../engine/battle/describe.ts";
import { Field } from "../../engine/battle/field.ts";
import { layOutBattle } from "../../engine/battle/lay_out.ts";
import { type Ruleset, STANDARD_RULES } from "../../engine/battle/settings.ts";
import { type Heading, HEADINGS, ONWARD } from "../../engine/grid/cells.ts";
import { step } from "../../engine/grid/step.ts";
import { createRival, type Difficulty } from "../../engine/pilots/rival.ts";
import { createRandom } from "../../engine/random.ts";

/** Nothing was tuned on these. */
const FIRST_SEED = 1_000_000;

const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/**
 * Goes where it can reach as many cells as it is long, and no longer head can meet it. Of such moves
 * it takes one that keeps out of hazards, and then the nearest to food.
 */
export function floodFillMove({ game, board, you }: ApiRequest): Heading {
  const { width, height, snakes, food, hazards } = board;
  const wraps = game.ruleset.name === "wrapped";
  const key = ({ x, y }: ApiPoint): number => x * height + y;
  const beside = ({ x, y }: ApiPoint, heading: Heading): ApiPoint => {
    const [dx, dy] = STEPS[heading];
    if (!wraps) return { x: x + dx, y: y + dy };
    return { x: (x + dx + width) % width, y: (y + dy + height) % height };
  };
  const taken = new Set(snakes.flatMap(({ body }) => body.slice(0, -1).map(key)));
  const isFree = (point: ApiPoint): boolean =>
    point.x >= 0 && point.x < width && point.y >= 0 && point.y < height && !taken.has(key(point));
  const apart = (a: ApiPoint, b: ApiPoint): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

  function room(first: ApiPoint): number {
    const reached = new Map([[key(first), first]]);
    for (const point of reached.values()) {
      for (const next of HEADINGS.map((heading) => beside(point, heading)).filter(isFree)) {
        reached.set(key(next), next);
      }
    }
    return reached.size;
  }

  const worths = HEADINGS.map((heading) => {
    const head = beside(you.head, heading);
    if (!isFree(head)) return -Infinity;
    const isContested = snakes.some((other) =>
      other.id !== you.id && other.length >= you.length && apart(other.head, head) === 1
    );
    const isHazard = hazards.some((hazard) => apart(hazard, head) === 0);
    return 1000 * Math.min(room(head), you.length) - 500 * Number(isContested) -
      100 * Number(isHazard) - Math.min(99, ...food.map((meal) => apart(meal, head)));
  });
  return HEADINGS[worths.indexOf(Math.max(...worths))];
}

/** Seeded duels on 11×11, counted for the rival. */
export function duelFloodFill(
  ruleset: Ruleset,
  games: number,
): Record<"won" | "drawn" | "lost", number> {
  const rules = { ...STANDARD_RULES, ruleset };
  const field = new Field(rules);
  const game = apiGame("duel", rules, 0);
  const customizations = { color: "", head: "", tail: "" };
  const cards = ["hard", "bot"].map((id) => ({
    id,
    name: id,
    latency: "0",
    shout: "",
    customizations,
  }));
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const grid = layOutBattle(rules, 2, seed);
    const rival = createRival(grid, 0, "hard", createRandom(seed, 1));
    while (grid.outcome === "playing") {
      const board = describeBoard(grid, field, cards);
      const request = { game, turn: grid.tick, board, you: board.snakes[1] };
      step(grid, [rival.move(), floodFillMove(request)]);
    }
    const lead = grid.snakes[0].lives - grid.snakes[1].lives;
    tally[lead > 0 ? "won" : lead < 0 ? "lost" : "drawn"]++;
  }
  return tally;
}

/** Seeded standard battles of one rival against hard ones that play as by the second rules. */
export function battleEarlyHard(
  difficulty: Difficulty,
  foes: number,
  games: number,
): Record<"won" | "drawn" | "lost", number> {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const grid = layOutBattle(STANDARD_RULES, 1 + foes, seed);
    const asOfOld = Object.create(grid, { rules: { value: { ...grid.rules, version: 2 } } });
    const rivals = grid.snakes.map(({ id }) =>
      createRival(id ? asOfOld : grid, id, id ? "hard" : difficulty, createRandom(seed, id + 1))
    );
    const [first, ...others] = grid.snakes;
    while (grid.outcome === "playing" && !first.crash) {
      step(grid, rivals.map((rival, id) => grid.snakes[id].crash ? ONWARD : rival.move()));
    }
    tally[!first.crash ? "won" : others.every(({ crash }) => crash) ? "drawn" : "lost"]++;
  }
  return tally;
}
