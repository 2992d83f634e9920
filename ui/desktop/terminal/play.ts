import { systemClock as clock } from "../../../engine/match/clock.ts";
import type { Problem } from "../../../engine/refusal.ts";
import type { Endpoint, Launch } from "../../../engine/session/protocol.ts";
import { Session } from "../../../engine/session/session.ts";
import type { PageScripts } from "../../page/shell.ts";
import { abilitiesOf } from "../../terminal/draw/colour.ts";
import { FrontEnd } from "../../terminal/front_end.ts";
import { HeldKeys } from "../../terminal/input/held_keys.ts";
import type { Key } from "../../terminal/input/key.ts";
import { ESCAPE_WAIT_MS, Keyboard } from "../../terminal/input/keyboard.ts";
import { describe, textFor } from "../../text/mod.ts";
import { RoomSwitch } from "../net/room_switch.ts";
import { platformOf } from "../platform/mod.ts";
import { INTERRUPTED, QUIT } from "../platform/platform.ts";
import { systemServices } from "../services.ts";
import { Tty } from "./tty.ts";

export interface TerminalRequest {
  readonly launch: Launch;
  readonly ascii: boolean;
  /** The page, for guests who come with a browser. */
  scripts(): Promise<PageScripts>;
}

/** Plays in the terminal until the player leaves, and gives the exit status. The game is saved. */
export async function playInTerminal(
  { launch, ascii, scripts }: TerminalRequest,
): Promise<number> {
  const { promise: over, resolve: end } = Promise.withResolvers<number>();
  const notices: Problem[] = [];
  const onNotice = (notice: Problem): void => void notices.push(notice);
  const services = { ...systemServices(), onNotice };
  const session = await Session.open(launch, () => end(0), services);
  const game = new RoomSwitch(launch, session, services, scripts);
  try {
    await game.start();
    return await runTerminal(game, over, ascii);
  } finally {
    await game.close();
    // The screen that showed them is gone, and the last save may have failed just now.
    const text = textFor(launch.language);
    for (const line of new Set(notices.map((notice) => describe(text, notice)))) {
      console.error(line);
    }
  }
}

/**
 * Shows what an endpoint sends, and sends it the keys, until it is `over` or the player breaks off.
 * Gives the exit status. However it ends, the terminal is given back before a fault is thrown.
 */
async function runTerminal(
  endpoint: Endpoint,
  over: Promise<number>,
  ascii: boolean,
): Promise<number> {
  const { promise: ended, resolve: end, reject: fail } = Promise.withResolvers<number>();
  const abilities = abilitiesOf((name) => Deno.env.get(name), Deno.build.os, ascii);
  let frontEnd: FrontEnd | undefined;

  const held = new HeldKeys(
    clock,
    (key) => frontEnd?.mayRepeat(key) ?? true,
    (key) => frontEnd?.press(key),
  );
  const keyboard = new Keyboard(clock, (key: Key) => {
    if (key.code === "Ctrl+C") end(INTERRUPTED);
    else if (key.code === "Ctrl+\\") end(QUIT);
    else if (key.code === "Ctrl+L") frontEnd?.redraw();
    else if (key.code === "Ctrl+Z") tty.suspend();
    else held.press(key);
  }, Deno.env.get("SSH_CONNECTION") ? ESCAPE_WAIT_MS.remote : ESCAPE_WAIT_MS.local);
  const events = {
    input: (text: string) => keyboard.feed(text),
    disturbed: () => frontEnd?.redraw(),
    suspending: () => frontEnd?.pause(),
    ended: end,
  };
  const tty: Tty = new Tty(events, platformOf(), clock);
  const onFault = (event: ErrorEvent | PromiseRejectionEvent): void => {
    event.preventDefault();
    fail("reason" in event ? event.reason : event.error);
  };
  addEventListener("error", onFault);
  addEventListener("unhandledrejection", onFault);

  try {
    tty.open();
    frontEnd = new FrontEnd(endpoint, tty, abilities, clock);
    return await Promise.race([ended, over]);
  } finally {
    frontEnd = undefined;
    keyboard.close();
    held.close();
    tty.close();
  }
}
