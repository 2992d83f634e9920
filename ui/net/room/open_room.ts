import { refuse } from "../../../engine/refusal.ts";
import { hostOf, newSecret, writeLink } from "../../../engine/room/link.ts";
import type { RoomServices } from "../../../engine/room/matches.ts";
import { Room } from "../../../engine/room/room.ts";
import type { HostRequest, RoomProblem } from "../../../engine/session/room_status.ts";
import type { PageScripts } from "../shell.ts";
import { addressesOf, isWildcard } from "./addresses.ts";
import { GuestServer } from "./server.ts";

/** The same port each time, so that a guest's browser still has their name and settings. */
export const USUAL_PORT = 7625;

export interface RoomPlan extends RoomServices {
  readonly request: HostRequest;
  scripts(): Promise<PageScripts>;
}

/** A room with its server. Until one is opened, nothing listens beyond loopback. */
export class OpenRoom {
  link = "";
  /** Where the host may move it to. With `--bind`, that has been decided. */
  readonly addresses: readonly string[];
  #port: number | undefined;

  private constructor(
    readonly room: Room,
    private readonly server: GuestServer,
    private readonly secret: string,
    private readonly request: HostRequest,
  ) {
    const { bind } = request;
    this.addresses = bind && !isWildcard(bind) ? [bind] : addressesOf(Deno.networkInterfaces());
  }

  /** Throws a `Refusal` if the game cannot be played, or the server cannot listen. */
  static async open(plan: RoomPlan): Promise<OpenRoom> {
    const { request, scripts } = plan;
    const room = new Room(request.choices, plan, request.rules);
    const secret = newSecret();
    const server = await GuestServer.create({ room, secret, scripts });
    const open = new OpenRoom(room, server, secret, request);
    await open.moveTo(open.addresses[0]);
    return open;
  }

  /** Puts one of `addresses` into the link. Guests who are connected stay so. */
  async moveTo(address: string): Promise<void> {
    if (!this.addresses.includes(address)) return;
    const { bind } = this.request;
    const listensThere = bind !== undefined && this.#port !== undefined;
    if (!listensThere) this.#port = await this.#listen(bind ?? address);
    this.link = writeLink({ host: hostOf(address, this.#port!), secret: this.secret });
  }

  close(): Promise<void> {
    this.room.close();
    return this.server.close();
  }

  async #listen(address: string, port = this.request.port ?? USUAL_PORT): Promise<number> {
    try {
      return await this.server.listen(address, port);
    } catch (error) {
      const { code, message } = error as { code?: string; message: string };
      const interfaces = Deno.networkInterfaces();
      const isOurs = isWildcard(address) || interfaces.some((own) => own.address === address);
      if (!isOurs && code !== "EADDRINUSE") {
        refuse<RoomProblem>({ code: "notOurAddress", address, known: addressesOf(interfaces) });
      }
      if (port !== 0 && this.request.port === undefined) return this.#listen(address, 0);
      if (code === "EADDRINUSE") refuse<RoomProblem>({ code: "portInUse", port });
      refuse<RoomProblem>({ code: "cannotListen", port, reason: code ?? message });
    }
  }
}
