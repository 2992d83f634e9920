import { type Cell, EMPTY, FOOD, type Heading, neighbour, opposite } from "./cells.ts";
import { ITEM_LAYERS } from "./items.ts";
import { deadEndsOf, isReserved, pickCell, randomVacantCell } from "./placing/places.ts";
import { type Grid, placesFairly, put } from "./state.ts";

export function refillFood(grid: Grid): void {
  const wanted = foodWanted(grid);
  while (grid.food.length < wanted && grid.vacant > 0) {
    const cell = placesFairly(grid) ? fairFoodCell(grid) : randomVacantCell(grid);
    if (cell === undefined) return;
    placeFood(grid, cell);
  }
}

/** On a board that is all but full, food takes the place of a pickup, which it would else hide. */
export function placeFood(grid: Grid, cell: Cell): void {
  for (const item of placesFairly(grid) ? grid.items.at(cell) : []) {
    if (ITEM_LAYERS[item.kind] === "pickup") grid.items.remove(item);
  }
  put(grid, cell, FOOD);
  grid.food.push(cell);
  grid.fallen.push(cell);
}

/** The items that the food carries go with it. */
export function removeFood(grid: Grid, cell: Cell): void {
  for (const item of grid.items.onFood(cell)) grid.items.remove(item);
  put(grid, cell, EMPTY);
  grid.food.splice(grid.food.indexOf(cell), 1);
  if (grid.fallen.length > 0) grid.fallen = grid.fallen.filter((other) => other !== cell);
}

export function moveFood(grid: Grid, from: Cell, to: Cell): void {
  for (const item of grid.items.onFood(from)) grid.items.move(item, to);
  put(grid, from, EMPTY);
  put(grid, to, FOOD);
  grid.food[grid.food.indexOf(from)] = to;
  grid.fallen = grid.fallen.map((cell) => cell === from ? to : cell);
}

/** Whether food cannot be eaten from any side. */
export function isSolid(grid: Grid, food: Cell): boolean {
  return grid.items.onFood(food).some(({ solid }) => solid);
}

/** Whether a head that comes in this heading crashes into the food, and does not eat it. */
export function isLocked(grid: Grid, food: Cell, heading: Heading): boolean {
  const side = 1 << opposite(heading);
  return grid.items.onFood(food).some(({ solid, sides = 0 }) => solid || (sides & side) !== 0);
}

/** The cells from which a move in this heading lands on `cell`, warps counted. */
export function cellsLeadingTo(grid: Grid, cell: Cell, heading: Heading): Cell[] {
  return [cell, ...grid.board.warps.map(({ from }) => from)]
    .map((entered) => neighbour(grid, entered, opposite(heading)))
    .filter((from) => grid.next[from * 4 + heading] === cell);
}

function foodWanted(grid: Grid): number {
  let wanted = grid.rules.food;
  for (const { twist, own } of grid.twists) {
    wanted = twist.foodWanted?.(grid, own, wanted) ?? wanted;
  }
  return wanted;
}

/**
 * The best kind of cell that is left. The first draw is that of version 1, so a game stays the
 * same as long as that draw is a fair one.
 */
function fairFoodCell(grid: Grid): Cell | undefined {
  const deadEnd = deadEndsOf(grid);
  const twistTests = grid.twists.flatMap(({ twist, own }) => twist.foodTest?.(grid, own) ?? []);
  // Where no cell passes them all, the tests are waived one by one, from the end.
  const tests: ((cell: Cell) => boolean)[] = [
    (cell) => grid.map[cell] === EMPTY && !grid.items.find(cell, "exit") && !isReserved(grid, cell),
    (cell) => !grid.items.has(cell),
    (cell) => !deadEnd[cell],
    ...twistTests.reverse(),
  ];
  const passes = (cell: Cell): boolean => tests.every((test) => test(cell));
  const first = randomVacantCell(grid);
  for (; tests.length > 0; tests.pop()) {
    const cell = passes(first) ? first : pickCell(grid, grid.random, passes);
    if (cell !== undefined) return cell;
  }
  return undefined;
}
