import { requireDeno } from "./ui/desktop/platform/deno_version.ts";

requireDeno();
// Each part is imported when it is needed, so that `simulate` and the terminal load no window code.
if ("WorkerGlobalScope" in globalThis) {
  // The window's worker starts from this file too, so that one bundle can hold the whole program.
  addEventListener("message", async ({ data: launch }) => {
    const { hostGame } = await import("./ui/desktop/window/worker.ts");
    hostGame(launch);
  }, { once: true });
} else {
  const { run } = await import("./ui/desktop/cli/run.ts");
  Deno.exit(await run(Deno.args, import.meta.url));
}
