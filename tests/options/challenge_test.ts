import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { CAMPAIGN } from "../../engine/levels/campaign/mod.ts";
import { Game, playOut } from "../../engine/match/game.ts";
import { challengeCode, readChallenge } from "../../engine/options/challenge.ts";
import { CodeWriter } from "../../engine/options/code_bits.ts";
import { oneBoard } from "../../engine/options/daily.ts";
import { MODES, resolveOptions, takenBy } from "../../engine/options/modes.ts";
import {
  type Choices,
  ChoicesSchema,
  FIELD_NAMES,
  MODE_NAMES,
  ROWS,
} from "../../engine/options/options.ts";
import { RULES_VERSION } from "../../engine/options/rules_version.ts";
import type { Row } from "../../engine/options/table.ts";
import { Refusal } from "../../engine/refusal.ts";
import { decodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import secondRules from "../fixtures/challenge/rules_2.json" with { type: "json" };
import thirdRules from "../fixtures/challenge/rules_3.json" with { type: "json" };
import released from "../fixtures/challenge/v1.json" with { type: "json" };

const SEEDED = { seed: 1, numRuns: 300 };

const resolve = (choices: Choices) => resolveOptions(choices, { seed: 9, today: "2031-02-03" });
const codeOf = (choices: Choices, score = 0) => challengeCode({ options: resolve(choices), score });

function causeOf(code: string) {
  try {
    readChallenge(code);
  } catch (error) {
    assert.ok(error instanceof Refusal, String(error));
    return error.problem.code;
  }
}

function anyValue(row: Row): fc.Arbitrary<unknown> {
  if (row.kind === "name") return fc.constantFrom(...row.names);
  if (row.kind === "names") return fc.subarray([...row.names], { maxLength: 5 });
  if (row.kind !== "number") return fc.boolean();
  const [min, max] = row.offered ?? row.range;
  return fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, min + 12) }));
}

/** The options of any game that can be asked for. */
const anyOptions = fc.record({
  ...Object.fromEntries([...FIELD_NAMES, "seed", "stage"].map((name) => [
    name,
    anyValue(ROWS[name as keyof typeof ROWS]),
  ])),
  mode: fc.constantFrom(...MODE_NAMES),
  date: fc.integer({ min: 2020, max: 2999 }).map((year) => `${year}-03-01`),
  own: fc.option(fc.constantFrom(...CAMPAIGN), { freq: 2 }),
}, { requiredKeys: ["mode"] }).map(({ mode, date, own, ...rest }) => {
  const all = v.parse(ChoicesSchema, own ? { ...rest, stage: undefined, level: own } : rest);
  const choices = JSON.parse(JSON.stringify(takenBy(mode, all)));
  try {
    return resolve({ ...choices, ...MODES[mode].dated && date && { date }, mode });
  } catch {
    return null;
  }
}).filter((options) => options !== null);

Deno.test("any options and score go through a code and back", async () => {
  await fc.assert(
    fc.property(anyOptions, fc.nat(1e9), (options, score) => {
      const challenge = readChallenge(challengeCode({ options, score }));
      assert.equal(challenge.score, score);
      assert.deepEqual(
        resolveOptions(challenge.choices, { seed: 2, today: "2040-01-01" }),
        options,
      );
    }),
    SEEDED,
  );
});

Deno.test("a finished race's code holds its time", () => {
  const code = challengeCode({ options: resolve({}), score: 25, seconds: 41.16 });
  assert.equal(readChallenge(code).seconds, 41.16);
  assert.equal(readChallenge(codeOf({}, 25)).seconds, undefined);
});

Deno.test("a code's game is the same game, tick for tick", () => {
  const options = resolve({ mode: "rivals", players: 0, seed: 3_000_000_000, bonuses: true });
  const again = resolve(readChallenge(challengeCode({ options, score: 1 })).choices);
  const [one, other] = [options, again].map((options) => {
    const game = new Game(options);
    playOut(game, { ticks: 60 });
    return game.world.report();
  });
  assert.deepEqual(other, one);
});

Deno.test("any one wrong character is caught, and any two swapped", async () => {
  const ordinary = anyOptions.filter(({ level, stage, date }) => !level || !!stage || !!date);
  await fc.assert(
    fc.property(ordinary, fc.nat(500), (options, score) => {
      const code = challengeCode({ options, score });
      for (let at = 0; at < code.length; at++) {
        const wrongs = [..."0123456789ABCDEFGHJKMNPQRSTUVWXYZ-"]
          .map((wrong) => code.slice(0, at) + wrong + code.slice(at + 1));
        wrongs.push(code.slice(0, at) + (code[at + 1] ?? "") + code[at] + code.slice(at + 2));
        for (const wrong of wrongs.filter((wrong) => wrong !== code)) {
          assert.match(causeOf(wrong) ?? "", /Mistyped/, wrong);
        }
      }
    }),
    { ...SEEDED, numRuns: 8 },
  );
});

Deno.test("an ordinary game's code has at most 24 characters", () => {
  const seed = 2 ** 32 - 1;
  const games: Choices[] = [
    ...MODE_NAMES.map((mode) => takenBy(mode, { seed, lives: 4 })).map((choices, at) => (
      { ...choices, mode: MODE_NAMES[at] }
    )),
    { seed, width: 30, height: 30, speed: 80, food: 3, bonuses: true },
    { seed, mode: "rivals", rivals: 8, difficulty: "hard", lives: 4, speed: 50 },
    { seed, mode: "wrap", twists: ["portal", "shy", "masonry", "ice", "dark", "timed"] },
    { seed, width: 30, height: 30, twists: ["poison", "sprint"] },
    { seed, mode: "campaign", stage: 32, speed: 180, players: 2 },
  ];
  for (const choices of games) assert.ok(codeOf(choices, 200).length <= 24, codeOf(choices, 200));
});

Deno.test("case, spaces, line breaks and a chat's marks do not matter", () => {
  const code = codeOf({ mode: "wrap", seed: 123456789 }, 31);
  const [start, end] = [code.slice(0, 7), code.slice(7)];
  for (
    const typed of [code.toLowerCase(), ` ${start}\r\n${end} `, `\`${start}\u200b\u00a0${end}\``]
  ) {
    assert.deepEqual(readChallenge(typed), readChallenge(code));
  }
});

Deno.test("a code is found in any message, and O, I and L read as digits", () => {
  const code = "SGK615C19P1EV";
  for (
    const message of [
      `Code ${code}`,
      `Snake, so: I scored 12. Beat it with this code: ${code} good luck!`,
      `(${code}), see you at 8:30`,
      `挑战码${code}加油`,
      `**${code}**\nSent from the train`,
      "try sgk6l5 ci9p1ev today",
    ]
  ) assert.deepEqual(readChallenge(message), readChallenge(code), message);
  assert.deepEqual(readChallenge("SGHCBDPOO7898OH"), readChallenge("SGHCBDP0078980H"));
  assert.equal(causeOf(`Code ${code.slice(1)} good luck`), "challengeMistyped");
  assert.ok(causeOf("S ".repeat(5000)));
});

Deno.test("a long code that a mail has wrapped is found among its words", () => {
  const code = codeOf({ level: CAMPAIGN[20] });
  const mail = `So try this ${code.replace(/.{20}/g, "$&\n")} and tell me`;
  assert.deepEqual(readChallenge(mail), readChallenge(code));
});

Deno.test("a code names its rules where they matter, and is else one that every release opens", () => {
  const changed: Choices[] = [
    { mode: "swarm" },
    { twists: ["mirror"] },
    { level: CAMPAIGN.find((level) => level.includes("twists: portal")) },
  ];
  for (const options of changed.map(resolve)) {
    for (const rules of [2, 3]) {
      assert.equal(readChallenge(challengeCode({ options, score: 1, rules })).rules, rules);
    }
    const later = challengeCode({ options, score: 1, rules: RULES_VERSION + 1 });
    assert.equal(causeOf(later), "challengeNewer");
  }
  assert.equal(codeOf({ width: 4, height: 4, seed: 1 }), "SGGCB9MS9Q");
});

for (const [name, { code, file, ending }] of [secondRules, thirdRules].flatMap(Object.entries)) {
  Deno.test(`${name}: its replay and the code ${code} give what they gave`, () => {
    const recording = decodeFile(REPLAY_FORMAT, new TextEncoder().encode(file));
    const { choices, rules, score } = readChallenge(code);
    const options = resolve(choices);
    const endingOf = (played: typeof recording) =>
      JSON.parse(JSON.stringify(Game.from(played).world.report()));
    assert.deepEqual(endingOf(recording), ending);
    assert.deepEqual(endingOf({ ...recording, options, rules }), ending);
    assert.equal(challengeCode({ options, rules, score }), code);
    assert.notDeepEqual(endingOf({ ...recording, rules: rules === 2 ? 3 : 2 }), ending);
  });
}

Deno.test("what is no code is refused with its cause", () => {
  const code = codeOf({ seed: 123456789 });
  const typed = [" ", `${code}U`, code.slice(0, -1), "S", "7".repeat(1e6)];
  const causes = ["Empty", "Mistyped", "Mistyped", "Mistyped", "TooLong"];
  assert.deepEqual(typed.map(causeOf), causes.map((cause) => `challenge${cause}`));
});

Deno.test("a later version, mode or option is called newer", () => {
  const written = (version: number, mode: number, more: number) => {
    const out = new CodeWriter();
    out.fixed(version, 5);
    out.number(mode);
    out.number(0);
    out.fixed(0, 35 + FIELD_NAMES.length);
    out.fixed(more, 1);
    return causeOf(out.code());
  };
  assert.equal(written(25, 0, 0), undefined);
  assert.equal(written(27, 0, 0), "challengeNewer");
  assert.equal(written(25, MODE_NAMES.length, 0), "challengeNewer");
  assert.equal(written(25, 0, 1), "challengeNewer");
});

Deno.test("any bits with a right check are read or refused", async () => {
  await fc.assert(
    fc.property(
      fc.nat(8),
      fc.array(fc.boolean(), { maxLength: 200, size: "max" }),
      (mode, bits) => {
        const out = new CodeWriter();
        out.fixed(25, 5);
        out.number(mode);
        for (const bit of bits) out.flag(bit);
        causeOf(out.code());
      },
    ),
    SEEDED,
  );
});

Deno.test("the codes of version 1 read as they did", () => {
  for (const { code, ...then } of released) {
    const { choices, score } = readChallenge(code);
    assert.equal(score, then.score);
    const asked = then.choices as Choices;
    assert.deepEqual(
      resolve(choices),
      resolve({ ...asked, ...asked.date && oneBoard(asked.date) }),
    );
  }
});
