import config from "../../../deno.json" with { type: "json" };
import type { Text } from "../../text/mod.ts";
import type { Flag } from "./call.ts";
import { COMMANDS, DEFAULT_COMMAND, flagsOf } from "./command_table.ts";

export const VERSION = config.version;

type HelpRow = readonly [call: string, meaning: string];

/** A titled list of what to type and what it does. */
export interface HelpSection {
  readonly title: string;
  readonly rows: readonly HelpRow[];
}

/** The help as data, for `--help` and for the man page. Flags are grouped by who takes them. */
export function helpSections(
  text: Text,
  program = "snake",
  commands = Object.keys(COMMANDS),
): HelpSection[] {
  const usage = commands.map((
    name,
  ): HelpRow => [usageOf(program, name), COMMANDS[name].about(text)]);
  const names = new Map<Flag, string>();
  for (const command of commands) {
    for (const [name, flag] of Object.entries(flagsOf(command))) names.set(flag, name);
  }
  const groups = new Map<string, HelpRow[]>([[text.cli.usage, usage]]);
  const common: HelpRow[] = [];
  for (const [flag, name] of names) {
    const users = commands.filter((command) => flagsOf(command)[name] === flag);
    const title = `${text.cli.options} (${users.join(", ")})`;
    const row = rowOf(name, flag, text);
    if (users.length === commands.length) common.push(row);
    else groups.set(title, [...groups.get(title) ?? [], row]);
  }
  groups.set(text.cli.options, common);
  return [...groups].map(([title, rows]) => ({ title, rows }));
}

/** The help for a command. That of the default one covers them all. */
export function helpText(text: Text, command: string): string {
  const commands = command === DEFAULT_COMMAND ? undefined : [command];
  const sections = helpSections(text, "snake", commands).map(({ title, rows }) => {
    const width = Math.max(...rows.map(([call]) => call.length));
    const lines = rows.map(([call, meaning]) => `  ${call.padEnd(width)}  ${meaning}`);
    return [`${title}:`, ...lines].join("\n");
  });
  return [`snake ${VERSION}: ${text.cli.summary}`, ...sections, text.cli.exitStatus].join("\n\n");
}

function usageOf(program: string, command: string): string {
  const name = command === DEFAULT_COMMAND ? undefined : command;
  return [program, name, COMMANDS[command].argument, "[OPTIONS]"].filter(Boolean).join(" ");
}

function rowOf(name: string, { help, value, short }: Flag, text: Text): HelpRow {
  const call = short ? `--${name}, -${short}` : `--${name}`;
  if (!value) return [call, help(text)];
  const meaning = value.obvious ? help(text) : `${help(text)}: ${value.allowed(text.cli)}`;
  return [`${call} ${value.name}`, meaning];
}
