import { type Cell, cellAt, pointOf } from "../../../engine/grid/cells.ts";
import {
  draw,
  type Mirror,
  type Stroke,
  type Tool,
  withRing,
} from "../../../engine/levels/drawing.ts";
import { parseSketch, type Sketch, writeSketch } from "../../../engine/levels/level_file.ts";
import { FLOOR_MARK, isStart, type Picture } from "../../../engine/levels/picture.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { History } from "./history.ts";

/** A level on the bench, and where it came from. */
interface Work {
  readonly sketch: Sketch;
  /** Its text when it was begun or opened; with no change since, there is nothing to lose. */
  readonly original: string | null;
  /** The name of the saved level that it is a version of. Saving replaces that one unasked. */
  readonly versionOf: string | null;
}

/** A walled field with one start, so that it can be tried at once. */
export function blankSketch(name: string): Sketch {
  const size = { width: 30, height: 20 };
  const marks = new Array<string>(size.width * size.height).fill(FLOOR_MARK);
  marks[cellAt(size, 4, 3)] = ">";
  return { name, picture: withRing({ ...size, marks }, true) };
}

/** Everything that the editor remembers. It knows nothing of the page. */
export class Workbench {
  readonly history: History<Work>;
  tool: Tool = "wall";
  mirror: Mirror = { across: false, down: false };
  /** The stroke that is under way. */
  stroke: Stroke | null = null;
  #x = 2;
  #y = 2;

  /** Takes up a draft, or else a blank level called `untitled`. */
  constructor(draft: string | null, untitled: string) {
    const drafted = readDraft(draft), sketch = drafted ?? blankSketch(untitled);
    const original = drafted ? null : writeSketch(sketch);
    this.history = new History<Work>({ sketch, original, versionOf: null });
  }

  get sketch(): Sketch {
    return this.history.present.sketch;
  }

  get text(): string {
    return writeSketch(this.sketch);
  }

  get changed(): boolean {
    return this.text !== this.history.present.original;
  }

  /** The picture as it will be if the stroke ends now. */
  get preview(): Picture {
    const { picture } = this.sketch;
    return this.stroke ? draw(picture, this.stroke, this.mirror) : picture;
  }

  get cursor(): Cell {
    const { picture } = this.sketch;
    return cellAt(picture, within(this.#x, picture.width), within(this.#y, picture.height));
  }

  /** Puts the cursor on the nearest cell that there is. A stroke goes with it. */
  moveTo(x: number, y: number): void {
    [this.#x, this.#y] = [x, y];
    const { stroke, cursor } = this;
    if (stroke && stroke.path.at(-1) !== cursor) {
      this.stroke = { ...stroke, path: [...stroke.path, cursor] };
    }
  }

  moveBy(right: number, down: number): void {
    const [x, y] = pointOf(this.sketch.picture, this.cursor);
    this.moveTo(x + right, y + down);
  }

  beginStroke(tool = this.tool): void {
    this.stroke = { tool, path: [this.cursor] };
  }

  endStroke(): void {
    const picture = this.preview, before = this.sketch.picture.marks;
    this.stroke = null;
    if (picture.marks.some((mark, cell) => mark !== before[cell])) this.edit({ picture });
  }

  /** Edits in a row with the same `topic` are undone as one. */
  edit(changes: Partial<Sketch>, topic?: string): void {
    const sketch = { ...this.sketch, ...changes };
    // An order of starts means nothing once there are more or fewer.
    const fits = sketch.order?.length === sketch.picture.marks.filter(isStart).length;
    this.#become({ sketch: fits ? sketch : { ...sketch, order: undefined } }, topic);
  }

  /** Puts another level on the bench. This too can be undone. */
  open(sketch: Sketch, own: boolean): void {
    this.#become({ sketch, original: writeSketch(sketch), versionOf: own ? sketch.name : null });
  }

  /** Notes that the level on the bench is the saved level of that name. */
  claim(name: string): void {
    this.history.present = { ...this.history.present, versionOf: name };
  }

  travel(way: "undo" | "redo"): void {
    this.stroke = null;
    this.history[way]();
  }

  #become(changes: Partial<Work>, topic?: string): void {
    this.stroke = null;
    this.history.change({ ...this.history.present, ...changes }, topic);
  }
}

function within(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, value));
}

function readDraft(draft: string | null): Sketch | undefined {
  try {
    return draft === null ? undefined : parseSketch(draft);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
