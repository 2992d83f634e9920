/** `score_writer.ts HOME NAME COUNT [FIRST]`: saves scores, each in a table of its own and in the record, and prints each once it is saved. */
import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { Folder } from "../../engine/store/folder.ts";
import { entryOf, PlayerRecord } from "../../engine/store/record/record.ts";
import { Store } from "../../engine/store/store.ts";
import { systemDisk } from "../../ui/desktop/disk/files.ts";

const [home, name, count, first = "0"] = Deno.args;
const store = new Store(new Folder(home, systemDisk, (problem) => console.error(problem)));
const record = new PlayerRecord(store);
for (let score = +first + 1; score <= +first + +count; score++) {
  const game = new Game(resolveOptions({ speed: 10 + (score - 1) % 1000 }, { seed: 1, today: "" }));
  const { options } = game, result = game.result(), date = new Date();
  store.scores.add({ name, score, options, date: date.toISOString() }, game.recording());
  const own = [{ options, result, seat: result.seats[0], beaten: {} }];
  record.add(entryOf(own, `${name} ${score}`, date));
  record.summary("");
  store.changeSettings((settings) => ({ ...settings, volume: score % 100 }));
  console.log(score);
}
