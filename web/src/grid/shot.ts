// What the camera sees at one moment. Lengths are in CSS pixels.

import { ZoomTransform } from "d3-zoom";
import type { Axis, Point, Size, View } from "../engine/types.ts";

export interface Shot {
  tiles: Size;
  /** The size of the stage. */
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  density: number;
  /** The floor's top left corner is at `x` and `y`, and `k` is the side of a tile. */
  floor: ZoomTransform;
}

/** Round the floor: a gap, the rim, and room for the start's arrow. A pointer may hit all of it. */
export const MARGIN = 24;
const RIM_GAP = 4;
const RIM_WIDTH = 8;
export const LARGEST_TILE = 96;

/** The whole floor, in the middle of the stage. */
export function fitted(tiles: Size, width: number, height: number): Shot {
  const room = (side: number) => Math.max(side - 2 * MARGIN, 1);
  const tile = Math.min(room(width) / tiles.cols, room(height) / tiles.rows, LARGEST_TILE);
  const [x, y] = [(width - tiles.cols * tile) / 2, (height - tiles.rows * tile) / 2];
  return { tiles, width, height, density: devicePixelRatio, floor: new ZoomTransform(tile, x, y) };
}

export interface Target {
  point: Point;
  /** The rim counts as the row or column just outside the grid. */
  isRim: boolean;
}

/** What is at a place on the stage. */
export function pick({ tiles, floor }: Shot, [x, y]: [number, number]): Target | undefined {
  const index = (offset: number, count: number) => {
    const isNear = -MARGIN <= offset && offset < count * floor.k + MARGIN;
    return isNear ? Math.max(-1, Math.min(Math.floor(offset / floor.k), count)) : undefined;
  };
  const [row, col] = [index(y - floor.y, tiles.rows), index(x - floor.x, tiles.cols)];
  if (row === undefined || col === undefined) return undefined;
  const isRim = row < 0 || col < 0 || row === tiles.rows || col === tiles.cols;
  return { point: { row, col }, isRim };
}

/** The same shot in the device's pixels, for the engine to paint. */
export function viewOf({ tiles, width, height, density, floor }: Shot): View {
  const pixels = (length: number) => Math.round(length * density);
  const axis = (screen: number, start: number, count: number): Axis => ({
    screen: Math.max(pixels(screen), 1),
    start: pixels(start),
    floor: Math.max(pixels(count * floor.k), 1),
  });
  const [across, down] = [axis(width, floor.x, tiles.cols), axis(height, floor.y, tiles.rows)];
  return { across, down, rimGap: pixels(RIM_GAP), rimWidth: pixels(RIM_WIDTH) };
}

/** The CSS transform that makes a picture of the `old` shot line up with the shot of `now`. */
export function catchUp({ floor: old }: Shot, { floor: now }: Shot): string {
  const scale = now.k / old.k;
  const [x, y] = [now.x - old.x * scale, now.y - old.y * scale];
  return old === now ? "" : `translate(${x}px, ${y}px) scale(${scale})`;
}
