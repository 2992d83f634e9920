/** The game's icon in the files that Windows and macOS want. Both hold plain PNG pictures. */
import { Buffer } from "node:buffer";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { ICON } from "../../ui/art/identity.ts";

const ICO_SIZES = [16, 32, 48, 256];
/** The sizes of a macOS icon, by the name of their entry. */
const ICNS_SIZES = { ic11: 32, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };

await initWasm(Deno.readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

export function png(size: number, svg = ICON): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
}

export function windowsIcon(): Uint8Array {
  const pictures = ICO_SIZES.map((size) => png(size));
  const directory = Buffer.alloc(6 + 16 * pictures.length);
  directory.writeUInt16LE(1, 2); // An icon, not a cursor.
  directory.writeUInt16LE(pictures.length, 4);
  let offset = directory.length;
  for (const [index, { length }] of pictures.entries()) {
    const entry = directory.subarray(6 + 16 * index);
    entry.fill(ICO_SIZES[index] % 256, 0, 2); // Width and height; 0 stands for 256.
    entry.writeUInt16LE(1, 4); // Planes.
    entry.writeUInt16LE(32, 6); // Bits a pixel.
    entry.writeUInt32LE(length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += length;
  }
  return Buffer.concat([directory, ...pictures]);
}

export function macIcon(): Uint8Array {
  const entries = Object.entries(ICNS_SIZES).map(([name, size]) => icnsEntry(name, png(size)));
  return icnsEntry("icns", Buffer.concat(entries));
}

function icnsEntry(name: string, content: Uint8Array): Uint8Array {
  const header = Buffer.alloc(8);
  header.write(name);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}
