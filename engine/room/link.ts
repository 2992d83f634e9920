/** A room's link, such as `http://192.168.1.20:7625/kqz-mtv-bxr`. */
import { encode } from "uqr";
import { refuse } from "../refusal.ts";
import type { RoomProblem, RoomStatus } from "../session/room_status.ts";

/** Consonants spell no words and need no second keyboard on a phone. An L would look like a 1. */
const LETTERS = "bcdfghjkmnpqrstvwxyz";
const SECRET_LENGTH = 9;
/** In modules, as the standard asks. */
const QR_MARGIN = 4;

/** How many secrets there are. */
export const SECRETS = LETTERS.length ** SECRET_LENGTH;

export interface RoomLink {
  /** With the port. */
  readonly host: string;
  readonly secret: string;
}

export function newSecret(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(SECRET_LENGTH));
  return Array.from(numbers, (number) => LETTERS[number % LETTERS.length]).join("");
}

/** What a guest is known by, so that only they get their seat back. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret in a word, whatever its case and dashes. Null if the word has not that form. */
export function secretIn(word: string): string | null {
  const letters = word.toLowerCase().replaceAll("-", "");
  return letters.length === SECRET_LENGTH && /^[a-z]+$/.test(letters) ? letters : null;
}

export function hostOf(address: string, port: number): string {
  return address.includes(":") ? `[${address}]:${port}` : `${address}:${port}`;
}

export function writeLink({ host, secret }: RoomLink): string {
  return `http://${host}/${secret.match(/.../g)!.join("-")}`;
}

export function invitationTo(link: string): Pick<RoomStatus, "link" | "code"> {
  const { data } = encode(link, { border: QR_MARGIN });
  return { link, code: data.map((row) => row.map(Number).join("")) };
}

/** Reads a link as people type or paste it: with or without `http://`, in quotes, or broken. */
export function readLink(text: string): RoomLink {
  const bare = text.normalize("NFKC").replace(/\s/g, "").replace(/^[<("']+|[>)"'.,/。]+$/g, "");
  const [, host, word] = bare.match(/^(?:https?:\/\/)?([\w.:[\]-]+)\/([\w-]+)$/i) ?? [];
  const secret = word && secretIn(word);
  if (secret && URL.canParse(`http://${host}`)) return { host: host.toLowerCase(), secret };
  refuse<RoomProblem>({ code: "notALink", found: text.slice(0, 60) });
}

export function isLoopback(address: string): boolean {
  return /^(127\.\d+\.\d+\.\d+|::1)$/.test(address);
}
