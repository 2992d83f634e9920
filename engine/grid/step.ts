import type { Move } from "./cells.ts";
import { refillFood } from "./food.ts";
import { reviveSnakes } from "./placing/revival.ts";
import type { Grid } from "./state.ts";
import { judgeCollisions } from "./tick/deaths.ts";
import { feedSnakes } from "./tick/meals.ts";
import { aimSnakes, moveSnakes } from "./tick/moves.ts";
import { judgeOutcome } from "./tick/outcome.ts";

/** Plays one tick, with a move for each snake. A game that has ended stays as it is. */
export function step(grid: Grid, moves: ArrayLike<Move>): void {
  if (grid.events.length > 0) grid.events = [];
  if (grid.fallen.length > 0) grid.fallen = [];
  if (grid.outcome !== "playing") return;
  grid.tick++;
  aimSnakes(grid, moves);
  callTwists(grid, "beforeMove");
  moveSnakes(grid);
  feedSnakes(grid);
  callTwists(grid, "beforeCollisions");
  judgeCollisions(grid);
  callTwists(grid, "afterCollisions");
  judgeOutcome(grid);
  if (grid.outcome === "playing") reviveSnakes(grid);
  refillFood(grid);
  callTwists(grid, "afterRefill");
}

type Hook = "beforeMove" | "beforeCollisions" | "afterCollisions" | "afterRefill";

function callTwists(grid: Grid, hook: Hook): void {
  if (grid.twists.length === 0) return;
  for (const { twist, own } of grid.twists) twist[hook]?.(grid, own);
}
