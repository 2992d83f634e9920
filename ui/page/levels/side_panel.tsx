import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Goal, GOALS, RANGES } from "../../../engine/levels/level.ts";
import { goalLine } from "../../model/campaign_goal.ts";
import { NumberField, type PanelProps } from "./number_field.tsx";
import { ToolPanel } from "./tool_panel.tsx";
import { takesQuota } from "./workbench.ts";

type Props = PanelProps & { onTwists(): void };

/** Beside the board: the tools, or the level's rules. */
export function SidePanel(props: Props): JSX.Element {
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

function RulesPanel({ bench, text, say, onChange, onTwists }: Props): JSX.Element {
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
