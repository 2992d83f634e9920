import assert from "node:assert/strict";
import type { InferOutput } from "valibot";
import { TWIST_NAMES } from "../../engine/grid/twists/names.ts";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { COUNTDOWN_MS, RESUME_MS } from "../../engine/match/match.ts";
import { challengeCode } from "../../engine/options/challenge.ts";
import { MODE_NAMES, type Options } from "../../engine/options/options.ts";
import { below, createRandom } from "../../engine/random.ts";
import { type Command, parseCommand } from "../../engine/session/protocol.ts";
import type { RoomCommandSchema } from "../../engine/session/room_status.ts";
import { TABLE_SIZE, tableName } from "../../engine/store/scores.ts";
import { follow } from "../../ui/web/session.ts";
import { TestDisk } from "../services.ts";
import { THIRD_HOME } from "../store/samples.ts";
import { Table } from "./table.ts";

// deno-fmt-ignore
const SIMPLE = [
  "toggle", "toggle", "confirm", "confirm", "leave", "anyKey", "restart", "autopilot", "discard",
  "stopWatching", "stopWatching", "watch", "race", "dismiss", "endTrial", "rewind", "rewind",
  "endPractice", "newGame", "cancel", "browse", "finish", "undoGiveUp", "exportGif", "quit",
] as const;

/** What an errand sends, or the monkey of battles or of rooms. `askBot` would call an address. */
type SentElsewhere =
  | "saveBackup"
  | "restore"
  | "battle"
  | "rematch"
  | "askBot"
  | InferOutput<typeof RoomCommandSchema>["type"];
/** The type checker asks for the fields of any new command. */
type Rare = Exclude<Command["type"], typeof SIMPLE[number] | "steer" | SentElsewhere>;

/**
 * Sends random commands to two copies of the game with one data folder, and now and then quits or
 * kills one. Throws at a crash, a stuck state, a second clock or a lost game. Gives the names of
 * the hard-to-reach places that it has been to.
 */
export function runMonkey(seed: number, commands: number): Set<string> {
  const random = createRandom(seed),
    upTo = (bound: number) => below(random, bound),
    pick = <T>(list: readonly T[]) => list[upTo(list.length)];
  const choices = () => ({
    mode: pick(MODE_NAMES),
    ...pick([{}, {}, { players: upTo(5) }, { rivals: upTo(5) }, {
      width: 4 + upTo(9),
      height: 4 + upTo(9),
    }]),
    ...pick([{}, {}, { lives: 1 + upTo(3) }, { bonuses: true, fakes: true }, {
      length: 1 + upTo(30),
    }, { food: 99 }]),
    ...pick([{}, {}, {}, { twists: [pick(TWIST_NAMES)] }, { tier: 1 + upTo(5) }]),
  });
  const steer = () => ({ type: "steer", player: pick([0, 0, 0, 1, 2, 3]), heading: upTo(4) });
  const savedGame = (table: Table) => ({
    id: pick(table.send("browse").library.unfinished)?.id ?? "00000000",
  });
  const rare: Record<Rare, (table: Table) => object> = {
    play: () => ({
      choices: choices(),
      trial: upTo(9) === 0,
      remember: upTo(2) === 0,
      ...pick([{}, {}, {}, { toBeat: { score: upTo(5) }, rules: 2 + upTo(2) }]),
    }),
    set: () => ({
      settings: pick([{ path: true }, { ghost: false }, { ghost: true }, { name: "x" }, {
        calm: upTo(2) === 0,
      }]),
    }),
    continue: savedGame,
    giveUp: savedGame,
    sign: () => ({ name: "y" }),
    pick: () => ({ card: upTo(3) }),
    pace: () => ({ by: pick([1, -1]) }),
    step: () => ({ by: pick([1, -1]) }),
    seek: () => ({ tick: upTo(200) }),
    aim: () => ({
      aim: { kind: pick(["left", "right", "straight"]) },
      boost: upTo(2) === 0,
      pressed: true,
    }),
    levelFiles: () => ({
      request: pick([{ type: "readDraft" }, { type: "list", source: "own", page: upTo(2) }, {
        type: "save",
        text: pick(CAMPAIGN),
        file: null,
      }]),
    }),
  };
  const rareCommand = (table: Table) => {
    const [type, fields] = pick(Object.entries(rare));
    return { type, ...fields(table) };
  };

  const reached = new Set<string>();
  /** Only the latest, since each holds the whole data folder. */
  let backups: string[] = [];
  const saveFile = (stem: string, _extension: string, bytes: Uint8Array) => {
    backups = [...backups.slice(-2), new TextDecoder().decode(bytes)];
    return Promise.resolve(stem);
  };
  /** What takes several right commands in a row, which chance would seldom give. */
  const errands: Record<string, (table: Table) => unknown> = {
    "a run's cards"(table) {
      table.send("play", { choices: { mode: "run" } }).send("autopilot");
      const offer = () => Object(table.frame.view).run?.offer;
      for (let waits = 0; waits < 300 && !offer(); waits++) table.wait(200);
      if (!offer()) return false;
      table.send("autopilot");
      return upTo(2) === 0 || table.send("pick", { card: upTo(3) });
    },
    "a give-up undone"(table) {
      const { id = "00000000" } = pick(table.send("browse").library.unfinished) ?? {};
      const { givenUp } = table.send("giveUp", { id }).wait(upTo(300)).library;
      return table.send("undoGiveUp").library.unfinished.some(({ id }) => id === givenUp?.id);
    },
    "a rewind"(table) {
      table.send("play", { choices: { mode: "classic", width: 8, height: 8 } }).steer("R");
      noteScore(table.wait(2000), scored);
      return table.send("rewind").wait(upTo(3000)).frame.practice;
    },
    "an expert"(table) {
      const choices = { mode: "rivals", rivals: 1, difficulty: "expert", width: 7, height: 7 };
      return table.send("play", { choices }).steer("U").frame.view.tick > 0;
    },
    "a high score watched or raced"(table) {
      const { tables } = table.send("browse", { scores: true }).library;
      const { activityId } = table.status;
      table.send(pick(["watch", "race"]), { id: pick(tables)?.scores[0].id });
      return tables.length > 0 && table.status.activityId > activityId;
    },
    "play from here"(table) {
      table.send("watch").wait(50).send("seek", { tick: upTo(20) }).wait(50);
      return table.frame.replay && table.send("rewind").wait(upTo(500)).frame.practice;
    },
    "a link"({ session, status: { options } }) {
      const challenge = `#challenge=${challengeCode({ options, score: upTo(9) })}`;
      follow(session, pick([challenge, challenge.slice(0, -1), "#daily", "#daily=2030-02-30"]));
      return true;
    },
    "a backup taken in"(table) {
      const text = pick(backups) ?? "", at = upTo(text.length + 1);
      table.send("saveBackup").wait(upTo(50));
      table.send("restore", { text: text.slice(0, at), at: 0, isLast: false });
      table.send("restore", { text: text.slice(at), at, isLast: true }).wait(upTo(50));
      return table.heard.at(-1)?.code === "backupMerged";
    },
    "a match left by a kill"({ disk }) {
      const [path, text] = Object.entries(THIRD_HOME).find(([path]) => path.includes("matches"))!;
      disk.write(path, text);
      return true;
    },
  };

  const disk = new TestDisk();
  const scored: Scored = new Map();
  let starts = 0;
  const start = () => new Table({}, { disk, saveFile, seed: 10_000 * ++starts });
  const copies = [start(), start()];
  let active = 0;
  for (let sent = 0; sent < commands; sent++) {
    const roll = upTo(1000);
    if (roll < 4) {
      // A copy that is killed is simply never heard of again.
      if (roll < 2) copies[active].session.close();
      else noteKill(copies[active], scored);
      assert.ok(
        roll >= 2 || copies[active].clock.timers.size === 0,
        "a clock outlives the session",
      );
      copies[active] = start();
      assertNoneLost(disk, scored);
    }
    if (roll < 10) active = upTo(2);
    const table = copies[active];
    if (roll < 20) reconnect(table);
    else if (roll < 25) assertLively(table);
    else if (roll < 40) {
      const [name, errand] = pick(Object.entries(errands));
      if (errand(table)) reached.add(name);
    } else {
      const command = roll < 150
        ? { type: pick(SIMPLE) }
        : roll < 250
        ? rareCommand(table)
        : steer();
      table.line.send(parseCommand(JSON.stringify(command))!);
    }
    noteScore(table, scored);
    noteScore(table.wait(upTo(150)), scored);
    assert.ok(table.clock.timers.size <= 1, "a second clock");
    const moving = ["playing", "resuming", "between"].includes(table.phase);
    if (moving) assert.equal(table.clock.timers.size, 1, `${table.phase} with no clock`);
  }
  assertNoneLost(disk, scored);
  return reached;
}

/** The games in which a person has scored, by table and seed. Null once the autopilot has steered. */
type Scored = Map<string, { options: Options; score: number } | null>;

const keyOf = (options: Options) => `${tableName(options)} ${options.seed}`;

function noteScore({ status: { options, trial }, frame }: Table, scored: Scored) {
  if (trial || frame.practice || frame.replay || frame.view.kind !== "grid") return;
  const key = keyOf(options);
  const score = Math.max(0, ...frame.view.snakes.slice(0, options.players).map((s) => s.score));
  if (frame.assisted || frame.plan) scored.set(key, null);
  else if (score > 0 && !scored.has(key)) scored.set(key, { options, score });
}

/** A kill may cost a game its last seconds, but not its first point. */
function noteKill({ status: { options } }: Table, scored: Scored) {
  const key = keyOf(options);
  if (scored.get(key)) scored.set(key, { options, score: 1 });
}

/** Each such game is continuable, in its table, or below that table's last place. */
function assertNoneLost(disk: TestDisk, scored: Scored) {
  const { library, heard } = new Table({}, { disk }).send("browse", { scores: true });
  assert.deepEqual(heard, []);
  for (const [key, game] of scored) {
    if (!game) continue;
    const scores = library.tables.find(({ options }) =>
      tableName(options) === tableName(game.options)
    )?.scores ?? [];
    const isKept = library.unfinished.some(({ options, thumbnail }) =>
      keyOf(options) === key && thumbnail
    ) ||
      scores.some(({ seed }) => seed === game.options.seed) ||
      scores[TABLE_SIZE - 1]?.score >= game.score;
    assert.ok(isKept, `a game is lost: ${JSON.stringify(game)}`);
  }
}

/** The game stands still unseen, and the picture that the changes built up is the true one. */
function reconnect(table: Table) {
  // A rewind that nobody sees jumps to its end.
  if (table.frame.practice?.isWinding) table.send("leave");
  const { view } = table.frame, picture = table.picture;
  table.line.close();
  assert.equal(table.clock.timers.size, 0, "the game plays on unseen");
  table.wait(3000).attach();
  assert.equal(table.frame.view.tick, view.tick);
  // The autopilot's plan stays on the screen until the tick after a person has taken over.
  const isTakenOver = table.frame.plan === null;
  const expected = picture.map((kind) => isTakenOver && kind === "plan" ? "empty" : kind);
  if (view.kind === "grid") assert.deepEqual(table.picture, expected);
}

/** From any state, a few keys get a game moving. */
function assertLively(table: Table) {
  table.send("stopWatching").send("toggle").send("restart").wait(1);
  table.beats = [];
  table.send("confirm").steer("UR").wait(RESUME_MS + COUNTDOWN_MS + 200);
  assert.ok(table.beats.length > 0, `stuck ${table.phase}`);
}
