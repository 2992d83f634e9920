import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { themeFor } from "../themes.ts";
import { followGamepads } from "./gamepads.ts";
import { handleGameKey } from "./keyboard.ts";
import { lazy } from "./lazy.ts";
import type { Link } from "./link.ts";
import { Panel } from "./panel.tsx";
import { Stage } from "./stage.tsx";
import { applyTheme } from "./theme.ts";

/** What lies over the game, and has the keys. */
export type Cover = "menu" | "editor" | null;

const useMenu = lazy(() => import("./menu/menu.tsx"));
const useEditor = lazy(() => import("./menu/editor_screen.tsx"));

/** The arena draws itself; the rest of the page follows it on every so many steps. */
const ARENA_REDRAW_STEPS = 12;
/** Sound is fetched this long after the first picture, so that it does not hold that up. */
const SOUND_DELAY_MS = 300;

export function App({ link }: { link: Link }): JSX.Element {
  const [cover, setCover] = useState<Cover>(null), covered = useRef(false);
  const menu = useMenu(cover === "menu"), editor = useEditor(cover === "editor");
  const { status: { settings, options }, frame, language, broken } = link;
  const theme = useMemo(() => themeFor(settings.theme, options.mode), [
    settings.theme,
    options.mode,
  ]);
  const calm = settings.calm || matchMedia("(prefers-reduced-motion: reduce)").matches;

  function show(next: Cover): void {
    if (next) { for (const type of ["leave", "browse"] as const) link.send({ type }); }
    covered.current = next !== null;
    setCover(next);
  }
  const openMenu = (): void => show(link.status.trial ? "editor" : "menu");

  useRedraws(link);
  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);
  useLayoutEffect(() => {
    // In the capture phase, so that the key which closes the menu is not seen as the game's too.
    addEventListener(
      "keydown",
      (event) => covered.current || handleGameKey(event, link, openMenu),
      true,
    );
    addEventListener("blur", () => link.send({ type: "leave" }));
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && link.send({ type: "leave" }),
    );
    followGamepads(link, () => covered.current, openMenu);
  }, []);
  useEffect(() => {
    if (!link.status.silent) {
      setTimeout(async () => (await import("./sound/mod.ts")).playSounds(link), SOUND_DELAY_MS);
    }
  }, []);
  useEffect(() => void (broken && show(null)), [broken]);

  return (
    <>
      <div class={calm ? "app calm" : "app"} data-phase={frame.phase} hidden={editor !== null}>
        <Stage link={link} theme={theme} calm={calm} covered={cover !== null} onMenu={openMenu} />
        <Panel link={link} onMenu={openMenu} />
      </div>
      {menu && <menu.Menu link={link} onLeave={show} />}
      {editor && <editor.EditorScreen link={link} onLeave={show} />}
    </>
  );
}

function useRedraws(link: Link): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    let last = link.frame, skipped = 0;
    return link.listen(() => {
      const { frame } = link;
      const routine = frame !== last && frame.view.kind === "arena" && last.view.kind === "arena" &&
        frame.phase === "playing" && last.phase === "playing";
      last = frame;
      if (routine && ++skipped < ARENA_REDRAW_STEPS) return;
      skipped = 0;
      redraw(0);
    });
  }, []);
}
