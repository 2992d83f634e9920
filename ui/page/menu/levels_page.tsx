import type { JSX } from "preact";
import { LevelPicker } from "../levels/picker.tsx";
import type { PageProps } from "./menu.tsx";
import { lastChoices } from "./play_page.tsx";

/** Every level is played with what was last chosen for the campaign: players, rivals, lives. */
export function LevelsPage({ link, go }: PageProps): JSX.Element {
  const choices = { ...lastChoices(link, "campaign"), mode: "campaign" } as const;
  return (
    <LevelPicker
      language={link.language}
      results={link.library?.progress ?? {}}
      shelf={link.library?.shelf ?? null}
      onStage={(stage) => go({ type: "play", choices: { ...choices, stage } })}
      onLevel={(level) => go({ type: "play", choices: { ...choices, level } })}
    />
  );
}
