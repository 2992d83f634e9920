import type {
  Command,
  Endpoint,
  Launch,
  Line,
  Status,
  Update,
} from "../../../engine/session/protocol.ts";
import type { RoomRequest } from "../../../engine/session/room_status.ts";
import type { Services } from "../../../engine/session/services.ts";
import type { Session } from "../../../engine/session/session.ts";
import { Folder } from "../../../engine/store/folder.ts";
import type { PageScripts } from "../../page/shell.ts";
import type { OwnConnection } from "./room_connections.ts";

interface Screen {
  readonly send: (update: Update) => void;
  line?: Line;
  status?: Status;
}

/**
 * The game behind a window or a terminal: a session, and the switch to a room and back.
 * The player's own
 * game lies paused meanwhile. All else about rooms is loaded only when one is asked for.
 */
export class RoomSwitch implements Endpoint {
  readonly #screens = new Set<Screen>();
  #connection: OwnConnection | null = null;
  /** Rooms are opened, moved and left one after the other. */
  #pending: Promise<unknown> = Promise.resolve();
  readonly #session: Session;

  constructor(
    private readonly launch: Launch,
    session: Session,
    private readonly services: Services,
    /** The page, for guests who come with a browser. */
    private readonly scripts: () => Promise<PageScripts>,
  ) {
    this.#session = session;
  }

  /** Enters the room that the command line asked for, if any. A host's link is printed. */
  async start(): Promise<void> {
    const { room } = this.launch;
    if (!room) return;
    const { link } = await this.#enter(room);
    if (room.kind === "host") console.log(link);
  }

  connect(send: (update: Update) => void): Line {
    const screen: Screen = { send };
    this.#screens.add(screen);
    this.#plug(screen);
    return {
      send: (command) => this.#handle(command, screen),
      close: () => {
        this.#screens.delete(screen);
        screen.line?.close();
      },
    };
  }

  /** Leaves the room and saves. The result has a GIF that is still in the making. */
  async close(): Promise<{ gif: Promise<void> }> {
    this.#screens.clear();
    await this.#connection?.leave();
    return { gif: this.#session.close() };
  }

  #handle(command: Command, screen: Screen): void {
    const { type } = command;
    if (type !== "hostRoom" && type !== "joinRoom" && type !== "leaveRoom") {
      return screen.line?.send(command);
    }
    this.#pending = this.#pending.then(() => this.#change(command, screen))
      .catch((error) => (this.#connection?.client ?? this.#session).refuse(error));
  }

  async #change(command: Command, { status }: Screen): Promise<void> {
    const connection = this.#connection;
    if (command.type === "hostRoom") {
      if (connection) return connection.moveTo?.(command.address ?? "");
      await this.#enter({
        kind: "host",
        choices: { ...status?.settings.modes.versus, mode: "versus" },
      });
    } else if (command.type === "joinRoom") {
      await this.#enter({ kind: "join", link: command.link });
    } else this.#switchTo(null);
    connection?.client.close();
    await connection?.leave();
  }

  async #enter(request: RoomRequest): Promise<OwnConnection> {
    const { host, joinRoom } = await import("./room_connections.ts");
    const { scripts, services: { clock, newSeed, home, disk } } = this;
    const session = this.#session;
    // Trouble with a guest's key costs only the way back after a crash, so nobody is told.
    const folder = new Folder(home, disk, () => {});
    const { gridOnly } = this.launch;
    const keep = session.keep.bind(session);
    const participant = { home: session, people: request.people ?? 1, gridOnly, keep };
    const connection = request.kind === "host"
      ? await host({ request, scripts, clock, newSeed }, participant)
      : await joinRoom(request.link, participant, folder);
    this.#switchTo(connection);
    return connection;
  }

  #switchTo(connection: OwnConnection | null): void {
    this.#connection = connection;
    for (const screen of this.#screens) {
      screen.line?.close();
      this.#plug(screen);
    }
  }

  #plug(screen: Screen): void {
    screen.line = (this.#connection?.client ?? this.#session).connect((update) => {
      if (update.type === "status") screen.status = update.status;
      screen.send(update);
    });
  }
}
