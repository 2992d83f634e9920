import type { Clock } from "../match/clock.ts";
import type { Seat } from "../match/seats.ts";
import type { Viewer, World } from "../match/world.ts";
import { playerNames } from "../store/settings.ts";
import type { SeatView, SessionStatus, Update } from "./protocol.ts";
import type { Activity } from "./services.ts";

/** A game or replay that needs no key starts this long after it can be seen. */
export const AUTOSTART_MS = 400;

/** A front end that is connected, and what it has been shown. */
export interface Client {
  send(update: Update): void;
  seen?: { readonly world: World; readonly viewer: Viewer };
}

/** What a session has to show. */
export interface Show {
  activity(): Activity;
  status(): SessionStatus;
  /** False while a question lies over the game. */
  mayStart(): boolean;
}

/** The seats of the people at this keyboard. */
export function ownSeats({ seats }: Activity): Seat[] {
  return seats.filter(({ driver }) => driver.kind === "keys");
}

/** Sends each front end its frames, and starts what only waits to be seen. */
export class Clients {
  readonly #clients = new Set<Client>();
  #cancelAutostart = (): void => {};

  constructor(private readonly show: Show, private readonly clock: Clock) {}

  get isEmpty(): boolean {
    return this.#clients.size === 0;
  }

  has(client: Client): boolean {
    return this.#clients.has(client);
  }

  add(client: Client): void {
    this.#clients.add(client);
    this.sendAll([client]);
  }

  remove(client: Client): void {
    this.#clients.delete(client);
    if (this.isEmpty) this.#cancelAutostart();
  }

  clear(): void {
    this.#clients.clear();
    this.#cancelAutostart();
  }

  /** Sends the status and a whole frame, and starts in a moment what needs no key to start. */
  sendAll(to: Iterable<Client> = this.#clients): void {
    this.sendStatus(to);
    this.sendFrame(true, to);
    this.#cancelAutostart();
    const activity = this.show.activity();
    if (!activity.startsItself || this.isEmpty || !this.show.mayStart()) return;
    this.#cancelAutostart = this.clock.after(AUTOSTART_MS, () => {
      // A long seek has touched a replay, and yet sent no frame.
      if (activity.startsItself) activity.start();
    });
  }

  send(update: Update, to: Iterable<Client> = this.#clients): void {
    for (const client of to) client.send(update);
  }

  sendStatus(to: Iterable<Client> = this.#clients): void {
    if (this.isEmpty) return;
    const status = this.show.status();
    this.send({ type: "status", status: { ...status, seats: this.#seatViews(status) } }, to);
  }

  sendFrame(whole: boolean, to: Iterable<Client> = this.#clients): void {
    const activity = this.show.activity();
    const { state, world } = activity;
    if (!activity.startsItself) this.#cancelAutostart();
    for (const client of to) {
      if (client.seen?.world !== world) {
        const own = ownSeats(activity).flatMap(({ snakes }) => snakes);
        client.seen = { world, viewer: world.viewer(own) };
      }
      client.send({ type: "frame", frame: { ...state, view: client.seen.viewer.view(whole) } });
    }
  }

  #seatViews({ settings }: SessionStatus): SeatView[] {
    const activity = this.show.activity();
    const own = ownSeats(activity);
    // Someone who is alone at the keyboard is simply "You".
    const names = own.length > 1 ? playerNames(settings, own.length) : [];
    return activity.seats.map((seat) => {
      const player = own.indexOf(seat);
      const look = activity.lookOf?.(seat) ?? settings.snakes[player];
      const name = seat.name || (names[player] ?? "");
      return { name, snakes: seat.snakes, driver: seat.driver.kind, own: player >= 0, look };
    });
  }
}
