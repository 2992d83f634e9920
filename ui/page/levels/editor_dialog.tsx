import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  cancel: string;
  /** The button that goes through with it, if the dialog is a question. */
  confirm?: { label: string; act(): void };
  onCancel(): void;
  children?: ComponentChildren;
}

/** A question or a choice over the editor. Esc and Cancel leave everything as it was. */
export function EditorDialog({ title, cancel, confirm, onCancel, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} class="editor-dialog" aria-label={title} onCancel={onCancel}>
      <h2>{title}</h2>
      {children && <div class="choices">{children}</div>}
      <div class="answers">
        <button type="button" onClick={onCancel}>{cancel}</button>
        {confirm && (
          <button type="button" class="primary" onClick={confirm.act}>{confirm.label}</button>
        )}
      </div>
    </dialog>
  );
}
