/** `deno task compile [--target PLATFORM] [--output FILE] [--offline]` writes one executable. */
import { parseArgs } from "node:util";
import { buildExecutable } from "./release/executable.ts";
import { executableName, isThisMachine, targetNamed } from "./release/targets.ts";
import { announce, task } from "./release/tools.ts";

await task(async (scratch) => {
  const { values } = parseArgs({
    args: Deno.args,
    options: {
      target: { type: "string" },
      output: { type: "string" },
      offline: { type: "boolean" },
    },
  });
  const target = targetNamed(values.target);
  const folder = isThisMachine(target) ? "dist" : `dist/${target.triple}`;
  const output = values.output ?? `${folder}/${executableName(target)}`;
  announce(output, await buildExecutable({ target, output, offline: values.offline }, scratch));
});
