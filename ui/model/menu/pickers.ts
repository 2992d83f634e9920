/** Three speeds and three sizes, as pictures. The middle one is the mode's own. */
import { defaultsOf, takes } from "../../../engine/options/modes.ts";
import { type Choices, NAMED_SPEEDS } from "../../../engine/options/options.ts";
import { fieldsAtFault } from "./fields.ts";
import { type Draft, type MenuContext, type Stepper, stepper } from "./items.ts";

const SCALES = { small: 0.6, medium: 1, large: 1.5 };

interface Preset {
  /** Also the name of its icon. */
  readonly id: string;
  readonly label: string;
  readonly choices: Choices;
}

export function speedPicker(menu: MenuContext, draft: Draft): Stepper[] {
  if (!takes(draft.mode, "speed")) return [];
  const { options: { fields, speeds }, menu: words } = menu.text;
  const usual = defaultsOf(draft.mode).speed;
  const { speed = usual } = draft.choices;
  const presets = (["slow", "normal", "fast"] as const).map((id): Preset => (
    { id, label: speeds[id], choices: { speed: id === "normal" ? usual : NAMED_SPEEDS[id] } }
  ));
  const own = speed === NAMED_SPEEDS.frantic ? speeds.frantic : words.milliseconds(speed);
  return [picker(menu, draft, { id: "speed", label: fields.speed.label }, presets, own)];
}

export function sizePicker(menu: MenuContext, draft: Draft): Stepper[] {
  if (!takes(draft.mode, "width")) return [];
  const words = menu.text.menu;
  const usual = defaultsOf(draft.mode);
  const { width, height } = { ...usual, ...draft.choices };
  const presets = (["small", "medium", "large"] as const).map((id): Preset => {
    const scaled = (side: number): number => 2 * Math.round(side * SCALES[id] / 2);
    const choices = { width: scaled(usual.width), height: scaled(usual.height) };
    return { id, label: words.sizes[id], choices };
  });
  const isAtFault = menu.refusal !== null && fieldsAtFault(menu.refusal).includes("width");
  const named = { id: "size", label: words.size, isAtFault };
  return [picker(menu, draft, named, presets, `${width}×${height}`)];
}

/** A value that is none of the presets, from a flag or from More options, is shown after them as `own`. */
function picker(
  menu: MenuContext,
  draft: Draft,
  named: Pick<Stepper, "id" | "label" | "isAtFault">,
  presets: readonly Preset[],
  own: string,
): Stepper {
  const options: Choices = { ...defaultsOf(draft.mode), ...draft.choices };
  const isChosen = ({ choices }: Preset): boolean =>
    Object.entries(choices).every(([name, value]) => options[name as keyof Choices] === value);
  const values = presets.some(isChosen)
    ? presets
    : [...presets, { id: "settings", label: own, choices: {} }];
  return stepper(menu, {
    ...named,
    value: values.find(isChosen)!,
    values,
    show: ({ label }) => label,
    pictures: values.map(({ id }) => ({ kind: "icon", name: id })),
    change: ({ choices }) => draft.choices = { ...draft.choices, ...choices },
  });
}
