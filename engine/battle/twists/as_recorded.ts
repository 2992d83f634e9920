import { EMPTY } from "../../grid/cells.ts";
import { placeFood, removeFood } from "../../grid/food.ts";
import type { Twist } from "../../grid/state.ts";
import type { Field } from "../field.ts";
import type { NotedBoard } from "../transcript.ts";

/** Food and hazards come as they did in a recorded game, which has a board for each turn. */
export function asRecorded(field: Field, boards: readonly NotedBoard[]): Twist {
  return {
    name: "asRecorded",

    afterRefill(grid) {
      const board = boards[grid.tick];
      const food = new Set(board.food.map((point) => field.cell(point)));
      for (const cell of grid.food.filter((cell) => !food.has(cell))) removeFood(grid, cell);
      for (const cell of food) {
        if (grid.map[cell] === EMPTY) placeFood(grid, cell);
      }
      if (board.hazards === boards[grid.tick - 1]?.hazards) return;
      for (const hazard of grid.items.ofKind("hazard")) grid.items.remove(hazard);
      // The map `snail_mode` lists the hazards of the next turn off the board.
      for (const point of board.hazards.filter((point) => field.holds(point))) {
        grid.items.add({ kind: "hazard", cell: field.cell(point) });
      }
    },
  };
}
