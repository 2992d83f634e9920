import type { Device, State } from "./state.ts";

/**
 * Where the web game is published, with the `/` at its end. While it is empty, the desktop game
 * shares codes and no links.
 */
const PROJECT_ADDRESS = "";

/** What the links that are shared from this device begin with, or "" if it can share none. */
export function addressFor({ site }: Device): string {
  return site ?? PROJECT_ADDRESS;
}

/** The end of a message that dares a friend: a link where there is an address, and else the code. */
export function dareOf(code: string, { device, text }: Pick<State, "device" | "text">): string {
  const address = addressFor(device);
  return address ? text.web.beatIt(`${address}#challenge=${code}`) : text.game.beatIt(code);
}
