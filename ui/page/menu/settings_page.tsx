import type { JSX } from "preact";
import { type SettingsPatch, THEME_NAMES } from "../../../engine/store/settings.ts";
import { languageOf, LANGUAGES, textFor } from "../../text/mod.ts";
import { NameField } from "../name_field.tsx";
import type { PageProps } from "./menu.tsx";
import { OFF_ON, range, Stepper } from "./stepper.tsx";

const SWITCHES = ["muted", "music", "calm", "ghost", "path"] as const;

export function SettingsPage({ link }: PageProps): JSX.Element {
  const { status: { settings, silent }, text } = link, words = text.menu, names = words.settings;
  const set = (patch: SettingsPatch): void => link.send({ type: "set", settings: patch });
  return (
    <>
      <div class="fields single">
        <div class="field">
          <span>{names.name}</span>
          <NameField link={link} />
        </div>
        <Stepper
          label={names.language}
          value={languageOf(settings.language) ?? ""}
          values={["", ...LANGUAGES]}
          show={(language) => language ? textFor(language).menu.languageName : words.systemLanguage}
          onChange={(language) => set({ language })}
          text={text}
        />
        <Stepper
          label={names.theme}
          value={settings.theme}
          values={THEME_NAMES}
          show={(theme) => words.themes[theme]}
          onChange={(theme) => set({ theme })}
          text={text}
        />
        <Stepper
          label={names.volume}
          value={settings.volume}
          values={[...new Set([...range([0, 100], 10), settings.volume])].sort((a, b) => a - b)}
          onChange={(volume) => set({ volume })}
          text={text}
        />
        {SWITCHES.map((name) => (
          <Stepper
            key={name}
            label={names[name]}
            value={settings[name]}
            values={OFF_ON}
            onChange={(on) => set({ [name]: on })}
            text={text}
          />
        ))}
      </div>
      {silent && <p class="goal">{words.noSound}</p>}
    </>
  );
}
