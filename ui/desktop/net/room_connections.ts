/** The two ways in which this program's own screen comes to be in a room. */
import { createHash } from "node:crypto";
import * as v from "valibot";
import { systemClock } from "../../../engine/match/clock.ts";
import { type Problem, Refusal, refuse } from "../../../engine/refusal.ts";
import { dial, type DialOptions, type RoomConnection } from "../../../engine/room/client/dial.ts";
import { HostChecker } from "../../../engine/room/client/host_checker.ts";
import { RoomClient, type RoomClientOptions } from "../../../engine/room/client/room_client.ts";
import type { Member } from "../../../engine/room/host/member.ts";
import { MAX_HOST_MESSAGE_BYTES } from "../../../engine/room/limits.ts";
import {
  invitationTo,
  newKey,
  readLink,
  type RoomLink,
  writeLink,
} from "../../../engine/room/link.ts";
import { KeySchema } from "../../../engine/room/messages.ts";
import type { RoomProblem } from "../../../engine/session/room_status.ts";
import type { Folder } from "../../../engine/store/folder.ts";
import { checkFields, decodeFile, type Format } from "../../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../../engine/store/replay_file.ts";
import { downloadsFolder, writeNewFile } from "../disk/downloads.ts";
import { OpenRoom, type RoomPlan } from "./open_room.ts";

/** So long a host may take to answer, and then again to send its first picture. */
const ANSWER_MS = 8000;
/** So long a guest's last word has to leave, before the program may end. */
const GOODBYE_MS = 100;

export type Participant = Pick<RoomClientOptions, "home" | "people" | "gridOnly" | "keep">;

export interface OwnConnection extends RoomConnection {
  readonly link: string;
  /** Only a host can. */
  moveTo?(address: string): Promise<void>;
}

/** Opens a room, and enters it first, and so as its leader. */
export async function host(plan: RoomPlan, participant: Participant): Promise<OwnConnection> {
  let member: Member | null = null;
  const open = await OpenRoom.open(plan);
  const { room, link, addresses } = open;
  const client = new RoomClient({
    ...participant,
    role: "host",
    link,
    saveReplay,
    // Later, as from any guest: the room may be in the middle of telling this screen something.
    tell: (message) => queueMicrotask(() => member && room.handle(member, message)),
  });
  client.change({ addresses });
  member = room.enter(client.hello(), {
    isLocal: true,
    send: (message) => message.type === "dismissal" || client.receive(message),
    dismiss: () => member = null,
  });
  return {
    client,
    link,
    leave: () => open.close(),
    async moveTo(address): Promise<void> {
      await open.moveTo(address);
      client.change(invitationTo(open.link));
    },
  };
}

/** Joins a room, as the guest whose key is in `folder`. Throws a `Refusal` that says why it cannot. */
export async function joinRoom(
  typed: string,
  participant: Participant,
  folder?: Folder,
): Promise<OwnConnection> {
  const parts = readLink(typed);
  const link = writeLink(parts);
  await knock(parts);
  const checker = new HostChecker(participant.gridOnly ?? false, systemClock.now);
  const { client, leave } = dial({
    ...participant,
    role: "guest",
    link,
    keys: { key: newKey(), device: folder && deviceKeyFor(parts.secret, folder) },
    saveReplay,
    openSocket: await socketOpener(),
    read: (data) => checker.read(data),
  });
  const timer = setTimeout(() => client.opened.resolve("gone"), ANSWER_MS);
  const cause = await client.opened.promise;
  clearTimeout(timer);
  if (cause !== null) {
    leave();
    client.close();
    refuse<RoomProblem>(
      cause === "gone" ? { code: "noRoomThere", host: parts.host } : { code: "turnedAway", cause },
    );
  }
  return {
    client,
    link,
    async leave(): Promise<void> {
      leave();
      await new Promise((resolve) => setTimeout(resolve, GOODBYE_MS));
    },
  };
}

/**
 * A WebSocket that is refused does not say why, and a plain request does. `fetch` would hand the
 * secret to the user's proxy, which cannot reach the room either.
 */
async function knock(link: RoomLink): Promise<void> {
  const { get } = await import("node:http");
  const status = await new Promise((resolve) => {
    const request = get(`${writeLink(link)}/`, ({ statusCode }) => end(statusCode));
    const timer = setTimeout(end, ANSWER_MS);
    request.on("error", () => end());
    function end(status?: number): void {
      clearTimeout(timer);
      resolve(status);
      request.destroy();
    }
  });
  if (status === 404) refuse<RoomProblem>({ code: "wrongSecret" });
  if (status === 429) refuse<RoomProblem>({ code: "tooManyTries" });
  if (status !== 200) refuse<RoomProblem>({ code: "noRoomThere", host: link.host });
}

/** Deno's own WebSocket neither takes compressed messages nor limits their size, but `ws` does. */
async function socketOpener(): Promise<DialOptions["openSocket"]> {
  const sockets = await import("ws");
  const limits = { maxPayload: MAX_HOST_MESSAGE_BYTES };
  return (address) => new sockets.WebSocket(address, limits) as unknown as WebSocket;
}

// How a room knows this Snake again after it was killed, and gives it its seat back.

const FILE = "guest.json";

const GUEST_FORMAT: Format<string> = {
  kind: "snake-guest",
  version: 1,
  megabytes: 1,
  read: (fields) => checkFields(v.object({ key: KeySchema }), fields).key,
  write: (key) => ({ key }),
};

/** Each room is told another, so that no host can pass for this guest anywhere else. */
export function deviceKeyFor(secret: string, folder: Folder): string {
  const stored = folder.read(FILE, GUEST_FORMAT);
  const key = stored ?? newKey();
  if (!stored) folder.update(FILE, GUEST_FORMAT, () => key);
  return createHash("sha256").update(key + secret).digest("hex").slice(0, key.length);
}

/** Saves a match's replay among the downloads, if the text is one. Gives what to tell the player. */
export async function saveReplay(text: string): Promise<Problem> {
  const bytes = new TextEncoder().encode(text);
  try {
    const { options } = decodeFile(REPLAY_FORMAT, bytes);
    const file = await writeNewFile(downloadsFolder(), `snake-${options.mode}`, "replay", bytes);
    const saved: RoomProblem = { code: "replaySaved", file };
    return saved;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}
