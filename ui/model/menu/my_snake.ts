/** "My snake": the menu's page for a name, colour, pattern, face and fruit. */
import type { Status } from "../../../engine/session/protocol.ts";
import {
  FACE_NAMES,
  FRUIT_NAMES,
  MAX_SEATS,
  MAX_SNAKE_NAME,
  PATTERN_NAMES,
  SNAKE_COLOUR_NAMES,
  type SnakeLook,
} from "../../../engine/store/looks.ts";
import { lockOf } from "../../../engine/store/record/names.ts";
import type { Theme } from "../../art/themes/themes.ts";
import { outfitsOf, placeOfNumber, themeOfGame } from "../scene/theme.ts";
import { type Item, type MenuContext, type PageSource, stepper } from "./items.ts";

/** The choices of each part. No colour is the world's own. */
const LOOK_CHOICES = {
  colour: [undefined, ...SNAKE_COLOUR_NAMES],
  pattern: PATTERN_NAMES,
  face: FACE_NAMES,
  fruit: FRUIT_NAMES,
} as const;
export type LookPart = keyof typeof LOOK_CHOICES;

export interface LookChoice {
  readonly name: string | undefined;
  readonly label: string;
  /** What has to be done to win it. Null if it can be chosen. */
  readonly lock: string | null;
}

export function choicesOf(part: LookPart, { text, library }: MenuContext): LookChoice[] {
  const labels: Record<string, string> = text.looks[`${part}s`];
  return LOOK_CHOICES[part].map((name) => {
    const goal = name && lockOf(part, name, library?.record?.earned ?? []);
    const lock = goal ? text.record.locked(text.record.achievements[goal][1]) : null;
    return { name, label: labels[name ?? "world"], lock };
  });
}

function withLook(
  looks: readonly SnakeLook[],
  player: number,
  change: SnakeLook,
): SnakeLook[] {
  return Array.from(
    { length: Math.max(looks.length, player + 1) },
    (_, at) => ({ ...looks[at], ...at === player && change }),
  );
}

/** What the players at this keyboard are called by. In a room they are who they are there. */
function numbersOf({ room }: Status): number[] {
  const people = room?.members.find(({ id }) => id === room.you)?.people ?? [];
  return people.length > 0
    ? people.map(({ number }) => number)
    : Array.from({ length: MAX_SEATS }, (_, at) => at + 1);
}

/** A theme whose only snake is this player's, as it would look after the change. */
export function themeOfPlayer(status: Status, player: number, change: SnakeLook = {}): Theme {
  const { settings: { snakes: wishes, theme: chosen }, room } = status;
  const places = numbersOf(status).map(placeOfNumber);
  const looks = room ? [...outfitsOf(status).looks] : [];
  const own = withLook(wishes, player, change);
  for (const [at, place] of places.entries()) looks[place] = own[at];
  const game = room ? status.options : { mode: "classic" } as const;
  const theme = themeOfGame(chosen === "dark" ? chosen : "mode", game, looks, places[0]);
  return { ...theme, snakes: [theme.snakes[places[player]]] };
}

export function lookPage(): PageSource {
  let player = 0;
  return (menu) => {
    const { status: { settings }, text: { looks: words, game }, device } = menu;
    const players = numbersOf(menu.status).map((number) => game.player(number));
    player = Math.min(player, players.length - 1);
    const own = settings.snakes[player] ?? {};
    const { snakes: [skin], fruit } = themeOfPlayer(menu.status, player);
    const worn = { ...skin, colour: own.colour, fruit };
    const change = (look: SnakeLook): void =>
      menu.send({ type: "set", settings: { snakes: withLook(settings.snakes, player, look) } });
    const part = (id: LookPart): Item => {
      const choices = choicesOf(id, menu).filter(({ name, lock }) => !lock || name === worn[id]);
      return stepper<string | undefined>(menu, {
        id,
        label: words[id],
        value: worn[id],
        values: choices.map(({ name }) => name),
        show: (value) => choices.find(({ name }) => name === value)!.label,
        change: (value) => change({ [id]: value }),
      });
    };
    const seat = stepper(menu, {
      id: "player",
      label: words.player,
      value: players[player],
      values: players,
      change: () => {},
    });
    const name: Item = {
      kind: "text",
      id: `name${player}`,
      label: words.name,
      placeholder: players[player],
      value: player === 0 ? settings.name : own.name ?? "",
      maxLength: MAX_SNAKE_NAME,
      // The first player's name is also the one in the score tables.
      change: (name) =>
        player === 0 ? menu.send({ type: "set", settings: { name } }) : change({ name }),
    };
    const parts = [part("colour")];
    if (device.kind !== "terminal") {
      parts.push(part("pattern"), part("face"));
      if (player === 0) parts.push(part("fruit"));
    }
    const keepsColours = settings.theme !== "mode" && settings.theme !== "dark";
    return {
      id: "look",
      title: words.title,
      lead: settings.theme === "retro"
        ? words.retro
        : keepsColours
        ? words.fixedColours
        : undefined,
      sections: [
        { layout: "rows", items: [{ ...seat, pick: (index) => player = index }, name] },
        { layout: "rows", items: parts },
      ],
    };
  };
}
