/** Who has won, and who is credited. */
import assert from "node:assert/strict";
import { Game } from "../../engine/match/game.ts";
import { resolveOptions } from "../../engine/options/modes.ts";
import type { Choices } from "../../engine/options/options.ts";
import { AUTOSAVE_MS } from "../../engine/session/unfinished.ts";
import { Folder } from "../../engine/store/folder.ts";
import { SaveWriter } from "../../engine/store/saves/save_writer.ts";
import { describeScores } from "../../ui/desktop/cli/commands/scores.ts";
import { companyOf } from "../../ui/model/together/company.ts";
import { textFor } from "../../ui/text/mod.ts";
import { Screen } from "../model/screen.ts";
import { TestDisk } from "../services.ts";
import { type Guest, Party } from "../together/party.ts";
import { holdings, NOTHING, play, popupOf, steer } from "./players.ts";

function room(choices: Choices, disk?: TestDisk) {
  const party = new Party(choices);
  const host = party.join("Host", { role: "host", disk });
  const guest = party.join("Guest");
  host.send("startMatch");
  /** Each plays with their appetite. One who has none touches no key. */
  const playUntil = (isDone: () => unknown, ...appetites: (number | null)[]) => {
    let seen = "";
    party.until("the match", () => {
      const now = `${host.frame.phase} ${host.frame.view.tick}`;
      for (const [at, player] of now === seen ? [] : [host, guest].entries()) {
        if (appetites[at] !== null) steer(player, [appetites[at]]);
      }
      seen = now;
      return isDone();
    });
  };
  return { party, host, guest, playUntil, isOver: () => host.status.result };
}

Deno.test("whoever signs a score is the one who made it, and the other keeps their name", () => {
  const screen = play(new Screen({ players: 2 }), [1, 8]).send("sign", { name: "Bob" });
  assert.equal(screen.dialog!.title, "Bob wins!");
  assert.deepEqual(screen.status.seats.map(({ name }) => name), ["", "Bob"]);
  assert.deepEqual([holdings(screen).scores, screen.status.settings.name], [["Bob 8"], ""]);
});

Deno.test("the score of a match's loser says whose it is, and matches the panel", () => {
  const screen = new Screen({ mode: "versus", seed: 2 });
  // The first player only circles.
  const circle = () => {
    if (screen.phase === "playing") screen.steer("URDL"[(screen.frame.view.tick >> 1) % 4], 0);
    return false;
  };
  const send = screen.send.bind(screen);
  const second = Object.create(screen, {
    send: { value: (type: "steer", fields = { player: 1 }) => fields.player && send(type, fields) },
  });
  play(second, [0, 2], circle);
  assert.equal(screen.dialog!.title, "Player 1 wins!");
  assert.deepEqual([screen.dialog!.figure, screen.dialog!.facts![0]], [
    "3 : 0",
    "Player 2: Score 2",
  ]);
  assert.deepEqual(screen.panel.standings!.rows.map(({ meals }) => meals), [1, 2]);
});

for (const clock of ["timed", "sprint"] as const) {
  Deno.test(`peaceful rounds with ${clock} name their winner, and enter no time`, () => {
    const screen = new Screen({ mode: "versus", twists: ["peaceful", clock], food: 40, seed: 1 });
    const titles = new Set<string>();
    const pilots = () => {
      if (screen.dialog) titles.add(screen.dialog.title);
      return false;
    };
    const second = Object.create(screen, {
      send: { value: (type: "steer", to = { player: 1 }) => to.player && screen.send(type, to) },
    });
    play(second, [0, 999], pilots);
    assert.deepEqual([...titles, screen.dialog!.title], [
      "Player 2 takes the round",
      "Player 2 wins!",
    ]);
    holdings(screen);
    assert.equal(screen.library.tables[0].scores[0].splits, undefined);
  });
}

Deno.test("equal scores in an arena are a tie", () => {
  const { party, host, guest } = room({ mode: "arena", rivals: 0 });
  party.until("the first step", () => host.frame.view.tick > 0);
  host.send("endMatch");
  const scores = host.status.result!.seats.map(({ score }) => score);
  assert.deepEqual([scores, popupOf(host).title, popupOf(guest).title], [
    [3, 3],
    "A draw",
    "A draw",
  ]);
});

Deno.test("in a swarm, friends' scores are always in sight, and only one of them wins", () => {
  const { host, guest, playUntil, isOver } = room({ mode: "swarm", seed: 5 });
  const listed = ({ frame }: Guest) => Object(frame.view).ranking.map(([, id]: number[]) => id);
  playUntil(
    () => {
      assert.ok(listed(host).includes(1) && listed(guest).includes(0));
      return isOver();
    },
    0,
    0,
  );
  const [first, second] = host.status.result!.seats;
  const [winner, loser] = first.score > second.score ? [host, guest] : [guest, host];
  assert.equal(popupOf(winner).title, "You win!");
  assert.equal(popupOf(loser).title, `${winner === host ? "Host" : "Guest"} wins!`);
});

Deno.test("a host who touches no key is credited with nothing", () => {
  const { host, guest, playUntil, isOver } = room({ mode: "versus", food: 60 });
  playUntil(isOver, null, 999);
  assert.deepEqual(holdings(host.home), NOTHING);
  assert.deepEqual(host.home.library.record!.earned, []);
  assert.equal(holdings(guest.home).games, 1);
});

Deno.test("a pilot earns nothing, and a match with no person alive ends", () => {
  const { host, guest, playUntil, isOver } = room({ mode: "classic" });
  guest.say({ type: "leaveRoom" });
  playUntil(isOver, 2, null);
  const [own, left] = host.status.result!.seats;
  assert.deepEqual([own.death, left.death, left.isPiloted], ["wall", null, true]);
  assert.deepEqual([holdings(host.home).scores, holdings(guest.home)], [["Host 2"], NOTHING]);
});

Deno.test("a pilot wins no match for a guest who has left, and the standings say whose it was", () => {
  const { party, host, guest, playUntil, isOver } = room({ mode: "versus" });
  guest.say({ type: "leaveRoom" });
  playUntil(isOver, 0, null);
  assert.deepEqual([host.status.result!.seats[1].roundsWon, popupOf(host).title], [3, "Game Over"]);
  party.until("the standings", () => host.room.phase === "standings");
  assert.match(companyOf(host.state, host.room).rows[0].result!, /\(pilot\)$/);
});

Deno.test("a level that a pilot helped to clear gives nobody stars", () => {
  const { host, guest, playUntil, isOver } = room({ mode: "campaign", stage: 1 });
  guest.say({ type: "leaveRoom" });
  playUntil(isOver, 99, null);
  assert.deepEqual([host.status.result!.outcome, holdings(host.home).stages], ["won", []]);
});

Deno.test("a guest who leaves in mid-match keeps their play in their record", () => {
  const { guest, playUntil } = room({ mode: "classic" });
  playUntil(() => guest.snake.death, 99, 3);
  guest.client.close();
  const { games, meals, deaths } = holdings(guest.home);
  assert.deepEqual([games, meals, deaths], [1, 3, 1]);
});

Deno.test("a host who is killed loses at most three seconds", () => {
  const disk = new TestDisk();
  const { party, host, playUntil } = room({ mode: "classic" }, disk);
  playUntil(() => host.snake.score >= 5, 99, 99);
  const until = party.clock.time + AUTOSAVE_MS + 200;
  playUntil(() => party.clock.time > until, 99, 99);
  const [entry] = holdings(new Screen({}, { disk })).scores;
  assert.ok(Number(entry.replace("Host ", "")) >= 5, entry);
  assert.deepEqual(disk.list("home/matches"), []);
});

Deno.test("an arena's kills are in the result and in the table", () => {
  const options = resolveOptions({ mode: "arena", rivals: 40 }, { seed: 2, today: "" });
  const [game, guide] = [new Game(options), new Game(options)];
  guide.seats[0].driver = { kind: "pilot" };
  while (game.tallies[0].trapped === 0 && game.world.pulse() !== "over") {
    const moves = guide.moves();
    guide.advance(moves);
    game.advance(moves);
  }
  const disk = new TestDisk();
  new SaveWriter(new Folder("home", disk, () => {}), game, { choices: {}, day: "2030-05-17" }, 1)
    .write({ name: "", date: "2030-05-17T12:00:00Z" });
  const screen = new Screen({}, { disk }).send("confirm").until("over");
  const { kills } = screen.status.result!.seats[0];
  assert.match(screen.dialog!.facts![0], new RegExp(`^${kills} kills?`));
  holdings(screen);
  assert.equal(screen.library.tables[0].scores[0].kills, kills);
  assert.match(describeScores(screen.library.tables[0], textFor("en")), / kills?$/);
});

for (const twist of ["hunger", "sprint"] as const) {
  Deno.test(`each of two players has a gauge of ${twist}, with their name`, () => {
    const screen = new Screen({ players: 2, twists: [twist] });
    play(screen, [1, 3], () => screen.frame.view.snakes[1].score > 1);
    const gauges = screen.panel.legend.filter(({ share }) => share !== undefined);
    assert.deepEqual(gauges.map(({ title }) => title?.split(" · ")[1]), ["Player 1", "Player 2"]);
    assert.notEqual(gauges[0].share, gauges[1].share);
  });
}
