import * as v from "valibot";
import { NAMED_SPEEDS } from "../grid/state.ts";
import { FIRST_OPTIONS, OPTIONS, type Range, type Row, type ValueOf } from "./table.ts";

export { NAMED_SPEEDS };
/** A battle of bots is a mode too, but only its own command and page set one up. */
export type Mode = ValueOf<typeof OPTIONS.mode> | "battle";
/** Those that a player can choose. */
export const MODE_NAMES: readonly Mode[] = OPTIONS.mode.names;

type Table = typeof OPTIONS;
export type OptionName = keyof Table;
type NamesWith<Part> = { [N in OptionName]: Table[N] extends Part ? N : never }[OptionName];
/** An option that every game has, and that the menu offers. */
export type FieldName = NamesWith<{ default: unknown }>;
type Values = { readonly [N in OptionName]: N extends "mode" ? Mode : ValueOf<Table[N]> };

/** Everything that decides a game, but for its moves. */
export type Options = Pick<Values, FieldName | "mode" | "seed"> & Partial<Values>;

/** What a player asked for. The mode fills in the rest. */
export type Choices = Partial<Values>;

/** The table, for code that treats all options alike. */
export const ROWS: Readonly<Record<OptionName, Row>> = OPTIONS;
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
export const FIELD_NAMES = OPTION_NAMES.filter((name) => "default" in ROWS[name]) as FieldName[];

export const DEFAULTS = Object.fromEntries(
  FIELD_NAMES.map((name) => [name, ROWS[name].default]),
) as Pick<Values, FieldName>;

/** The least and the most of each number that a player may choose. */
export const LIMITS = Object.fromEntries(
  Object.entries(ROWS).flatMap(([name, row]) => row.kind === "number" ? [[name, row.range]] : []),
) as Readonly<Record<NamesWith<{ kind: "number" }>, Range>>;

/** Whether an option has any effect, with the others as they are. */
export function matters(name: OptionName, options: Choices): boolean {
  const { needs } = ROWS[name];
  return needs === undefined || Boolean(options[needs as OptionName]);
}

/** Whether two values of an option are the same. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A schema for a whole number from `least` to `most`. */
export function wholeNumber([least, most]: Range): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A schema for one of some names, in any letter case, since people edit files. */
export function anyCase<const T extends readonly string[]>(
  names: T,
): v.GenericSchema<string, T[number]> {
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(names));
}

function schemaOf(row: Row): v.GenericSchema {
  switch (row.kind) {
    case "number":
      return wholeNumber(row.range);
    case "switch":
      return v.boolean();
    case "name":
      return anyCase(row.names);
    case "names":
      return v.pipe(
        v.array(anyCase(row.names)),
        v.transform((chosen) => row.names.filter((name) => chosen.includes(name))),
      );
    case "text":
      return v.string();
    case "date":
      return v.pipe(v.string(), v.isoDate());
  }
}

function entriesOf(schemaFor: (name: OptionName) => v.GenericSchema): v.ObjectEntries {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, schemaFor(name)]));
}

/** A game's options as a file holds them. One that is newer than the file reads as its default. */
export const OptionsSchema = v.object(entriesOf((name) => {
  const schema = schemaOf(ROWS[name]);
  return FIRST_OPTIONS.includes(name) ? schema : v.optional(schema, ROWS[name].default);
})) as unknown as v.GenericSchema<unknown, Options>;

type ChoiceEntries = {
  [N in OptionName]: v.OptionalSchema<v.GenericSchema<Values[N]>, undefined>;
};

export const ChoicesSchema = v.object(
  entriesOf((name) => v.optional(schemaOf(ROWS[name]))) as ChoiceEntries,
);
