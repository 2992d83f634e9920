import type { JSX } from "preact";
import type { RecordSummary } from "../../../engine/store/record/summary.ts";
import { type Badge, badgesOf, totalsOf } from "../../model/record.ts";
import type { Text } from "../../text/mod.ts";
import { Icon } from "../controls/icon.tsx";
import type { PageProps } from "../menu/props.ts";
import { addStyles } from "../styles.ts";
import { Calendar, Deaths, Plot } from "./charts.tsx";
import styles from "./record.css" with { type: "text" };

addStyles(styles);

/** The player's record: totals, three charts, and the achievements. */
export function RecordPage({ menu: { library, status, text } }: PageProps): JSX.Element {
  const record = library?.record;
  if (!record) return <p class="lead">{text.record.loading}</p>;
  return (
    <div class="record">
      <dl class="totals">
        {totalsOf(record, text).map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Plot record={record} text={text} />
      <Deaths record={record} text={text} />
      <Calendar record={record} text={text} today={status.today} />
      <Badges record={record} text={text} />
    </div>
  );
}

function Badges({ record, text }: { record: RecordSummary; text: Text }): JSX.Element {
  const badges = badgesOf(record, text);
  return (
    <section class="badges">
      <h2>
        {text.record.achievementsTitle} <small>{record.earned.length}/{badges.length}</small>
      </h2>
      <div>{badges.map((badge) => <BadgeCard key={badge.id} badge={badge} text={text} />)}</div>
    </section>
  );
}

/** A button, though pressing it does nothing, so that keys and gamepads can scroll to it. */
function BadgeCard({ badge, text }: { badge: Badge; text: Text }): JSX.Element {
  const { id, title, how, reward, isEarned } = badge;
  return (
    <button
      type="button"
      class={isEarned ? "badge earned" : "badge"}
      data-id={id}
      aria-disabled="true"
    >
      <span
        class="medal"
        role="img"
        aria-label={isEarned ? text.record.isEarned : text.record.notYet}
      >
        <Icon name="star" />
      </span>
      <span>
        <b>{title}</b>
        <small>{how}</small>
        {reward && <small class="reward">{reward}</small>}
      </span>
    </button>
  );
}
