import { type Cell, cellAt, pointOf, type Size } from "../../../engine/grid/cells.ts";
import { distanceToLight, type Light, litCells } from "../../../engine/grid/light.ts";
import type { Lamp, Look } from "../../art/look.ts";
import { FULL_LIGHT, reachesCell } from "../../art/things/darkness.ts";
import { cellsAround } from "./ground.ts";

/** A lit cell at the very rim of a light has this much of it, and gains so much with each cell. */
const RIM_LIGHT = 5;
const LIGHT_A_CELL = 1;

/** The corners of a cell, clockwise from the upper left. */
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;

/** How bright each cell is, where it is dark. */
export class Lighting {
  /** From 0 to `FULL_LIGHT`. Null while it is not dark. */
  #levels: Uint8Array | null = null;
  #lamps = new Map<Cell, Lamp[]>();

  constructor(private readonly size: Size) {}

  /** Adds the cells that look different to `changed`. */
  update(lights: readonly Light[] | null, changed: Set<Cell>): void {
    const before = this.#levels;
    const levels = this.#levels = lights && this.#levelsUnder(lights);
    if (!before && !levels) return;
    const old = this.#lamps;
    const lamps = this.#lamps = this.#lampsOf(lights ?? []);
    for (const cell of [...old.keys(), ...lamps.keys()]) {
      if (`${old.get(cell)}` !== `${lamps.get(cell)}`) changed.add(cell);
    }
    for (let cell = 0; cell < this.size.width * this.size.height; cell++) {
      if ((before?.[cell] ?? FULL_LIGHT) === (levels?.[cell] ?? FULL_LIGHT)) continue;
      for (const other of [cell, ...cellsAround(this.size, cell)]) changed.add(other);
    }
  }

  hides(cell: Cell): boolean {
    return this.#levels?.[cell] === 0;
  }

  /** All that a hidden cell shows: at most the last glimmer of a round light. */
  nightOver(cell: Cell): Look {
    const lamps = this.#lamps.get(cell);
    return lamps ? { kind: "dark", lamps } : { kind: "dark" };
  }

  /** What lies over a lit cell in the dark. A corner is as dim as the dimmest cell at it. */
  duskOver(cell: Cell): Look[] {
    const levels = this.#levels;
    if (!levels) return [];
    const { width, height } = this.size;
    const [x, y] = pointOf(this.size, cell);
    const corners = CORNERS.map(([across, down]) => {
      const column = Math.max(0, Math.min(width - 1, x + across));
      const row = Math.max(0, Math.min(height - 1, y + down));
      return Math.min(...[x, column].flatMap((x) => [y, row].map((y) => levels[y * width + x])));
    });
    return [{ kind: "dark", corners, lamps: this.#lamps.get(cell) }];
  }

  #lampsOf(lights: readonly Light[]): Map<Cell, Lamp[]> {
    const { width, height } = this.size;
    const lamps = new Map<Cell, Lamp[]>();
    for (const { cell: centre, radius, wraps } of lights) {
      const [centreX, centreY] = pointOf(this.size, centre);
      const reach = Math.ceil(radius);
      for (let y = centreY - reach; y <= centreY + reach; y++) {
        for (let x = centreX - reach; x <= centreX + reach; x++) {
          const lamp: Lamp = [centreX - x, centreY - y, radius];
          const isOnMap = x >= 0 && y >= 0 && x < width && y < height;
          if (!reachesCell(lamp) || !(isOnMap || wraps)) continue;
          const cell = cellAt(
            this.size,
            (x + reach * width) % width,
            (y + reach * height) % height,
          );
          lamps.set(cell, [...lamps.get(cell) ?? [], lamp]);
        }
      }
    }
    return lamps;
  }

  #levelsUnder(lights: readonly Light[]): Uint8Array {
    return litCells(this.size, lights).map((isLit, cell) => {
      if (!isLit) return 0;
      const depths = lights.map((light) => light.radius - distanceToLight(this.size, light, cell));
      return Math.min(FULL_LIGHT, Math.round(RIM_LIGHT + LIGHT_A_CELL * Math.max(...depths)));
    });
  }
}
