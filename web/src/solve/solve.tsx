// Solve and watch.

import { GridCard } from "../grid/card.tsx";
import {
  grid,
  hideAnswers,
  hidesAnswers,
  isSample,
  loadGrid,
  session as own,
} from "../grid/own.ts";
import type { Session } from "../grid/session.ts";
import { isVisitEdited, visit, visitProblem } from "../grid/visit.ts";
import { Checkbox } from "../parts/choice.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { link } from "../route.ts";
import { Answers } from "./answers.tsx";
import { Caption } from "./caption.tsx";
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
          {isVisiting ? session && <VisitCard session={session} /> : <OwnCard />}
        </div>
        {session && <Stage session={session} />}
        {session && (
          <div class="panel controls">
            <section class="card" aria-label="Light">
              <Caption session={session} hidesCounts={hidesCounts} />
              <Player session={session} />
            </section>
            <Tools session={session} />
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
  return grid.value.edits.length > 0 ? "edited" : undefined;
}

function OwnCard() {
  return (
    <GridCard>
      <Checkbox checked={hidesAnswers.value} onSwitch={hideAnswers}>
        Hide the answers: I'm still solving
      </Checkbox>
    </GridCard>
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
