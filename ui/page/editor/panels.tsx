import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_SIDE, MIN_SIDE } from "../../../engine/grid/board.ts";
import { resize, type Tool, TOOLS, withRing } from "../../../engine/levels/drawing.ts";
import { isWalled, type LevelMap } from "../../../engine/levels/formats/level_map.ts";
import { type Goal, GOALS, RANGES } from "../../../engine/levels/level.ts";
import { goalLine } from "../../model/titles.ts";
import type { Text } from "../../text/mod.ts";
import { MIRROR_KEYS, TOOL_KEYS } from "./input.ts";
import { takesQuota, type Workbench } from "./workbench.ts";

type SidePanelProps = PanelProps & { onTwists(): void };

/** Beside the board: the tools, or the level's rules. */
export function SidePanel(props: SidePanelProps): JSX.Element {
  const words = props.text.levels.editor;
  const [shown, show] = useState<"draw" | "rules">("draw");
  return (
    <aside class="tool-panel" aria-label={words.tools}>
      <div class="level-tabs">
        {(["draw", "rules"] as const).map((panel) => (
          <button
            type="button"
            key={panel}
            aria-pressed={panel === shown}
            onClick={() => show(panel)}
          >
            {words.panels[panel]}
          </button>
        ))}
      </div>
      {shown === "draw" ? <ToolPanel {...props} /> : <RulesPanel {...props} />}
    </aside>
  );
}

function RulesPanel({ bench, text, say, onChange, onTwists }: SidePanelProps): JSX.Element {
  const words = text.levels.editor;
  const { sketch } = bench;
  const { goal = "eat", twists = [] } = sketch;
  const labels = { ...words, par: goal === "survive" ? words.parMeals : words.parSteps };
  const numbers = (["quota", "seconds", "rivals", "par", "speed"] as const)
    .filter((key) => key !== "quota" || takesQuota(goal) || sketch.quota !== undefined);
  const isUnfinished = goal === "survive" && !sketch.seconds;
  return (
    <>
      <label>
        {words.goal}
        <select
          value={goal}
          onChange={({ currentTarget }) => {
            bench.chooseGoal(currentTarget.value as Goal);
            onChange();
          }}
        >
          {GOALS.map((one) => <option key={one} value={one}>{words.goals[one]}</option>)}
        </select>
      </label>
      <div class="pair">
        {numbers.map((key) => (
          <NumberField
            key={key}
            {...{ text, say }}
            label={labels[key]}
            value={sketch[key]}
            range={RANGES[key]}
            onValue={(value) => {
              bench.edit({ [key]: value });
              onChange();
            }}
          />
        ))}
      </div>
      {!isUnfinished && <p class="goal-line">{goalLine(sketch, text) ?? words.endless}</p>}
      <button type="button" class="twist-list" onClick={onTwists}>
        {words.twists}
        <span>{twists.map((name) => text.twists.titles[name]).join(" · ") || words.noTwists}</span>
      </button>
    </>
  );
}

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
  food: "M8 5.5C4 3 1.5 7 4 12q2 2.5 4 1.2q2 1.3 4-1.2C14.5 7 12 3 8 5.5q0-2.5 2-3.5",
  exit: "M4 14V7a4 4 0 0 1 8 0v7M2 14h12M9.5 9.5v.1",
};

/** The tools, the mirrors, and the level's size. */
function ToolPanel({ bench, text, say, onChange }: PanelProps): JSX.Element {
  const words = text.levels.editor;
  const { sketch: { levelMap }, mirror } = bench;
  const { width, height } = levelMap;
  const walled = isWalled(levelMap);
  const redraw = (next: LevelMap): void => {
    bench.edit({ levelMap: next });
    onChange();
  };
  return (
    <>
      <div class="tools">
        {TOOLS.map((tool) => (
          <button
            type="button"
            key={tool}
            aria-pressed={tool === bench.tool}
            aria-keyshortcuts={TOOL_KEYS[tool]}
            title={words.hint[tool]}
            onClick={() => {
              bench.endStroke();
              bench.tool = tool;
              onChange();
            }}
          >
            <small aria-hidden="true">{TOOL_KEYS[tool]}</small>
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

      <div class="pair">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            {...{ text, say }}
            label={words[side]}
            value={levelMap[side]}
            range={[MIN_SIDE, MAX_SIDE + (walled ? 2 : 0)]}
            required
            onValue={(cells) => redraw(resize(levelMap, { width, height, [side]: cells }))}
          />
        ))}
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={walled}
          onChange={() => redraw(withRing(levelMap, !walled))}
        />
        {words.ring}
      </label>
    </>
  );
}

/** What the panels beside the board work with. */
export interface PanelProps {
  bench: Workbench;
  text: Text;
  /** Shows a remark under the board. */
  say(remark: string): void;
  onChange(): void;
}

interface NumberFieldProps extends Pick<PanelProps, "text" | "say"> {
  label: string;
  value: number | undefined;
  range: readonly [least: number, most: number];
  /** It cannot be left empty. */
  required?: boolean;
  onValue(value: number | undefined): void;
}

/** Takes effect when typing is done, since the "1" on the way to "12" would cut the level short. */
function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, range: [least, most] } = props;
  const input = useRef<HTMLInputElement>(null);
  const show = (): void => void (input.current!.value = `${value ?? ""}`);
  useLayoutEffect(show, [value]);

  function take({ valueAsNumber: typed, validity }: HTMLInputElement): void {
    if (validity.valid) return props.onValue(isNaN(typed) ? undefined : typed);
    show();
    props.say(props.text.levels.editor.range(label, least, most));
  }

  return (
    <label>
      {label}
      <input
        type="number"
        ref={input}
        min={least}
        max={most}
        required={props.required}
        placeholder="–"
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
