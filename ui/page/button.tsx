import type { ComponentChildren, JSX } from "preact";

interface Props {
  onPress: () => void;
  primary?: boolean;
  /** What it does, where its face is only a sign. */
  label?: string;
  children: ComponentChildren;
}

/** A button beside a running game. A click leaves the focus where it was, so Space still pauses. */
export function Button({ onPress, primary, label, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-label={label}
      title={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}
