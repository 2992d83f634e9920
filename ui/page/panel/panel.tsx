import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Theme } from "../../art/themes/themes.ts";
import type { Figure } from "../../model/panel/figures.ts";
import type { LegendLine } from "../../model/panel/legend.ts";
import { type Panel as PanelModel, panelOf } from "../../model/panel/panel.ts";
import type { Standings } from "../../model/panel/standings.ts";
import { soleSnakeOf } from "../../model/seats.ts";
import { type Intent, runOf } from "../../model/state.ts";
import { delayOf } from "../../model/together/in_room.ts";
import { Swatch } from "../board/art.tsx";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { Logo } from "../controls/logo.tsx";
import type { Link } from "../link.ts";
import { useLater, useOnDemand } from "../parts.ts";
import { useFit } from "./fit.ts";
import { Hint } from "./hint.tsx";
import { KeyList, Keys } from "./key_help.tsx";
import { Notices } from "./notices.tsx";

/** The lines that the panel has for the standings and the legend. */
const MAX_LINES = 11;
/** So many are kept for the bonuses on the board, so that no control moves when one appears. */
const BONUS_LINES = 2;

interface PanelProps {
  link: Link;
  theme: Theme;
  /** Whether the first picture is up, so that what only adorns the panel may load. */
  isSettled: boolean;
  covered: boolean;
  /** It changes whenever the panel has to be fitted anew. */
  setting: string;
  act: (intent: Intent) => void;
}

/** Beside the board, or under it: what is being played, how it stands, and the keys. */
export function Panel({ link, theme, isSettled, covered, setting, act }: PanelProps): JSX.Element {
  const { frame: { view }, text } = link;
  const run = runOf(link.frame);
  const runs = useOnDemand(run !== undefined);
  const usual = panelOf(link.state);
  // A run's hand takes the place of the legend.
  const panel = runs ? { ...runs.runPanel(usual, link.state), legend: [] } : usual;
  const { title, subtitle, figures, standings, keys, hint, buttons, showsMore, isFamiliar } = panel;
  const arena = useOnDemand(view.kind === "arena");
  const battle = useOnDemand(link.frame.battle !== undefined);
  const teaser = useLater(showsMore && isSettled);
  const hasPad = link.status.can.steering === "turns" && !link.frame.replay &&
    soleSnakeOf(link.status) !== null;
  // A thing is explained while it is on the board. A pause explains the rest, if there is room.
  const explainsAll = link.frame.phase === "paused" && linesOf(panel) <= MAX_LINES;
  const legend = panel.legend.filter(({ isPassing }) => !isPassing || explainsAll);
  const hasBonusRoom = legend.length < panel.legend.length;
  const bonuses = panel.legend.filter(({ isPassing, isPresent }) => isPassing && isPresent);
  const lines = linesOf({ ...panel, legend }) + (hasBonusRoom ? BONUS_LINES : 0);
  const element = useRef<HTMLElement>(null);
  const isAtStart = link.frame.phase === "waiting" && view.tick === 0;
  useFit(element, setting, isAtStart);
  const classes = [
    "panel",
    isAtStart && "at-start",
    isFamiliar && "familiar",
    hasPad && "with-pad",
    link.frame.replay && "replaying",
  ];
  return (
    <aside ref={element} class={classes.filter(Boolean).join(" ")}>
      <header>
        <h1>{title === text.game.title ? <Logo label={title} /> : keepDateWhole(title)}</h1>
        {link.status.room && <small class="delay">{delayOf(link.state)}</small>}
      </header>
      <p class={link.status.level || run?.boss ? "subtitle task" : "subtitle"}>{subtitle}</p>
      <div class="details">
        {figures.length > 0 && <Figures figures={figures} theme={theme} />}
        {standings && (
          <StandingsList standings={standings} theme={theme} isDense={lines > MAX_LINES} />
        )}
        {battle && <battle.BattlePanel state={link.state} theme={theme} send={link.send} />}
        {legend.length > 0 && <Legend lines={legend} theme={theme} />}
        {hasBonusRoom && (
          <div class="bonus-room">
            <Legend lines={bonuses.slice(0, BONUS_LINES)} theme={theme} />
          </div>
        )}
        {runs && view.kind === "grid" && (
          <runs.RunHand link={link} theme={theme} view={view} run={run!} />
        )}
        {arena && view.kind === "arena" && <arena.ArenaFigures link={link} view={view} />}
      </div>
      {hasPad && <Pad />}
      {/* Nothing lies over the retro board. */}
      {hint && theme.style === "squares" && <Hint link={link} words={hint} />}
      {!covered && <Notices link={link} />}
      <KeyList link={link} keys={keys} />
      <footer>
        {buttons.map(({ label, key, intent }) => (
          <Button
            key={key}
            class={showsMore ? "more" : undefined}
            shortcut={key}
            onPress={() => act(intent)}
          >
            {showsMore && <span class="teaser">{teaser && <teaser.Teaser link={link} />}</span>}
            {label}
          </Button>
        ))}
      </footer>
    </aside>
  );
}

/** Four arrows for a thumb, on a phone. `followPointer` reads them. */
function Pad(): JSX.Element {
  return <div class="pad">{[0, 1, 2, 3].map((way) => <Icon key={way} name="next" />)}</div>;
}

/** A player's keys take a line of their own, and so does a twist's explanation. */
function linesOf({ standings, legend }: PanelModel): number {
  const rows = standings?.rows ?? [];
  const tall = [...rows.filter(({ keys }) => keys), ...legend.filter(({ title }) => title)];
  return rows.length + legend.length + tall.length;
}

/** A word joiner after each hyphen keeps a line from breaking there. */
function keepDateWhole(title: string): string {
  return title.replace(/(?<=\d-)/g, "\u2060");
}

interface StandingsListProps {
  standings: Standings;
  theme: Theme;
  /** Whether the rivals stand two abreast, so that all of them fit. */
  isDense: boolean;
}

function StandingsList({ standings, theme, isDense }: StandingsListProps): JSX.Element {
  return (
    <section class="ranks">
      <h2>{standings.heading}</h2>
      <ol class={isDense ? "standings dense" : "standings"}>
        {standings.rows.map((
          { snake, place, name, isPerson, isOut, lives, meals, value, keys },
        ) => (
          <li key={snake} class={isPerson ? "person" : undefined}>
            {place !== null && <small class="place">{place}</small>}
            <Swatch look={{ kind: "head", owner: snake }} theme={theme} />
            <bdi class={isOut ? "name out" : "name"}>{name}</bdi>
            {lives !== null && <small class="lives">♥{lives}</small>}
            {meals !== null && <small class="meals">{meals}</small>}
            <b>{value}</b>
            {keys && <Keys {...keys} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

const ICONS: Record<string, string> = {
  best: "scores",
  lives: "heart",
  par: "star",
  time: "clock",
  toBeat: "challenge",
};

function Figures(
  { figures, theme }: { figures: readonly Figure[]; theme: Theme },
): JSX.Element {
  const fruited = figures.some(({ id }) => id === "quota") ? "quota" : "score";
  return (
    <dl class="figures" data-count={figures.length}>
      {figures.map(({ id, name, value, share }) => (
        <div key={id} class={`figure-${id}`}>
          <dt>
            {id === fruited && theme.style !== "dots" && (
              <Swatch look={{ kind: "food" }} theme={theme} />
            )}
            {id in ICONS && <Icon name={ICONS[id]} />}
            {name}
          </dt>
          <dd>
            <span id={id}>{value}</span>
            {share !== undefined && <Gauge share={share} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Legend(
  { lines, theme }: { lines: readonly LegendLine[]; theme: Theme },
): JSX.Element {
  return (
    <ul class="legend">
      {lines.map(({ look, title, meaning, share }, at) => (
        <li key={at}>
          {look ? <Swatch look={look} theme={theme} /> : <Icon name="warning" />}
          <span>
            {title && <b>{title}</b>}
            {meaning && <span>{meaning}</span>}
            {share !== undefined && <Gauge share={share} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A bar for a number that also stands in words. */
function Gauge({ share }: { share: number }): JSX.Element {
  return <span class="gauge" style={{ "--share": Math.min(1, share) }} />;
}
