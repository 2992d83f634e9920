import { THEME_NAMES } from "../../../engine/store/looks.ts";
import type { SettingsPatch } from "../../../engine/store/settings.ts";
import { languageOf, LANGUAGES, nameOfLanguage } from "../../text/mod.ts";
import { MAX_NAME_LENGTH } from "../seats.ts";
import { type Item, type MenuContext, type Page, stepper } from "./items.ts";

const VOLUMES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

type Patch = (percent: number) => SettingsPatch;

/** The settings file may hold a volume between the steps. */
function volumesWith(volume: number): number[] {
  return [...new Set([...VOLUMES, volume])].sort((a, b) => a - b);
}

export function settingsPage(menu: MenuContext): Page {
  const { status: { settings, silent }, device, text: { menu: words } } = menu;
  const set = (patch: SettingsPatch): void => menu.send({ type: "set", settings: patch });
  const toggle = (name: "muted" | "calm" | "ghost" | "path"): Item =>
    stepper(menu, {
      id: name,
      label: words.settings[name],
      note: words.about[name],
      value: settings[name],
      values: [false, true],
      change: (isOn) => set({ [name]: isOn }),
    });

  const name: Item = {
    kind: "text",
    id: "name",
    label: words.settings.name,
    note: words.about.name,
    placeholder: menu.text.game.nameless,
    value: settings.name,
    maxLength: MAX_NAME_LENGTH,
    change: (name) => set({ name }),
  };
  const language = stepper(menu, {
    id: "language",
    label: words.settings.language,
    value: languageOf(settings.language) ?? "",
    values: ["", ...LANGUAGES],
    show: (tag) => tag ? nameOfLanguage(languageOf(tag)!) : words.systemLanguage,
    change: (language) => set({ language }),
  });
  const theme = stepper(menu, {
    id: "theme",
    label: words.settings.theme,
    value: settings.theme,
    values: THEME_NAMES,
    show: (theme) => words.themes[theme],
    change: (theme) => set({ theme }),
  });
  const volume = stepper(menu, {
    id: "volume",
    label: words.settings.volume,
    note: silent ? words.noSound : undefined,
    value: settings.volume,
    values: volumesWith(settings.volume),
    change: (volume) => set({ volume }),
  });
  const share = (id: "music" | "effects", value: number, patch: Patch): Item =>
    stepper(menu, {
      id,
      label: words.settings[id],
      value,
      values: volumesWith(value),
      show: (percent) => percent === 0 ? words.off : String(percent),
      change: (percent) => set(patch(percent)),
    });
  // Off is the switch that `--music` sets. It forgets the share, so that flag is sure to be heard.
  const music = share(
    "music",
    settings.music ? settings.volumes.music ?? 100 : 0,
    (music) => ({ music: music > 0, volumes: { music: music || 100 } }),
  );
  const effects = share(
    "effects",
    settings.volumes.effects ?? 100,
    (effects) => ({ volumes: { effects } }),
  );
  const hasF11 = device.kind === "desktop" && !Object.values(menu.bindings).includes("F11");
  const fullScreen = device.fullScreen && stepper(menu, {
    id: "fullScreen",
    label: words.settings.fullScreen,
    note: hasF11 ? "F11" : undefined,
    value: device.fullScreen.isOn,
    values: [false, true],
    change: device.fullScreen.set,
  });
  const keys: Item = {
    kind: "action",
    id: "keys",
    label: words.pages.keys,
    note: words.about.keys,
    thumbnail: { kind: "icon", name: "next" },
    run: () => menu.open(keysPage),
  };
  const isTerminal = device.kind === "terminal";
  return {
    id: "settings",
    title: words.pages.settings,
    // On a phone, the focus on the name would bring up the keyboard.
    focus: device.kind === "touch" ? "language" : "name",
    sections: [{
      layout: "rows",
      items: [
        name,
        language,
        ...isTerminal ? [] : [volume, music, effects, toggle("muted")],
        theme,
        ...fullScreen ? [fullScreen] : [],
        ...isTerminal ? [] : [toggle("calm")],
        toggle("ghost"),
        toggle("path"),
        ...device.kind === "desktop" ? [keys] : [],
      ],
    }],
  };
}

/** Only the window can hear a key by its place, so it paints this page by itself. */
function keysPage({ text }: MenuContext): Page {
  return { id: "keys", title: text.menu.pages.keys, sections: [] };
}
