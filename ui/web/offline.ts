/** The page's part in playing offline. The rest is in service_worker.ts. */

/** The game's own files are fetched first. */
const DELAY_MS = 500;

export function keepForOffline(): void {
  setTimeout(async () => {
    try {
      const { serviceWorker } = navigator;
      await serviceWorker.register("service_worker.js");
      (await serviceWorker.ready).active!.postMessage(import.meta.url);
    } catch {
      // Plain HTTP, or a browser that stores nothing. The game plays on, but only online.
    }
  }, DELAY_MS);
}
