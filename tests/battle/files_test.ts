import assert from "node:assert/strict";
import {
  type BattleRules,
  constricts,
  RULESETS,
  STANDARD_RULES,
} from "../../engine/battle/settings.ts";
import { isTranscript, readTranscript } from "../../engine/battle/transcript.ts";
import { decodeLines } from "../../engine/decode.ts";
import { parseMoves } from "../../engine/grid/position.ts";
import type { Snake } from "../../engine/grid/snake.ts";
import { Game } from "../../engine/match/game.ts";
import { Replay } from "../../engine/match/replay.ts";
import { finish } from "../../engine/match/task.ts";
import type { GridWorld } from "../../engine/match/worlds/grid_world.ts";
import { below, createRandom } from "../../engine/random.ts";
import { Refusal } from "../../engine/refusal.ts";
import { type Battle, foldSeed } from "../../ui/desktop/battle/battle.ts";
import { turnAt } from "../../ui/desktop/battle/frame.ts";
import { fileText, pastBattle } from "../../ui/desktop/battle/game_file.ts";
import { lineUp } from "../../ui/desktop/battle/lineup.ts";
import { playSeries } from "../../ui/desktop/battle/series.ts";
import { whyLine } from "../../ui/desktop/cli/commands/replay_why.ts";

async function battles(changes: Partial<BattleRules>, games = 1, seed = "3") {
  const entrants = Array(4).fill({ kind: "rival", name: "", difficulty: "easy" });
  const rules = { ...STANDARD_RULES, width: 7, height: 7, shrinkEveryNTurns: 5, ...changes };
  const plan = { rules, entrants, seed, timeout: 500, sequential: false };
  const played: { battle: Battle; text: string }[] = [];
  const onTurn = (battle: Battle) => {
    (played[battle.setup.index] ??= { battle, text: "" }).text += fileText(battle);
  };
  await playSeries({ plan, lineup: await lineUp(plan), games, parallel: 1, onTurn, onGame() {} });
  return played;
}

const [{ battle: SAMPLE, text: TEXT }] = await battles({});
const LINES = TEXT.trimEnd().split("\n");
const readBattle = (text: string) => pastBattle(readTranscript(text.split("\n")));
const endOf = (text: string) => (Game.from(readBattle(text).recording).world as GridWorld).report();

/** A request as it stands in a file, free to be damaged. */
type Fields = ReturnType<typeof JSON.parse>;

function withLine(index: number, change: (fields: Fields) => unknown) {
  const fields = JSON.parse(LINES[index]);
  change(fields);
  return LINES.with(index, JSON.stringify(fields)).join("\n");
}

Deno.test("a file has the game, a request for each turn from 0, and the result", () => {
  const [game, ...rest] = LINES.map((line) => JSON.parse(line));
  const result = rest.pop();
  assert.deepEqual(Object.keys(game), ["id", "ruleset", "map", "timeout", "source"]);
  assert.deepEqual(Object.keys(result), ["winnerId", "winnerName", "isDraw"]);
  assert.deepEqual(rest.map(({ turn }) => turn), [...Array(SAMPLE.grid.tick + 1).keys()]);
  assert.deepEqual(Object.keys(rest[0]), ["game", "turn", "board", "you"]);
  assert.deepEqual(Object.keys(rest[0].board), ["height", "width", "snakes", "food", "hazards"]);
  assert.equal(
    Object.entries(rest[0].you).map(([key, value]) => `${key}:${typeof value}`).join(" "),
    "id:string name:string latency:string health:number body:object head:object length:number " +
      "shout:string squad:string customizations:object",
  );
  assert.deepEqual(rest[0].board.snakes.map(({ name }: Fields) => name), [
    "easy",
    "easy 2",
    "easy 3",
    "easy 4",
  ]);
});

Deno.test("a written game plays again to the same end, with each snake's own death", async () => {
  for (const ruleset of RULESETS) {
    for (const { battle, text } of await battles({ ruleset }, 6)) {
      assert.ok(isTranscript(text));
      assert.deepEqual(endOf(text), (battle.game.world as GridWorld).report(), ruleset);
    }
  }
});

Deno.test("four snakes that meet head-on are all read as that", async () => {
  const [{ text }] = await battles({ ruleset: "constrictor", width: 11, height: 11 }, 1, "92");
  assert.deepEqual(endOf(text).snakes.map(({ death }) => death), Array(4).fill("head"));
});

Deno.test("the viewer has each turn as the file does, though it keeps no body", async () => {
  for (const ruleset of RULESETS) {
    const [{ text }] = await battles({ ruleset, hazardDamagePerTurn: -3, map: "royale" });
    const { transcript, recording } = readBattle(text);
    const replay = new Replay(recording);
    for (const line of text.split("\n").slice(1, -2)) {
      const { game, turn, board } = JSON.parse(line);
      const shown = turnAt(transcript, (replay.world as GridWorld).grid).turn;
      assert.equal(JSON.stringify(shown), JSON.stringify({ game, turn, board }));
      replay.step();
    }
    assert.ok(!JSON.stringify(transcript.turns).includes("body"));
  }
});

Deno.test("where no line shows a snake's last move, a fatal one is found", () => {
  const hidden = LINES.slice(1, -1).map((line) => {
    const { game, turn, board } = JSON.parse(line);
    return JSON.stringify({ game, turn, board, you: board.snakes[0] ?? JSON.parse(LINES[1]).you });
  });
  const { map, snakes } = endOf(hidden.join("\n"));
  assert.deepEqual(map, (SAMPLE.game.world as GridWorld).report().map);
  assert.equal(snakes.filter(({ death }) => death).length, SAMPLE.result!.isDraw ? 4 : 3);
});

Deno.test("hazards that snail_mode keeps off the board do no harm", () => {
  const stored = withLine(2, ({ board }) => board.hazards.push({ x: 1, y: 8 }, { x: 1, y: 13 }));
  assert.deepEqual(endOf(stored), endOf(TEXT));
});

Deno.test("a file gives the same lines wherever its pieces are cut", () => {
  const bytes = new TextEncoder().encode("\ufeff蛇 one\r\n\ntwo\rthree\r\r\nend");
  for (let cut = 3; cut < bytes.length; cut++) {
    const lines = decodeLines([bytes.subarray(0, cut), bytes.subarray(cut)], 99);
    assert.deepEqual([...lines], ["蛇 one", "", "two", "three", "end"]);
  }
});

Deno.test("blank lines, CRLF, and a missing first or last line do no harm", () => {
  const end = endOf(LINES.join("\n"));
  for (const lines of [["", ...LINES, " "], LINES.slice(1), LINES.slice(0, -1)]) {
    assert.deepEqual(endOf(lines.join("\r\n\r\n")), end);
  }
});

Deno.test("a damaged file is refused with the place", () => {
  const refusals: [string, object][] = [
    [LINES.join("\n").slice(0, -9), { code: "battleFileLine", line: LINES.length }],
    [LINES[0], { code: "battleFileTurn", turn: 0 }],
    [LINES.toSpliced(3, 1).join("\n"), { code: "battleFileField", line: 4, field: "turn" }],
    [withLine(2, ({ board }) => board.width = 1e9), {
      code: "battleFileField",
      line: 3,
      field: "board.width",
    }],
    [withLine(2, ({ board }) => board.food.push({ x: 7, y: 0 })), {
      code: "battleFileTurn",
      turn: 1,
    }],
    [withLine(2, ({ board }) => board.snakes[0].health = 7), { code: "battleFileTurn", turn: 1 }],
  ];
  for (const [text, problem] of refusals) assert.throws(() => readBattle(text), { problem });
  const squad = withLine(1, ({ game }) => game.ruleset.name = "squad");
  assert.throws(() => readBattle(squad), /battleFileRuleset.*squad/);
});

Deno.test("a file with any digit changed is read or refused", () => {
  const text = LINES.slice(0, 5).join("\n");
  const digits = [...text.matchAll(/(?<=:)\d/g)].map(({ index }) => index);
  const random = createRandom(1);
  let refused = 0;
  for (let round = 0; round < 300; round++) {
    const at = digits[below(random, digits.length)];
    try {
      endOf(text.slice(0, at) + (below(random, 12) - 2) + text.slice(at + 1));
    } catch (error) {
      assert.ok(error instanceof Refusal, (error as Error).stack);
      refused++;
    }
  }
  assert.ok(refused > 0 && refused < 300);
});

Deno.test("a seed gives the same game, and its high bits count", async () => {
  const [{ battle: again }] = await battles({});
  assert.deepEqual(again.game.recording(), SAMPLE.game.recording());
  const seeds = [1n, 1n + 2n ** 32n, 1n + 2n ** 62n, -5n].map(foldSeed);
  assert.equal(seeds[0], 1);
  assert.equal(new Set(seeds).size, 4);
});

Deno.test("a saved request opens on its own turn, on one line or indented, in any order", () => {
  const request = JSON.parse(LINES[4]);
  const { game, turn, board, you } = request;
  for (const text of [LINES[4], JSON.stringify({ you, board, turn, game }, null, 2)]) {
    assert.ok(isTranscript(text));
    const { transcript, recording } = readBattle(text);
    const { grid } = new Replay(recording).world as GridWorld;
    assert.deepEqual(turnAt(transcript, grid).turn, { game, turn, board });
  }
  const bare = { ...request, game: { ...game, ruleset: { name: "standard" } } };
  assert.equal(readBattle(JSON.stringify(bare)).transcript.opening.turn, 3);
  const cut = JSON.stringify(request, null, 2).slice(0, -9);
  assert.throws(() => readBattle(cut), { problem: { code: "battleFileLine", line: 1 } });
  const headless = LINES.slice(4).join("\n");
  const problem = { code: "battleFileField", line: 1, field: "turn" };
  assert.throws(() => readBattle(headless), { problem });
});

Deno.test("--why names the killer, and its letters live whatever the others do", async () => {
  const random = createRandom(1);
  let [all, found] = [0, 0];
  for (const ruleset of RULESETS) {
    for (const { text } of await battles({ ruleset, width: 11, height: 11 }, 2)) {
      const { transcript, recording } = readBattle(text);
      const { deaths } = JSON.parse(finish(whyLine(recording, transcript)));
      const replay = new Replay(recording);
      for (const { snake, tick, cause, at: [x, y], killer, lastChance } of deaths) {
        // Where no tail leaves, there is often no sure way to outlast the others.
        const counts = Number(!constricts(ruleset));
        all += counts;
        const { id } = transcript.opening.board.snakes[snake];
        assert.deepEqual({ x, y }, transcript.fallen.get(id)!.head);
        assert.equal(killer !== null && killer !== snake, cause === "head" || cause === "body");
        if (!lastChance) continue;
        found += counts;
        assert.ok(lastChance.tick < tick);
        replay.seek(lastChance.tick);
        const world = replay.world.fork() as GridWorld;
        for (const move of parseMoves(lastChance.moves)) {
          const turned = ({ heading }: Snake) => ((heading ?? 0) + 3 + below(random, 3)) % 4;
          world.step(world.grid.snakes.map(turned).with(snake, move));
        }
        assert.equal(world.grid.snakes[snake].crash, null, `${ruleset} ${snake}`);
      }
    }
  }
  assert.ok(found > 0.9 * all, `${found} of ${all}`);
});
