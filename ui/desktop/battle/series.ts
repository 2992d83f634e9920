/** Battles that nobody watches. */
import { Battle, type BattleSetup } from "./battle.ts";

/** Games without a bot never wait, so they pause this often to let signals and others in. */
const YIELD_EVERY_MS = 50;

/** Sees each turn from 0, with the time that it took. The next turn waits for it. */
export type TurnHook = (battle: Battle, tookMs: number) => void | Promise<void>;

export interface Series extends Omit<BattleSetup, "index"> {
  readonly games: number;
  /** How many are played at once. */
  readonly parallel: number;
  /** Once it fires, no more games begin. */
  readonly stop?: AbortSignal;
  readonly onTurn?: TurnHook;
  readonly onGame: (battle: Battle) => void;
}

export async function playSeries(
  { games, parallel, stop, onTurn, onGame, ...setup }: Series,
): Promise<void> {
  let begun = 0;
  const hasBot = setup.lineup.some(({ bot }) => bot);
  let yieldedAt = performance.now();
  async function playToTheEnd(battle: Battle): Promise<void> {
    const { game } = battle;
    if (onTurn) await onTurn(battle, Infinity);
    while (!battle.result) {
      const began = performance.now();
      game.advance(game.moves(await battle.answers()));
      battle.noteTurn();
      if (onTurn) await onTurn(battle, performance.now() - began);
      if (began - yieldedAt < YIELD_EVERY_MS || hasBot) continue;
      await new Promise((resume) => setTimeout(resume));
      yieldedAt = performance.now();
    }
    await battle.end();
  }
  async function table(): Promise<void> {
    while (begun < games && !stop?.aborted) {
      const battle = new Battle({ ...setup, index: begun++ });
      await playToTheEnd(battle);
      onGame(battle);
    }
  }
  try {
    await Promise.all(Array.from({ length: parallel }, table));
  } finally {
    // If one table fails, the others must not play on.
    begun = games;
  }
}
