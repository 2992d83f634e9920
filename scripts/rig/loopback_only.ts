/** Preloaded into a game, this hides the machine's networks, so that a room opens on loopback. */
Deno.networkInterfaces = () => [];

// Deno does not preload into a worker, which is where the window's game runs.
globalThis.Worker = class extends Worker {
  constructor(entry: string | URL, options?: WorkerOptions) {
    const source = `import "${import.meta.url}"; import "${entry}";`;
    super(`data:text/javascript,${encodeURIComponent(source)}`, options);
  }
};
