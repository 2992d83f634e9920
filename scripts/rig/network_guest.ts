/** A guest with no screen, and a served room for it, for tests and benchmarks. */
import type { Frame } from "../../engine/match/frame.ts";
import { PlainHome } from "../../engine/room/client/plain_home.ts";
import type { Command, Line, Status } from "../../engine/session/protocol.ts";
import type { RoomStatus } from "../../engine/session/room_status.ts";
import { joinRoom, type OwnConnection } from "../../ui/desktop/net/room_connections.ts";
import { type GameOptions, startGame } from "./game.ts";
import { type Program, until } from "./program.ts";

export const ON_LOOPBACK = ["--bind", "127.0.0.1", "--port", "0"];

/** Starts `snake host --serve`, and waits for its link. `stack` takes it down again. */
export async function serveRoom(
  stack: AsyncDisposableStack,
  args: string[],
  options: GameOptions = {},
): Promise<{ host: Program; link: string }> {
  const { game: host } = await startGame(stack, ["host", "--serve", ...args], options);
  return { host, link: await linkOf(host) };
}

export async function linkOf(host: Program): Promise<string> {
  const [link] = await until("a link", () => {
    if (host.ended) throw new Error(`The host has ended: ${host.stderr}`);
    return host.stdout.match(/^.*(?=\n)/);
  });
  return link;
}

/** It joins as `snake join` does, with the same line and the same checks. */
export class ScriptedGuest implements AsyncDisposable {
  status!: Status;
  frame!: Frame;
  readonly #listeners: ((frame: Frame) => void)[] = [];
  readonly #line: Line;

  private constructor(private readonly connection: OwnConnection) {
    this.#line = connection.client.connect((update) => {
      Object.assign(this, update);
      if (update.type === "frame") this.#listeners.forEach((listener) => listener(update.frame));
    });
  }

  static async join(link: string, name = ""): Promise<ScriptedGuest> {
    const home = new PlainHome("en", { name });
    return new ScriptedGuest(await joinRoom(link, { home, people: 1 }));
  }

  get room(): RoomStatus {
    return this.status.room!;
  }

  onFrame(listener: (frame: Frame) => void): void {
    this.#listeners.push(listener);
  }

  send(command: Command): void {
    this.#line.send(command);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.connection.leave();
  }
}
