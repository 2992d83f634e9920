import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { step, type Stepper } from "../../model/menu/items.ts";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";
import { ThumbnailView } from "./thumbnail.tsx";

/** Digits typed within this time of each other make one number. */
const TYPING_MS = 1000;
/** An arrow that the pointer holds down repeats. */
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 50;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  " ": 1,
  Enter: 1,
};

/** One setting: its name, what it does, and a switch, a row of pictures, or a value between two arrows. */
export function StepperView({ link, stepper }: { link: Link; stepper: Stepper }): JSX.Element {
  const { id, label, note, style, values, index, isAtFault, pictures, pick } = stepper;
  const words = link.text.menu;
  const typed = useRef({ digits: "", at: 0 });
  const control = useRef<HTMLElement>(null);
  const noteId = useId();

  function move(by: number): void {
    control.current!.focus();
    if (pictures && values[index + by]) pick(index + by);
    else step(stepper, by);
    link.refresh();
  }

  function type(digit: string, at: number): void {
    const digits = at - typed.current.at < TYPING_MS ? typed.current.digits + digit : digit;
    typed.current = { digits, at };
    if (values.includes(digits)) pick(values.indexOf(digits));
    link.refresh();
  }

  /** Where the page has a main button, such as Start, Enter is for that. */
  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    const main = control.current!.closest(".page")?.querySelector<HTMLElement>(".primary");
    if (key === "Enter" && repeat) return;
    if (key === "Enter" && main) main.click();
    else if (STEPS[key]) move(STEPS[key]);
    else if (/^\d$/.test(key)) type(key, timeStamp);
    else return;
    event.preventDefault();
  }

  const shared = {
    ref: control,
    tabIndex: 0,
    "data-id": id,
    "aria-label": label,
    "aria-describedby": note ? noteId : undefined,
    "aria-invalid": isAtFault || undefined,
    onKeyDown,
  };
  if (pictures) {
    return (
      <div class={`picker of-${pictures[0].kind}s${isAtFault ? " at-fault" : ""}`}>
        <b>{label}</b>
        <span
          {...shared}
          role="listbox"
          aria-orientation="horizontal"
          aria-activedescendant={`${noteId}-${index}`}
        >
          {pictures.map((picture, at) => (
            <span
              key={at}
              id={`${noteId}-${at}`}
              role="option"
              aria-selected={at === index}
              onClick={() => at !== index && move(at - index)}
            >
              <ThumbnailView link={link} thumbnail={picture} />
              {values[at]}
            </span>
          ))}
        </span>
        {note && <p id={noteId}>{note}</p>}
      </div>
    );
  }
  const arrow = (by: number): JSX.Element => (
    <Arrow
      label={`${label}: ${by < 0 ? words.less : words.more}`}
      icon={by < 0 ? "back" : "next"}
      repeats={style === "number"}
      isAtEnd={style === "number" && values[index + by] === undefined}
      onStep={() => move(by)}
    />
  );
  return (
    <div
      class={isAtFault ? "field at-fault" : "field"}
      onClick={() => style === "switch" && move(1)}
    >
      <span class="words">
        <b>{label}</b>
        {note && <small id={noteId}>{note}</small>}
      </span>
      {style === "switch"
        ? <span {...shared} role="switch" aria-checked={index === 1} />
        : (
          <span class={`stepper ${style}`}>
            {arrow(-1)}
            <span
              {...shared}
              role="spinbutton"
              aria-valuenow={index}
              aria-valuemin={0}
              aria-valuemax={values.length - 1}
              aria-valuetext={values[index]}
            >
              {values[index]}
            </span>
            {arrow(1)}
          </span>
        )}
    </div>
  );
}

interface ArrowProps {
  label: string;
  icon: string;
  repeats: boolean;
  isAtEnd: boolean;
  onStep: () => void;
}

function Arrow({ label, icon, repeats, isAtEnd, onStep }: ArrowProps): JSX.Element {
  const hold = useRef({ timer: 0, repeated: false, onStep }).current;
  hold.onStep = onStep;
  const letGo = (): void => clearTimeout(hold.timer);
  useEffect(() => letGo, []);

  function repeat(): void {
    hold.repeated = true;
    hold.timer = Number(setTimeout(repeat, REPEAT_EVERY_MS));
    hold.onStep();
  }

  function onPointerDown({ button }: PointerEvent): void {
    hold.repeated = false;
    if (repeats && button === 0) hold.timer = Number(setTimeout(repeat, REPEAT_AFTER_MS));
  }

  return (
    <button
      type="button"
      class={isAtEnd ? "at-end" : undefined}
      tabIndex={-1}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={onPointerDown}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onClick={() => hold.repeated || onStep()}
    >
      <Icon name={icon} />
    </button>
  );
}
