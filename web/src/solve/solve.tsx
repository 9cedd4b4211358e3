// Solve and watch.

import { GridCard } from "../grid/card.tsx";
import {
  grid,
  hideAnswers,
  hidesAnswers,
  isSample,
  loadGrid,
  loadProblem,
  session as own,
  revertEdits,
} from "../grid/own.ts";
import type { Session } from "../grid/session.ts";
import { isVisitEdited, visit, visitProblem } from "../grid/visit.ts";
import { Checkbox } from "../parts/choice.tsx";
import { Confirm } from "../parts/confirm.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";
import { link } from "../route.ts";
import { Answers } from "./answers.tsx";
import { Caption, TileBar } from "./caption.tsx";
import { Keep } from "./keep.tsx";
import { Player } from "./player.tsx";
import { Reference } from "./reference.tsx";
import { Stage } from "./stage/stage.tsx";
import { Tools } from "./tools.tsx";

export function Solve() {
  const isVisiting = Boolean(link.value) && !visitProblem.value;
  const session = isVisiting ? visit.value : own.value;
  const hidesCounts = hidesAnswers.value && mayBeOwn(session);
  return (
    <>
      <ProblemNotice problem={visitProblem.value} />
      <div class="solve">
        {session && (
          <Answers session={session} hidesCounts={hidesCounts} caveat={caveat(isVisiting)} />
        )}
        <div class="source">
          {isVisiting ? (
            session && <VisitCard session={session} />
          ) : (
            <GridCard>
              <Hider />
            </GridCard>
          )}
        </div>
        {session && <Stage session={session} />}
        {session && (
          <div class="panel controls">
            <TileBar session={session} />
            <section class="card" aria-label="Light">
              <Caption session={session} hidesCounts={hidesCounts} />
              <Player session={session} />
              <p class="quiet">
                Point at the purple rim, and the light enters there. The brighter the rim, the more
                tiles that entry energizes. Pink marks the best.
              </p>
            </section>
            <Tools session={session}>{!isVisiting && <Edits />}</Tools>
          </div>
        )}
        {session && (
          <div class="panel extras">
            <Keep session={session} hidesCounts={hidesCounts} />
            <Reference session={session} />
          </div>
        )}
      </div>
    </>
  );
}

/** A link may hold the user's grid, with or without edits. One of another size spoils nothing. */
function mayBeOwn(session?: Session): boolean {
  const [shown, mine] = [session?.status.value.size, own.value?.status.value.size];
  return !mine || (shown?.rows === mine.rows && shown.cols === mine.cols);
}

function caveat(isVisiting: boolean): string | undefined {
  if (isVisiting) return isVisitEdited.value ? "edited" : "linked";
  if (isSample.value) return "sample";
  if (loadProblem.value) return "old grid";
  return grid.value.edits.length > 0 ? "edited" : undefined;
}

function Hider() {
  return (
    <Checkbox checked={hidesAnswers.value} onSwitch={hideAnswers}>
      Hide the answers: I'm still solving
    </Checkbox>
  );
}

function Edits() {
  const { length } = grid.value.edits;
  if (length === 0) return null;
  return (
    <p class="quiet">
      {counted(length, "tile")} edited.{" "}
      <Confirm class="link" question="Drop the edits?" onConfirm={revertEdits}>
        Revert
      </Confirm>
    </p>
  );
}

function VisitCard({ session }: { session: Session }) {
  const { rows, cols } = session.status.value.size;
  const adopt = async () => loadGrid(new File([await session.grid()], "Grid from a link"));
  return (
    <section class="card" aria-label="Grid">
      <div class="card-title">
        <h2>A linked grid</h2>
        <span class="quiet">{`${rows} × ${cols}`}</span>
      </div>
      <p class="quiet">Play with it freely. Your own grid and code are as you left them.</p>
      {hidesAnswers.value && mayBeOwn(session) && (
        <>
          <p class="quiet">
            Its answers are hidden because it has your grid's size, and so may be yours.
          </p>
          <Hider />
        </>
      )}
      <div class="row">
        <a class="button" href="#solve">
          Back to my grid
        </a>
        <button type="button" onClick={adopt}>
          Keep this one
        </button>
      </div>
    </section>
  );
}
