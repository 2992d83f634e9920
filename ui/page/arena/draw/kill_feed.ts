import { STEPS_A_SECOND } from "../../../../engine/arena/snake.ts";
import type { ArenaView } from "../../../../engine/arena/view.ts";
import type { DrawContext } from "./context.ts";
import { stamp } from "./sprites.ts";

const LINES = 4;
const SHOWN_STEPS = 5 * STEPS_A_SECOND;
const FADE_STEPS = STEPS_A_SECOND / 2;
/** From the corner of the canvas, in pixels. */
const MARGIN = 8;

interface Kill {
  readonly victim: number;
  /** Null for the border. */
  readonly killer: number | null;
  readonly tick: number;
}

/** Who caught whom of late. It runs on the game's clock, so it rests with the game. */
export class KillFeed {
  #kills: Kill[] = [];

  add({ events, tick, people }: ArenaView): void {
    for (const event of events) {
      if (event.kind === "died") {
        this.#kills.push({ victim: event.snake, killer: event.killer, tick });
      }
    }
    this.#kills = this.#kills.filter((kill) => tick - kill.tick < SHOWN_STEPS);
    // What befell a person is the last to make way.
    while (this.#kills.length > LINES) {
      const dullest = this.#kills.findIndex(({ victim, killer }) =>
        Math.min(victim, killer ?? Infinity) >= people
      );
      this.#kills.splice(Math.max(0, dullest), 1);
    }
  }

  clear(): void {
    this.#kills = [];
  }

  draw({ pen, camera, sprites, view, cast, tick }: DrawContext): void {
    const { words, palette } = cast;
    // Over a field that fills the window, only what befalls people is worth hiding food for.
    const isSpare = cast.fillsWindow(view);
    const kills = this.#kills.filter(({ victim, killer }) =>
      !isSpare || Math.min(victim, killer ?? Infinity) < view.people
    );
    kills.forEach(({ victim, killer, tick: diedAt }, line) => {
      const text = killer === null
        ? words.hitBorder(cast.nameOf(victim))
        : view.mine.length === 1 && killer === view.mine[0]
        ? words.caught(cast.nameOf(victim))
        : view.mine.length === 1 && victim === view.mine[0]
        ? words.caughtYou(cast.nameOf(killer))
        : words.caughtBy(cast.nameOf(killer), cast.nameOf(victim));
      if (killer === null && view.mine.includes(victim)) return;
      const isMine = view.mine.some((snake) => snake === victim || snake === killer);
      const label = sprites.label(
        text,
        isMine ? palette.alarm : palette.ink,
        palette.halo,
        isSpare ? 1.4 : 0.95,
      );
      const fading = Math.max(0, Math.min(1, (diedAt + SHOWN_STEPS - tick) / FADE_STEPS));
      pen.globalAlpha = fading * (isMine || isSpare ? 1 : 0.72);
      const corner = {
        x: camera.left + (MARGIN + label.width / 2) / camera.scale,
        y: camera.top + MARGIN / camera.scale,
      };
      const { x, y: top } = isSpare ? camera.pointAt(0.5, 0.28) : corner;
      const y = top + label.height * (line + 0.5) / camera.scale;
      stamp(pen, label, { x, y }, camera.scale);
    });
    pen.globalAlpha = 1;
  }
}
