/**
 * Time from the command to the first picture, for `deno task start` and for executables, in turns.
 *
 *     deno run -A scripts/bench/start.ts dist/snake
 */
import { GameWindow } from "../../tests/e2e/rig/window.ts";

const ROUNDS = 9;

const commands = [[Deno.execPath(), "task", "start"], ...Deno.args.map((file) => [file])];
const times = commands.map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, command] of commands.entries()) {
    await using app = await GameWindow.open([], { command });
    times[at].push(Math.round(performance.now() - app.game.started));
    await app.close();
  }
}
for (const [at, command] of commands.entries()) {
  const sorted = times[at].sort((a, b) => a - b);
  const range = `${sorted[0]} to ${sorted.at(-1)}`;
  console.log(`${command.join(" ")}: median ${sorted[ROUNDS >> 1]} ms, ${range}`);
}
