/** How a room knows this Snake again after it was killed, and gives it its seat back. */
import { createHash } from "node:crypto";
import * as v from "valibot";
import { newKey } from "../../../engine/room/link.ts";
import { KeySchema } from "../../../engine/room/messages.ts";
import type { Folder } from "../../../engine/store/folder.ts";
import { checkFields, type Format } from "../../../engine/store/format.ts";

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
