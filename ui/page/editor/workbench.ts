import { type Cell, cellAt, pointOf } from "../../../engine/grid/cells.ts";
import {
  draw,
  type Mirror,
  type Stroke,
  type Tool,
  withRing,
} from "../../../engine/levels/drawing.ts";
import {
  parseSketch,
  type Sketch,
  writeSketch,
} from "../../../engine/levels/formats/level_file.ts";
import {
  EXIT_MARK,
  FLOOR_MARK,
  isStart,
  type LevelMap,
} from "../../../engine/levels/formats/level_map.ts";
import type { Goal } from "../../../engine/levels/level.ts";
import type { LevelFilesView } from "../../../engine/store/levels/protocol.ts";

/** Where a level came from. All its versions share this, so an undo does not forget a save. */
interface Origin {
  /** Its text when it was begun, opened or saved; with no change since, there is nothing to lose. */
  text: string | null;
  /** The player's own file that holds that text. */
  file: string | null;
}

interface Version {
  readonly sketch: Sketch;
  readonly origin: Origin;
  readonly aside?: Aside;
}

/** What a change of goal has done to the settings, so that a change back can undo it. */
interface Aside {
  readonly quota?: number;
  readonly parSteps?: number;
  readonly parMeals?: number;
  /** What the present goal brought with it, and the maker never asked for. */
  readonly seconds?: number;
  readonly rivals?: number;
}

/** What a goal cannot do without, until the maker says otherwise. */
const USUAL_SECONDS = 60;
const USUAL_RIVALS = 1;

/** A walled field with one start, so that it can be tried at once. */
export function blankSketch(name: string): Sketch {
  const size = { width: 30, height: 20 };
  const marks = new Array<string>(size.width * size.height).fill(FLOOR_MARK);
  marks[cellAt(size, 4, 3)] = ">";
  return { name, levelMap: withRing({ ...size, marks }, true) };
}

/** Everything that the editor remembers. It knows nothing of the page. */
export class Workbench {
  readonly history: History<Version>;
  tool: Tool = "wall";
  mirror: Mirror = { across: false, down: false };
  /** The stroke that is under way. */
  stroke: Stroke | null = null;
  #x = 2;
  #y = 2;

  /** Takes up a draft, or else a blank level called `untitled`. */
  constructor(draft: LevelFilesView["draft"], untitled: string) {
    const sketch = draft ? parseSketch(draft.text) : blankSketch(untitled);
    const text = draft && !draft.isSaved ? null : writeSketch(sketch);
    this.history = new History<Version>({ sketch, origin: { text, file: draft?.file ?? null } });
  }

  get origin(): Origin {
    return this.history.present.origin;
  }

  get sketch(): Sketch {
    return this.history.present.sketch;
  }

  get text(): string {
    return writeSketch(this.sketch);
  }

  get changed(): boolean {
    return this.text !== this.origin.text;
  }

  /** The picture as it will be if the stroke ends now. */
  get preview(): LevelMap {
    const { levelMap } = this.sketch;
    return this.stroke ? draw(levelMap, this.stroke, this.mirror) : levelMap;
  }

  get cursor(): Cell {
    const { levelMap } = this.sketch;
    return cellAt(levelMap, within(this.#x, levelMap.width), within(this.#y, levelMap.height));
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
    const [x, y] = pointOf(this.sketch.levelMap, this.cursor);
    this.moveTo(x + right, y + down);
  }

  beginStroke(tool = this.tool): void {
    this.stroke = { tool, path: [this.cursor] };
  }

  endStroke(): void {
    const levelMap = this.preview;
    const before = this.sketch.levelMap.marks;
    this.stroke = null;
    if (levelMap.marks.some((mark, cell) => mark !== before[cell])) this.edit({ levelMap });
  }

  /** Edits in a row with the same `topic` are undone as one. */
  edit(changes: Partial<Sketch>, topic?: string): void {
    const sketch = { ...this.sketch, ...changes };
    // The first exit makes itself the goal, and the last takes that with it.
    const exit = hasExit(sketch.levelMap);
    if (exit && !hasExit(this.sketch.levelMap)) sketch.goal = "exit";
    if (!exit && hasExit(this.sketch.levelMap) && sketch.goal === "exit") sketch.goal = undefined;
    // An order of starts means nothing once there are more or fewer.
    const fits = sketch.order?.length === sketch.levelMap.marks.filter(isStart).length;
    this.#become({ sketch: fits ? sketch : { ...sketch, order: undefined } }, topic);
  }

  /** Sets the goal, with the settings that it needs. Those that it cannot use wait for one that can. */
  chooseGoal(goal: Goal): void {
    const { sketch, aside = {} } = this.history.present;
    const own = (key: "seconds" | "rivals"): number | undefined =>
      sketch[key] === aside[key] ? undefined : sketch[key];
    const next: Aside = {
      ...aside,
      quota: takesQuota(sketch.goal) ? sketch.quota : sketch.quota ?? aside.quota,
      [parKey(sketch.goal)]: sketch.par,
      seconds: goal === "survive" && !own("seconds") ? USUAL_SECONDS : undefined,
      rivals: goal === "outlast" && !own("rivals") ? USUAL_RIVALS : undefined,
    };
    if (goal === "exit" && !hasExit(sketch.levelMap)) this.tool = "exit";
    const settings = {
      goal,
      quota: takesQuota(goal) ? next.quota : undefined,
      seconds: own("seconds") ?? next.seconds,
      rivals: own("rivals") ?? next.rivals,
      par: next[parKey(goal)],
    };
    this.#become({ sketch: { ...sketch, ...settings }, aside: next });
  }

  /** Puts another level on the bench. This too can be undone. */
  open(sketch: Sketch, file: string | null = null): void {
    this.#become({ sketch, origin: { text: writeSketch(sketch), file }, aside: undefined });
  }

  /** The same for a level that is in no file, so that it is unsaved work from the start. */
  paste(sketch: Sketch): void {
    this.#become({ sketch, origin: { text: null, file: null }, aside: undefined });
  }

  /** Takes a sketch from edited text. Under the same name it is the same level, in the same file. */
  replace(sketch: Sketch): void {
    const origin = sketch.name === this.sketch.name ? this.origin : { text: null, file: null };
    this.#become({ sketch, origin });
  }

  travel(way: "undo" | "redo"): void {
    this.stroke = null;
    this.history[way]();
  }

  #become(changes: Partial<Version>, topic?: string): void {
    this.stroke = null;
    this.history.change({ ...this.history.present, ...changes }, topic);
  }
}

export function takesQuota(goal: Goal = "eat"): boolean {
  return goal === "eat" || goal === "exit";
}

function parKey(goal: Goal | undefined): "parSteps" | "parMeals" {
  return goal === "survive" ? "parMeals" : "parSteps";
}

function within(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, value));
}

function hasExit({ marks }: LevelMap): boolean {
  return marks.includes(EXIT_MARK);
}

/** How many steps can be undone. */
const DEPTH = 200;

/** A value with its past and its undone future. */
class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #topic: string | undefined;

  constructor(public present: T) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `topic`, such as the letters of a name, are undone as one. */
  change(next: T, topic?: string): void {
    if (topic === undefined || topic !== this.#topic) {
      this.#past = [...this.#past.slice(1 - DEPTH), this.present];
    }
    this.#future = [];
    this.#topic = topic;
    this.present = next;
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop()!;
    this.#topic = undefined;
  }
}
