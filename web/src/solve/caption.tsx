// What the canvas shows, in words.

import type { Point, Status } from "../engine/types.ts";
import type { Session } from "../grid/session.ts";
import { IconButton } from "../parts/icon.tsx";
import { counted, sentence } from "../parts/words.ts";
import { TILES } from "./tiles.ts";

export function Caption({ session, hidesCounts }: { session: Session; hidesCounts: boolean }) {
  const { startTile, startFacing, energized } = session.status.value;
  return (
    <div id="caption" class="caption" aria-live={isRestless(session) ? "off" : "polite"}>
      <h2>{hidesCounts ? "The light" : `${counted(energized, "tile")} energized`}</h2>
      <p>
        from {place(startTile)}, facing {startFacing}
      </p>
    </div>
  );
}

/** The tile under the cursor, or why the last action did nothing. On a phone it is right under the grid. */
export function TileBar({ session }: { session: Session }) {
  const refusal = session.refusal.value;
  return (
    <div class="row">
      <p class="cursor-caption" aria-live={isRestless(session) ? "off" : "polite"}>
        {refusal ? sentence(refusal.reason) : underCursor(session.status.value)}
      </p>
      <IconButton icon="undo" label="Undo" onClick={() => session.act("undo")} />
      <IconButton icon="redo" label="Redo" onClick={() => session.act("redo")} />
    </div>
  );
}

/** Sixty announcements a second would drown a screen reader. */
function isRestless(session: Session): boolean {
  return session.status.value.isPlaying || session.pointer.value !== undefined;
}

function underCursor({ cursor, tile, arrivals }: Status): string {
  const ways = arrivals.map(({ facing, step }) => `${facing} at step ${step}`);
  const light = ways.length > 0 ? `reached going ${ways.join(", ")}` : "never reached";
  return sentence(`${place(cursor)}: ${TILES.get(tile)}, ${light}`);
}

function place({ row, col }: Point): string {
  return `row ${row}, column ${col}`;
}
