import type { JSX } from "preact";
import type { Theme } from "../art/themes/themes.ts";
import { hintOf } from "../model/panel/panel.ts";
import { type Intent, runOf } from "../model/state.ts";
import { Board } from "./board/board.tsx";
import type { Link } from "./link.ts";
import { Hint } from "./panel/hint.tsx";
import { useLater, useOnDemand } from "./parts.ts";

interface Props {
  link: Link;
  theme: Theme;
  /** Whether the first picture is up. */
  isSettled: boolean;
  /** Whether the menu or the editor lies on top. */
  covered: boolean;
  act: (intent: Intent) => void;
}

/** The part of the window where the game is: the board or the arena, and what lies over it. */
export function Playfield({ link, theme, isSettled, covered, act }: Props): JSX.Element {
  const { frame: { view, replay }, text } = link;
  const arena = useOnDemand(view.kind === "arena");
  const popups = useLater(isSettled && !covered);
  const run = runOf(link.frame);
  const runs = useOnDemand(run !== undefined && !covered);
  const bar = useLater(replay !== undefined);
  const isRetro = theme.style === "squares";
  // A run's cards, and the one that brings on a boss, say themselves what to do.
  const runSpeaks = run?.offer || (run?.boss && view.tick === 0);
  const hint = !isRetro && !runSpeaks && hintOf(link.state);
  return (
    <main class="table">
      {theme.scoreAbove && isRetro && view.kind === "grid" && (
        <p class="score-above">{text.game.scored(view.snakes[0].score)}</p>
      )}
      <div class="playfield">
        {view.kind === "grid" && <Board link={link} theme={theme} />}
        {arena && <arena.ArenaPlayfield link={link} covered={covered} />}
        {hint && (arena || view.kind === "grid") && <Hint link={link} words={hint} />}
      </div>
      {runs && view.kind === "grid" && (
        <runs.RunScreens link={link} view={view} run={run!} act={act} />
      )}
      {popups && !run && <popups.Popups link={link} act={act} />}
      {bar && <bar.ReplayBar link={link} />}
    </main>
  );
}
