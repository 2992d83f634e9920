import type { ComponentChildren, JSX } from "preact";

interface Props {
  onPress: () => void;
  primary?: boolean;
  class?: string;
  /** What it does, where its face is only a sign. */
  label?: string;
  /** The same, where its face shows words that a narrow window hides. */
  tip?: string;
  /** What is printed on the key that does the same. */
  shortcut?: string | null;
  children: ComponentChildren;
}

/** A button beside a running game. A click leaves the focus where it was, so Space still pauses. */
export function Button(props: Props): JSX.Element {
  const { onPress, primary, label, tip, shortcut, children } = props;
  return (
    <button
      type="button"
      class={primary ? "primary" : props.class}
      aria-label={label}
      title={label ?? tip}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}
