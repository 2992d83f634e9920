import assert from "node:assert/strict";
import { challengeCode } from "../../engine/options/challenge.ts";
import { levelLink, linkedLevel, readInvitation } from "../../engine/options/invitation.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import { dareOf } from "../../ui/model/address.ts";
import { textFor } from "../../ui/text/mod.ts";
import moat from "../fixtures/levels/moat.level" with { type: "text" };

const SITE = "https://example.org/snake/";
const options = resolveOptions({ mode: "wrap" }, { seed: 123456789, today: "2030-05-17" });
const code = challengeCode({ options, score: 42 });

Deno.test("a challenge's link gives what its code gives, however a chat has wrapped it", () => {
  const expected = readInvitation(code);
  assert.deepEqual([expected.toBeat, expected.choices.seed], [{ score: 42 }, 123456789]);
  const link = `${SITE}#challenge=${code}`;
  const dare = dareOf(code, {
    device: { kind: "touch", site: SITE, keyLabel: String },
    text: textFor("en"),
  });
  assert.ok(dare.endsWith(` ${link}`));
  const messages = [
    dare,
    link,
    `#challenge=${code.toLowerCase()}`,
    `Beat this: <${link}>.`,
    `[a link](${link})`,
    link.replace("=", "%3D"),
    `${link.slice(0, -4)}%0D%0A${link.slice(-4)}`,
    `${link}&fbclid=abc`,
    `Today's #daily was hard: ${code}`,
  ];
  for (const message of messages) assert.deepEqual(readInvitation(message), expected, message);
});

Deno.test("a link leads to a daily, or to a level with nothing to beat", () => {
  assert.deepEqual(readInvitation(`${SITE}#daily`), { choices: { mode: "daily" } });
  assert.deepEqual(readInvitation("#daily=2026-12-25").choices.date, "2026-12-25");
  const link = levelLink(SITE, moat);
  assert.deepEqual(readInvitation(link), { choices: { mode: "campaign", level: moat } });
  assert.deepEqual([linkedLevel(` ${link}\n`), linkedLevel(moat)], [moat, undefined]);
});

Deno.test("a damaged, newer or oversized link is refused with the cause", () => {
  const cases = {
    [`#challenge=${code.slice(0, -1)}`]: "challengeMistyped",
    "#challenge=": "challengeEmpty",
    "#challenge=<img src=x>%": "challengeMistyped",
    [`#challenge=${challengeCode({ options, score: 1, rules: 99 })}`]: "challengeNewer",
    [`#level=${"S".repeat(300_000)}`]: "challengeTooLong",
    [`#level=${code}`]: "linkNoLevel",
    "#daily=2026-02-30": "linkDate",
    "#daily=": "linkDate",
    "#tournament=S123": "linkUnknown",
  };
  for (const [link, cause] of Object.entries(cases)) {
    assert.throws(() => readInvitation(link), { problem: { code: cause } }, link.slice(0, 40));
  }
});
