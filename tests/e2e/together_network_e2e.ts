/** All addresses here but loopback exist only inside the tests' own network namespaces. */
import assert from "node:assert/strict";
import { e2e } from "../../scripts/rig/needs.ts";
import { HOST_ADDRESS, Machine, NETWORK, SlowLine } from "../../scripts/rig/network.ts";
import { serveRoom } from "../../scripts/rig/network_guest.ts";
import { Pane } from "../../scripts/rig/pane.ts";
import { output, Program, ROOT, sleep, SNAKE, until } from "../../scripts/rig/program.ts";

const CUT_MS = 5000;

e2e("on a slow line no turn is lost or reordered, and a cut line comes back", NETWORK, async () => {
  await using stack = new AsyncDisposableStack();
  const line = stack.use(await SlowLine.open(50, 20));
  const game = ["--mode", "wrap", "--size", "60x60", "--speed", "50", "--twists", "peaceful"];
  const { link } = await serveRoom(stack, game, { command: line.host.command(SNAKE) });
  assert.match(link, new RegExp(`^http://${HOST_ADDRESS}:7625/\\w{3}-\\w{3}-\\w{3}$`));

  const script = [...SNAKE.slice(0, -1), `${ROOT}tests/e2e/together_far_guest.ts`, link];
  const guest = stack.use(new Program(line.guest.command(script)));
  const says = (pattern: RegExp) =>
    until(
      String(pattern),
      () => guest.stdout.match(pattern) ?? (guest.ended && assert.fail(guest.stderr)),
    );
  const [, delay] = await says(/delay of (\d+)/);
  assert.ok(Number(delay) >= 60, `${delay} ms`);
  await line.setCut(true);
  await Promise.all([sleep(CUT_MS), says(/lost/)]);
  await line.setCut(false);
  await says(/turned again/);
  assert.equal(await guest.exit(), 0);
});

e2e(
  "only a room listens beyond loopback, at the address that the host picks",
  ["iproute2", "tmux"],
  async () => {
    await using machine = await Machine.start();
    await machine.ip(
      "link add eth0 type veth peer name wlan0",
      "address add 10.77.1.1/24 dev eth0",
      "address add 192.168.77.1/24 dev wlan0",
      "link set eth0 up",
      "link set wlan0 up",
    );
    const listensAt = (...wanted: string[]) =>
      until(`listeners at [${wanted}]`, async () => {
        const sockets = await output(
          machine.command(["ss", "--listening", "--tcp", "--udp", "-nH"]),
        );
        return String(sockets.match(/\S+:\d+/g) ?? []) === String(wanted);
      });
    await using pane = await Pane.open();
    const pick = async (label: string) => {
      await until(label, async () => {
        const screen = await pane.screen();
        if (screen.includes(`> ${label}`)) return true;
        await pane.press("Down");
        await until("the cursor to move", async () => await pane.screen() !== screen);
      });
    };
    await pane.play("--terminal", machine.command(SNAKE));
    await pane.press("Escape");
    await pane.shows(/Classic/);
    await pick("With friends");
    await pane.press("Enter");
    await pane.shows(/Play together/);
    await pick("Play together");
    await pane.press("Enter");
    await pane.shows(/> Host a game/);
    await listensAt();

    await pane.press("Enter");
    await pane.shows(/http:\/\/192\.168\.77\.1:7625\//);
    await listensAt("192.168.77.1:7625");
    await pick("Address");
    await pane.press("Right");
    await pane.shows(/http:\/\/10\.77\.1\.1:7625\//);
    await listensAt("10.77.1.1:7625");

    await pick("Close the room");
    await pane.press("Enter");
    await pane.shows(/Score/);
    await listensAt();

    await using foreign = new Program(
      machine.command([...SNAKE, "host", "--serve", "--bind", "10.77.9.9", "--lang", "en"]),
    );
    assert.equal(await foreign.exit(), 2);
    assert.match(
      foreign.stderr,
      /^10\.77\.9\.9 is not an address .* 192\.168\.77\.1, 10\.77\.1\.1\.\n$/,
    );
  },
);
