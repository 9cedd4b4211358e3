// Where the floor lies on the stage, in CSS pixels.

import type { Axis, Point, Size, View } from "../engine/types.ts";

export interface Vector {
  x: number;
  y: number;
}

export interface Camera {
  tiles: Size;
  stage: Vector;
  /** Device pixels to a CSS pixel. */
  density: number;
  /** The floor's top left corner. */
  corner: Vector;
  /** The side of a tile. */
  zoom: number;
}

/** Round the floor: a gap, the rim, and room for the start's arrow. A pointer may hit all of it. */
const RIM_GAP = 4;
const RIM_WIDTH = 8;
const MARGIN = 24;
const LARGEST_TILE = 96;

export const ZOOM_STEP = 1.6;

export function fitted(camera: Pick<Camera, "tiles" | "stage" | "density">): Camera {
  return held({ ...camera, corner: { x: 0, y: 0 }, zoom: fittingZoom(camera) });
}

/** A camera that showed the whole floor still does. */
export function resized(camera: Camera, stage: Vector, density: number): Camera {
  const changed = { ...camera, stage, density };
  return isFitted(camera) ? fitted(changed) : zoomed(changed, 1);
}

export function isFitted(camera: Camera): boolean {
  return camera.zoom <= fittingZoom(camera);
}

export function panned(camera: Camera, by: Vector): Camera {
  return held({ ...camera, corner: { x: camera.corner.x + by.x, y: camera.corner.y + by.y } });
}

/** What is at `pivot` stays there. */
export function zoomed(camera: Camera, factor: number, pivot = middleOf(camera)): Camera {
  const zoom = clamp(camera.zoom * factor, fittingZoom(camera), LARGEST_TILE);
  const scaled = (axis: keyof Vector) =>
    pivot[axis] + ((camera.corner[axis] - pivot[axis]) * zoom) / camera.zoom;
  return held({ ...camera, zoom, corner: { x: scaled("x"), y: scaled("y") } });
}

/** Pans just enough to bring a tile into view. */
export function revealing(camera: Camera, tile: Point): Camera {
  const { x, y } = placeOf(camera, tile);
  const inset = MARGIN + camera.zoom / 2;
  const shortfall = (at: number, side: number) => clamp(at, inset, side - inset) - at;
  return panned(camera, { x: shortfall(x, camera.stage.x), y: shortfall(y, camera.stage.y) });
}

/** The middle of a tile. */
export function placeOf({ corner, zoom }: Camera, { row, col }: Point): Vector {
  return { x: corner.x + (col + 0.5) * zoom, y: corner.y + (row + 0.5) * zoom };
}

/** What is at a place on the stage. The rim counts as the row or column just outside the grid. */
export function pick(camera: Camera, at: Vector): { point: Point; isRim: boolean } | undefined {
  const { tiles, corner, zoom } = camera;
  const index = (offset: number, count: number) => {
    const isNear = -MARGIN <= offset && offset < count * zoom + MARGIN;
    return isNear ? clamp(Math.floor(offset / zoom), -1, count) : undefined;
  };
  const [row, col] = [index(at.y - corner.y, tiles.rows), index(at.x - corner.x, tiles.cols)];
  if (row === undefined || col === undefined) return undefined;
  const isRim = row < 0 || col < 0 || row === tiles.rows || col === tiles.cols;
  return { point: { row, col }, isRim };
}

export function viewOf({ tiles, stage, density, corner, zoom }: Camera): View {
  const pixels = (length: number) => Math.round(length * density);
  const axis = (name: keyof Vector, count: number): Axis => ({
    screen: Math.max(pixels(stage[name]), 1),
    start: pixels(corner[name]),
    floor: Math.max(pixels(count * zoom), 1),
  });
  const [across, down] = [axis("x", tiles.cols), axis("y", tiles.rows)];
  return { across, down, rimGap: pixels(RIM_GAP), rimWidth: pixels(RIM_WIDTH) };
}

/** The CSS transform that makes a picture taken by `old` line up with `now`. */
export function catchUp(old: Camera, now: Camera): string {
  const scale = now.zoom / old.zoom;
  const shift = (axis: keyof Vector) => now.corner[axis] - old.corner[axis] * scale;
  return old === now ? "" : `translate(${shift("x")}px, ${shift("y")}px) scale(${scale})`;
}

function fittingZoom({ tiles, stage }: Pick<Camera, "tiles" | "stage">): number {
  const room = (side: number) => Math.max(side - 2 * MARGIN, 1);
  return Math.min(room(stage.x) / tiles.cols, room(stage.y) / tiles.rows, LARGEST_TILE);
}

/** Centres a floor that fits, and keeps any other from being dragged off the stage. */
function held(camera: Camera): Camera {
  const { tiles, stage, corner, zoom } = camera;
  const hold = (axis: keyof Vector, count: number) => {
    const spare = stage[axis] - count * zoom;
    return spare >= 2 * MARGIN ? spare / 2 : clamp(corner[axis], spare - MARGIN, MARGIN);
  };
  return { ...camera, corner: { x: hold("x", tiles.cols), y: hold("y", tiles.rows) } };
}

function middleOf({ stage }: Camera): Vector {
  return { x: stage.x / 2, y: stage.y / 2 };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
