/** Battlesnake's turn, written from its description on lists of points. It shares no code with ours. */
import type { ApiBoard, ApiPoint, MoveWord } from "../../engine/battle/api.ts";
import type { BattleRules } from "../../engine/battle/settings.ts";

type Bodied = { body: ApiPoint[] };

const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

const same = (a: ApiPoint, b: ApiPoint) => a.x === b.x && a.y === b.y;

/** The snakes and food after a turn, before new food falls, and why each of the others is out. */
export function modelTurn(
  board: ApiBoard,
  moves: MoveWord[],
  { ruleset, hazardDamagePerTurn }: BattleRules,
) {
  const { width, height } = board;
  const deaths: Record<string, string> = {};
  let snakes = board.snakes.map(({ id, body, health }) => {
    const [dx, dy] = STEPS[moves[Number(id)]];
    let head = { x: body[0].x + dx, y: body[0].y + dy };
    if (ruleset.startsWith("wrapped")) {
      head = { x: (head.x + width) % width, y: (head.y + height) % height };
    }
    const moved = [head, ...body.slice(0, -1)];
    if (board.food.some((food) => same(food, head))) {
      return { id, body: [...moved, moved.at(-1)!], health: 100 };
    }
    const hazards = board.hazards.filter((hazard) => same(hazard, head)).length;
    const left = health - 1 - hazards * hazardDamagePerTurn;
    if (left <= 0) deaths[id] = hazards > 0 ? "hazard" : "hunger";
    else if (head.x < 0 || head.y < 0 || head.x >= width || head.y >= height) deaths[id] = "wall";
    return { id, body: moved, health: left };
  });
  let food = board.food.filter((point) => !snakes.some(({ body }) => same(body[0], point)));

  snakes = snakes.filter(({ id }) => !deaths[id]);
  for (const snake of snakes) {
    const [head] = snake.body;
    const others = snakes.filter((other) => other !== snake);
    const isHit = ({ body }: Bodied) => body.slice(1).some((point) => same(point, head));
    const beatsIt = ({ body }: Bodied) => same(body[0], head) && body.length >= snake.body.length;
    if (isHit(snake)) deaths[snake.id] = "self";
    else if (others.some(isHit)) deaths[snake.id] = "body";
    else if (others.some(beatsIt)) deaths[snake.id] = "head";
  }
  snakes = snakes.filter(({ id }) => !deaths[id]);

  if (ruleset.endsWith("constrictor")) {
    food = [];
    snakes = snakes.map(({ id, body }) => {
      const isGrowing = same(body.at(-1)!, body.at(-2)!);
      return { id, body: isGrowing ? body : [...body, body.at(-1)!], health: 100 };
    });
  }
  return { snakes, food, deaths };
}
