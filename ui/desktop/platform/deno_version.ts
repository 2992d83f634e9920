/**
 * Older ones cannot bundle the page or compile the game, and leave a room without its limits. This
 * file imports nothing, so that they can load it.
 */
export const LEAST_DENO = "2.9.0";

/** Ends the program with a sentence, unless Deno is new enough. */
export function requireDeno(): void {
  const version = Deno.version.deno;
  const [found, least] = [version, LEAST_DENO].map((text) => {
    const [major, minor] = text.split(".").map(Number);
    return 1000 * major + minor;
  });
  if (found >= least) return;
  console.error(
    `Snake needs Deno ${LEAST_DENO} or later, and this is ${version}. Run: deno upgrade`,
  );
  Deno.exit(1);
}
