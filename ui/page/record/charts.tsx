import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  MAP_SIDE,
  type Plotted,
  type RecordSummary,
} from "../../../engine/store/record/summary.ts";
import { calendarOf, causesOf, modeNameOf } from "../../model/record.ts";
import { localDate } from "../../model/table_name.ts";
import type { Text } from "../../text/mod.ts";

interface Props {
  record: RecordSummary;
  text: Text;
}

const CALENDAR_WEEKS = 5;
const SHOWN_CAUSES = 5;
/** The plot has room for so many games at least, so that its first bars are not huge. */
const LEAST_BARS = 20;

/** A bar for each of a mode's latest games. Those that were a new best stand out. */
export function Plot({ record: { scores }, text }: Props): JSX.Element {
  const [chosen, choose] = useState(0);
  return (
    <section class="plot">
      <header>
        <h2>{text.record.plot}</h2>
        {scores.map(({ mode }, index) => (
          <button
            type="button"
            key={mode}
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >
            {modeNameOf(mode, text)}
          </button>
        ))}
      </header>
      {scores[chosen]
        ? <Bars games={scores[chosen].games} text={text} />
        : <p class="note">{text.record.empty}</p>}
    </section>
  );
}

function Bars({ games, text }: { games: readonly Plotted[]; text: Text }): JSX.Element {
  const scores = games.map(({ score }) => score);
  const top = Math.max(1, ...scores);
  const dayOf = ({ at }: Plotted): string => localDate(new Date(at).toISOString());
  const span = [...new Set([dayOf(games[0]), dayOf(games.at(-1)!)])].join(" – ");
  return (
    <figure>
      <div
        class="bars"
        role="img"
        aria-label={scores.join(", ")}
        style={{ "--bars": Math.max(LEAST_BARS, games.length) }}
      >
        <small>{top}</small>
        {games.map((game, index) => (
          <i
            key={index}
            class={game.score > Math.max(0, ...scores.slice(0, index)) ? "best" : undefined}
            title={`${dayOf(game)}: ${game.score}`}
            style={{ height: `${100 * game.score / top}%` }}
          />
        ))}
      </div>
      <figcaption>
        <span>{span}</span>
        <span class="key">{text.record.newBest}</span>
      </figcaption>
    </figure>
  );
}

/** Where on the board the snake has died, and of what. */
export function Deaths({ record, text }: Props): JSX.Element {
  const most = Math.max(1, ...record.deathMap);
  const causes = causesOf(record, text).slice(0, SHOWN_CAUSES);
  return (
    <section class="deaths">
      <h2>{text.record.map}</h2>
      <div class="heat" role="img" aria-label={text.record.map} style={{ "--side": MAP_SIDE }}>
        {record.deathMap.map((count, square) => (
          <i
            key={square}
            title={count ? String(count) : undefined}
            style={{ "--heat": count && 0.3 + 0.7 * count / most }}
          />
        ))}
      </div>
      {causes.length === 0 && <p class="note">{text.record.empty}</p>}
      <dl class="causes">
        {causes.map(({ label, count }) => (
          <div key={label} style={{ "--share": count / causes[0].count }}>
            <dt>{label}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The last weeks' dailies, each played one with its score. */
export function Calendar({ record, text, today }: Props & { today: string }): JSX.Element {
  const words = text.record;
  return (
    <section class="calendar">
      <h2>
        {words.calendar} <small>{words.streak(record.streak, record.longestStreak)}</small>
      </h2>
      <table>
        <thead>
          <tr>{words.weekdays.map((name) => <th key={name}>{name}</th>)}</tr>
        </thead>
        <tbody>
          {calendarOf(record, today, CALENDAR_WEEKS).map((days) => (
            <tr key={days[0].date}>
              {days.map(({ date, score, isToday }) => (
                <td
                  key={date}
                  title={date}
                  class={score === null ? undefined : "played"}
                  aria-current={isToday ? "date" : undefined}
                >
                  <small>{Number(date.slice(8))}</small> {score}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
