/** Stand-ins for what a session asks of the machine. */
import { loadRuns } from "../engine/match/worlds/mod.ts";
import { Refusal } from "../engine/refusal.ts";

await loadRuns();

/** A clock that moves only when it is told to. */
export class TestClock {
  time = 0;
  epoch = Date.parse("2030-05-17T12:00:00Z");
  /** Each timer fires this much too late. */
  lateness = () => 0;
  timers = new Set<{ at: number; action: () => void }>();

  /** Each look at the clock finds it so much later, as on a machine that is hard at work. */
  drift = 0;

  now = () => this.time += this.drift;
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
    this.time = Math.max(this.time, end);
  }
}

/** A file system in memory. */
export class TestDisk {
  files = new Map<string, Uint8Array>();
  full = false;
  /** While it is a list, background writes wait in it until a test lets them land. */
  slowWrites: (() => void)[] | null = null;

  read = (path: string, megabytes: number) => {
    const bytes = this.files.get(path.replaceAll("\\", "/"));
    if (!bytes) throw new Refusal({ code: "fileMissing" });
    if (bytes.length > megabytes * 2 ** 20) throw new Refusal({ code: "fileTooLarge", megabytes });
    return bytes;
  };
  write = (file: string, data: string | Uint8Array) => {
    if (this.full) throw new Refusal({ code: "cannotWrite", file, reason: "No space" });
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    this.files.set(file.replaceAll("\\", "/"), bytes);
  };
  writeSoon = (file: string, text: string, isWanted: () => boolean) =>
    new Promise<void>((resolve) => {
      const land = () => resolve(isWanted() ? this.write(file, text) : undefined);
      if (this.slowWrites) this.slowWrites.push(land);
      else land();
    });
  stamp = (path: string) => {
    const bytes = this.files.get(path.replaceAll("\\", "/"));
    return bytes
      ? `${bytes.length} ${bytes.reduce((hash, byte) => hash * 31 + byte | 0, 0)}`
      : null;
  };
  list = (folder: string) => {
    const prefix = `${folder.replaceAll("\\", "/")}/`;
    const inside = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))].sort();
  };
  remove = (path: string) => void this.files.delete(path.replaceAll("\\", "/"));
  rename = (from: string, to: string) => {
    const [old, renamed] = [from, to].map((path) => path.replaceAll("\\", "/"));
    const moved = [...this.files].filter(([path]) => path === old || path.startsWith(`${old}/`));
    if (moved.length === 0) throw new Error("No such file");
    for (const [path, bytes] of moved) {
      this.write(renamed + path.slice(old.length), bytes);
      this.remove(path);
    }
  };
  text = (path: string) => new TextDecoder().decode(this.read(path, Infinity));
}
