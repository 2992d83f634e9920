/** A run's own parts of the page. A plain game never loads them. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GridView } from "../../../engine/grid/view.ts";
import type { BossName, RunView } from "../../../engine/run/names.ts";
import { TRAPPED_MOODS, trapPicture } from "../../art/run/bosses.ts";
import { signOf } from "../../art/run/signs.ts";
import type { Theme } from "../../art/themes/theme.ts";
import { hintOf } from "../../model/panel/panel.ts";
import { dialogOf } from "../../model/popups/dialog.ts";
import { runEnding } from "../../model/run/ending.ts";
import { offerOf } from "../../model/run/offer.ts";
import { firstRules, handOf, type Held } from "../../model/run/panel.ts";
import { CARD_LAND, themeOfScenery } from "../../model/run/theme.ts";
import type { Intent } from "../../model/state.ts";
import { Art } from "../board/art.tsx";
import { Still } from "../board/still.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";
import { Popups } from "../popups/popups.tsx";
import { addStyles } from "../styles.ts";
import { Ending } from "./ending.tsx";
import { OfferView } from "./offer.tsx";
import styles from "./run.css" with { type: "text" };

addStyles(styles);

interface Props {
  link: Link;
  theme: Theme;
  view: GridView;
  run: RunView;
}

/** What lies over a run's board, in place of the usual popups. */
export function RunScreens(
  { link, view, run, act }: Omit<Props, "theme"> & { act: (intent: Intent) => void },
): JSX.Element {
  const { state, broken, status: { result } } = link;
  const dialog = dialogOf(state);
  const offer = offerOf(state, run);
  if (!broken && dialog?.kind === "ending" && result?.run) {
    const ending = runEnding(dialog, state, result.run);
    return <Ending dialog={ending} run={result.run} link={link} act={act} />;
  }
  if (dialog || broken) return <Popups link={link} act={act} />;
  if (offer) return <OfferView offer={offer} link={link} />;
  const meetsBoss = run.boss && view.tick === 0 && !link.frame.replay;
  return <>{meetsBoss && <BossCard name={run.boss.name} link={link} />}</>;
}

/** Who the boss is and how it is trapped, until the first key. */
function BossCard(
  { name, link }: { name: BossName; link: Link },
): JSX.Element {
  const { settings } = link.status;
  const words = link.text.run.bosses[name];
  const picture = useMemo(() => trapPicture(name), [name]);
  const boss = { name, mood: TRAPPED_MOODS[name] };
  const theme = useMemo(() => themeOfScenery(settings, { land: CARD_LAND, boss }), [
    name,
    settings,
  ]);
  return (
    <section class="boss-card" role="status">
      <Still picture={picture} theme={theme} />
      <div>
        <h2>{words.name}</h2>
        <p>{words.habit}</p>
        <p>
          <b>{words.trap}</b>
        </p>
        <p class="run-keys">{hintOf(link.state)}</p>
      </div>
    </section>
  );
}

/** The curses and boons that the run holds, or before the first, its rules. */
export function RunHand({ link, theme, view, run }: Props): JSX.Element {
  const rules = firstRules(link.state, run);
  if (rules.length > 0) {
    return (
      <ul class="legend">
        {rules.map(({ icon, line }) => (
          <li key={icon}>
            <Icon name={icon} />
            <span>{line}</span>
          </li>
        ))}
      </ul>
    );
  }
  const { curses, boons } = handOf(link.state, view, run);
  const chip = (kind: string) => ({ id, name, line, share }: Held): JSX.Element => (
    <li
      key={id}
      class={share !== undefined && share < 1 && kind === "reward" ? `${kind} spent` : kind}
      aria-label={name}
      title={`${name}: ${line}`}
      style={{ "--share": share ?? 0 }}
    >
      <Art class="sign" box="-55 -55 110 110" draw={() => signOf(id, theme)} inputs={[id, theme]} />
      <span>{name}</span>
    </li>
  );
  return <ul class="run-hand">{[...curses.map(chip("curse")), ...boons.map(chip("reward"))]}</ul>;
}
