import type { ArenaView } from "../../../engine/arena/view.ts";
import type { Status } from "../../../engine/session/protocol.ts";
import type { FaceName, SnakeColourName } from "../../../engine/store/looks.ts";
import { darker, mix } from "../../art/colour.ts";
import type { Drawing } from "../../art/drawing.ts";
import { type FieldPalette, paletteFor } from "../../art/themes/arena_palettes.ts";
import { COLOURINGS, skinOf } from "../../art/themes/skins.ts";
import type { Skin, Theme } from "../../art/themes/theme.ts";
import { fruitDrawing } from "../../art/things/fruit.ts";
import { themeOf } from "../../model/scene/theme.ts";
import { numberOfPerson } from "../../model/seats.ts";
import type { Text } from "../../text/mod.ts";
import { type FieldSkin, fieldSkinOf } from "./draw/skin.ts";

// deno-fmt-ignore
/** Rivals wear these in turn, but for those that a person wears. Green would be taken for the first. */
const RIVAL_COLOURS: readonly SnakeColourName[] = [
  "blue", "orange", "purple", "pink", "teal", "red",
  "gold", "sky", "white", "brown", "rainbow", "lime",
];
/** The arena has so many colours of rival, and names them after these where it has the word. */
const ARENA_COLOURS = 6;
/** The crown is for people. */
const RIVAL_FACES: readonly FaceName[] = ["happy", "lashes", "fierce", "sleepy", "shades"];
/** Where bodies are beads: the first person's colour, and those of the rivals. */
const BEADS = {
  person: "#b22222",
  rivals: ["#3a5fcd", "#ffa500", "#b452cd", "#eb799f", "#66cdaa", "#009b00"],
  colours: ["blue", "orange", "purple", "pink", "teal", "green"],
} as const;

type Company = Pick<ArenaView, "preset" | "people" | "mine">;

/** Who is who in one game, for one viewer: each snake's name and look, and the field's. */
export class Cast {
  readonly palette: FieldPalette;
  readonly fruit: Drawing;
  readonly shadow: string | null;
  readonly #skins: FieldSkin[] = [];
  readonly #colours: readonly SnakeColourName[];

  constructor(
    private readonly status: Pick<Status, "seats" | "room"> & {
      settings: Pick<Status["settings"], "theme">;
    },
    private readonly theme: Theme,
    readonly words: Text["arena"],
    private readonly company: Company,
  ) {
    const palette = this.palette = paletteFor(status.settings.theme, company.preset);
    this.fruit = fruitDrawing(theme.fruit, theme.food);
    this.shadow = palette.ground === "lines" ? null : darker(palette.joints, 0.22);
    const worn = theme.snakes.slice(0, company.people).map(({ body }) => body);
    const free = RIVAL_COLOURS.filter((colour) => !worn.includes(COLOURINGS[colour][1]));
    const colours = free.length < ARENA_COLOURS ? RIVAL_COLOURS : free;
    const inArena = palette.beads ? BEADS.colours : colours.slice(0, ARENA_COLOURS);
    this.#colours = company.preset === "arena" ? inArena : colours;
  }

  /** A seat's own name, or else "You", "Player 2", "Blue" or "Noodle", and later on "Blue 2". */
  nameOf(snake: number): string {
    const { words, company: { people, mine, preset } } = this;
    const given = this.status.seats.find(({ snakes }) => snakes.includes(snake))?.name;
    if (given) return given;
    const isMe = mine.length === 1 ? mine[0] === snake : people === 1;
    if (snake < people && isMe) return this.palette.beads ? words.me : words.you;
    if (snake < people) return words.player(numberOfPerson(this.status, snake));
    const names = preset === "arena" && !this.palette.fewColours
      ? this.#colours.map((colour, at) => words.rivals[colour] ?? words.nicknames[at])
      : words.nicknames;
    const round = Math.floor((snake - people) / names.length);
    const name = names[(snake - people) % names.length];
    return round === 0 ? name : `${name} ${round + 1}`;
  }

  /**
   * Whether the field fills the window, with the figures over it. People who share a keyboard, and
   * those who watch, see a small field whole, and the retro field keeps its place.
   */
  fillsWindow({ follows, mine }: Pick<ArenaView, "follows" | "mine">): boolean {
    return !this.palette.beads && mine.length < 2 && (follows || mine.length === 1);
  }

  /** Whether the viewer has come back to a room's match, and has yet to find their snake. */
  get isSearching(): boolean {
    return this.status.room?.hasStandIn ?? false;
  }

  skinOf(snake: number): FieldSkin {
    const { people, mine } = this.company;
    const rival = snake < people ? null : snake - people;
    return this.#skins[snake] ??= fieldSkinOf(
      rival === null ? this.#personSkin(snake) : this.#rivalSkin(rival),
      this.palette,
      rival,
      mine.includes(snake),
    );
  }

  #personSkin(snake: number): Skin {
    const skin = this.theme.snakes[snake % this.theme.snakes.length];
    return this.palette.beads && snake === 0 ? { ...skin, body: BEADS.person } : skin;
  }

  #rivalSkin(rival: number): Skin {
    const { palette, theme } = this;
    const colours = this.#colours;
    const face = RIVAL_FACES[rival % RIVAL_FACES.length];
    const skin = skinOf(COLOURINGS[colours[rival % colours.length]], rival + 1, { face });
    if (palette.beads) return { ...skin, body: BEADS.rivals[rival % BEADS.rivals.length] };
    // Among so many, a head is told by its body's colour.
    if (!palette.fewColours) return Object.assign(skin, { head: mix(skin.head, skin.body, 0.6) });
    const themed = theme.snakes[1 + rival % (theme.snakes.length - 1)];
    return { ...themed, pattern: skin.pattern, face };
  }
}

let latest: { readonly given: readonly unknown[]; readonly cast: Cast } | undefined;

/** The cast of the game on the playfield. It stays the same object until something in it changes. */
export function castOf({ status, text }: { status: Status; text: Text }, view: Company): Cast {
  const { preset, people, mine } = view;
  const given = [status, text, preset, people, mine.join()];
  if (!latest || given.some((value, at) => value !== latest!.given[at])) {
    latest = {
      given,
      cast: new Cast(status, themeOf(status), text.arena, { preset, people, mine }),
    };
  }
  return latest.cast;
}
