import type { JSX } from "preact";
import { REWARDS } from "../../../engine/store/record/names.ts";
import type { RecordSummary } from "../../../engine/store/record/summary.ts";
import { badgeDrawing } from "../../art/signs/badges.ts";
import { fruitDrawing } from "../../art/things/fruit.ts";
import { type Badge, badgesOf, nearestOf, totalsOf } from "../../model/record.ts";
import type { Text } from "../../text/mod.ts";
import { Art } from "../board/art.tsx";
import { SnakePreview } from "../board/still.tsx";
import { CELL_BOX } from "../board/tiles.ts";
import type { PageProps } from "../menu/props.ts";
import { addStyles } from "../styles.ts";
import { Calendar, Deaths, Plot } from "./charts.tsx";
import styles from "./record.css" with { type: "text" };

addStyles(styles);

/** A plot of fewer games than this shows nothing that the totals do not. */
const LEAST_PLOTTED = 3;

/** The player's record: what is nearly won, the badges, and the charts that have something to show. */
export function RecordPage({ menu: { library, status, text } }: PageProps): JSX.Element {
  const record = library?.record;
  if (!record) return <p class="lead">{text.record.loading}</p>;
  const badges = badgesOf(record, text);
  const nearest = nearestOf(badges);
  const cards = (some: Badge[]): JSX.Element => (
    <div>
      {some.map((badge) => (
        <BadgeCard key={badge.id} badge={badge} isNear={nearest.includes(badge)} text={text} />
      ))}
    </div>
  );
  return (
    <div class="record">
      {nearest.length > 0 && (
        <section class="badges nearest">
          <h2>{text.record.nearest}</h2>
          {cards(nearest)}
        </section>
      )}
      {record.games > 0 && <Totals record={record} text={text} />}
      {record.games >= LEAST_PLOTTED && <Plot record={record} text={text} />}
      {Object.keys(record.deaths).length > 0 && record.games >= LEAST_PLOTTED && (
        <Deaths record={record} text={text} />
      )}
      {record.longestStreak > 0 && <Calendar record={record} text={text} today={status.today} />}
      <section class="badges">
        <h2>
          {text.record.achievementsTitle} <small>{record.earned.length}/{badges.length}</small>
        </h2>
        {cards(badges.slice(nearest.length))}
      </section>
    </div>
  );
}

function Totals({ record, text }: { record: RecordSummary; text: Text }): JSX.Element {
  return (
    <dl class="totals">
      {totalsOf(record, text).map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A button, though pressing it does nothing, so that keys and gamepads can scroll to it. */
function BadgeCard(
  { badge, isNear, text }: { badge: Badge; isNear: boolean; text: Text },
): JSX.Element {
  const { id, title, how, reward, isEarned, advance } = badge;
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
        <Art
          class="still"
          box={CELL_BOX}
          draw={() => badgeDrawing(id, isEarned, isNear)}
          inputs={[isEarned]}
        />
      </span>
      <span class="words">
        <b>{title}</b>
        <small>{how}</small>
        {advance && advance.count > 0 && (
          <small class="advance" style={{ "--share": advance.count / advance.goal }}>
            {advance.count}/{advance.goal}
          </small>
        )}
        {reward && (
          <small class="reward">
            <Reward {...REWARDS[id as keyof typeof REWARDS]} />
            {reward}
          </small>
        )}
      </span>
    </button>
  );
}

/** The fruit, or a snake that wears the look. */
function Reward(reward: typeof REWARDS[keyof typeof REWARDS]): JSX.Element {
  return (
    <span>
      {reward.part === "fruit"
        ? (
          <Art
            class="still"
            box={CELL_BOX}
            draw={() => fruitDrawing(reward.name, "")}
            inputs={[]}
          />
        )
        : <SnakePreview look={{ [reward.part]: reward.name }} />}
    </span>
  );
}
