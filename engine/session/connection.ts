import type { FrameState } from "../match/frame.ts";
import type { Seat } from "../match/seats.ts";
import type { Viewer, World } from "../match/world.ts";
import { DEFAULT_SETTINGS, playerNames } from "../store/settings.ts";
import { type Access, mayDrive } from "./access.ts";
import type { Activity } from "./activity.ts";
import type { SessionStatus, Update } from "./protocol.ts";
import { publicStatus } from "./public_status.ts";

/** One screen that is joined to a session: its rights, and what it has been shown. */
export class Connection {
  #seen: { readonly world: World; readonly viewer: Viewer } | null = null;

  constructor(readonly send: (update: Update) => void, readonly access: Access) {}

  ownSeats({ seats }: Activity): Seat[] {
    return seats.filter((seat) => mayDrive(this.access, seat));
  }

  sendFrame(activity: Activity, state: FrameState, whole: boolean): void {
    const { world } = activity;
    if (this.#seen?.world !== world) {
      const own = this.ownSeats(activity).flatMap(({ snakes }) => snakes);
      this.#seen = { world, viewer: world.viewer(own) };
    }
    this.send({ type: "frame", frame: { ...state, view: this.#seen.viewer.view(whole) } });
  }

  sendStatus(activity: Activity, status: SessionStatus): void {
    const { rights } = this.access;
    const own = this.ownSeats(activity);
    const settings = rights === "owner" ? status.settings : DEFAULT_SETTINGS;
    const names = playerNames(settings, own.length);
    const seats = activity.seats.map((seat) => {
      const player = own.indexOf(seat);
      const look = activity.lookOf?.(seat) ?? settings.snakes[player];
      // Someone who is alone at the keyboard is simply "You".
      const chosen = own.length < 2 ? "" : names[player];
      const name = seat.name || chosen || "";
      return { name, snakes: seat.snakes, driver: seat.driver.kind, own: player >= 0, look };
    });
    const told = rights === "owner" ? status : publicStatus(status);
    this.send({ type: "status", status: { ...told, rights, seats } });
  }
}
