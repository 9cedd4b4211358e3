// A small grid with its beams, which opens in the explorer.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { withEngine } from "../engine/engine.ts";
import type { Figure as Drawn } from "../engine/types.ts";
import { fitted, viewOf } from "../grid/shot.ts";
import { writeLink } from "../keeping/link.ts";
import { display } from "./canvas.ts";

/** In CSS pixels. */
const SIDE = 190;
/** A grid with more rows than this is not written out beside its picture. */
const MOST_ROWS = 12;

export function Figure({ contraption: grid, start, caption }: Drawn) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const href = useSignal<string>();
  useEffect(() => {
    writeLink({ grid: new Blob([grid]), start }).then((fragment) => {
      href.value = `#${fragment}`;
    });
    draw(grid, start).then((picture) => {
      if (canvas.current && picture) display(canvas.current, picture, devicePixelRatio);
    });
  }, [grid, start]);
  return (
    <figure class="figure">
      <a href={href.value}>
        <canvas ref={canvas} width={SIDE} height={SIDE} />
        Open in the explorer
      </a>
      {grid.trimEnd().split("\n").length <= MOST_ROWS && <pre>{grid}</pre>}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function draw(grid: string, start: string): Promise<ImageBitmap | undefined> {
  return withEngine(async (engine) => {
    const { status } = await engine.open(grid, [{ startAt: start }]);
    const view = { ...viewOf(fitted(status.size, SIDE, SIDE)), rimWidth: 0 };
    const viewport = { view, density: devicePixelRatio, showsCursor: false };
    return (await engine.frame([], undefined, viewport)).picture;
  });
}
