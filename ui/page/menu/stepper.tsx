import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Text } from "../../text/mod.ts";

interface Props<T> {
  label: string;
  value: T;
  /** All that may be chosen, in order. */
  values: readonly T[];
  show?: (value: T) => string;
  onChange: (value: T) => void;
  text: Text;
}

/** Digits typed within this time of each other make one number. */
const TYPING_MS = 1000;

/** One setting: its name, and its value between two arrows. Numbers stop at their ends; all else goes round. */
export function Stepper<T>({ label, value, values, show, onChange, text }: Props<T>): JSX.Element {
  const index = values.indexOf(value), numeric = typeof value === "number";
  const shown = show?.(value) ??
    (typeof value === "boolean" ? text.menu[value ? "on" : "off"] : String(value));
  const typed = useRef({ digits: "", at: 0 });

  function step(by: number): void {
    const next = numeric
      ? Math.max(0, Math.min(values.length - 1, index + by))
      : (index + Math.sign(by) + values.length) % values.length;
    onChange(values[next]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10, " ": 1 }[event.key];
    if (by) step(by);
    else if (numeric && /^\d$/.test(event.key)) {
      const digits = (event.timeStamp - typed.current.at < TYPING_MS ? typed.current.digits : "") +
        event.key;
      typed.current = { digits, at: event.timeStamp };
      if (values.includes(+digits as T)) onChange(+digits as T);
    } else return;
    event.preventDefault();
  }

  const arrow = (by: number): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${label}: ${by < 0 ? text.menu.less : text.menu.more}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        currentTarget.parentElement!.querySelector<HTMLElement>("[role]")!.focus();
        step(by);
      }}
    >
      {by < 0 ? "‹" : "›"}
    </button>
  );
  return (
    <div class="field">
      <span>{label}</span>
      {arrow(-1)}
      <span
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuenow={index}
        aria-valuemin={0}
        aria-valuemax={values.length - 1}
        aria-valuetext={shown}
        onKeyDown={onKeyDown}
      >
        {shown}
      </span>
      {arrow(1)}
    </div>
  );
}

export const OFF_ON = [false, true];

/** The whole numbers from `least` to `most`. */
export function range([least, most]: readonly [number, number], by = 1): number[] {
  return Array.from({ length: Math.floor((most - least) / by) + 1 }, (_, at) => least + at * by);
}
