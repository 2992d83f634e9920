import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { noticesOf, settingsPassedOver } from "../../model/notices.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import type { Link } from "../link.ts";

/** The session forgets its own notices when they are dismissed. These are the page's. */
const read = new Set<string>();

/** What the game has to tell, such as a file that could not be saved. */
export function Notices({ link }: { link: Link }): JSX.Element | null {
  const [, setRead] = useState(0);
  const lines = [...settingsPassedOver(link.state), ...noticesOf(link.state)]
    .filter((line) => !read.has(line));
  function dismiss(): void {
    settingsPassedOver(link.state).forEach((line) => read.add(line));
    setRead(read.size);
    link.send({ type: "dismiss" });
  }

  if (lines.length === 0) return null;
  return (
    <div class="notices" role="alert">
      <div tabIndex={0}>{lines.map((line) => <p key={line}>{line}</p>)}</div>
      <Button label={link.text.game.dismiss} onPress={dismiss}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
