import type { BattleChoices, BattleCommand } from "../../../engine/battle/messages.ts";
import {
  MAX_NAME_LENGTH,
  MAX_SNAKES,
  MAX_URL_LENGTH,
  parseBotUrl,
  RULESETS,
  STANDARD_RULES,
} from "../../../engine/battle/settings.ts";
import { DIFFICULTIES, type Difficulty } from "../../../engine/pilots/rival/skills.ts";
import { type Problem, Refusal } from "../../../engine/refusal.ts";
import { describe } from "../../text/mod.ts";
import { type Item, type MenuContext, type PageSource, type Section, stepper } from "./items.ts";

const SIDES = [7, 11, 19, 25];
const RIVALS = [0, 1, 2, 3, 4, 5, 6, 7];

const FIRST_CHOICES: BattleChoices = {
  human: true,
  rivals: 1,
  difficulty: "hard",
  ruleset: STANDARD_RULES.ruleset,
  side: STANDARD_RULES.width,
};

/** The bot that is being typed in. All else on the page is kept in the settings. */
interface Form {
  url: string;
  name: string;
  /** Why it was not added. */
  problem: Problem | null;
}

/** The menu's page for a battle: the player's bots, their company, and the rules. */
export function botsPage(): PageSource {
  const form: Form = { url: "", name: "", problem: null };
  return (menu) => {
    const { title, about } = menu.text.battle.menu;
    return {
      id: "bots",
      title,
      lead: about,
      focus: menu.status.settings.bots.length > 0 ? "start" : "url",
      sections: ([
        { layout: "buttons", items: listedBots(menu) },
        { layout: "rows", items: [...newBot(menu, form), ...company(menu)] },
        { layout: "buttons", items: [start(menu, form)] },
      ] satisfies Section[]).filter(({ items }) => items.length > 0),
    };
  };
}

function listedBots({ status, text, send }: MenuContext): Item[] {
  const { bots } = status.settings;
  return bots.map((bot, index) => ({
    kind: "action",
    id: `bot-${index}`,
    label: `${bot.name} ${bot.url}`.trim(),
    value: `× ${text.battle.menu.remove}`,
    run: () => send({ type: "set", settings: { bots: bots.filter((other) => other !== bot) } }),
  }));
}

function newBot(menu: MenuContext, form: Form): Item[] {
  if (menu.status.settings.bots.length >= MAX_SNAKES) return [];
  const words = menu.text.battle.menu;
  const submit = (): void => void addBot(menu, form);
  const field = (id: "url" | "name", maxLength: number, placeholder?: string): Item => ({
    kind: "text",
    id,
    label: words[id],
    value: form[id],
    maxLength,
    placeholder,
    change(value): void {
      form[id] = value;
      form.problem = null;
    },
    submit,
  });
  const label = form.problem && describe(menu.text, form.problem);
  return [
    field("url", MAX_URL_LENGTH, "http://localhost:8000"),
    ...label ? [{ kind: "note", id: "problem", label, isProblem: true } as const] : [],
    field("name", MAX_NAME_LENGTH),
    { kind: "action", id: "add", label: words.add, run: submit },
  ];
}

/** Lists the bot that has been typed in, if there is one. Gives all bots, or null for a bad URL. */
function addBot({ status, send }: MenuContext, form: Form): BattleCommand["bots"] | null {
  const url = form.url.trim();
  if (url === "") return [...status.settings.bots];
  try {
    parseBotUrl(url);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    form.problem = error.problem;
    return null;
  }
  const bots = [...status.settings.bots, { name: form.name.trim(), url }];
  form.url = form.name = "";
  send({ type: "set", settings: { bots } });
  return bots;
}

function choicesOf({ status }: MenuContext): BattleChoices {
  return { ...FIRST_CHOICES, ...status.settings.battle };
}

function company(menu: MenuContext): Item[] {
  const { battle, options } = menu.text;
  const choice = <Id extends keyof BattleChoices>(
    id: Id,
    values: readonly BattleChoices[Id][],
    show?: (value: BattleChoices[Id]) => string,
  ): Item =>
    stepper(menu, {
      id,
      label: battle.menu[id],
      value: choicesOf(menu)[id],
      values,
      show,
      change: (value) => menu.send({ type: "set", settings: { battle: { [id]: value } } }),
    });
  return [
    choice("human", [false, true]),
    choice("rivals", RIVALS),
    choice("difficulty", DIFFICULTIES, (name) => options.fields.difficulty.names![name]),
    choice("ruleset", RULESETS, (name) => battle.rulesets[name]),
    choice("side", SIDES, (side) => `${side}×${side}`),
  ];
}

function start(menu: MenuContext, form: Form): Item {
  const run = (): void => {
    const { rivals: count, difficulty, ...rules } = choicesOf(menu);
    const rivals = Array<Difficulty>(count).fill(difficulty);
    const bots = addBot(menu, form);
    if (bots) menu.go({ type: "battle", bots, rivals, ...rules });
  };
  return { kind: "action", id: "start", label: menu.text.battle.menu.start, isPrimary: true, run };
}
