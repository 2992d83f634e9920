/** The oldest browsers that the page plays in, and how an older one is told so. */
import { tooOld as en } from "../../text/en/web.ts";
import { tooOld as zhHans } from "../../text/zh_hans/web.ts";
import { tooOld as zhHant } from "../../text/zh_hant/web.ts";

export const FLOOR = { safari: "16.4", chrome: "111", firefox: "115" };

/** In every language, since such a browser may not run the script that would choose one. */
export const TOO_OLD_HTML = `<div id="too-old" role="alert" hidden>${
  Object.entries({ "en": en, "zh-Hans": zhHans, "zh-Hant": zhHant })
    .map(([language, sentence]) => `<p lang="${language}">${sentence(FLOOR)}</p>`).join("")
}</div>`;

/**
 * Runs before the page's own scripts, in a syntax that every browser reads. It asks for one thing
 * that came with each version of the floor: Firefox's, Safari's and Chrome's.
 */
export const TOO_OLD_SCRIPT = `if (!([].toSorted && document.adoptedStyleSheets &&
  CSS.supports("color", "color-mix(in srgb, red, red)"))) {
  document.getElementById("too-old").style.cssText = "margin: 2em; font: 18px sans-serif";
  document.getElementById("too-old").removeAttribute("hidden");
}`;
