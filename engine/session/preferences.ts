import { stageToPlay } from "../levels/campaign/route.ts";
import { abilitiesOf, takenBy } from "../options/modes.ts";
import { type Choices, isSame, MODE_NAMES } from "../options/options.ts";
import { patched, type Settings, type SettingsPatch } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import type { Launch } from "./protocol.ts";

/** What the player likes: the stored settings, with this run's flags laid over them. */
export class Preferences {
  settings: Settings;
  readonly #stored: Settings["modes"];

  constructor(private readonly store: Store, private readonly launch: Launch) {
    const stored = store.settings();
    const { settings: flags, choices, defaults = {} } = launch;
    const modes = MODE_NAMES.map((mode) => {
      const given = mode === (choices.mode ?? "classic") ? lasting(choices) : {};
      return [mode, takenBy(mode, { ...defaults, ...stored.modes[mode], ...given })] as const;
    }).filter(([, shown]) => Object.keys(shown).length > 0);
    this.#stored = stored.modes;
    this.settings = { ...patched(stored, flags ?? {}), modes: Object.fromEntries(modes) };
  }

  /** Only what the patch names is stored: not this run's flags, nor what another copy has set. */
  change(patch: SettingsPatch): void {
    this.settings = patched(this.settings, patch);
    this.store.changeSettings((stored) => patched(stored, patch));
  }

  /** Fills in what `asked` leaves open: the front end's defaults, and the campaign's next level. */
  complete(asked: Choices): Choices {
    const mode = asked.mode ?? "classic";
    const stage = mode === "campaign" && !asked.level &&
      { stage: asked.stage ?? stageToPlay(this.store.progress()) };
    return { ...takenBy(mode, this.launch.defaults ?? {}), ...asked, ...stage, mode };
  }

  /** The first game's choices: the flags, over what was last chosen for their mode. */
  opening(): Choices {
    const { choices, autopilot, gridOnly } = this.launch;
    const last = { mode: this.settings.mode };
    const isPlain = Object.keys(choices).length === 0 && !autopilot;
    const mode = isPlain && (!gridOnly || abilitiesOf(last).cells)
      ? last.mode
      : choices.mode ?? "classic";
    return { ...takenBy(mode, this.#stored[mode] ?? {}), ...choices, mode };
  }

  /** Stores the mode that was chosen in the menu, and those of its choices that were changed there. */
  remember(choices: Choices): void {
    const { mode = "classic" } = choices;
    const shown: Choices = this.settings.modes[mode] ?? {};
    const chosen = lasting(choices);
    const isUntouched = (name: string): boolean =>
      isSame(shown[name as keyof Choices], chosen[name as keyof Choices]);
    this.settings = { ...this.settings, mode, modes: { ...this.settings.modes, [mode]: chosen } };
    this.store.changeSettings((stored) => {
      const kept = Object.entries(stored.modes[mode] ?? {}).filter(([name]) => isUntouched(name));
      const touched = Object.entries(chosen).filter(([name]) => !isUntouched(name));
      const own = Object.fromEntries([...kept, ...touched]);
      return { ...stored, mode, modes: { ...stored.modes, [mode]: own } };
    });
  }
}

/** The choices without those that belong to one particular game. */
function lasting(choices: Choices): Choices {
  const { mode: _mode, seed: _seed, level: _level, stage: _stage, date: _date, ...rest } = choices;
  return rest;
}
