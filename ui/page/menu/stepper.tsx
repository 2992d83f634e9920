import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
/** An arrow that the mouse holds down repeats. */
const REPEAT_AFTER_MS = 400, REPEAT_EVERY_MS = 50;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  " ": 1,
  Enter: 1,
};

/** One setting: its name, and its value between two arrows. Numbers stop at their ends; all else goes round. */
export function Stepper<T>({ label, value, values, show, onChange, text }: Props<T>): JSX.Element {
  const index = values.indexOf(value), numeric = typeof value === "number";
  const shown = show?.(value) ??
    (typeof value === "boolean" ? text.menu[value ? "on" : "off"] : String(value));
  const typed = useRef({ digits: "", at: 0 }), display = useRef<HTMLElement>(null);

  function step(by: number): void {
    const next = numeric
      ? Math.max(0, Math.min(values.length - 1, index + by))
      : (index + Math.sign(by) + values.length) % values.length;
    onChange(values[next]);
  }

  function type(digit: string, at: number): void {
    const digits = at - typed.current.at < TYPING_MS ? typed.current.digits + digit : digit;
    typed.current = { digits, at };
    const number = values.find((candidate) => candidate === Number(digits));
    if (number !== undefined) onChange(number);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    if (STEPS[event.key]) step(STEPS[event.key]);
    else if (numeric && /^\d$/.test(event.key)) type(event.key, event.timeStamp);
    else return;
    event.preventDefault();
  }

  const arrow = (by: number): JSX.Element => (
    <Arrow
      label={`${label}: ${by < 0 ? text.menu.less : text.menu.more}`}
      sign={by < 0 ? "‹" : "›"}
      repeats={numeric}
      onStep={() => {
        display.current!.focus();
        step(by);
      }}
    />
  );
  return (
    <div class="field">
      <span>{label}</span>
      {arrow(-1)}
      <span
        ref={display}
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

interface ArrowProps {
  label: string;
  sign: string;
  repeats: boolean;
  onStep: () => void;
}

function Arrow({ label, sign, repeats, onStep }: ArrowProps): JSX.Element {
  const hold = useRef({ timer: 0, repeated: false, onStep }).current;
  hold.onStep = onStep;
  const letGo = (): void => clearTimeout(hold.timer);
  useEffect(() => letGo, []);

  function repeat(): void {
    hold.repeated = true;
    hold.timer = Number(setTimeout(repeat, REPEAT_EVERY_MS));
    hold.onStep();
  }

  function onMouseDown(event: MouseEvent): void {
    event.preventDefault();
    hold.repeated = false;
    if (repeats && event.button === 0) hold.timer = Number(setTimeout(repeat, REPEAT_AFTER_MS));
  }

  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={label}
      onMouseDown={onMouseDown}
      onMouseUp={letGo}
      onMouseLeave={letGo}
      onClick={() => hold.repeated || onStep()}
    >
      {sign}
    </button>
  );
}

export const OFF_ON = [false, true];

/** The whole numbers from `least` to `most`. */
export function range([least, most]: readonly [number, number], by = 1): number[] {
  return Array.from({ length: Math.floor((most - least) / by) + 1 }, (_, at) => least + at * by);
}
