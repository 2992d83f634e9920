import { refuse } from "../../../engine/refusal.ts";
import type { RoomServices } from "../../../engine/room/host/matches.ts";
import { Room } from "../../../engine/room/host/room.ts";
import { hostOf, isLoopback, newSecret, writeLink } from "../../../engine/room/link.ts";
import type { HostRequest, RoomProblem } from "../../../engine/session/room_status.ts";
import type { PageScripts } from "../../page/shell.ts";
import { GuestServer } from "./guest_server.ts";

/** The same port each time, so that a guest's browser still has their name and settings. */
const USUAL_PORT = 7625;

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

type Interface = Pick<Deno.NetworkInterfaceInfo, "name" | "family" | "address">;

const LOOPBACK = "127.0.0.1";

/** The interfaces of containers, virtual machines and tunnels, where no friend's phone is. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg)|virtual|vmware/i;
/** The ranges that home routers hand out, the most usual first. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What a machine gives itself when no router answers. */
const LINK_LOCAL = /^169\.254\./;

/** The IPv4 addresses at which friends may reach this machine, the likeliest first. */
export function addressesOf(interfaces: readonly Interface[]): string[] {
  const usable = interfaces.filter(({ family, address }) =>
    family === "IPv4" && !isLoopback(address)
  );
  const ranked = usable.sort((a, b) => unlikeliness(a) - unlikeliness(b));
  return ranked.length > 0 ? [...new Set(ranked.map(({ address }) => address))] : [LOOPBACK];
}

function unlikeliness({ name, address }: Interface): number {
  const range = PRIVATE.findIndex((pattern) => pattern.test(address));
  const byRange = range >= 0 ? range : PRIVATE.length + Number(LINK_LOCAL.test(address));
  return byRange + (VIRTUAL.test(name) ? PRIVATE.length + 2 : 0);
}

/** Whether a server that is bound to this listens at every address. */
function isWildcard(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}
