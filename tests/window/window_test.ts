import assert from "node:assert/strict";
import { admit } from "../../ui/desktop/net/gate.ts";
import { gtkSettings, remedyFor } from "../../ui/desktop/platform/linux.ts";
import { pageFile } from "../../ui/page/shell.ts";

const htmlOf = (updates: never[], scripts: Map<string, string>) =>
  pageFile("", { host: "", language: "en", scripts, first: () => updates })!.body;

Deno.test("the gate admits our own page and nobody else", () => {
  const address = new URL("http://127.0.0.1:4321/secret/");
  const ask = (path: string, headers = {}, method = "GET") => {
    const init = { method, headers: { host: address.host, ...headers } };
    return admit(new Request(address.origin + path, init), address);
  };
  assert.equal(ask("/secret/"), "");
  assert.equal(ask("/secret/main.js?v=1"), "main.js");
  assert.equal(ask("/secret/socket", { upgrade: "websocket", origin: address.origin }), "socket");
  for (const path of ["/", "/secret", "/secreT/", "/secrets/", "/secret/../main.js"]) {
    assert.equal(ask(path), null, path);
  }
  for (const origin of ["null", "http://127.0.0.1:4322", "http://other.test"]) {
    assert.equal(ask("/secret/", { origin }), null, origin);
  }
  assert.equal(ask("/secret/socket", { upgrade: "websocket" }), null);
  assert.equal(ask("/secret/", { host: "other.test:4321" }), null);
  assert.equal(ask("/secret/", {}, "POST"), null);
});

Deno.test("a player's text cannot break out of the page's first updates", () => {
  const updates = [{ name: "</script><!-- <b>" }];
  const [, json] = htmlOf(updates as never, new Map()).match(/id="first">([^<]*)<\/script>/)!;
  assert.deepEqual(JSON.parse(json), updates);
});

Deno.test("the page names the scripts of its first picture, and none that can wait", () => {
  const main = 'import{a}from"./chunk-A.js";import"./chunk-B.js";a(()=>import("./later-C.js"))';
  const html = htmlOf([], new Map([["main.js", main]]));
  assert.deepEqual(html.match(/(?<="modulepreload" href=")[^"]+/g), ["chunk-A.js", "chunk-B.js"]);
});

Deno.test("renderer settings suit the machine and leave the player's own alone", () => {
  const bus = { DBUS_SESSION_BUS_ADDRESS: "unix:path=bus" };
  assert.deepEqual(gtkSettings(bus, (path) => path.includes("dri")), {});
  assert.deepEqual(gtkSettings(bus, () => true), { WEBKIT_DISABLE_DMABUF_RENDERER: "1" });
  assert.deepEqual(gtkSettings({ ...bus, GSK_RENDERER: "gl" }, () => false), {
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  assert.equal(gtkSettings({}, () => false).GTK_A11Y, "none");
});

Deno.test("the line that installs what is missing fits the distribution", () => {
  const mint = 'NAME="Linux Mint"\nID=linuxmint\nID_LIKE="ubuntu debian"\n';
  assert.match(
    remedyFor("library", mint, false)!,
    /sudo apt-get install -y libwebkitgtk-6.0-4 libvulkan1$/,
  );
  assert.match(remedyFor("sandbox", mint, false)!, /apparmor_parser/);
  assert.equal(
    remedyFor("library", "ID=fedora", true),
    "dnf install -y webkitgtk6.0 vulkan-loader",
  );
  assert.equal(remedyFor("sandbox", "ID=debian", false), null);
  assert.equal(remedyFor("library", "ID=constructor", false), null);
});
