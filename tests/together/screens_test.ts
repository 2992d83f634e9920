import assert from "node:assert/strict";
import { invitationTo } from "../../engine/room/link.ts";
import { THEME_NAMES } from "../../engine/store/looks.ts";
import { commandOfKey } from "../../ui/model/input/keys.ts";
import type { Action, MenuContext, Stepper } from "../../ui/model/menu/items.ts";
import { lookPage, themeOfPlayer } from "../../ui/model/menu/my_snake.ts";
import { noticesOf } from "../../ui/model/notices.ts";
import { keyHelpOf } from "../../ui/model/panel/key_help.ts";
import { themeOf } from "../../ui/model/scene/theme.ts";
import { contendersOf } from "../../ui/model/seats.ts";
import { roomHint } from "../../ui/model/together/in_room.ts";
import { roomPage } from "../../ui/model/together/room_page.ts";
import { colourCode } from "../../ui/terminal/draw/colour.ts";
import { qrLines } from "../../ui/terminal/menu/room_lines.ts";
import { type Guest, Party } from "./party.ts";

const menuOf = ({ state }: Guest) => ({ ...state, library: null }) as MenuContext;

/** Each seat's name, colour and pattern, as this guest sees them. */
function castAt({ status, state }: Guest) {
  const { snakes } = themeOf(status);
  return contendersOf(status, state.text).map(({ name, snake }) =>
    [name, snakes[snake].body, snakes[snake].pattern].join()
  );
}

Deno.test("when one leaves, the others keep their names and colours, in every theme", () => {
  for (const theme of THEME_NAMES) {
    for (const snakes of [[], [{ colour: "pink" as const }]]) {
      const party = new Party();
      const ann = party.join("", { settings: { theme } });
      const bob = party.join("", { settings: { snakes } });
      party.join("", { people: 2 });
      const before = castAt(ann);
      bob.say({ type: "leaveRoom" });
      assert.deepEqual(castAt(ann), before.toSpliced(1, 1), theme);
    }
  }
});

Deno.test("nobody shares a colour with a rival, or their name", () => {
  const party = new Party({ rivals: 4 });
  const [first, ann] = [party.join(), party.join()];
  first.say({ type: "leaveRoom" });
  ann.send("set", { settings: { name: ann.state.text.game.rivalNames[0] } });
  for (const part of [0, 1]) {
    assert.equal(new Set(castAt(ann).map((seat) => seat.split(",")[part])).size, 5);
  }
});

Deno.test("My snake shows a guest as they are in the room", () => {
  const party = new Party({ mode: "wrap" });
  party.join();
  const guest = party.join("", { people: 2 });
  const seat = lookPage()(menuOf(guest)).sections[0].items[0] as Stepper;
  assert.deepEqual(seat.values, ["Player 2", "Player 3"]);
  for (const player of [0, 1]) {
    const [shown] = themeOfPlayer(guest.status, player).snakes;
    const worn = themeOf(guest.status).snakes[guest.snakes[player]];
    assert.deepEqual([shown.body, shown.pattern], [worn.body, worn.pattern]);
  }
});

Deno.test("whoever is out of a match is told so, and no longer how to steer", () => {
  for (const mode of ["classic", "arena", "swarm"] as const) {
    const party = new Party({ mode, rivals: 2 });
    const [ann, bob] = ["Ann", "Bob"].map((name) => party.join(name));
    party.start(ann);
    const help = () => keyHelpOf(bob.state).map(({ meaning }) => meaning).join();
    assert.equal(roomHint(bob.state), null);
    assert.match(help(), /steer/i);
    // A pilot keeps Ann alive, and Bob runs into the edge.
    ann.drop();
    party.until("a hint", () => roomHint(bob.state));
    party.wait(3000);
    assert.equal(roomHint(bob.state), "You are out. The others play on.", mode);
    assert.doesNotMatch(help(), /steer/i);
  }
});

Deno.test("whoever finds the room locked or full on their way back can try again", () => {
  const guest = new Party().join();
  const buttonsAfter = (line: "locked" | "full" | "removed") =>
    roomPage(menuOf(guest), { ...guest.room, role: "browser", line }).sections[0].items.length;
  assert.deepEqual([buttonsAfter("locked"), buttonsAfter("full"), buttonsAfter("removed")], [
    1,
    1,
    0,
  ]);
});

Deno.test("the terminal's QR code has a margin of 4, and no full blocks that could leave gaps", () => {
  const { code } = invitationTo("http://192.168.100.200:7625/kqz-mtv-bxr");
  assert.deepEqual([code.findIndex((row) => row.includes("1")), code[4].indexOf("1")], [4, 4]);
  const lines = qrLines(code, "256");
  const isBlack = (colour: string | undefined, part: "ink" | "paper") =>
    Number(colour === colourCode("#000000", "256", part));
  const shown = lines.flatMap((line) => [
    line.map(({ style }) => isBlack(style!.paper, "paper")).join(""),
    line.map(({ text, style }) =>
      text === " " ? isBlack(style!.paper, "paper") : isBlack(style!.ink, "ink")
    ).join(""),
  ]);
  assert.deepEqual(shown.slice(0, code.length), code);
  assert.deepEqual(new Set(lines.flat().map(({ text }) => text)), new Set([" ", "▄"]));
});

Deno.test("a room says why it has no Rewind: on the standings, and at the key in its replay", () => {
  const party = new Party({ mode: "classic" });
  const ann = party.join("Ann");
  const rewind = () =>
    roomPage(menuOf(ann), ann.room).sections[0].items.find(({ id }) => id === "rewind") as Action;
  assert.equal(rewind(), undefined);
  party.start(ann);
  assert.equal(commandOfKey("Backspace", ann.status, ann.frame), null, "a stray key in play");
  ann.steer("U");
  party.until("the standings", () => ann.room.phase === "standings");
  const { refusal } = rewind();
  assert.match(refusal!, /cannot be rewound/);

  ann.send("watch");
  assert.deepEqual(commandOfKey("Backspace", ann.status, ann.frame), { type: "rewind" });
  ann.send("rewind");
  assert.deepEqual([noticesOf(ann.state), ann.frame.practice], [[refusal], undefined]);
  ann.send("browse");
  assert.deepEqual(noticesOf(ann.state), [], "it does not follow into the menu");
  assert.ok(ann.home.send("watch").send("rewind").wait(3000).frame.practice, "at home it works");
});
