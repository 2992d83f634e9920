import * as v from "valibot";
import { decodeText } from "../decode.ts";
import { Refusal } from "../refusal.ts";

export type FormatProblem =
  | { code: "fileEmpty" | "fileCut" | "fileGarbled" | "fileAltered" }
  | { code: "fileOtherKind"; kind: string }
  | { code: "fileField"; field: string }
  | { code: "fileNewer" }
  | { code: "tooLargeToKeep"; kind: string; megabytes: number };

/** One kind of stored file: JSON that names its kind and the version of its format. */
export interface Format<T> {
  readonly kind: string;
  readonly version: number;
  readonly megabytes: number;
  /** Checks the fields of any version up to `version`. Throws a `Refusal`. */
  readonly read: (fields: Record<string, unknown>) => T;
  readonly write: (value: T) => object;
}

/** Refuses to make a file that would be too large to read back. */
export function encodeFile<T>({ kind, version, megabytes, write }: Format<T>, value: T): string {
  const text = `${JSON.stringify({ format: kind, version, ...write(value) }, null, 2)}\n`;
  return text.length <= megabytes * 1e6
    ? text
    : refuse({ code: "tooLargeToKeep", kind, megabytes });
}

export function decodeFile<T>({ kind, version, read }: Format<T>, bytes: Uint8Array): T {
  const text = decodeText(bytes).trim();
  if (text === "") refuse({ code: "fileEmpty" });
  if (text[0] !== "{") refuse({ code: "fileOtherKind", kind });
  const fields = lowerCaseKeys(parseJson(text));
  // Before all else: a later release may have changed anything but this.
  if (typeof fields.version === "number" && fields.version > version) refuse({ code: "fileNewer" });
  if (fields.format !== kind) refuse({ code: "fileOtherKind", kind });
  checkFields(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), fields);
  return read(fields);
}

/** The fields as the schema gives them, or a refusal that names the first wrong one. */
export function checkFields<T>(schema: v.GenericSchema<unknown, T>, fields: unknown): T {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  return result.success
    ? result.output
    : refuse({ code: "fileField", field: v.getDotPath(result.issues[0]) ?? "" });
}

/** People who edit a file may write `Volume` for `volume`. */
function lowerCaseKeys(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.toLowerCase(), value]),
  );
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    const closed = text.split("{").length <= text.split("}").length;
    refuse({ code: closed ? "fileGarbled" : "fileCut" });
  }
}

export function refuse(problem: FormatProblem): never {
  throw new Refusal(problem);
}
