/** The game, with a fault that SIGUSR2 sets off. */
Deno.addSignalListener("SIGUSR2", () => {
  setTimeout(() => {
    throw new Error("a planted fault");
  });
});
await import("../../main.ts");
