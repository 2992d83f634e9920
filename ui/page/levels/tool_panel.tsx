import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_SIDE, MIN_SIDE } from "../../../engine/grid/board.ts";
import { resize, type Tool, TOOLS, withRing } from "../../../engine/levels/drawing.ts";
import { RANGES } from "../../../engine/levels/level.ts";
import { isWalled } from "../../../engine/levels/picture.ts";
import type { Text } from "../../text/mod.ts";
import { MIRROR_KEYS } from "./editor_keys.ts";
import type { Workbench } from "./workbench.ts";

/** Outlines on a 16×16 square. */
const ICONS: Record<Tool, string> = {
  wall: "M2 3h12v10H2zM2 8h12M8 3v5M5 8v5M11 8v5",
  erase: "M6 13L2 9l7-7 5 5-6 6zM5 6l5 5M6 13h8",
  fill: "M7 2l5 5-5 5-5-5zM2 7h10M14 10v3",
  line: "M3 13L13 3",
  box: "M2 3h12v10H2z",
  start: "M14 8L3 13l3-5-3-5z",
  twoWay: "M2 8h12M5 5L2 8l3 3M11 5l3 3-3 3",
  oneWay: "M2 5v6M2 8h12M11 5l3 3-3 3",
  random: "M5 6a3 3 0 1 1 4 2.8Q8 9.2 8 10.5M8 13.5v.1",
};

interface Props {
  bench: Workbench;
  words: Text["levels"]["editor"];
  onChange(): void;
}

/** The tools, the mirrors, and the level's size and settings. */
export function ToolPanel({ bench, words, onChange }: Props): JSX.Element {
  const { sketch, mirror } = bench, { picture } = sketch, { width, height } = picture;
  const walled = isWalled(picture);
  const edit: Workbench["edit"] = (changes) => {
    bench.edit(changes);
    onChange();
  };
  return (
    <aside class="tool-panel" aria-label={words.tools}>
      <div class="tools">
        {TOOLS.map((tool, index) => (
          <button
            type="button"
            key={tool}
            aria-pressed={tool === bench.tool}
            aria-keyshortcuts={`${index + 1}`}
            title={words.hint[tool]}
            onClick={() => {
              bench.endStroke();
              bench.tool = tool;
              onChange();
            }}
          >
            <small aria-hidden="true">{index + 1}</small>
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={ICONS[tool]} />
            </svg>
            {words.tool[tool]}
          </button>
        ))}
      </div>

      <h2>{words.mirror}</h2>
      <div class="pair">
        {(["across", "down"] as const).map((way) => (
          <button
            type="button"
            key={way}
            aria-pressed={mirror[way]}
            aria-keyshortcuts={MIRROR_KEYS[way]}
            onClick={() => {
              bench.mirror = { ...mirror, [way]: !mirror[way] };
              onChange();
            }}
          >
            <small aria-hidden="true">{MIRROR_KEYS[way]}</small>
            {words.mirrors[way]}
          </button>
        ))}
      </div>

      <h2>{words.settings}</h2>
      <div class="pair">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={words[side]}
            value={picture[side]}
            range={[MIN_SIDE, MAX_SIDE + (walled ? 2 : 0)]}
            onValue={(cells) =>
              cells && edit({ picture: resize(picture, { width, height, [side]: cells }) })}
          />
        ))}
        {(["quota", "speed"] as const).map((key) => (
          <NumberField
            key={key}
            label={words[key]}
            value={sketch[key]}
            range={RANGES[key]}
            onValue={(value) => edit({ [key]: value })}
          />
        ))}
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={walled}
          onChange={() => edit({ picture: withRing(picture, !walled) })}
        />
        {words.ring}
      </label>
    </aside>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  range: readonly [least: number, most: number];
  onValue(value: number | undefined): void;
}

/** Takes effect when typing is done, since the "1" on the way to "12" would cut the level short. */
function NumberField({ label, value, range: [least, most], onValue }: NumberProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const show = (): void => void (input.current!.value = `${value ?? ""}`);
  useLayoutEffect(show, [value]);
  return (
    <label>
      {label}
      <input
        type="number"
        ref={input}
        min={least}
        max={most}
        placeholder="–"
        onChange={({ currentTarget: { valueAsNumber: typed } }) => {
          const next = isNaN(typed)
            ? undefined
            : Math.max(least, Math.min(most, Math.round(typed)));
          show();
          if (next !== value) onValue(next);
        }}
      />
    </label>
  );
}
