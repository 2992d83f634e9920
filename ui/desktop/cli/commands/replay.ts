import {
  isTranscript,
  MAX_LINE_LENGTH,
  readTranscript,
  SNIFFED_LENGTH,
  type Transcript,
} from "../../../../engine/battle/transcript.ts";
import { decodeLines } from "../../../../engine/decode.ts";
import { Game, type Recording } from "../../../../engine/match/game.ts";
import { abilitiesOf } from "../../../../engine/options/modes.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { decodeFile } from "../../../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../../../engine/store/replay_file.ts";
import type { Text } from "../../../text/mod.ts";
import type { CallProblem } from "../../../text/wording.ts";
import { gather, readPieces } from "../../disk/files.ts";
import { type Call, type Context, has, valueOf } from "../call.ts";
import { REPLAY_FLAGS } from "../flags.ts";
import { inFile, outputFile, print, userPath, withProgress } from "../io.ts";
import { printGame } from "./simulate.ts";

/** `snake replay FILE`. With `--check`, `--why` or `--gif`, no display is needed. */
export async function run(call: Call, context: Context): Promise<number> {
  const gifName = valueOf(call, REPLAY_FLAGS.gif);
  const gif = gifName === undefined ? undefined : outputFile(gifName, [call.argument]);
  const check = has(call, REPLAY_FLAGS.check);
  const why = has(call, REPLAY_FLAGS.why);
  const { replay, transcript } = await load(call.argument, context.text);
  if (why && !abilitiesOf(replay.options).cells) refuse<CallProblem>({ code: "noArenaWhy" });
  if (gif === undefined && !check && !why) {
    const { openFrontEnd } = await import("../front_end.ts");
    const opening = transcript === undefined ? { replay } : { battle: { transcript } };
    return await openFrontEnd(call, context, { choices: {}, ...opening });
  }
  if (gif !== undefined) {
    if (!abilitiesOf(replay.options).cells) refuse<CallProblem>({ code: "noArenaGif" });
    const { filming } = await import("../../../gif/encode.ts");
    const work = filming(replay, call.settings.theme ?? "mode");
    gif.finish(withProgress(work, context.text.cli.filming));
  }
  if (check) {
    printGame(
      withProgress(Game.restore(replay), context.text.cli.checking),
      transcript !== undefined,
    );
  }
  if (why) {
    const { whyLine } = await import("./replay_why.ts");
    print(withProgress(whyLine(replay, transcript), context.text.cli.checking));
  }
  return 0;
}

/** One of our recordings, or a battle's file of any size; then there is a `transcript` too. */
async function load(
  file: string,
  text: Text,
): Promise<{ replay: Recording; transcript?: Transcript }> {
  // Standard input can be read only once, so the piece that tells the kind is put back.
  const rest = readPieces(userPath(file));
  const first = inFile(text, { file }, () => rest.next().value!);
  const pieces = (function* () {
    yield first;
    yield* rest;
  })();
  if (inFile(text, { file }, () => beginsBattle(first))) {
    const { pastBattle } = await import("../../battle/game_file.ts");
    return inFile(text, { file }, () => {
      const transcript = readTranscript(decodeLines(pieces, MAX_LINE_LENGTH));
      return { replay: pastBattle(transcript).recording, transcript };
    });
  }
  return inFile(text, { file }, () => {
    const replay = decodeFile(REPLAY_FORMAT, gather(pieces, REPLAY_FORMAT.megabytes));
    // Its level and its snakes are checked by setting them up.
    new Game(replay.options, { rules: replay.rules });
    return { replay };
  });
}

function beginsBattle(piece: Uint8Array): boolean {
  let beginning = "";
  for (const line of decodeLines([piece], SNIFFED_LENGTH)) {
    beginning += line.trim();
    if (isTranscript(beginning)) return true;
    if (beginning.length >= SNIFFED_LENGTH) break;
  }
  return false;
}
