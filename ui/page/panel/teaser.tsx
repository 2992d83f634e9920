import type { JSX } from "preact";
import type { Link } from "../link.ts";
import { ThumbnailView } from "../menu/thumbnail.tsx";

const GLIMPSES = ["run", "campaign", "swarm"] as const;

/** A glimpse of the menu, for a newcomer's first screen. */
export function Teaser({ link }: { link: Link }): JSX.Element {
  return (
    <>
      {GLIMPSES.map((mode) => (
        <ThumbnailView key={mode} link={link} thumbnail={{ kind: "mode", mode }} />
      ))}
    </>
  );
}
