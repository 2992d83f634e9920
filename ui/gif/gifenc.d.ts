/** The part of gifenc that is used here. The package brings no types. */
interface FrameOptions {
  palette?: number[][];
  /** In milliseconds. */
  delay?: number;
  transparent?: boolean;
  transparentIndex?: number;
  dispose?: number;
}

export interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array;
  bytesView(): Uint8Array;
}

export function GIFEncoder(): Encoder;

declare const everything: { GIFEncoder: typeof GIFEncoder };
export default everything;
