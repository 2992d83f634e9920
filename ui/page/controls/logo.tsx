import type { JSX } from "preact";

/** The S is the snake. The other letters are strokes too, so the logo waits for no typeface. */
const SNAKE = "M5 43q7 8 19 7c17-2 17-17 1-21C9 25 10 10 25 9";
const LETTERS = "M52 49V26m0 10c0-14 19-14 19 0v13" +
  "M104 26v23m0-11.5a11 11.5 0 1 0 0 .1" +
  "M117 11v38m16-23l-15 13m6-4l10 14" +
  "M143 37h21c0-15-22-15-22 1 0 11 13 14 20 8";

export function Logo({ label }: { label: string }): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 170 58" role="img" aria-label={label}>
      <path class="letters" d={LETTERS} />
      <path class="outline" d={SNAKE} />
      <path class="skin" d={SNAKE} />
      <path class="spots" d={SNAKE} />
      <path class="tongue" d="M41 11l6 1 3-2m-3 2l2 3" />
      <ellipse class="face" cx="31" cy="10" rx="11" ry="8.5" />
      <g class="eye">
        <circle cx="29" cy="6" r="3.6" />
        <circle cx="36" cy="7" r="3.2" />
      </g>
      <circle cx="30" cy="6.3" r="1.7" />
      <circle cx="37" cy="7.3" r="1.5" />
    </svg>
  );
}
