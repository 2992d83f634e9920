import assert from "node:assert/strict";
import { e2e } from "../../scripts/rig/needs.ts";
import { Program, ROOT, scratchFolder, until } from "../../scripts/rig/program.ts";
import { HttpBot } from "../../ui/desktop/battle/bot.ts";
import { circle, serveBots, SHOUT, snake } from "./battle_bots.ts";

/** No working bot is late by this, however loaded the machine. */
const PATIENT = ["-t", "50000"];

const linesOf = (path) =>
  Deno.readTextFileSync(path).trimEnd().split("\n").map((line) => JSON.parse(line));

const never = () => new Promise(() => {});

function stream(pull) {
  return new Response(new ReadableStream({ pull }));
}

/** A port that was free a moment ago, or with `hangsUp`, one that drops every connection. */
function deadPort(hangsUp: boolean) {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const url = `http://127.0.0.1:${listener.addr.port}`;
  if (!hangsUp) listener.close();
  else listener.accept().then((connection) => [connection, listener].forEach((one) => one.close()));
  return url;
}

e2e("each way in which a bot fails is told apart, and ends by the time-out", [], async () => {
  await using others = serveBots({ elsewhere: circle });
  await using bots = serveBots({
    silent: never,
    stalling: () => stream(never),
    endless: () => stream((body) => body.enqueue(new Uint8Array(9999).fill(32))),
    huge: () => Response.json({ move: "up", shout: "a".repeat(70_000) }),
    broken: () => Response.json({ move: "up" }, { status: 500 }),
    html: () => new Response("<html>"),
    empty: () => new Response(""),
    nothing: () => Response.json(null),
    sideways: () => Response.json({ move: "north" }),
    moved: () => Response.redirect(`${others.urlOf("elsewhere")}/move`, 307),
    circling: () => Response.redirect(`${bots.urlOf("circling")}/move`, 307),
    capitals: () => Response.json({ Move: "left", Shout: "b".repeat(999) }),
  });
  const ask = (url, timeout = 50_000) => new HttpBot(url, timeout).move("{}");
  for (const bot of ["silent", "stalling"]) {
    const { fault, ms } = await ask(bots.urlOf(bot), 100);
    assert.deepEqual([fault, ms], [{ kind: "timeout", ms: 100 }, 100], bot);
  }
  const kinds = {
    endless: "tooLong",
    huge: "tooLong",
    broken: "status",
    html: "notJson",
    empty: "notJson",
    nothing: "noMove",
    sideways: "noMove",
    moved: "redirect",
    circling: "redirect",
  };
  for (const [bot, kind] of Object.entries(kinds)) {
    const { move, fault } = await ask(bots.urlOf(bot));
    assert.deepEqual([move, fault.kind], [null, kind], bot);
  }
  assert.deepEqual(others.requests, []);
  assert.equal((await ask(deadPort(false))).fault.kind, "refused");
  assert.equal((await ask(deadPort(true))).fault.kind, "unreachable");
  const { move, shout } = await ask(`${bots.urlOf("capitals")}/?key=1`);
  assert.deepEqual([move, shout.length], ["left", 256]);
});

e2e(
  "bots are told of the start, each turn and the end, and a failing one repeats its move",
  [],
  async () => {
    await using folder = await scratchFolder();
    await using bots = serveBots({
      good: circle,
      tired: ({ turn }) => turn < 1 ? Response.json({ move: "left" }) : new Response("zzz"),
    });
    const file = `${folder.path}/game.jsonl`;
    const flags = [...PATIENT, "-m", "empty", "-r", "9223372036854775807", "-o", file, "-v", "-c"];
    const { status, stdout, stderr } = await snake(
      "battle",
      ...bots.flags("good", "tired"),
      ...flags,
    );
    assert.equal(status, 0, stderr);
    assert.match(stdout, /good wins!.*Seed: 9223372036854775807/);
    assert.match(stdout, /^tired +out on turn \d+: wall +0\/\d+ +[1-9]/m);
    assert.ok(stdout.includes("<img src=x> \\x1b[2J") && !stdout.includes("\x1b[2J"));
    assert.equal(
      stderr,
      "tired, turn 1: its answer is not JSON: “zzz”. It repeats its last move.\n",
    );

    const [game, ...turns] = linesOf(file);
    const result = turns.pop();
    for (const bot of ["good", "tired"]) {
      const routes = bots.requests.filter((request) => request.bot === bot).map(({ route }) =>
        route
      );
      assert.deepEqual(routes, ["", "start", ...Array(turns.length - 1).fill("move"), "end"]);
    }
    const asked = bots.requests.filter(({ bot, route }) => bot === "tired" && route === "move");
    for (const [turn, { body }] of asked.entries()) {
      const you = { ...turns[turn].board.snakes[1], latency: "0" };
      assert.deepEqual(body, { game, turn, board: turns[turn].board, you });
      assert.deepEqual(you.head, {
        x: asked[0].body.you.head.x - turn,
        y: asked[0].body.you.head.y,
      });
    }
    const [good] = turns[1].board.snakes;
    assert.deepEqual([good.shout, good.customizations.color], [SHOUT, "#123456"]);
    assert.deepEqual(result, { winnerId: good.id, winnerName: "good", isDraw: false });
    const { ticks, challenge } = JSON.parse((await snake("replay", file, "--check")).stdout);
    assert.deepEqual([ticks, challenge], [turns.length - 1, undefined]);
  },
);

e2e("bots are asked together, or with --sequential one after the other", [], async () => {
  const waiting = new Map();
  let busy = 0;
  let mostBusy = 0;
  await using bots = serveBots({
    // Neither answers until the other has been asked.
    async pair({ turn }) {
      if (waiting.has(turn)) waiting.get(turn)();
      else await new Promise((resume) => waiting.set(turn, resume));
      return Response.json({ move: "up" });
    },
    async single() {
      mostBusy = Math.max(mostBusy, ++busy);
      await new Promise((resume) => setTimeout(resume, 5));
      busy--;
      return Response.json({ move: "up" });
    },
  });
  assert.equal((await snake("battle", ...bots.flags("pair", "pair"), ...PATIENT)).stderr, "");
  await snake("battle", ...bots.flags("single", "single"), ...PATIENT, "-s", "--games", "3");
  assert.equal(mostBusy, 1);
});

e2e(
  "a bot that redirects within its server, or whose root is a JSON 404, is played",
  [],
  async () => {
    await using server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      async (request) => {
        const { pathname } = new URL(request.url);
        const moved = { "/bot": [301, "/bot/"], "/bot/move": [308, "move/"] }[pathname];
        if (moved) return new Response("", { status: moved[0], headers: { location: moved[1] } });
        if (pathname === "/bot/") return Response.json({ color: "#123456" });
        if (pathname.includes("move")) return circle(await request.json());
        return Response.json({ detail: "Not Found" }, { status: 404 });
      },
    );
    const root = `http://127.0.0.1:${server.addr.port}`;
    assert.equal((await new HttpBot(`${root}/bot`, 50_000).greet()).color, "#123456");
    const flags = ["-u", `${root}/bot`, "-u", root, "-m", "empty", "--json"];
    const { stdout, stderr } = await snake("battle", ...flags, ...PATIENT);
    assert.deepEqual([stderr, JSON.parse(stdout).snakes.map(({ errors }) => errors)], ["", [0, 0]]);
  },
);

e2e("the game types and hazards of Battlesnake's tool are taken", [], async () => {
  for (
    const [asked, name] of [["duel", "standard"], ["wrapped_constrictor", "wrapped_constrictor"]]
  ) {
    const flags = ["--rival", "easy", "--rival", "easy", "-g", asked, "-r", "1", "-o", "-"];
    const { stdout } = await snake("battle", ...flags, "--hazardDamagePerTurn", "-5");
    const { ruleset } = JSON.parse(stdout.split("\n")[0]);
    assert.deepEqual([ruleset.name, ruleset.settings.hazardDamagePerTurn], [name, -5]);
  }
});

e2e("a bot that never answers is counted, and the game goes on", [], async () => {
  await using bots = serveBots({ silent: never });
  const { stdout } = await snake("battle", ...bots.flags("silent"), "-t", "30", "--json");
  const [{ moves, timeouts, deaths }] = JSON.parse(stdout).snakes;
  assert.deepEqual([timeouts, deaths], [moves, { wall: 1 }]);
  assert.ok(moves >= 2);
});

e2e("a wrong call is refused with its cause, before any game", [], async () => {
  await using bots = serveBots({ good: circle });
  const down = deadPort(false);
  const calls = [
    [[...bots.flags("good"), "-u", down], `${down} is not ready: the connection was refused`],
    [["-u", bots.urlOf("missing")], "HTTP status 404"],
    [["-u", "ftp://127.0.0.1"], "is not a bot's URL"],
    [["-n", "lonely"], "“lonely” has no URL"],
    [["--rival", "hard", "-m", "snail_mode"], "snail_mode"],
    [["--rival", "hard", "--games", "2", "-o", "game.jsonl"], "--games"],
  ];
  for (const [flags, cause] of calls) {
    const { status, stdout, stderr } = await snake("battle", ...flags);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.includes(cause), stderr);
  }
  assert.ok(bots.requests.every(({ route }) => route === ""));
});

e2e(
  "the manual's bot plays a series, loses to a hard rival, and its losses are kept",
  [],
  async () => {
    await using folder = await scratchFolder();
    const [, source] = Deno.readTextFileSync(`${ROOT}docs/bots.md`).match(/```js\n([^]*?)```/)!;
    Deno.writeTextFileSync(`${folder.path}/bot.js`, source);
    await using bot = new Program([
      Deno.execPath(),
      "run",
      "--allow-net",
      `${folder.path}/bot.js`,
      "0",
    ]);
    const [url] = await until(
      "the bot",
      () => (bot.stdout + bot.stderr).match(/http:\/\/[\d.:]+(?=\/)/),
    );
    const series = ["--rival", "hard", "--games", "10", "-r", "1", "-W", "7", "-H", "7", "--json"];
    const lost = `${folder.path}/lost`;
    const { stdout } = await snake(
      "battle",
      "-u",
      url,
      ...PATIENT,
      ...series,
      "--keep-losses",
      lost,
    );

    const { games, snakes: [mine, hard], comparisons } = JSON.parse(stdout);
    assert.deepEqual([games, mine.errors, mine.timeouts], [10, 0, 0]);
    assert.ok(mine.turns.median > 10);
    assert.equal(comparisons[0].better, "hard");
    const files = [...Deno.readDirSync(lost)].map(({ name }) => `${lost}/${name}`);
    assert.equal(files.length, hard.wins.count);
    assert.ok(files.every((file) => linesOf(file).at(-1).winnerName === "hard"));
  },
);
