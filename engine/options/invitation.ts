/**
 * A link that opens straight into a game. All of it lies after the `#`, which a browser sends to no
 * server: `#challenge=CODE`, `#level=CODE`, `#daily` or `#daily=2026-12-25`.
 */
import { refuse } from "../refusal.ts";
import { type Challenge, challengeCode, readChallenge } from "./challenge.ts";
import { utcDate } from "./daily.ts";
import { resolveOptions } from "./modes.ts";
import type { Choices } from "./options.ts";

export type InvitationProblem = { code: "linkUnknown" | "linkDate" | "linkNoLevel" };

/** The fields of a `play` command. */
export interface Invitation {
  readonly choices: Choices;
  readonly rules?: number;
  readonly toBeat?: Pick<Challenge, "score" | "seconds">;
}

/** A `#` after a space begins a hashtag, and no link. */
const FRAGMENT = /(?<!\s)#(?:(daily)\b(?!=)|([a-z]+)(?:=|%3D))/i;

/** The game of the first link in a message, or else of its first code. Throws a `Refusal`. */
export function readInvitation(message: string): Invitation {
  const found = FRAGMENT.exec(message);
  if (!found) return challengeIn(message);
  // Mail breaks a long link over lines, and a browser then escapes the breaks.
  const rest = message.slice(found.index + found[0].length).replace(/%(20|0A|0D)/gi, " ");
  if (found[1]) return { choices: { mode: "daily" } };
  switch (found[2].toLowerCase()) {
    case "challenge":
      return challengeIn(rest);
    case "level":
      return levelIn(rest);
    case "daily":
      return dailyIn(rest);
    default:
      refuse<InvitationProblem>({ code: "linkUnknown" });
  }
}

/** The text of the level in a link to one, or undefined for any other text. Throws a `Refusal`. */
export function linkedLevel(message: string): string | undefined {
  const isLink = /^\S*#level=/i.test(message.trim());
  return isLink ? readInvitation(message.trim()).choices.level : undefined;
}

/** A level travels in a challenge's code, which packs it tightly and has a check. */
export function levelLink(address: string, level: string): string {
  const options = resolveOptions({ mode: "campaign", level }, { seed: 0, today: "" });
  return `${address}#level=${challengeCode({ options, score: 0 })}`;
}

function challengeIn(text: string): Invitation {
  const { choices, rules, ...toBeat } = readChallenge(text);
  return { choices, rules, toBeat };
}

function levelIn(text: string): Invitation {
  const { level = refuse<InvitationProblem>({ code: "linkNoLevel" }) } =
    readChallenge(text).choices;
  return { choices: { mode: "campaign", level } };
}

function dailyIn(text: string): Invitation {
  const [date = ""] = text.match(/^\d{4}-\d\d-\d\d(?!\d)/) ?? [];
  const midnight = Date.parse(date);
  if (!(midnight >= 0) || utcDate(midnight) !== date) {
    refuse<InvitationProblem>({ code: "linkDate" });
  }
  return { choices: { mode: "daily", date } };
}
