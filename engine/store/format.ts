import * as v from "valibot";
import { decodeText } from "../decode.ts";
import { refuse } from "../refusal.ts";

export type FormatProblem =
  | { code: "fileEmpty" | "fileCut" | "fileGarbled" | "fileAltered" }
  | { code: "fileOtherKind"; kind: string }
  | { code: "fileField"; field: string }
  | { code: "fileNewer" }
  | { code: "tooLargeToKeep"; kind: string; megabytes: number };

export type Fields = Record<string, unknown>;

/** One kind of stored file: JSON that names its kind and the version of its format. */
export interface Format<T> {
  readonly kind: string;
  readonly version: number;
  readonly megabytes: number;
  /**
   * Checks the fields of any version up to `version`. Throws a `Refusal`, or where the rest can be
   * used without a wrong field, names that to `passOver`.
   */
  readonly read: (fields: Fields, passOver: (field: string) => void) => T;
  readonly write: (value: T) => object;
  /** For a file that people edit: a syntax that is kinder than JSON. */
  readonly syntax?: {
    readonly parse: (text: string) => Fields;
    /** The text with these fields changed, and all else as its author left it. */
    readonly revise: (text: string, fields: Fields) => string;
  };
}

/** Refuses to make a file that would be too large to read back. */
export function encodeFile<T>({ kind, version, megabytes, write }: Format<T>, value: T): string {
  const text = `${JSON.stringify({ format: kind, version, ...write(value) }, null, 2)}\n`;
  return text.length <= megabytes * 1e6
    ? text
    : refuse<FormatProblem>({ code: "tooLargeToKeep", kind, megabytes });
}

export function decodeFile<T>(
  { kind, version, read, syntax }: Format<T>,
  bytes: Uint8Array,
  passOver: (field: string) => void = () => {},
): T {
  const text = decodeText(bytes).trim();
  if (text === "") refuse<FormatProblem>({ code: "fileEmpty" });
  if (!syntax && text[0] !== "{") refuse<FormatProblem>({ code: "fileOtherKind", kind });
  const fields = lowerCaseKeys((syntax?.parse ?? parseJson)(text));
  // Before all else: a later release may have changed anything but this.
  if (typeof fields.version === "number" && fields.version > version) {
    refuse<FormatProblem>({ code: "fileNewer" });
  }
  if (fields.format !== kind) refuse<FormatProblem>({ code: "fileOtherKind", kind });
  checkFields(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), fields);
  return read(fields, passOver);
}

/** The fields as the schema gives them, or a refusal that names the first wrong one. */
export function checkFields<T>(schema: v.GenericSchema<unknown, T>, fields: unknown): T {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  return result.success
    ? result.output
    : refuse<FormatProblem>({ code: "fileField", field: v.getDotPath(result.issues[0]) ?? "" });
}

/** Adds a checksum, which catches damage but is no signature. */
export function withCheck(fields: object): object {
  return { ...fields, check: fingerprint(fields) };
}

/** The fields that `withCheck` was given, or a refusal if they have changed since. */
export function checked({ format: _kind, version: _version, check, ...fields }: Fields): Fields {
  return check === fingerprint(fields) ? fields : refuse<FormatProblem>({ code: "fileAltered" });
}

/** People who edit a file may write `Volume` for `volume`. */
export function lowerCaseKeys(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key.toLowerCase(), value]),
  );
}

function parseJson(text: string): Fields {
  try {
    return JSON.parse(text);
  } catch {
    refuseSyntax(text);
  }
}

function refuseSyntax(text: string): never {
  const closed = text.split("{").length <= text.split("}").length;
  refuse<FormatProblem>({ code: closed ? "fileGarbled" : "fileCut" });
}

/** Eight hex digits that change when the data does (FNV-1a). The order of keys does not count. */
export function fingerprint(data: unknown): string {
  const text = JSON.stringify(data, (_, value) => {
    const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
    return isRecord
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  });
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
