/** The record as a page of the menu. The window has a painter of its own; these are characters. */
import { MAP_SIDE, type RecordSummary } from "../../../engine/store/record/summary.ts";
import type { Text } from "../../text/mod.ts";
import { badgesOf, calendarOf, causesOf, modeNameOf, totalsOf } from "../record.ts";
import type { Action, MenuContext, Note, Page, Section } from "./items.ts";

const BARS = "▁▂▃▄▅▆▇█";
const SHADES = "·░▒▓█";
const PLOTTED_GAMES = 30;
const CALENDAR_WEEKS = 6;

export function recordPage(menu: MenuContext): Page {
  const { text, status } = menu;
  const words = text.record;
  const record = menu.library?.record;
  if (!record) return { id: "record", title: words.title, lead: words.loading, sections: [] };
  const part = (id: string, title: string, value: string, items: (Note | Action)[]): Action => ({
    kind: "action",
    id,
    label: title,
    value,
    run: () => menu.open(() => ({ id, title, sections: [{ layout: "rows", items }] })),
  });
  const badges = badgesOf(record, text).map((
    { id, title, how, reward, isEarned, advance },
  ): Action => ({
    kind: "action",
    id,
    label: advance?.count ? `${title} (${advance.count}/${advance.goal})` : title,
    note: reward ? `${how} ${reward}` : how,
    isOn: isEarned,
    run: () => {},
  }));
  const totals = totalsOf(record, text).map(({ label, value }) => `${label}: ${value}`);
  const deaths = Object.values(record.deaths).reduce((sum, count) => sum + count, 0);
  const sections: Section[] = [{ layout: "rows", items: notes(totals) }, {
    layout: "rows",
    items: [
      part(
        "achievements",
        words.achievementsTitle,
        `${record.earned.length}/${badges.length}`,
        badges,
      ),
      part("plot", words.plot, "", notes(plotLines(record, text))),
      part("deaths", words.map, String(deaths), notes(deathLines(record, text))),
      part(
        "dailies",
        words.calendar,
        String(record.streak),
        notes(dailyLines(record, status.today, text)),
      ),
    ],
  }];
  return { id: "record", title: words.title, sections };
}

/** For each mode, a bar for each of its latest games. */
export function plotLines({ scores }: RecordSummary, text: Text): string[] {
  if (scores.length === 0) return [text.record.empty];
  return scores.flatMap(({ mode, games }) => {
    const latest = games.slice(-PLOTTED_GAMES).map(({ score }) => score);
    const best = Math.max(...latest);
    const bars = latest.map((score) => BARS[Math.round(score / (best || 1) * (BARS.length - 1))]);
    return [`${modeNameOf(mode, text)} (0–${best})`, bars.join("")];
  });
}

/** The map, two characters to a square, and then the causes. */
export function deathLines(record: RecordSummary, text: Text): string[] {
  const most = Math.max(1, ...record.deathMap);
  const shades = record.deathMap
    .map((count) => SHADES[Math.ceil(count / most * (SHADES.length - 1))].repeat(2));
  const rows = Array.from(
    { length: MAP_SIDE },
    (_, y) => shades.slice(y * MAP_SIDE, (y + 1) * MAP_SIDE).join(""),
  );
  const causes = causesOf(record, text).map(({ label, count }) => `${label} ${count}`);
  return [...rows, causes.join(" · ")];
}

/** A row for each week, after the date of its Monday. */
export function dailyLines(record: RecordSummary, today: string, text: Text): string[] {
  const weeks = calendarOf(record, today, CALENDAR_WEEKS).map((days) =>
    [days[0].date, ...days.map(({ score }) => score === null ? "·" : "●")].join(" ")
  );
  return [text.record.streak(record.streak, record.longestStreak), ...weeks];
}

function notes(lines: readonly string[]): Note[] {
  return lines.map((label, index) => ({ kind: "note", id: `line${index}`, label }));
}
