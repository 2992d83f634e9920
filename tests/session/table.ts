import { Refusal } from "../../engine/refusal.ts";
import { headingOfLetter } from "../../engine/grid/cells.ts";
import type { GridView } from "../../engine/match/grid_view.ts";
import type { Frame, Phase } from "../../engine/match/match.ts";
import type { Choices } from "../../engine/match/options.ts";
import type { Command, Launch, Library, Status } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import { Scene } from "../../ui/scene.ts";

/** A clock that moves only when it is told to. */
export class TestClock {
  time = 0;
  epoch = Date.parse("2030-05-17T12:00:00Z");
  /** Each timer fires this much too late. */
  lateness = () => 0;
  timers = new Set<{ at: number; action: () => void }>();

  now = () => this.time;
  date = () => this.epoch + this.time;
  after = (ms: number, action: () => void) => {
    const timer = { at: this.time + ms + this.lateness(), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  pass(ms: number) {
    const end = this.time + ms;
    while (true) {
      const [next] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.at);
      next.action();
    }
    this.time = end;
  }
}

/** A file system in memory. */
export class TestDisk {
  files = new Map<string, Uint8Array>();
  full = false;

  read = (path: string, megabytes: number) => {
    const bytes = this.files.get(path.replaceAll("\\", "/"));
    if (!bytes) throw new Refusal({ code: "fileMissing" });
    if (bytes.length > megabytes * 2 ** 20) throw new Refusal({ code: "fileTooLarge", megabytes });
    return bytes;
  };
  write = (file: string, text: string) => {
    if (this.full) throw new Refusal({ code: "cannotWrite", file, reason: "No space" });
    this.files.set(file.replaceAll("\\", "/"), new TextEncoder().encode(text));
  };
  list = (folder: string) => {
    const prefix = `${folder.replaceAll("\\", "/")}/`;
    const inside = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))].sort();
  };
  remove = (path: string) => void this.files.delete(path.replaceAll("\\", "/"));
  rename = (from: string, to: string) => {
    this.write(to, this.text(from));
    this.remove(from);
  };
  text = (path: string) => new TextDecoder().decode(this.read(path, Infinity));
}

type Surroundings = Partial<Launch> & { disk?: TestDisk; clock?: TestClock };

/** A session on a test clock and disk, with a front end that keeps what it is sent. */
export class Table {
  session: Session;
  clock: TestClock;
  disk: TestDisk;
  scene = new Scene();
  status!: Status;
  /** Typed for the grid, which nearly all tests play on. */
  frame!: Frame & { view: GridView };
  library!: Library;
  /** When each frame that showed a new tick came. */
  beats: number[] = [];

  constructor(
    choices: Choices = {},
    { disk = new TestDisk(), clock = new TestClock(), ...launch }: Surroundings = {},
  ) {
    let seed = 100;
    const shelf = {
      listLevels: () => [],
      saveLevel: () => "",
      readDraft: () => null,
      writeDraft() {},
    };
    this.clock = clock;
    this.disk = disk;
    this.session = new Session({ language: "en", choices, ...launch }, () => {}, {
      clock,
      disk,
      shelf,
      home: "home",
      newSeed: () => seed++,
    });
    this.attach();
  }

  attach() {
    this.session.attach((update) => {
      if (update.type !== "frame") return void Object.assign(this, update);
      const { view } = update.frame;
      if (view.tick > (this.frame?.view.tick ?? 0)) this.beats.push(this.clock.time);
      if (view.kind === "grid") this.scene.apply(view, update.frame);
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
    this.session.handle({ type, ...fields } as Command);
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
