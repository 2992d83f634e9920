import { finish } from "../../../../engine/match/task.ts";
import { utcDate } from "../../../../engine/options/daily.ts";
import { ACHIEVEMENT_IDS } from "../../../../engine/store/record/names.ts";
import type { RecordSummary } from "../../../../engine/store/record/summary.ts";
import { dailyLines, deathLines, plotLines } from "../../../model/menu/record.ts";
import { badgesOf, totalsOf } from "../../../model/record.ts";
import { printable, type Text } from "../../../text/mod.ts";
import { type Call, type Context, has } from "../call.ts";
import { JSON_FLAG } from "../flags.ts";
import { print } from "../io.ts";
import { openStore } from "../store.ts";

/** `snake stats`: the player's record. */
export function run(call: Call, { text }: Context): number {
  const today = utcDate(Date.now());
  const record = finish(openStore(text).record.open(today));
  print(has(call, JSON_FLAG) ? asJson(record) : asText(record, today, text));
  return 0;
}

function asJson(record: RecordSummary): string {
  const { games, meals, seconds, longest, deaths, dailies, streak, longestStreak } = record;
  const achievements = ACHIEVEMENT_IDS.map((id) => ({ id, earned: record.earned.includes(id) }));
  const fields = { games, meals, seconds, longest, deaths, dailies, streak, longestStreak };
  return JSON.stringify({ ...fields, achievements });
}

function asText(record: RecordSummary, today: string, text: Text): string {
  const words = text.record;
  const badges = badgesOf(record, text);
  const section = (title: string, lines: string[]): string =>
    [title, ...lines.map((line) => `  ${printable(line)}`)].join("\n");
  return [
    section(words.title, totalsOf(record, text).map(({ label, value }) => `${label}: ${value}`)),
    section(words.plot, plotLines(record, text)),
    section(words.map, deathLines(record, text)),
    section(words.calendar, dailyLines(record, today, text)),
    section(
      `${words.achievementsTitle} ${record.earned.length}/${badges.length}`,
      badges.map(({ title, how, isEarned }) => `[${isEarned ? "x" : " "}] ${title}: ${how}`),
    ),
  ].join("\n\n");
}
