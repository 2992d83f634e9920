import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Share as ShareModel } from "../../model/popups/share.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";

/** The webview and a page over plain HTTP have no asynchronous clipboard. This works everywhere. */
export function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData!.setData("text/plain", text);
    event.preventDefault();
  };
  // WebKit copies only while something is selected.
  getSelection()!.selectAllChildren(document.querySelector(".share") ?? document.body);
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()!.removeAllRanges();
  return isCopied;
}

/** Something to pass on to a friend, and the button that copies it and shows its code. */
export function Share(
  { link, label, teaser, shown, message }: ShareModel & { link: Link },
): JSX.Element {
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const words = link.text.game;
  return (
    <p class="share">
      <span id="share">{isCopied === null ? teaser : shown}</span>
      <Button class="quiet" onPress={() => setCopied(copyText(message))}>
        <Icon name={isCopied ? "check" : "copy"} />
        {isCopied ? words.copied : label}
      </Button>
    </p>
  );
}
