import { join } from "node:path";
import { OutputFile } from "../../engine/store/output_file.ts";
import type { Battle } from "../battle/battle.ts";
import { fileText } from "../battle/game_file.ts";

/** Writes `--output` and `--keep-losses` turn by turn, since a long game fits in no string. */
export class GameFiles {
  /** Each game under way is written as if the first snake were going to lose it. */
  readonly #losses = new Map<Battle, OutputFile>();

  constructor(private readonly output?: OutputFile, private readonly lossFolder?: string) {}

  /** Whether temporary files are made. Never beside a pipe, where a write may wait for its reader. */
  get areDrafted(): boolean {
    return this.output ? !this.output.isStream : Boolean(this.lossFolder);
  }

  addTurn(battle: Battle): void {
    const loss = this.#lossOf(battle);
    if (!this.output && !loss) return;
    const text = fileText(battle);
    this.output?.write(text);
    loss?.write(text);
    if (!battle.result) return;
    this.output?.finish();
    if (isLoss(battle)) loss?.finish();
    else loss?.discard();
    this.#losses.delete(battle);
  }

  discard(): void {
    for (const file of [this.output, ...this.#losses.values()]) file?.discard();
  }

  #lossOf(battle: Battle): OutputFile | undefined {
    if (this.lossFolder && battle.grid.tick === 0) {
      const path = join(this.lossFolder, `seed-${battle.seed}.jsonl`);
      this.#losses.set(battle, new OutputFile(path, { keepsEarlier: true }));
    }
    return this.#losses.get(battle);
  }
}

/** To be among the last to fall in a draw is no loss. */
function isLoss({ grid, result }: Battle): boolean {
  const { crash } = grid.snakes[0];
  return crash !== null && !(result!.isDraw && crash.tick === grid.tick);
}
