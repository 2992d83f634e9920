import { applyEdits, modify, parse, type ParseError } from "jsonc-parser";
import * as v from "valibot";
import { refuse } from "../refusal.ts";
import { type Fields, type Format, type FormatProblem, lowerCaseKeys } from "./format.ts";
import { DEFAULT_SETTINGS, type Settings, SettingsPatchSchema } from "./settings.ts";

export type SettingsProblem = { code: "settingsSyntax"; line: number };

const HEADER = { format: "snake-settings", version: 2 };

/** People edit this file, so it may hold comments and trailing commas, and keeps them. */
export const SETTINGS_FORMAT: Format<Settings> = {
  kind: HEADER.format,
  version: HEADER.version,
  megabytes: 1,
  read: readSettings,
  write: (settings) => settings,
  syntax: { parse: withHeader, revise },
};

/** Someone who types the file may leave its kind and version out, or put the version in quotes. */
function withHeader(text: string): Fields {
  const fields = { ...HEADER, ...lowerCaseKeys(parseFields(text)) };
  return { ...fields, version: Number(fields.version) };
}

function parseFields(text: string): Fields {
  const errors: ParseError[] = [];
  const fields = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    refuse<SettingsProblem>({ code: "settingsSyntax", line });
  }
  return isRecord(fields)
    ? fields
    : refuse<FormatProblem>({ code: "fileOtherKind", kind: HEADER.format });
}

function revise(text: string, changed: Fields): string {
  const written = Object.keys(parseFields(text));
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  for (const [name, value] of Object.entries({ ...HEADER, ...changed })) {
    const key = written.findLast((key) => key.toLowerCase() === name) ?? name;
    text = applyEdits(text, modify(text, [key], value, { formattingOptions }));
  }
  return text;
}

function readSettings(
  { format: _kind, version: _version, ...fields }: Fields,
  passOver: (field: string) => void,
): Settings {
  const usable = usablePart(fields, [], passOver);
  return { ...DEFAULT_SETTINGS, ...v.parse(SettingsPatchSchema, usable) };
}

/** The fields at `path` without those that are wrong or unknown, however deep they lie. */
function usablePart(fields: Fields, path: string[], passOver: (field: string) => void): Fields {
  const usable: [string, unknown][] = [];
  for (const [written, value] of Object.entries(fields)) {
    const name = written.trim().toLowerCase();
    const here = [...path, name];
    if (isRecord(value) && isAllowed(here, {})) {
      usable.push([name, usablePart(value, here, passOver)]);
    } else if (isAllowed(here, value)) usable.push([name, value]);
    else passOver([...path, written].join("."));
  }
  return Object.fromEntries(usable);
}

/** The schema drops a field that it does not know, so an allowed one comes out of it again. */
function isAllowed(path: string[], value: unknown): boolean {
  const alone = path.reduceRight((inner, name) => ({ [name]: inner }), value);
  const { success, output } = v.safeParse(SettingsPatchSchema, alone);
  const isKept = (found: unknown, [name, ...rest]: string[]): boolean =>
    name === undefined ||
    (isRecord(found) && Object.hasOwn(found, name) && isKept(found[name], rest));
  return success && isKept(output, path);
}

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
