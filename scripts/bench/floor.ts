/**
 * The floor: a bare webview with the game's runtime, size and every setting that it gives the
 * toolkit. A key sets the cells of a 22×22 grid toggling, and two elements sliding over them, as a
 * head and a tail do.
 */
import { platformOf } from "../../ui/desktop/platform/mod.ts";
import { libraryPath } from "../../ui/desktop/window/assets.ts";
import { SizeHint, Webview } from "../../ui/desktop/window/webview.ts";

const PAGE = `<!doctype html><style>
  body { margin: 15px; display: grid; grid: repeat(22, 24px) / repeat(22, 24px); gap: 1px }
  div { background: #d7d7d7 } .on { background: #009700 }
  b { position: absolute; top: 290px; left: 15px; width: 24px; height: 24px; background: #ff0;
    transition: translate 120ms linear }
</style><body>${"<div></div>".repeat(22 * 22)}<b></b><b></b>
<script>
  const cells = document.querySelectorAll("div");
  const ends = document.querySelectorAll("b");
  let at = 11;
  let timer;
  function tick() {
    for (const back of [0, 1]) cells[11 * 22 + (at - back) % 22].classList.toggle("on");
    ends.forEach((end, back) => end.style.translate = 25 * ((at - 6 * back) % 22) + "px");
    at++;
  }
  onkeydown = () => timer ??= (tick(), setInterval(tick, 120));
</script>`;

const platform = platformOf();
platform.setEnvironment?.(null);
await platform.prepareWindow?.();
platform.tuneLibrary?.();
const webview = new Webview(libraryPath()!);
webview.title = "Snake";
webview.size = { width: 800, height: 580, hint: SizeHint.NONE };
platform.windowSystem(webview.native)?.paintBackdrop?.();
webview.navigate(`data:text/html,${encodeURIComponent(PAGE)}`);
platform.tuneWindow?.();
webview.run();
