import { join } from "node:path";
import { replayFile, type ScoreTable } from "../../../../engine/store/scores.ts";
import { describeTable, localDate } from "../../../model/table_name.ts";
import { printable, type Text } from "../../../text/mod.ts";
import { type Call, type Context, has } from "../call.ts";
import { JSON_FLAG } from "../flags.ts";
import { print } from "../io.ts";
import { openStore } from "../store.ts";

/** `snake scores`: lists every table. */
export function run(call: Call, { text }: Context): number {
  const { scores, folder: { home } } = openStore(text).store;
  const tables = scores.all();
  if (has(call, JSON_FLAG)) print(asJson(tables, home));
  else print(tables.map((table) => describeScores(table, text)).join("\n\n") || text.menu.noScores);
  return 0;
}

function asJson(tables: readonly ScoreTable[], home: string): string {
  const rows = tables.flatMap(({ options: { mode, seed: _seed, ...settings }, scores }) =>
    scores.map(({ id, name, score, date, seed, splits, kills }, at) => (
      {
        mode,
        rank: at + 1,
        name,
        score,
        date,
        seed,
        splits,
        kills,
        settings,
        replay: join(home, replayFile(id)),
      }
    ))
  );
  // JSON leaves these control characters as they are, and some terminals obey them.
  return JSON.stringify(rows).replace(
    /[\x7f-\x9f]/g,
    (found) => `\\u00${found.charCodeAt(0).toString(16)}`,
  );
}

export function describeScores({ options, scores }: ScoreTable, text: Text): string {
  const rows = scores.map(({ name, score, date, splits, kills }, at) => {
    const rank = String(at + 1).padStart(4);
    const result = splits ? text.cli.seconds(splits.at(-1)!.toFixed(2)) : String(score);
    const row = `${rank}. ${result.padStart(6)}  ${localDate(date)}  ${name || text.game.nameless}`;
    return kills ? `${row}  ${text.game.kills(kills)}` : row;
  });
  return [describeTable(options, text), ...rows].map(printable).join("\n");
}
