import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Action, Item, Section, TextField } from "../../model/menu/items.ts";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";
import type { PageProps } from "./props.ts";
import { StepperView } from "./stepper.tsx";
import { ThumbnailView } from "./thumbnail.tsx";

/** A page that is only its items. Beside its thumbnail stand its lead and its first section. */
export function PlainPage({ link, page: { thumbnail, lead, sections } }: PageProps): JSX.Element {
  const words = lead && <p class="lead">{lead}</p>;
  if (!thumbnail) {
    return (
      <>
        {words}
        <Sections link={link} sections={sections} />
      </>
    );
  }
  return (
    <>
      <div class="hero">
        <ThumbnailView link={link} thumbnail={thumbnail} />
        <div>
          {words}
          <Sections link={link} sections={sections.slice(0, 1)} />
        </div>
      </div>
      <Sections link={link} sections={sections.slice(1)} />
    </>
  );
}

export function Sections(
  { link, sections }: { link: Link; sections: readonly Section[] },
): JSX.Element {
  return (
    <>
      {sections.map(({ heading, layout, items }, at) => {
        const hasFields = items.some(({ kind }) => kind === "stepper" || kind === "text");
        const name = layout === "rows" ? (hasFields ? "fields" : "list") : layout;
        return items.length > 0 && (
          <section key={at} class={`of-${name}`}>
            {heading && <h2>{heading}</h2>}
            <div class={name} data-count={items.length}>
              {items.map((item) => <ItemView key={item.id} link={link} item={item} />)}
            </div>
          </section>
        );
      })}
    </>
  );
}

function ItemView({ link, item }: { link: Link; item: Item }): JSX.Element {
  switch (item.kind) {
    case "action":
      return <ActionView link={link} action={item} />;
    case "stepper":
      return <StepperView link={link} stepper={item} />;
    case "text":
      return <TextFieldView link={link} field={item} />;
    case "note":
      return (
        <p
          class={item.isProblem ? "note problem" : "note"}
          role={item.isProblem ? "alert" : undefined}
        >
          {item.isProblem && <Icon name="warning" />}
          {item.thumbnail && <ThumbnailView link={link} thumbnail={item.thumbnail} />}
          {item.label}
          {item.note && <small>{item.note}</small>}
        </p>
      );
  }
}

function TextFieldView({ link, field }: { link: Link; field: TextField }): JSX.Element {
  const { id, label, note, value, maxLength, placeholder, change, submit } = field;
  const wasSubmitted = useRef(false);

  /** A box that is being typed in keeps its text, which the session's echo may lag behind. */
  function fill(box: HTMLInputElement | null): void {
    if (!box || (box === document.activeElement && !wasSubmitted.current)) return;
    box.value = value;
    wasSubmitted.current = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !submit) return;
    event.preventDefault();
    submit();
    wasSubmitted.current = true;
    link.refresh();
  }
  return (
    <label class="field">
      <span class="words">
        <b>{label}</b>
        {note && <small>{note}</small>}
      </span>
      <input
        type="text"
        data-id={id}
        aria-label={label}
        maxLength={maxLength}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        ref={fill}
        onInput={({ currentTarget }) => {
          change(currentTarget.value);
          link.refresh();
        }}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

/** A card, a tile, a row or a button: its section's style decides. */
function ActionView({ link, action }: { link: Link; action: Action }): JSX.Element {
  const { id, label, note, thumbnail, value, isPrimary, isOn, refusal, extras, run } = action;
  const noteId = useId();
  const explanation = refusal ?? note;
  // A refused action keeps the focus, so that its reason can be read.
  const button = (
    <button
      type="button"
      class={isPrimary ? "action primary" : "action"}
      data-id={id}
      aria-describedby={explanation ? noteId : undefined}
      aria-pressed={isOn}
      aria-disabled={refusal ? true : undefined}
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        if (!refusal) run();
        link.refresh();
      }}
    >
      {thumbnail && <ThumbnailView link={link} thumbnail={thumbnail} />}
      <span class="words">
        <b>
          <bdi>{label}</bdi>
        </b>
        {explanation && <small id={noteId} aria-hidden="true">{explanation}</small>}
      </span>
      {value && <span class="value">{value}</span>}
      {isOn && <Icon name="check" />}
    </button>
  );
  if (!extras?.length) return button;
  return (
    <div class="with-extras">
      {button}
      {extras.map((extra) => <ActionView key={extra.id} link={link} action={extra} />)}
    </div>
  );
}
