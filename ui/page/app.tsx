import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { themeOf } from "../model/scene/theme.ts";
import { type Intent, runOf } from "../model/state.ts";
import { roomPageDue } from "../model/together/in_room.ts";
import { followGamepads } from "./input/gamepads.ts";
import { followLayout, handleGameKey, TypeAhead } from "./input/keyboard.ts";
import { dropStrayPresses, followPointer } from "./input/pointer.ts";
import { layoutOf, measureWindow } from "./layout.ts";
import type { Link } from "./link.ts";
import type { Overlay } from "./menu/props.ts";
import { Panel } from "./panel/panel.tsx";
import { useLater, useOnDemand } from "./parts.ts";
import { Playfield } from "./playfield.tsx";
import { useRedraws } from "./redraws.ts";
import { applyTheme } from "./styles.ts";

/** Sound is started this long after the first picture, so as not to hold it up. */
const EXTRAS_DELAY_MS = 300;

const typeAhead = new TypeAhead();

export function App({ link }: { link: Link }): JSX.Element {
  const [overlay, setOverlay] = useState<Overlay>(null);
  const [isSettled, setSettled] = useState(false);
  const [size, setSize] = useState(measureWindow);
  const covered = useRef(false);
  const root = useRef<HTMLDivElement>(null);
  const menu = useOnDemand(overlay === "menu");
  const editor = useOnDemand(overlay === "editor");
  const { status: { settings }, frame, language, broken } = link;
  const run = runOf(frame);
  const runs = useOnDemand(run !== undefined);
  const theme = runs?.themeOfRun(settings, run!) ?? themeOf(link.status);
  const layout = layoutOf(link.state, size);
  // The retro board keeps its place, and an arena fills whatever room it has.
  const board = frame.view.kind === "grid" ? frame.view : null;
  const isCentred = board !== null && theme.style !== "squares";
  const land = useLater(isSettled && isCentred && theme.sprigs.length > 0);

  function show(next: Overlay): void {
    if (next) {
      link.send({ type: "leave" });
      link.send({ type: "browse" });
    }
    covered.current = next !== null;
    setOverlay(next);
  }

  function act(intent: Intent): void {
    const { nameEntry } = link;
    const wasNaming = nameEntry.isOpen;
    if (intent === "name") nameEntry.open(link.state);
    else nameEntry.leave();
    if (nameEntry.isOpen !== wasNaming) link.refresh();
    if (intent === "menu") show(link.status.trial ? "editor" : "menu");
    else if (intent !== "name") link.send(intent);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!covered.current) handleGameKey(event, link, act);
    else if (!document.querySelector(".menu, .app[hidden]")) typeAhead.keep(event);
  }

  useRedraws(link);
  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => void (document.documentElement.lang = language), [language]);
  useLayoutEffect(() => {
    followLayout(link);
    // In the capture phase, so that the key which closes the menu is not seen as the game's too.
    addEventListener("keydown", onKeyDown, true);
    addEventListener("resize", () => setSize(measureWindow()));
    // A link that is followed puts its game in the foreground.
    addEventListener("hashchange", () => show(null));
    followFocus(link);
    dropStrayPresses(link);
    followPointer(root.current!, link);
    followGamepads(link, () => covered.current, act);
    setTimeout(() => startSound(link), EXTRAS_DELAY_MS);
  }, []);
  useEffect(() => setSettled(true), []);
  useLayoutEffect(() => void typeAhead.release(), [menu, editor]);
  // In a room the menu is the lobby: it is open between the matches, and closes when one starts.
  const isRoomDue = roomPageDue(link.state) !== null;
  useLayoutEffect(() => show(isRoomDue ? "menu" : null), [isRoomDue]);
  useEffect(() => void (broken && show(null)), [broken]);

  return (
    <>
      <div
        ref={root}
        class={["app", layout, isCentred && "centred", link.isCalm && "calm"].filter(Boolean).join(
          " ",
        )}
        style={{ "--aspect": board ? board.width / board.height : 1 }}
        data-phase={frame.phase}
        data-activity={link.status.activityId}
        data-theme={settings.theme}
        hidden={editor !== null}
      >
        {land && board && <land.Grounds theme={theme} columns={board.width} />}
        <Playfield
          link={link}
          theme={theme}
          isSettled={isSettled}
          covered={overlay !== null}
          act={act}
        />
        <Panel
          setting={[
            link.status.activityId,
            language,
            settings.theme,
            editor !== null,
            size.width,
            size.height,
          ]
            .join()}
          link={link}
          theme={theme}
          isSettled={isSettled}
          covered={overlay !== null}
          act={act}
        />
      </div>
      {menu && <menu.Menu link={link} onLeave={show} />}
      {editor && <editor.EditorScreen link={link} onLeave={show} />}
    </>
  );
}

/** A game that nobody watches stops, and a page that cannot hear the keys says so. */
function followFocus(link: Link): void {
  const leave = (): void => link.send({ type: "leave" });
  const check = (): void => {
    link.lacksFocus = !document.hasFocus();
    link.refresh();
  };
  addEventListener("blur", leave);
  addEventListener("blur", check);
  addEventListener("focus", check);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  // A new window may get the focus a moment after its first picture.
  setTimeout(check, EXTRAS_DELAY_MS);
}

async function startSound(link: Link): Promise<void> {
  if (!link.status.silent) (await import("./later.ts")).playSounds(link);
}
