import type { JSX } from "preact";

/** Strokes on a square of 24. */
const ICONS: Record<string, string> = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6M6 2.5v4.5h4.5",
  rewind: "M11.5 6v12L3 12zM21 6v12l-8.5-6z",
  playFromHere:
    "M7 7h10a4 4 0 0 1 4 4l.5 4.5a2.5 2.5 0 0 1-4.5 1.5l-1.5-2h-7L7 17a2.5 2.5 0 0 1-4.5-1.5L3 11a4 4 0 0 1 4-4zM8 9.5v3M6.5 11h3M16 11h.01",
  mute: "M3 9.5v5h4l5 4v-13l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  unmute: "M3 9.5v5h4l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  autopilot:
    "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 13v1M15 13v1",
  path: "M4 19h.01M9 19h.01M9 14h.01M9 9h.01M14 9h6M17 5.5L20.5 9 17 12.5",
  slower: "M6 12h12",
  faster: "M6 12h12M12 6v12",
  pace: "M4 18a9 9 0 1 1 16 0M12 14l4-5",
  step: "M5 5v14l9-7zM18.5 5v14",
  watch: "M2.5 12Q12 0 21.5 12 12 24 2.5 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  race: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1M14.5 10.5v1",
  quit: "M12 3v9M7 6.2a7.5 7.5 0 1 0 10 0",
  steer:
    "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  up: "M12 20V4M5 11l7-7 7 7",
  left: "M20 12H4M11 5l-7 7 7 7",
  down: "M12 4v16M5 13l7 7 7-7",
  right: "M4 12h16M13 5l7 7-7 7",
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  first: "M6 5v14M18 5l-8 7 8 7z",
  last: "M18 5v14M6 5l8 7-8 7z",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l5 5 9-11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  scores: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.8 5.5M17 6h3.5q0 5-3.8 5.5M12 15v5M8 20h8",
  record: "M4 4v16h16M8 15l3.5-5 3 3L20 6",
  look: "M4 19h10a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h4M13 5a3 2.3 0 1 0 0-.01M19 5h2.5",
  together:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19.5a6 5 0 0 1 12 0M16 5.3a3 3 0 0 1 0 5.4M18 15a5 5 0 0 1 3 4.5",
  bots: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  challenge: "M5 21V4M5 4h14l-3.5 4.5L19 13H5",
  editor: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  surprise:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.3M12 12h.3M15.5 15.5h.3M15.5 8.5h.3M8.5 15.5h.3",
  twists: "M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0",
  more: "M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z",
  slow: "M2 19h14a4 4 0 0 0 4-4V9l-2-4M20 9l2-4M9.5 19a6.5 6.5 0 1 1 6.5-6.5c0 4-7 4-7 0",
  normal: "M2 16c2.5-9 5.5-9 7.5-3s5 6 7-1M19 7.5a2.5 2.2 0 1 0 .01 0z",
  fast: "M14 2.5L5 13.5h6l-1 8 9-11h-6z",
  small: "M8 8h8v8H8z",
  medium: "M5 5h14v14H5zM12 5v14M5 12h14",
  large: "M2 2h20v20H2zM8.7 2v20M15.3 2v20M2 8.7h20M2 15.3h20",
  backup: "M12 4v10M8 10l4 4 4-4M4 15v4h16v-4",
  file: "M3 19V5h6l2 3h10v11z",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3h.01",
  clock: "M12 4a8.5 8.5 0 1 0 .01 0zM12 8v4.5l3 2",
  star: "M12 3l2.7 5.7 6.3.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.6l6.3-.9z",
  heart: "M12 20C-2 11 5.5 0 12 8c6.5-8 14 3 0 12z",
};

/** A sign in the colour of the text. The words that go with it are the caller's. */
export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
