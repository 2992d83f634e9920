import assert from "node:assert/strict";
import { hostOf, newSecret, readLink, writeLink } from "../../engine/room/link.ts";
import { addressesOf } from "../../ui/desktop/net/open_room.ts";

const LINK = "http://192.168.1.20:7625/kqz-mtv-bxr";

Deno.test("a link is read as people type and paste it", () => {
  const typed = [
    LINK,
    `${LINK}/`,
    "192.168.1.20:7625/KQZMTVBXR",
    ` <${LINK}>\r\n`,
    `"${LINK}".`,
    "https://192.168.1.20:7625/kqz mtv\nbxr",
    "192．168．1．20：7625／kqz－mtv－bxr。",
  ];
  for (const text of typed) assert.equal(writeLink(readLink(text)), LINK, text);
  for (const host of [hostOf("::1", 80), "anns-laptop.local:7625"]) {
    const link = { host, secret: newSecret() };
    assert.deepEqual(readLink(writeLink(link)), link);
  }
});

Deno.test("what is no link is refused", () => {
  const wrong = ["", "kqz-mtv-bxr", "192.168.1.20:7625", LINK.slice(0, -1), "a:99999/kqz-mtv-bxr"];
  for (const text of [...wrong, "file:///etc/kqz-mtv-bxr", "ann@host/kqz-mtv-bxr"]) {
    assert.throws(() => readLink(text), /notALink/, text);
  }
});

Deno.test("secrets differ, and use all their letters", () => {
  const secrets = Array.from({ length: 500 }, newSecret);
  assert.equal(new Set(secrets).size, 500);
  assert.equal(new Set(secrets.join("")).size, 20);
});

Deno.test("the address on the home network comes first, and loopback only if there is no other", () => {
  const interfaces = [
    ["lo", "127.0.0.1"],
    ["docker0", "172.17.0.1"],
    ["vEthernet (WSL)", "192.168.80.1"],
    ["eth1", "169.254.3.4"],
    ["eth0", "10.1.2.3"],
    ["wlan0", "fe80::1"],
    ["wlan0", "192.168.1.20"],
  ].map((
    [name, address],
  ) => ({ name, address, family: address.includes(":") ? "IPv6" : "IPv4" } as const));
  const ranked = ["192.168.1.20", "10.1.2.3", "169.254.3.4", "192.168.80.1", "172.17.0.1"];
  assert.deepEqual(addressesOf(interfaces), ranked);
  assert.deepEqual(addressesOf(interfaces.slice(0, 1)), ["127.0.0.1"]);
});
