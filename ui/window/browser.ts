const OPENERS: Record<string, string> = { darwin: "open", windows: "explorer" };

/** Asks the desktop to show `address`. If it cannot, the player still has the printed address. */
export async function openBrowser(address: string): Promise<void> {
  // Detached, so that Ctrl+C on the game does not end a browser that it happened to start.
  const { spawn } = await import("node:child_process");
  spawn(OPENERS[Deno.build.os] ?? "xdg-open", [address], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}
