/** `deno task stress [SEED]`: the long runs of the monkeys and the fuzz. The task caps the memory. */
import { FRONTS, runMonkeyAt } from "./e2e/monkey.ts";
import { fuzz, TARGETS } from "./fuzz.ts";
import { checkRun } from "./run/whole_run.ts";
import { runHastyMonkey } from "./session/hasty_monkey.ts";
import { runMonkey } from "./session/monkey.ts";
import { fuzzHost } from "./together/fuzz_host.ts";
import { runRoomMonkey } from "./together/monkey.ts";

const ROOM_STEPS = 20_000;
const RUNS = 500;
const HASTY_BURSTS = 1_000;
const HOST_RUNS = 1_500;
const COMMANDS = 100_000, KEYS = 3_000, INPUTS = 20_000, BATCH = 500;
/** A batch that takes longer than this holds an input that hangs. */
const BATCH_LIMIT_MS = 60_000;

interface Job {
  readonly target: string;
  readonly seed: number;
}

/** Runs the jobs in a worker, which can be given up on if it hangs. */
async function supervise(seed: number): Promise<void> {
  const worker = new Worker(import.meta.url, { type: "module" });
  const run = (job: Job, limit: number): Promise<number> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Hung: ${JSON.stringify(job)}`)), limit);
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(job);
    });

  await run({ target: "monkey", seed }, 10 * BATCH_LIMIT_MS);
  console.log(`monkey: ${COMMANDS} commands, clean`);
  for (const target of Object.keys(TARGETS)) {
    let refused = 0;
    for (let done = 0; done < INPUTS; done += BATCH) {
      refused += await run({ target, seed: seed * INPUTS + done }, BATCH_LIMIT_MS);
    }
    console.log(`${target}: ${INPUTS} inputs, ${refused} refused, clean`);
  }
  worker.terminate();
}

if ("WorkerGlobalScope" in globalThis) {
  addEventListener("message", ({ data: { target, seed } }: MessageEvent<Job>) => {
    postMessage(target === "monkey" ? runMonkey(seed, COMMANDS).size : fuzz(target, seed, BATCH));
  });
} else {
  const seed = Number(Deno.args[0] ?? 1);
  await supervise(seed);
  await runHastyMonkey(seed, HASTY_BURSTS);
  console.log(`hasty monkey: ${HASTY_BURSTS} bursts, clean`);
  const won = Array.from({ length: RUNS }, (_, at) => checkRun(seed * RUNS + at)).filter(Boolean);
  console.log(`runs: ${RUNS} played, continued and replayed, ${won.length} won, clean`);
  await fuzzHost(HOST_RUNS, seed);
  console.log(`a host's messages: ${HOST_RUNS} runs, clean`);
  runRoomMonkey(ROOM_STEPS, seed);
  console.log(`room: ${ROOM_STEPS} steps, clean`);
  for (const front of Object.keys(FRONTS) as (keyof typeof FRONTS)[]) {
    await runMonkeyAt(front, seed, KEYS);
    console.log(`${front}: ${KEYS} keys and clicks, clean`);
  }
}
