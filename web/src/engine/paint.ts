// One frame: the engine's pixels, and over them the marks for the start and the cursor.

import type { Axis, Explorer, Point, Size, Status, View } from "./types.ts";

export interface Viewport {
  view: View;
  /** Device pixels to a CSS pixel. */
  density: number;
  showsCursor: boolean;
}

const MARK = "#40f0e0";
const OUTLINE = "#09070c";
const SEAM = "#2a2232";
/** From this many CSS pixels a tile, seams are drawn so that tiles can be counted. */
const SEAMS_FROM = 22;
const QUARTER_TURNS = { right: 0, down: 1, left: 2, up: 3 };

type Pen = OffscreenCanvasRenderingContext2D;

let context: Pen | null;

export function paint(explorer: Explorer, status: Status, viewport: Viewport): ImageBitmap {
  const { view, density, showsCursor } = viewport;
  const [width, height] = [view.across.screen, view.down.screen];
  if (context?.canvas.width !== width || context.canvas.height !== height) {
    context = new OffscreenCanvas(width, height).getContext("2d", { alpha: false });
  }
  const pen = context;
  if (!pen) throw new Error("this browser has no canvas to draw on");
  explorer.paint(view, { show: (rgba) => pen.putImageData(new ImageData(rgba, width), 0, 0) });

  const [tileWidth, tileHeight] = [
    view.across.floor / status.size.cols,
    view.down.floor / status.size.rows,
  ];
  const halfTile = tileWidth / density / 2;
  if (2 * halfTile >= SEAMS_FROM) drawSeams(pen, view, status.size);

  /** Draws in CSS pixels from the middle of a tile. */
  const drawAt = ({ row, col }: Point, draw: () => void) => {
    const x = view.across.start + (col + 0.5) * tileWidth;
    const y = view.down.start + (row + 0.5) * tileHeight;
    pen.setTransform(density, 0, 0, density, x, y);
    pen.lineJoin = "round";
    pen.beginPath();
    draw();
  };
  if (showsCursor) drawAt(status.cursor, () => drawCursor(pen, halfTile));
  drawAt(status.startTile, () => drawStart(pen, halfTile, QUARTER_TURNS[status.startFacing]));
  return pen.canvas.transferToImageBitmap();
}

function drawSeams(pen: Pen, { across, down }: View, { rows, cols }: Size): void {
  const seams = ({ start, floor, screen }: Axis, tiles: number) =>
    Array.from(
      { length: tiles + 1 },
      (_, tile) => start + Math.floor((tile * floor) / tiles),
    ).filter((pixel) => 0 <= pixel && pixel < screen);
  pen.resetTransform();
  // They show on the dark floor, and never across a beam.
  pen.globalCompositeOperation = "lighten";
  pen.fillStyle = SEAM;
  for (const x of seams(across, cols)) pen.fillRect(x, down.start, 1, down.floor);
  for (const y of seams(down, rows)) pen.fillRect(across.start, y, across.floor, 1);
  pen.globalCompositeOperation = "source-over";
}

function drawCursor(pen: Pen, halfTile: number): void {
  const half = Math.max(halfTile + 1, 7);
  pen.roundRect(-half, -half, 2 * half, 2 * half, 3);
  outline(pen, OUTLINE, 5);
  outline(pen, MARK, 2);
}

/** A triangle whose tip touches the side that the light comes in by. */
function drawStart(pen: Pen, halfTile: number, turns: number): void {
  pen.rotate((turns * Math.PI) / 2);
  pen.moveTo(-halfTile, 0);
  pen.lineTo(-halfTile - 17, -10);
  pen.lineTo(-halfTile - 17, 10);
  pen.closePath();
  outline(pen, OUTLINE, 4);
  pen.fillStyle = MARK;
  pen.fill();
}

function outline(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
