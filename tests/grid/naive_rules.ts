/** One tick of the rule book, written as plainly as can be, for the engine to be compared with. */
import type { Point } from "../../engine/grid/cells.ts";
import type { GridReport } from "../../engine/grid/position.ts";

type Snake = GridReport["snakes"][number];

const STEPS: Point[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const same = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

/** The snakes after a tick in which each living one goes in its heading, or waits on null. */
export function naiveTick({ map, snakes }: GridReport, headings: (number | null)[]): Snake[] {
  const width = map[0].length, height = map.length;
  const moved = snakes.map((snake, id) => {
    const heading = headings[id], from = snake.body[0];
    if (snake.death || heading === null) return { ...snake, from, ate: 0 };
    const x = (from[0] + STEPS[heading][0] + width) % width;
    const y = (from[1] + STEPS[heading][1] + height) % height;
    const body: Point[] = [[x, y], ...snake.growing > 0 ? snake.body : snake.body.slice(0, -1)];
    const ate = map[y][x] === "3" ? 1 : 0;
    const growing = Math.max(0, snake.growing - 1) + ate;
    return { ...snake, body, growing, length: body.length + growing, from, ate };
  });

  return moved.map((snake, id) => {
    if (snake.death) return snakes[id];
    const [head, ...rest] = snake.body;
    const others = moved.filter((other) => other !== snake && !other.death);
    const hits = (cells: Point[]) => cells.some((cell) => same(cell, head));
    const causes = {
      wall: map[head[1]][head[0]] === "4",
      self: hits(rest),
      body: others.some((other) =>
        hits(other.body.slice(1)) || (same(other.from, head) && same(other.body[0], snake.from))
      ),
      head: others.some((other) => same(other.body[0], head) && other.length >= snake.length),
    };
    const death = (["wall", "self", "body", "head"] as const).find((cause) => causes[cause]) ??
      null;
    const body = death ? snakes[id].body : snake.body, { length } = snake;
    return { body, growing: length - body.length, length, score: snake.score + snake.ate, death };
  });
}
