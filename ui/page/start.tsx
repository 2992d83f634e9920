import "./floor/stand_ins.ts";
import { render } from "preact";
import { loadText } from "../text/mod.ts";
import { App } from "./app.tsx";
import type { Link } from "./link.ts";
import { followWindow } from "./input/full_screen.ts";
import { muteBrowser } from "./input/keyboard.ts";
import { addStyles } from "./styles.ts";
import bar from "./panel/bar.css" with { type: "text" };
import base from "./base.css" with { type: "text" };
import board from "./board/board.css" with { type: "text" };
import figures from "./panel/figures.css" with { type: "text" };
import keys from "./panel/keys.css" with { type: "text" };
import panel from "./panel/panel.css" with { type: "text" };
import phones from "./floor/phones.css" with { type: "text" };
import popup from "./popups/popup.css" with { type: "text" };
import short from "./panel/short.css" with { type: "text" };
import tall from "./panel/tall.css" with { type: "text" };

/** Tells the style sheets the size of a screen pixel, which changes with the zoom and the screen. */
function measurePixel(): void {
  document.documentElement.style.setProperty("--pixel", `${1 / devicePixelRatio}px`);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", measurePixel, {
    once: true,
  });
}

/** Paints the page, with what comes over the link that `connect` makes. */
export async function startPage(connect: () => Link | Promise<Link>): Promise<void> {
  const tooOld = document.getElementById("too-old")!;
  if (!tooOld.hidden) return;
  tooOld.remove();
  measurePixel();
  addStyles(base, board, figures, keys, panel, popup, tall, bar, short, phones);
  muteBrowser();
  const link = await connect();
  await loadText(link.status.language);
  link.refresh();
  followWindow(link);
  render(<App link={link} />, document.body);
}
