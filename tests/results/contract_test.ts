/**
 * Every mode, crossed with who plays, what for, and whether the game is left and continued. All
 * screens must agree with each other and with what is stored, and nobody holds what another earned.
 */
import assert from "node:assert/strict";
import type { Recording } from "../../engine/match/game.ts";
import { readChallenge } from "../../engine/options/challenge.ts";
import { KINDS } from "../../engine/options/kinds.ts";
import { canHaveGhost, MODES, takes } from "../../engine/options/modes.ts";
import { type Choices, type Mode, MODE_NAMES } from "../../engine/options/options.ts";
import { decodeFile, encodeFile } from "../../engine/store/format.ts";
import { REPLAY_FORMAT } from "../../engine/store/replay_file.ts";
import { panelOf } from "../../ui/model/panel/panel.ts";
import { companyOf } from "../../ui/model/together/company.ts";
import { Screen } from "../model/screen.ts";
import { TestDisk } from "../services.ts";
import { type Guest, Party } from "../together/party.ts";
import { deedsIn, holdings, NOTHING, play, type Player, popupOf, steer } from "./players.ts";

const NAMES = ["Ann", "Bob"];
/** The second player eats more, since a score is most easily misfiled under the first. */
const APPETITES = [2, 7];
const AT_KEYBOARD = { one: 1, two: 2, autopilot: 1 };
const PURPOSES = ["play", "challenge", "race", "trial"] as const;

function choicesFor(mode: Mode, players?: number): Choices {
  const few = takes(mode, "rivals") && MODES[mode].defaults.rivals! > 3 && { rivals: 3 };
  return { mode, ...few, ...players && takes(mode, "players") && { players } };
}

function open(disk = new TestDisk(), seed = 11) {
  const settings = { name: NAMES[0], snakes: [{}, { name: NAMES[1] }] };
  return new Screen({}, { disk, seed, settings });
}

const lastGame = (disk: TestDisk) => decodeFile(REPLAY_FORMAT, disk.read("home/last.replay", 32));

/** What a machine must hold, if its people sat at these seats. */
function dueTo(seats: number[], recording: Recording, { status }: Player) {
  const deeds = deedsIn(recording);
  const own = seats.map((seat) => deeds[seat]);
  const { name, seat } = status.credit!;
  assert.equal(deeds[seat].score, Math.max(...own.map(({ score }) => score)));
  assert.equal(name, NAMES[seat]);
  return {
    scores: deeds[seat].meals > 0 ? [`${name} ${deeds[seat].score}`] : [],
    games: 1,
    meals: own.reduce((sum, { meals }) => sum + meals, 0),
    deaths: own.reduce((sum, { deaths }) => sum + deaths, 0),
    stages: status.result!.clearing ? [String(recording.options.stage)] : [],
  };
}

/** The popup and the panel say what the result says. */
function assertShown(player: Player) {
  const { result, credit, seats } = player.status;
  const { winner, isTie } = result!;
  const { title, figure, facts } = popupOf(player);
  const isAlone = seats.filter(({ own }) => own).length === 1;
  if (credit?.verdict === "beaten") assert.equal(title, "Challenge beaten!");
  else if (isTie) assert.equal(title, "A draw");
  else if (winner === null) assert.doesNotMatch(title, /win/);
  else if (isAlone && seats[winner].own) assert.equal(title, "You win!");
  else assert.match(title, new RegExp(`^${seats[winner].name || ".+"} wins!$`));
  if (credit) {
    const shown = [figure, ...facts!].join(" · ");
    const { clearing, seats: scored } = result!;
    const mark = clearing ? `${clearing.ticks} steps` : `Score ${scored[credit.seat].score}`;
    assert.ok(shown.includes(mark), shown);
    assert.ok(isAlone || clearing || shown.includes(credit.name), shown);
  }
  for (const { snake, place, meals, value } of panelOf(player.state).standings?.rows ?? []) {
    assert.equal(meals ?? Number(value), result!.seats[snake].score);
    assert.equal(place ?? result!.seats[snake].place, result!.seats[snake].place);
  }
}

for (const mode of MODE_NAMES) {
  Deno.test(`${mode} at one keyboard has one result, whoever plays and whatever for`, () => {
    for (const [who, players] of Object.entries(AT_KEYBOARD)) {
      const [least] = MODES[mode].players;
      if (players < least || (players > 1 && !takes(mode, "players"))) continue;
      const choices = choicesFor(mode, players);
      const friend = play(open().send("play", { choices }), [3, 6]);
      const { rules, score, seconds, ...code } = readChallenge(friend.status.credit!.challenge!);
      const toBeat = seconds ? { score, seconds } : { score };
      const ghost = encodeFile(REPLAY_FORMAT, lastGame(friend.disk));
      const starts = {
        play: (screen: Screen) => screen.send("play", { choices }),
        challenge: (screen: Screen) => screen.send("play", { ...code, rules, toBeat }),
        race: (screen: Screen) => screen.send("race", { text: ghost }),
        trial: (screen: Screen) => screen.send("play", { choices, trial: true }),
      };
      for (const purpose of PURPOSES) {
        if (purpose === "race" && !canHaveGhost(friend.status.options)) continue;
        // A trial is not saved: the editor keeps its level.
        for (const leaves of purpose === "trial" ? [false] : [false, true]) {
          const label = `${who}, ${purpose}, ${leaves ? "continued" : "in one go"}`;
          let screen = starts[purpose](open(undefined, 12));
          const aim = () => [screen.status.toBeat, screen.status.ghost, screen.status.trial];
          const aimAtStart = aim();
          if (who === "autopilot") {
            play(screen, APPETITES, () => screen.frame.view.tick > 0).send("autopilot").ticks(3);
            if (!screen.frame.assisted) continue;
          }
          if (leaves) {
            play(screen, APPETITES, () => screen.frame.view.tick > 4).session.close();
            screen = open(screen.disk).send("confirm");
          }
          play(screen, APPETITES);
          assert.deepEqual(aim(), aimAtStart, label);
          assertShown(screen);
          const hasVerdict = purpose === "challenge" && who !== "autopilot";
          assert.equal(Boolean(screen.status.credit?.verdict), hasVerdict, label);
          const due = who === "autopilot" || purpose === "trial"
            ? NOTHING
            : dueTo([0, 1].slice(0, players), lastGame(screen.disk), screen);
          assert.deepEqual(holdings(screen), due, label);
          assert.deepEqual(screen.library.unfinished, [], label);
          if (screen.status.credit?.nextStage) continue;
          const { seed } = screen.status.options;
          screen.send("confirm");
          assert.deepEqual(screen.status.toBeat, aimAtStart[0], label);
          if (aimAtStart[0] || aimAtStart[1]) assert.equal(screen.status.options.seed, seed, label);
        }
      }
    }
  });

  if (!KINDS[MODES[mode].kind].together) continue;

  Deno.test(`${mode} in a room has one result, and each machine keeps its own part`, () => {
    for (const guestDoes of ["stays", "leaves at once", "drops and returns"]) {
      const party = new Party(choicesFor(mode));
      const [host, guest] = NAMES.map((name, at) => party.join(name, at ? {} : { role: "host" }));
      let present = [host, guest];
      host.send("startMatch");
      if (guestDoes === "leaves at once") {
        guest.say({ type: "leaveRoom" });
        present = [host];
      }
      let seen = "";
      party.until(`the end, where the guest ${guestDoes}`, () => {
        const { phase, view: { tick } } = host.frame;
        if (seen === `${phase} ${tick}`) return host.status.result;
        seen = `${phase} ${tick}`;
        if (guestDoes === "drops and returns" && tick === 2) guest.drop(), guest.connect();
        present.forEach((player: Guest, at) => steer(player, [APPETITES[at]]));
        return host.status.result;
      });
      const [{ recording }] = party.kept.values();
      for (const [seat, player] of present.entries()) {
        assert.deepEqual(player.status.result, host.status.result);
        assertShown(player);
        assert.deepEqual(holdings(player.home), dueTo([seat], recording!, player), guestDoes);
      }
      if (present.length === 1) assert.deepEqual(holdings(guest.home), NOTHING);
      party.until("the standings", () => host.room.phase === "standings");
      for (const { snake, place } of companyOf(host.state, host.room).rows) {
        assert.equal(place, host.status.result!.seats[snake!].place);
      }
    }
  });
}
