import { parseArgs } from "node:util";
import { refuse } from "../../../engine/refusal.ts";
import type { Text } from "../../text/mod.ts";
import type { CallProblem } from "../../text/wording.ts";
import { type Call, type Flag, type Flags, has } from "./call.ts";
import { COMMANDS, DEFAULT_COMMAND, flagsOf } from "./command_table.ts";
import { COMMON_FLAGS } from "./flags.ts";

type Tokenized = ReturnType<typeof parseArgs<{ strict: false; tokens: true }>>;
type OptionToken = Extract<Tokenized["tokens"][number], { kind: "option" }>;

/** A message quotes no more of a wrong value than this. */
const MAX_QUOTED = 40;

export function parseCall(args: string[], text: Text): Call {
  const { tokens, positionals } = tokenize(args);
  const { command, argument } = commandOf(positionals);
  const flags = flagsOf(command);
  const given = tokens.flatMap((token) =>
    token.kind === "option" ? [read(token, flags, text)] : []
  );
  for (const { name, flag } of given) {
    const other = given.find((other) => flag.clashes?.includes(other.name));
    if (other) {
      refuse<CallProblem>({ code: "flagClash", flag: `--${name}`, other: `--${other.name}` });
    }
  }

  const asked = given.map(({ flag, value }) => flag.asks?.(value));
  const choices = Object.assign({}, ...asked.map((part) => part?.choices));
  const settings = Object.assign({}, ...asked.map((part) => part?.settings));
  const call = { command, argument, given, choices, settings };
  const needed = COMMANDS[command].argument;
  if (needed && !argument && !has(call, COMMON_FLAGS.help) && !has(call, COMMON_FLAGS.version)) {
    refuse<CallProblem>({ code: "missingArgument", command, needed });
  }
  return call;
}

/** The word after `--lang`, read before all else so that even a wrong call is answered in it. */
export function languageAsked(args: string[]): string | undefined {
  const { lang } = tokenize(args).values;
  return typeof lang === "string" ? lang : undefined;
}

function read(token: OptionToken, flags: Flags, text: Text): Call["given"][number] {
  const { name, rawName, inlineValue } = token;
  // `-W=11` is how Go's programs, and so Battlesnake's users, write `-W 11`.
  const word = inlineValue && !rawName.startsWith("--")
    ? token.value.replace(/^=/, "")
    : token.value;
  if (!Object.hasOwn(flags, name)) {
    const known = Object.keys(flags).map((name) => `--${name}`);
    refuse<CallProblem>({ code: "unknownFlag", flag: rawName, known });
  }
  const flag = flags[name];
  if (!flag.value) {
    if (word !== undefined && word !== "true") {
      refuse<CallProblem>({ code: "flagTakesNothing", flag: rawName });
    }
    return { name, flag, value: true };
  }
  const lacksValue = word === undefined || (!inlineValue && word.startsWith("--"));
  const value = lacksValue ? undefined : flag.value.read(word);
  if (value === undefined) {
    const found = lacksValue ? "" : word.slice(0, MAX_QUOTED);
    refuse<CallProblem>({
      code: "flagValue",
      flag: rawName,
      found,
      allowed: flag.value.allowed(text.cli),
    });
  }
  return { name, flag, value };
}

/** Flags may come before the command, so those of every command are known; the named one's win. */
function tokenize(given: string[]): Tokenized {
  // `deno task start -- --help` hands the `--` on.
  const args = given[0] === "--" ? given.slice(1) : given;
  const named = args.find((word) => Object.hasOwn(COMMANDS, word)) ?? DEFAULT_COMMAND;
  const flags = [...Object.keys(COMMANDS), named].flatMap((name) => Object.entries(flagsOf(name)));
  const options = Object.fromEntries(flags.map(([name, flag]) => [name, syntaxOf(flag)]));
  return parseArgs({ args, options, strict: false, tokens: true });
}

function syntaxOf({ value, short }: Flag): { type: "string" | "boolean"; short?: string } {
  return { type: value ? "string" : "boolean", ...short && { short } };
}

function commandOf(words: string[]): Pick<Call, "command" | "argument"> {
  const [command = DEFAULT_COMMAND, ...rest] = words;
  const known = Object.keys(COMMANDS);
  if (!known.includes(command)) {
    refuse<CallProblem>({ code: "unknownCommand", found: command, known });
  }
  const argument = COMMANDS[command].argument ? rest.shift() ?? "" : "";
  if (rest.length > 0) refuse<CallProblem>({ code: "extraArgument", found: rest[0] });
  return { command, argument };
}
