import type { JSX } from "preact";
import type { Cover } from "../app.tsx";
import { Editor } from "../levels/editor.tsx";
import type { Link } from "../link.ts";
import { Notices } from "../stage.tsx";

/** The editor, joined to the session. */
export function EditorScreen(
  { link, onLeave }: { link: Link; onLeave: (to: Cover) => void },
): JSX.Element | null {
  const { library, send, status } = link;
  if (!library) return null;
  return (
    <>
      <Editor
        language={link.language}
        draft={library.draft}
        shelf={library.shelf}
        savedAs={library.savedAs}
        onDraft={(text) => send({ type: "draft", text })}
        onSave={(text) => send({ type: "saveLevel", text })}
        onTry={(level) => {
          send({ type: "play", choices: { mode: "campaign", level }, trial: true });
          onLeave(null);
        }}
        onClose={() => {
          // After a trial, Esc would lead back here for ever.
          if (status.trial) send({ type: "play", choices: status.settings.modes.classic ?? {} });
          onLeave("menu");
        }}
      />
      <Notices link={link} />
    </>
  );
}
