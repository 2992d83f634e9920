import type { JSX } from "preact";
import { showsTitle } from "../keys.ts";
import { titleOf } from "../verdict.ts";
import { Button } from "./button.tsx";
import { Figures } from "./figures.tsx";
import { KeyHelp } from "./key_help.tsx";
import type { Link } from "./link.ts";
import { useArena } from "./stage.tsx";

/** The side panel: what is being played, how it stands, and the keys. */
export function Panel({ link, onMenu }: { link: Link; onMenu: () => void }): JSX.Element {
  const { status, frame: { view, replay, phase, pace }, send, text } = link, words = text.game;
  const { mode, stage, level } = status.options, arena = useArena(view.kind === "arena");
  const plain = mode === "classic" && level === undefined;
  const crowded = view.kind === "arena" ? false : view.snakes.length > 5;
  const awaitsKey = phase === "waiting" && pace === null && !status.offer &&
    !showsTitle(status, link.frame);
  return (
    <aside class="panel">
      <header>
        <h1 class={plain ? undefined : "named"}>{plain ? words.title : titleOf(status, text)}</h1>
        {!crowded && (
          <p>
            {replay
              ? words.replay.title
              : stage
              ? text.levels.campaign[stage - 1].idea
              : words.modes[mode].goal}
          </p>
        )}
      </header>
      <div class="details">
        {view.kind === "grid"
          ? <Figures link={link} view={view} />
          : arena && <arena.ArenaFigures view={view} language={link.language} />}
        <KeyHelp link={link} />
      </div>
      {awaitsKey && (
        <p class="hint" role="status">
          {view.kind === "arena" ? words.clickToStart : words.pressToStart}
        </p>
      )}
      <footer>
        {replay
          ? (
            <>
              {view.kind === "grid" && (
                <Button onPress={() => send({ type: "exportGif" })}>{words.replay.gif}</Button>
              )}
              <Button onPress={() => send({ type: "stopWatching" })}>{words.replay.close}</Button>
            </>
          )
          : (
            <Button onPress={onMenu}>
              {status.trial ? words.toEditor : words.menu} <kbd>Esc</kbd>
            </Button>
          )}
      </footer>
    </aside>
  );
}
