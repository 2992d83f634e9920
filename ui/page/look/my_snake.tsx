import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DOWN } from "../../../engine/grid/cells.ts";
import type { SnakeLook } from "../../../engine/store/looks.ts";
import { stillOfText } from "../../art/cards.ts";
import { circle, type Drawing, fill, polar } from "../../art/drawing.ts";
import { LANDSCAPES } from "../../art/themes/landscapes.ts";
import { COLOURINGS } from "../../art/themes/skins.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { PADLOCK } from "../../art/things/emblems.ts";
import { sampleDrawing } from "../../art/things/things.ts";
import type { Stepper } from "../../model/menu/items.ts";
import {
  choicesOf,
  type LookChoice,
  type LookPart,
  themeOfPlayer,
} from "../../model/menu/my_snake.ts";
import { themeOf } from "../../model/scene/theme.ts";
import { Art } from "../board/art.tsx";
import { Still } from "../board/still.tsx";
import { CELL_BOX } from "../board/tiles.ts";
import type { PageProps } from "../menu/props.ts";
import { Sections } from "../menu/sections.tsx";
import { addStyles } from "../styles.ts";
import styles from "./look.css" with { type: "text" };

addStyles(styles);

const POSE = stillOfText("..>>v....* ..^.v..... v.^.v.>A.. >>^.>>^...");

/** The snake as it will look, and under it a row of pictures for each part of the look. */
export function LookPage({ link, menu, page }: PageProps): JSX.Element {
  const [who, parts] = page.sections;
  const player = (who.items[0] as Stepper).index;
  const { status } = link;
  const themeWith = (change: SnakeLook): Theme => themeOfPlayer(status, player, change);
  // In a room, the others' wishes and the game's world count too.
  const company = status.room && themeOf(status);
  const inputs = [JSON.stringify(status.settings.snakes), player, status.settings.theme, company];
  const theme = useMemo(() => themeWith({}), inputs);
  return (
    <div class="look">
      <div class="look-preview">
        <Still picture={POSE} theme={theme} />
      </div>
      <Sections link={link} sections={[who]} />
      {page.lead && <p class="look-note">{page.lead}</p>}
      {(parts.items as Stepper[]).map((stepper) => (
        <PartRow
          key={stepper.id}
          stepper={stepper}
          choices={choicesOf(stepper.id as LookPart, menu)}
          draw={(name) => SAMPLES[stepper.id as LookPart](themeWith({ [stepper.id]: name }), name)}
          inputs={inputs}
        />
      ))}
    </div>
  );
}

interface RowProps {
  stepper: Stepper;
  choices: readonly LookChoice[];
  draw(name: string | undefined): Drawing;
  inputs: readonly unknown[];
}

/** A locked choice says how it is won while it is pointed at, or has the focus. */
function PartRow({ stepper, choices, draw, inputs }: RowProps): JSX.Element {
  const { id, label, values, index, pick } = stepper;
  const [lock, setLock] = useState<string | null>(null);
  return (
    <div class="look-part" role="group" aria-label={label}>
      <span>
        <b>{label}</b> <small>{values[index]}</small>
      </span>
      <div class={`look-${id}`}>
        {choices.map((choice, at) => (
          <button
            key={at}
            type="button"
            data-id={`${id}${at}`}
            aria-label={choice.lock ? `${choice.label}: ${choice.lock}` : choice.label}
            aria-pressed={choice.label === values[index]}
            aria-disabled={choice.lock !== null}
            onClick={() => choice.lock ? setLock(choice.lock) : pick(values.indexOf(choice.label))}
            onFocus={() => setLock(choice.lock)}
            onPointerEnter={() => setLock(choice.lock)}
            onBlur={() => setLock(null)}
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && setLock(null)}
          >
            <Art
              class="still"
              box={CELL_BOX}
              draw={() => choice.lock ? [...draw(choice.name), ...PADLOCK] : draw(choice.name)}
              inputs={[...inputs, choice.lock]}
            />
          </button>
        ))}
      </div>
      {lock && <p class="look-lock" aria-hidden="true">{lock}</p>}
    </div>
  );
}

const SAMPLES: Record<LookPart, (theme: Theme, choice?: string) => Drawing> = {
  colour({ snakes: [{ shades }] }, choice) {
    const ofLandscapes = new Set(
      Object.values(LANDSCAPES).map(({ snake }) => COLOURINGS[snake][1]),
    );
    return choice ? disc(shades) : pie([...ofLandscapes]);
  },
  pattern: (theme) => sampleDrawing({ kind: "body" }, theme),
  face: (theme) => sampleDrawing({ kind: "head", heading: DOWN }, theme),
  fruit: (theme) => sampleDrawing({ kind: "food" }, theme),
};

/** Rings of colour, from the rim inwards. */
function disc(colours: readonly string[]): Drawing {
  return colours.map((colour, at) => fill(circle(0, 0, 48 * (1 - at / colours.length)), colour));
}

function pie(colours: readonly string[]): Drawing {
  const rim = (at: number): string => polar(48, at / colours.length).join(" ");
  return colours.map((colour, at) => fill(`M0 0L${rim(at)}A48 48 0 0 1 ${rim(at + 1)}z`, colour));
}
