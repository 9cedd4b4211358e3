// Solve and watch.

import { GridCard } from "../grid/card.tsx";
import { grid, hideAnswers, hidesAnswers, loadGrid, session as own } from "../grid/own.ts";
import type { Session } from "../grid/session.ts";
import { visit, visitProblem } from "../grid/visit.ts";
import { Checkbox } from "../parts/choice.tsx";
import { Confirm } from "../parts/confirm.tsx";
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
  // A link's grid is not the user's puzzle, so its counts spoil nothing.
  const hidesCounts = hidesAnswers.value && !isVisiting;
  return (
    <>
      <ProblemNotice problem={visitProblem.value} />
      <div class="solve">
        {session && <Answers session={session} hidesCounts={hidesCounts} />}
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
        <div class="source">
          {isVisiting ? session && <VisitCard session={session} /> : <OwnCard />}
        </div>
        {session && (
          <div class="panel extras">
            <Keep session={session} />
            <Reference session={session} />
          </div>
        )}
      </div>
    </>
  );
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
        <Confirm question={`Replace “${grid.value.name}” with this grid?`} onConfirm={adopt}>
          Keep this one
        </Confirm>
      </div>
    </section>
  );
}
