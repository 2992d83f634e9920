import { ICON_GROUND, PACKAGE_NAME } from "../../art/identity.ts";
import {
  backdropShares,
  cString,
  type Machine,
  type NativeWindow,
  type WindowSystem,
} from "./platform.ts";

const GTK = {
  gtk_window_maximize: { parameters: ["pointer"], result: "void" },
  gtk_window_is_maximized: { parameters: ["pointer"], result: "i32" },
  gtk_window_fullscreen: { parameters: ["pointer"], result: "void" },
  gtk_window_unfullscreen: { parameters: ["pointer"], result: "void" },
  gtk_window_is_fullscreen: { parameters: ["pointer"], result: "i32" },
  gtk_window_get_default_size: { parameters: ["pointer", "buffer", "buffer"], result: "void" },
  gtk_widget_set_name: { parameters: ["pointer", "buffer"], result: "void" },
  gtk_widget_get_display: { parameters: ["pointer"], result: "pointer" },
  gtk_css_provider_new: { parameters: [], result: "pointer" },
  gtk_css_provider_load_from_data: { parameters: ["pointer", "buffer", "isize"], result: "void" },
  gtk_style_context_add_provider_for_display: {
    parameters: ["pointer", "pointer", "u32"],
    result: "void",
  },
} as const;
const WEBKIT = {
  webkit_web_view_set_background_color: { parameters: ["pointer", "buffer"], result: "void" },
} as const;

const APPLICATION_PRIORITY = 600;

export function gtkWindow({ dlopen }: Machine, { window, browser }: NativeWindow): WindowSystem {
  const gtk = dlopen("libgtk-4.so.1", GTK).symbols;
  return {
    paintBackdrop(): void {
      // The window shows through until the page's process has started, and the view after that.
      const styles = gtk.gtk_css_provider_new();
      const rule = cString(`#${PACKAGE_NAME} { background: ${ICON_GROUND}; }`);
      gtk.gtk_css_provider_load_from_data(styles, rule, -1n);
      const display = gtk.gtk_widget_get_display(window);
      gtk.gtk_style_context_add_provider_for_display(display, styles, APPLICATION_PRIORITY);
      gtk.gtk_widget_set_name(window, cString(PACKAGE_NAME));
      dlopen("libwebkitgtk-6.0.so.4", WEBKIT).symbols
        .webkit_web_view_set_background_color(browser, Float32Array.of(...backdropShares(), 1));
    },
    maximise: () => gtk.gtk_window_maximize(window),
    setFullScreen: (isOn) =>
      isOn ? gtk.gtk_window_fullscreen(window) : gtk.gtk_window_unfullscreen(window),
    state() {
      // GTK counts a title bar of its own drawing in the size, so the page's would be too small.
      const [width, height] = [new Int32Array(1), new Int32Array(1)];
      gtk.gtk_window_get_default_size(window, width, height);
      return {
        width: width[0],
        height: height[0],
        maximised: gtk.gtk_window_is_maximized(window) !== 0,
        fullscreen: gtk.gtk_window_is_fullscreen(window) !== 0,
      };
    },
  };
}
