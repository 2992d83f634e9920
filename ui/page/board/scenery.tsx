import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createRandom, fraction } from "../../../engine/random.ts";

/** The lawn is soft, so more pixels than this would cost time and add nothing. */
const MOST_PIXELS = 1600;
/** While a window is dragged to another size, the old picture is stretched. */
const SETTLE_MS = 150;

/** The garden's background picture. It fills its positioned parent. */
export function Scenery(): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => paint(canvas), timer === undefined ? 0 : SETTLE_MS);
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);
  const style = { position: "absolute", inset: 0, width: "100%", height: "100%" };
  return <canvas ref={ref} class="scenery" style={style} aria-hidden="true" />;
}

function paint(canvas: HTMLCanvasElement): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (width === 0 || height === 0) return;
  const scale = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(width, height));
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  paintLawn(canvas.getContext("2d")!);
}

// A lawn at dusk, seen from above. Nothing in it is yellow, bright green or a solid shape the size
// of a cell: those are the food and the snake.

const SEED = 7;
/** The picture's longer side in its own units, of which a cell of the usual board has 20. */
const SPAN = 680;
const TURN = 2 * Math.PI;
const GRASSES = ["#12261a", "#1a3520", "#214026", "#29492b", "#315230"];
const PETALS = ["#a9b8d8", "#8f86c9", "#c294b4", "#7fa3cf"];

interface Plot {
  readonly pen: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  between(least: number, most: number): number;
}

/** Paints the same picture at any size. */
function paintLawn(pen: CanvasRenderingContext2D): void {
  const { width, height } = pen.canvas;
  const scale = Math.max(width, height) / SPAN;
  const random = createRandom(SEED);
  const plot: Plot = {
    pen,
    width: width / scale,
    height: height / scale,
    between: (least, most) => least + (most - least) * fraction(random),
  };
  pen.scale(scale, scale);
  for (const layer of [ground, grass, clover, ferns, flowers, light]) {
    pen.save();
    layer(plot);
    pen.restore();
  }
}

function ground(plot: Plot): void {
  const { pen, width, height, between } = plot;
  pen.fillStyle = "#1b3220";
  pen.fillRect(0, 0, width, height);
  for (let patch = 0; patch < 14; patch++) {
    const colour = patch % 2 ? "#2c4a26" : "#10261f";
    glow(plot, between(0, width), between(0, height), between(70, 150), colour, "90");
  }
}

/** The blades lean with a wind that changes from place to place. */
function grass({ pen, width, height, between }: Plot): void {
  pen.globalAlpha = 0.6;
  for (const colour of GRASSES) {
    pen.fillStyle = colour;
    for (let blade = 0; blade < width * height / 260; blade++) {
      const x = between(0, width);
      const y = between(0, height + 10);
      const tall = between(6, 13);
      const lean = 4 * Math.sin(x / 90 + y / 140) + between(-3, 3);
      pen.beginPath();
      pen.moveTo(x - 0.9, y);
      pen.quadraticCurveTo(x - 0.5, y - tall * 0.6, x + lean, y - tall);
      pen.quadraticCurveTo(x + 0.9, y - tall * 0.5, x + 0.9, y);
      pen.fill();
    }
  }
}

function clover(plot: Plot): void {
  plot.pen.globalAlpha = 0.55;
  scatter(plot, { drifts: 9, each: 13, reach: 42 }, (x, y, drift) => {
    plot.pen.fillStyle = drift % 2 ? "#33593f" : "#2b5140";
    rosette(plot, x, y, 3, plot.between(3.5, 5.5), 0.75);
  });
}

/** Fronds reach in from the corners and the sides. */
function ferns(plot: Plot): void {
  const { pen, width, height, between } = plot;
  pen.globalAlpha = 0.6;
  for (const [across, down] of [[0, 0], [1, 0], [0, 1], [1, 1], [0.58, 0], [0.36, 1]]) {
    const x = across * width;
    const y = down * height;
    const inward = Math.atan2(height / 2 - y, width / 2 - x);
    const reach = Number.isInteger(across) ? 165 : 95;
    for (const fan of [-0.62, 0.6, -0.22, 0.2]) {
      pen.fillStyle = Math.abs(fan) > 0.5 ? "#2a5340" : "#376446";
      frond(pen, x, y, inward + fan, reach * between(0.75, 1.1), fan + between(-0.3, 0.3));
    }
  }
}

function flowers(plot: Plot): void {
  scatter(plot, { drifts: 12, each: 7, reach: 36 }, (x, y, drift) => {
    plot.pen.globalAlpha = plot.between(0.3, 0.6);
    plot.pen.fillStyle = PETALS[drift % PETALS.length];
    rosette(plot, x, y, 5, plot.between(2, 3.4), 0.45);
  });
}

/** The last of the sun from the upper left, and shade towards the edges. */
function light(plot: Plot): void {
  const { pen, width, height } = plot;
  const x = width / 2;
  const y = height / 2;
  glow(plot, width * 0.34, height * 0.28, SPAN * 0.5, "#d8d890", "1c");
  const shade = pen.createRadialGradient(x, y, SPAN * 0.25, x, y, Math.hypot(x, y));
  shade.addColorStop(0, "#04100c00");
  shade.addColorStop(1, "#04100c66");
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);
}

/** Sows plants in drifts, as they grow. */
function scatter(
  { width, height, between }: Plot,
  { drifts, each, reach }: { drifts: number; each: number; reach: number },
  plant: (x: number, y: number, drift: number) => void,
): void {
  for (let drift = 0; drift < drifts; drift++) {
    const x = width * (drift + between(0, 1)) / drifts;
    const y = between(0, height);
    for (let sown = 0; sown < each; sown++) {
      const angle = between(0, TURN);
      const away = reach * Math.sqrt(between(0, 1));
      plant(x + away * Math.cos(angle), y + away * Math.sin(angle), drift);
    }
  }
}

/** A round of colour that fades to nothing. `opacity` is two hexadecimal digits. */
function glow(
  { pen }: Plot,
  x: number,
  y: number,
  radius: number,
  colour: string,
  opacity: string,
): void {
  const fading = pen.createRadialGradient(x, y, 0, x, y, radius);
  fading.addColorStop(0, colour + opacity);
  fading.addColorStop(1, `${colour}00`);
  pen.fillStyle = fading;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function rosette(
  plot: Plot,
  x: number,
  y: number,
  leaves: number,
  length: number,
  girth: number,
): void {
  const first = plot.between(0, TURN);
  for (let at = 0; at < leaves; at++) {
    leaf(plot.pen, x, y, first + TURN * at / leaves, length, girth);
  }
}

function frond(
  pen: Plot["pen"],
  x: number,
  y: number,
  angle: number,
  length: number,
  curl: number,
): void {
  const pairs = 20;
  const step = length / pairs;
  for (let pair = 0; pair < pairs; pair++) {
    const size = length * 0.14 * Math.sin(Math.PI * (0.25 + 0.72 * pair / pairs));
    leaf(pen, x, y, angle, step * 1.3, 0.16);
    for (const side of [-1.1, 1.1]) leaf(pen, x, y, angle + side, size, 0.2);
    x += step * Math.cos(angle);
    y += step * Math.sin(angle);
    angle += curl / pairs;
  }
}

/** It grows from (x, y). `girth` is its width as a share of its length. */
function leaf(
  pen: Plot["pen"],
  x: number,
  y: number,
  angle: number,
  length: number,
  girth: number,
): void {
  const half = length / 2;
  pen.beginPath();
  pen.ellipse(
    x + half * Math.cos(angle),
    y + half * Math.sin(angle),
    half,
    half * girth,
    angle,
    0,
    TURN,
  );
  pen.fill();
}
