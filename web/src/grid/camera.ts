// Where the floor lies on the stage. d3-zoom does the dragging, pinching and scrolling.

import { signal } from "@preact/signals";
import { type Selection, select } from "d3-selection";
import { zoom } from "d3-zoom";
import type { Point, Size } from "../engine/types.ts";
import { fitted, LARGEST_TILE, MARGIN, type Shot } from "./shot.ts";

export const ZOOM_STEP = 1.6;

/** How far a click may wander, in CSS pixels, before it is a drag. */
const SLOP = 6;

export class Camera {
  /** Absent until the stage has a size. */
  readonly shot = signal<Shot>();

  readonly #tiles: Size;
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(SLOP);
  #stage: Selection<HTMLElement, unknown, null, undefined> | undefined;

  constructor(tiles: Size) {
    this.#tiles = tiles;
  }

  get isZoomedIn(): boolean {
    return (this.shot.peek()?.floor.k ?? 0) > this.#zoom.scaleExtent()[0];
  }

  /** Follows those gestures on `stage` whose first event `isWanted`. */
  attach(stage: HTMLElement, isWanted: (event: MouseEvent | TouchEvent) => boolean): void {
    // A double click turns the start, and so must not zoom.
    this.#stage = select(stage).call(this.#zoom.filter(isWanted)).on("dblclick.zoom", null);
  }

  /** A camera that showed the whole floor still does. */
  resize(width: number, height: number): void {
    const whole = fitted(this.#tiles, width, height);
    const floor = this.isZoomedIn ? this.shot.peek()?.floor : undefined;
    this.#zoom
      .extent([
        [MARGIN, MARGIN],
        [width - MARGIN, height - MARGIN],
      ])
      .translateExtent([
        [0, 0],
        [this.#tiles.cols, this.#tiles.rows],
      ])
      .scaleExtent([whole.floor.k, LARGEST_TILE])
      .on("zoom", ({ transform }) => {
        this.shot.value = { ...whole, floor: transform };
      });
    // `transform` ignores the new limits, and `scaleBy` then applies them.
    this.#stage?.call(this.#zoom.transform, floor ?? whole.floor).call(this.#zoom.scaleBy, 1);
  }

  fit(): void {
    this.#stage?.call(this.#zoom.scaleTo, 0);
  }

  /** Toward `tile`, or else toward the middle of the stage. */
  zoomBy(factor: number, tile?: Point): void {
    const pivot = tile && this.shot.peek()?.floor.apply([tile.col + 0.5, tile.row + 0.5]);
    this.#stage?.call(this.#zoom.scaleBy, factor, pivot);
  }

  /** Pans just enough to bring a tile into view. */
  reveal({ row, col }: Point): void {
    const shot = this.shot.peek();
    if (!shot) return;
    const [left, top] = shot.floor.invert([MARGIN, MARGIN]);
    const [right, bottom] = shot.floor.invert([shot.width - MARGIN, shot.height - MARGIN]);
    const shortfall = (tile: number, from: number, to: number) =>
      Math.max(from - tile, 0) + Math.min(to - (tile + 1), 0);
    const [cols, rows] = [shortfall(col, left, right), shortfall(row, top, bottom)];
    if (cols || rows) this.#stage?.call(this.#zoom.translateBy, cols, rows);
  }
}
