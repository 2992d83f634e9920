import { headingOfLetter } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/grid/view.ts";
import type { Frame, Phase } from "../../engine/match/frame.ts";
import type { Choices } from "../../engine/options/options.ts";
import type { Problem } from "../../engine/refusal.ts";
import { openParts } from "../../engine/session/parts.ts";
import type { Command, Launch, Library, Line, Status } from "../../engine/session/protocol.ts";
import type { Services } from "../../engine/session/services.ts";
import { Session } from "../../engine/session/session.ts";
import { Scene } from "../../ui/model/scene/scene.ts";
import { TestClock, TestDisk } from "../services.ts";

type Surroundings = Partial<Launch> & {
  disk?: TestDisk;
  clock?: TestClock;
  /** That of the first game. */ seed?: number;
  exportGif?: Services["exportGif"];
  openBattle?: Services["openBattle"];
  saveFile?: Services["saveFile"];
};

/** Keeps the content of each cell, as a view lists only those that have changed. */
export function followMap(map: number[], view: Frame["view"]) {
  if (view.kind !== "grid") return;
  map.length = view.width * view.height;
  for (let at = 0; at < view.cells.length; at += 3) map[view.cells[at]] = view.cells[at + 1];
}

/** A session on a test clock and disk, with a front end that keeps what it is sent. */
export class Table {
  session: Session;
  line!: Line;
  clock: TestClock;
  disk: TestDisk;
  scene = new Scene();
  status!: Status;
  /** Typed for the grid, which nearly all tests play on. */
  frame!: Frame & { view: GridView };
  map: number[] = [];
  library!: Library;
  /** When each frame that showed a new tick came. */
  beats: number[] = [];
  hasQuit = false;
  /** Every notice so far. */
  heard: Problem[] = [];

  constructor(
    choices: Choices = {},
    {
      disk = new TestDisk(),
      clock = new TestClock(),
      exportGif,
      openBattle,
      saveFile,
      seed = 100,
      ...launch
    }: Surroundings = {},
  ) {
    this.clock = clock;
    this.disk = disk;
    const parts = openParts({ language: "en", choices, ...launch }, {
      clock,
      disk,
      exportGif,
      openBattle,
      saveFile,
      gameFolders: () => ({ nibbles: [], nsnake: [] }),
      onNotice: (problem) => this.heard.push(problem),
      home: "home",
      newSeed: () => seed++,
    });
    this.session = new Session(parts, () => this.hasQuit = true);
    this.attach();
  }

  attach() {
    this.line = this.session.connect((update) => {
      if (update.type !== "frame") return void Object.assign(this, update);
      const { view } = update.frame;
      if (view.tick > (this.frame?.view.tick ?? 0)) this.beats.push(this.clock.time);
      if (view.kind === "grid") this.scene.apply(view, update.frame);
      followMap(this.map, view);
      Object.assign(this, update);
    });
  }

  get phase(): string {
    return this.frame.phase;
  }

  get snake() {
    return this.frame.view.snakes[0];
  }

  get head() {
    return [this.snake.head % this.scene.width, Math.floor(this.snake.head / this.scene.width)];
  }

  /** The first snake's heading, as a letter. */
  get heading() {
    return "URDL"[this.snake.heading!];
  }

  /** The kind of every cell in the picture. */
  get picture() {
    return Array.from(
      { length: this.scene.width * this.scene.height },
      (_, cell) => this.scene.look(cell).kind,
    );
  }

  send(type: Command["type"], fields = {}) {
    this.line.send({ type, ...fields } as Command);
    return this;
  }

  /** Presses steering keys, all in the same instant. */
  steer(letters: string, player = 0) {
    for (const letter of letters) this.send("steer", { player, heading: headingOfLetter(letter) });
    return this;
  }

  wait(ms: number) {
    this.clock.pass(ms);
    return this;
  }

  ticks(count: number) {
    return this.wait(count * this.status.options.speed);
  }

  until(phase: Phase) {
    for (let waited = 0; this.phase !== phase; waited++) {
      if (waited > 20_000) throw new Error(`still ${this.phase}, not ${phase}`);
      this.wait(50);
    }
    return this;
  }
}
