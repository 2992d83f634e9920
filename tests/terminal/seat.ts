/** A session and its front end, with a clock to wind, a disk in memory and an emulated terminal. */
import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import { openParts } from "../../engine/session/parts.ts";
import type { Command, Launch } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import type { Depth } from "../../ui/terminal/draw/colour.ts";
import { FrontEnd } from "../../ui/terminal/front_end.ts";
import { HeldKeys } from "../../ui/terminal/input/held_keys.ts";
import { ESCAPE_WAIT_MS, Keyboard } from "../../ui/terminal/input/keyboard.ts";
import { LATE_MENU } from "../../ui/terminal/menu/slot.ts";
import { LATE_RUN } from "../../ui/terminal/panel_content.ts";
import { TestClock, TestDisk } from "../services.ts";

// So that a test's keys act at once.
await LATE_MENU.load();
await LATE_RUN.load();

/** What a terminal shows after being sent this. */
export async function emulate(output: string, width: number, height: number) {
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  await new Promise<void>((done) => terminal.write(output, done));
  const lines = Array.from({ length: height }, (_, y) => terminal.buffer.active.getLine(y)!);
  const cells = lines.map((line) =>
    Array.from({ length: width }, (_, x) => {
      const cell = line.getCell(x)!, text = cell.getWidth() === 0 ? "" : cell.getChars() || " ";
      return { text, paper: cell.getBgColor(), ink: text.trim() ? cell.getFgColor() : null };
    })
  );
  terminal.dispose();
  const rows = cells.map((row) => row.map(({ text }) => text).join(""));
  return { cells, rows, text: rows.join("\n") };
}

export interface Setting extends Partial<Launch> {
  depth?: Depth;
  isAzerty?: boolean;
  /** Keeps the front end's timers apart from the session's. */
  countdownClock?: TestClock;
  size?: [number, number];
  disk?: TestDisk;
}

export function sit(
  {
    depth = "none",
    isAzerty = false,
    countdownClock,
    size = [80, 24],
    disk = new TestDisk(),
    ...launch
  }: Setting = {},
) {
  const clock = new TestClock(), writes: string[] = [];
  const session = new Session(
    openParts({ language: "en", choices: {}, gridOnly: true, ...launch }, {
      clock,
      disk,
      gameFolders: () => ({ nibbles: [], nsnake: [] }),
      home: "home",
      newSeed: () => 1,
    }),
    () => seat.hasQuit = true,
  );
  const frontEnd = new FrontEnd(
    session,
    {
      size: () => ({ width: size[0], height: size[1] }),
      write: (text) => writes.push(text),
    },
    { depth, isAzerty },
    countdownClock ?? clock,
  );
  const held = new HeldKeys(clock, (key) => frontEnd.mayRepeat(key), (key) => frontEnd.press(key));
  const keyboard = new Keyboard(clock, (key) => held.press(key), ESCAPE_WAIT_MS.local);
  const seat = {
    clock,
    writes,
    hasQuit: false,
    press: (...codes: string[]) => codes.forEach((code) => frontEnd.press({ code })),
    /** Each text is one read from the terminal. A number is a wait. */
    feed(...reads: (string | number)[]) {
      for (const read of reads) typeof read === "number" ? clock.pass(read) : keyboard.feed(read);
    },
    /** As a second front end of the same session would. */
    send: (command: Command) => session.connect(() => {}).send(command),
    offersCards() {
      let isOffered = false;
      session.connect((update) => {
        if (update.type === "frame") isOffered = Boolean(Object(update.frame.view).run?.offer);
      }).close();
      return isOffered;
    },
    screen: () => emulate(writes.join(""), ...size),
    text: async () => (await seat.screen()).text,
    /** Moves the menu's cursor down to the item that begins so. */
    async goTo(label: string) {
      for (let row = 0; !(await seat.text()).includes(`> ${label}`); row++) {
        assert.ok(row < 80, `no "${label}" in\n${await seat.text()}`);
        seat.press("ArrowDown");
      }
    },
    async choose(label: string) {
      await seat.goTo(label);
      seat.press("Enter");
    },
    resize(...to: [number, number]) {
      size = to;
      writes.length = 0;
      frontEnd.redraw();
    },
  };
  return seat;
}
