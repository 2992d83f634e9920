/** Processor time and peak memory of each subcommand from the source, on small and large inputs. */
import { cpSync } from "node:fs";
import { output, ROOT, scratchFolder, SNAKE } from "../rig/program.ts";
import { median } from "./median.ts";
import { fillFolder } from "./store.ts";

const ROUNDS = 3;

/** What `simulate` records for `replay`, by the file's name. */
const GAMES = {
  small: "--autopilot --size 10x10 --ticks 20",
  long: "--autopilot --size 100x90 --ticks 200000",
  crowded: "--players 0 --rivals 12 --lives 5 --size 64x64 --ticks 5000",
  plain: "--autopilot --ticks 300",
  dark: "--autopilot --twists dark --ticks 300",
  huge: "--autopilot --size 128x128 --ticks 30000",
};

/** What the large input is, and the command line for the small and the large one. */
const CASES = [
  ["", "--help"],
  [
    "8 hard rivals on 48×48, 1,000 ticks",
    "simulate --autopilot --size 10x10",
    "simulate --players 0 --rivals 8 --difficulty hard --size 48x48 --ticks 1000",
  ],
  ["100×90, 200,000 ticks", "replay --check small.replay", "replay --check long.replay"],
  [
    "12 rivals with five lives on 64×64",
    "replay --why small.replay",
    "replay --why crowded.replay",
  ],
  ["20×20, 300 ticks", "replay --gif out.gif small.replay", "replay --gif out.gif plain.replay"],
  ["the same in the dark", "", "replay --gif out.gif dark.replay"],
  ["128×128, 30,000 ticks", "", "replay --gif out.gif huge.replay"],
  ["128×128", "level small.level", "level large/levels/0.level"],
  ["the large folder", "scores", "scores"],
  ["the large folder", "stats", "stats"],
  ["the large folder", "backup NEW", "backup NEW"],
  ["the large folder", "restore small.backup", "restore large.backup"],
  [
    "20 games of four hard rivals",
    "battle --seed 1 --rival hard --rival easy",
    `battle --seed 1 --games 20${" --rival hard".repeat(4)}`,
  ],
];

/** Has the last word on a program's output. `getrusage` would count the memory of its parent. */
const METER = `data:text/javascript,addEventListener("unload", () => {
  const { user, system } = process.cpuUsage();
  const peak = parseInt(Deno.readTextFileSync("/proc/self/status").split("VmHWM:")[1]);
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, megabytes: peak / 1024 }));
})`;

type Usage = Record<"seconds" | "megabytes", number>;

export async function benchCommands(): Promise<object[]> {
  await using folder = await scratchFolder();
  const cwd = folder.path;

  /** `NEW` stands for a name that no file has. */
  async function snake(line: string, home: string): Promise<Usage> {
    const [words, SNAKE_HOME] = [line, `${cwd}/${home}`]
      .map((text) => text.replace(/NEW$/, crypto.randomUUID()));
    const command = [...SNAKE.toSpliced(-1, 0, "--preload", METER), ...words.split(" ")];
    const printed = await output(command, { cwd, env: { SNAKE_HOME } });
    return JSON.parse(printed.slice(printed.lastIndexOf("{")));
  }

  async function measure(line: string, home: string): Promise<{ time: string; memory: string }> {
    const runs: Usage[] = [];
    while (runs.length < ROUNDS) runs.push(await snake(line, /^restore/.test(line) ? "NEW" : home));
    return {
      time: `${median(runs.map((run) => run.seconds)).toFixed(2)} s`,
      memory: `${median(runs.map((run) => run.megabytes)).toFixed()} MB`,
    };
  }

  fillFolder(`${cwd}/large`, 100);
  cpSync(`${ROOT}tests/fixtures/v1/home`, `${cwd}/small`, { recursive: true });
  cpSync(`${ROOT}tests/fixtures/levels/moat.level`, `${cwd}/small.level`);
  for (const home of ["small", "large"]) await snake(`backup ${home}.backup`, home);
  for (const [name, flags] of Object.entries(GAMES)) {
    await snake(`simulate ${flags} --record ${name}.replay`, "small");
  }
  const rows: object[] = [];
  for (const [input, small, large] of CASES) {
    rows.push({
      command: (small || large).match(/^replay \S+|^\S+/)![0],
      "small input": small && (await measure(small, "small")).time,
      "large input": input,
      ...large && await measure(large, "large"),
    });
  }
  return rows;
}
