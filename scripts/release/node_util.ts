/** Stands in for `node:util` in the executable: Deno 1.41's `parseArgs` gives no tokens. */

// Node's own polyfill expects Node's name for the global object as it loads.
Object.assign(globalThis, { global: globalThis });
export const { parseArgs } = (await import("@pkgjs/parseargs")).default;
