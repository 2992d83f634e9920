import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RunResult } from "../../../engine/run/names.ts";
import { wayBox, wayDrawing } from "../../art/run/way.ts";
import type { Dialog } from "../../model/popups/dialog.ts";
import { titleOfRun } from "../../model/run/ending.ts";
import { themeOfLand } from "../../model/run/theme.ts";
import type { Intent } from "../../model/state.ts";
import { Art } from "../board/art.tsx";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";
import { Signature } from "../popups/popups.tsx";
import { Share } from "../popups/share.tsx";

/** As in run.css. */
const APPEARS_MS = 1200;

interface Props {
  dialog: Dialog;
  run: RunResult;
  link: Link;
  act: (intent: Intent) => void;
}

/** The end of a run: one picture of it all, its score, and what to do next. */
export function Ending({ dialog, run, link, act }: Props): JSX.Element {
  const { title, lines, figure, facts = [], stars, news = [], name, share, buttons } = dialog;
  const { status: { settings }, text } = link;
  const screen = useRef<HTMLElement>(null);
  // Once it can be seen, the arrows choose among its buttons.
  useEffect(() => {
    const timer = setTimeout(() => {
      screen.current!.toggleAttribute("data-settled", true);
      if (!link.nameEntry.isOpen) screen.current!.querySelector<HTMLElement>(".primary")?.focus();
    }, APPEARS_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section ref={screen} class="run-screen run-end" aria-labelledby="popup-title">
      <header>
        <p>{[titleOfRun(link.state), ...lines].join(" · ")}</p>
        <h2 id="popup-title">{title}</h2>
      </header>
      <div class="way" role="img" aria-label={text.run.picture}>
        <Art
          class="still"
          box={wayBox(run)}
          draw={() => wayDrawing(run, (land) => themeOfLand(settings, land))}
          inputs={[settings.theme, settings.snakes]}
        />
      </div>
      <footer>
        <p class="run-score">{[figure, ...facts].join(" · ")}</p>
        {stars && (
          <ul class="medals">
            {stars.map(({ isEarned, meaning }, at) => (
              <li key={meaning} class={isEarned ? "earned" : undefined}>
                <span role="img" aria-label={text.run.medals[at]}>
                  <Icon name={isEarned ? "check" : "star"} />
                </span>
                {meaning}
              </li>
            ))}
          </ul>
        )}
        {news.length > 0 && <p class="run-news">★ {news.join(" ★ ")}</p>}
        <div class="run-buttons">
          {buttons.filter(({ intent }) => intent !== "name").map(({ label, key, intent }, at) => (
            <Button
              key={label}
              primary={at === 0}
              class="quiet"
              shortcut={key}
              onPress={() => act(intent)}
            >
              {label}
            </Button>
          ))}
          <Button class="quiet" shortcut="Esc" onPress={() => act("menu")}>{text.game.menu}</Button>
          {name !== undefined && <Signature link={link} name={name} act={act} />}
          {share && <Share {...share} link={link} />}
        </div>
      </footer>
    </section>
  );
}
