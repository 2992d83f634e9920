import { exclusionReason, TWIST_NAMES, type TwistName } from "../../../engine/grid/twists/names.ts";
import {
  type Action,
  type Draft,
  type MenuContext,
  type PageSource,
  startButton,
} from "./items.ts";

/** A surprise has two twists, or three. More are hard to take in at once. */
const SURPRISE_SIZES = [2, 2, 3];

/** Some twists that mix, by chance. */
export function surprise(random: () => number): TwistName[] {
  const pick = <T>(from: readonly T[]): T => from[Math.floor(random() * from.length)];
  const size = pick(SURPRISE_SIZES);
  const mix: TwistName[] = [];
  while (mix.length < size) {
    mix.push(pick(TWIST_NAMES.filter((name) => !mix.includes(name) && !rivalOf(name, mix))));
  }
  return mix;
}

/** The one among `chosen` that excludes a twist. */
function rivalOf(name: TwistName, chosen: readonly TwistName[]): TwistName | undefined {
  return chosen.find((other) => exclusionReason(name, other));
}

/** A card for each twist, which puts it into the draft or takes it out. */
export function twistsPage(draft: Draft): PageSource {
  return (menu) => {
    const { menu: words, twists: { titles } } = menu.text;
    const chosen = draft.choices.twists ?? [];
    const choose = (mix: readonly TwistName[]): void => {
      draft.choices = {
        ...draft.choices,
        twists: TWIST_NAMES.filter((name) => mix.includes(name)),
      };
    };
    const buttons: Action[] = [startButton(menu, draft), {
      kind: "action",
      id: "surprise",
      label: words.surprise,
      thumbnail: { kind: "icon", name: "surprise" },
      run: () => choose(surprise(Math.random)),
    }];
    if (chosen.length > 0) {
      buttons.push({ kind: "action", id: "clear", label: words.clear, run: () => choose([]) });
    }
    return {
      id: "twists",
      title: words.pages.twists,
      lead: chosen.map((name) => titles[name]).join(" + ") || words.pickTwists,
      sections: [
        { layout: "buttons", items: buttons },
        {
          layout: "cards",
          items: TWIST_NAMES.map((name) => twistCard(menu, name, chosen, choose)),
        },
      ],
    };
  };
}

function twistCard(
  { text: { menu: words, twists } }: MenuContext,
  name: TwistName,
  chosen: readonly TwistName[],
  choose: (mix: readonly TwistName[]) => void,
): Action {
  const isOn = chosen.includes(name);
  const rival = isOn ? undefined : rivalOf(name, chosen);
  return {
    kind: "action",
    id: name,
    label: twists.titles[name],
    note: twists.descriptions[name],
    thumbnail: { kind: "twist", name },
    isOn,
    refusal: rival && words.notWith(twists.titles[rival], twists.whyNot(name, rival)),
    run: () => choose(isOn ? chosen.filter((other) => other !== name) : [...chosen, name]),
  };
}
