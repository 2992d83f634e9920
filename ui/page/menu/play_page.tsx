import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defaultsOf, MODES, takenBy } from "../../../engine/match/modes.ts";
import {
  type Choices,
  LIMITS,
  type Mode,
  MODE_NAMES,
  NAMED_SPEEDS,
} from "../../../engine/match/options.ts";
import type { Text } from "../../text/mod.ts";
import type { Link } from "../link.ts";
import type { PageProps } from "./menu.tsx";
import { OFF_ON, range, Stepper } from "./stepper.tsx";

type FieldName = keyof Text["menu"]["options"];
type FieldValue = string | number | boolean;

/** Stands for no choice of speed, where a level brings its own. */
const LEVEL_SPEED = 0;

/** The modes, the options of the chosen one, and the button that starts it. */
export function PlayPage({ link, go }: PageProps): JSX.Element {
  const { text } = link, words = text.menu;
  const [mode, setMode] = useState(link.status.choices.mode ?? "classic");
  const [drafts, setDrafts] = useState<Partial<Record<Mode, Choices>>>({});
  const draft = drafts[mode] ?? lastChoices(link, mode);
  const change = (choices: Choices): void => setDrafts({ ...drafts, [mode]: choices });
  const start = (): void => go({ type: "play", choices: { ...draft, mode } });
  const fields = fieldsOf(mode, draft, text);

  return (
    <>
      <div class="modes" role="group" aria-label={words.mode}>
        {MODE_NAMES.map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={name === mode}
            onClick={() => name === mode ? start() : setMode(name)}
          >
            {text.game.modes[name].name}
          </button>
        ))}
      </div>
      <p class="goal">{text.game.modes[mode].goal}</p>
      <div
        class="fields"
        onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), start())}
      >
        {fields.map(({ name, ...field }) => (
          <Stepper
            key={name}
            label={words.options[name]}
            {...field}
            text={text}
            onChange={(value) => {
              const { [name]: _, ...others } = draft;
              change(
                name === "speed" && value === LEVEL_SPEED ? others : { ...others, [name]: value },
              );
            }}
          />
        ))}
      </div>
      <div class="actions">
        <button type="button" class="primary" onClick={start}>{words.start}</button>
        {fields.length > 0 && (
          <button type="button" onClick={() => change({})}>{words.reset}</button>
        )}
      </div>
    </>
  );
}

/** What was last chosen for a mode, without the board or the seed of one particular game. */
export function lastChoices({ status }: Link, mode: Mode): Choices {
  const last = status.choices.mode === mode && !status.trial
    ? status.choices
    : status.settings.modes[mode];
  const { level: _level, stage: _stage, seed: _seed, ...choices }: Choices = last ?? {};
  return takenBy(mode, choices);
}

interface Field {
  name: FieldName;
  value: FieldValue;
  values: readonly FieldValue[];
  show?: (value: FieldValue) => string;
}

function fieldsOf(mode: Mode, draft: Choices, { menu: words }: Text): Field[] {
  const preset = MODES[mode], usual = defaultsOf(mode), levelled = preset.takes.includes("stage");
  const options = { ...usual, ...levelled && { speed: LEVEL_SPEED }, ...draft };
  const named = Object.entries(NAMED_SPEEDS) as [keyof typeof NAMED_SPEEDS, number][];
  const speeds = [
    levelled ? LEVEL_SPEED : usual.speed,
    options.speed,
    ...named.map(([, ms]) => ms),
  ];
  const showSpeed = (ms: FieldValue): string => {
    const [name] = named.find(([, step]) => step === ms) ?? [];
    return ms === LEVEL_SPEED
      ? words.levelSpeed
      : name
      ? words.speeds[name]
      : words.milliseconds(+ms);
  };
  const all: Record<FieldName, Omit<Field, "name" | "value"> | false> = {
    players: { values: range(preset.players) },
    rivals: { values: range(preset.rivals) },
    difficulty: options.rivals > 0 && {
      values: Object.keys(words.difficulties),
      show: (name) => words.difficulties[name as keyof typeof words.difficulties],
    },
    speed: {
      values: [...new Set(speeds)].sort((a, b) => (b || 1e9) - (a || 1e9)),
      show: showSpeed,
    },
    accelerate: { values: OFF_ON },
    lives: { values: range(LIMITS.lives) },
    length: { values: range([1, Math.max(200, options.length)]) },
    width: { values: range(LIMITS.width) },
    height: { values: range(LIMITS.height) },
    walls: { values: OFF_ON },
    food: { values: range(LIMITS.food) },
    bonuses: { values: OFF_ON },
    fakes: options.bonuses && { values: OFF_ON },
    shed: { values: OFF_ON },
  };
  return (Object.keys(all) as FieldName[]).flatMap((name) => {
    const field = all[name];
    return field && preset.takes.includes(name) ? [{ name, value: options[name], ...field }] : [];
  });
}
