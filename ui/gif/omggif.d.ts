/** The part of omggif that is used here. The package brings no types. */
export class GifWriter {
  constructor(
    bytes: Uint8Array,
    width: number,
    height: number,
    options: { palette: number[]; loop: number },
  );
  /** `delay` is in hundredths of a second. Gives the position after the frame. */
  addFrame(
    left: number,
    top: number,
    width: number,
    height: number,
    pixels: Uint8Array,
    options: { delay: number; disposal: number; transparent?: number; palette?: number[] },
  ): number;
  setOutputBufferPosition(position: number): void;
  /** Gives the length of the file. */
  end(): number;
}
