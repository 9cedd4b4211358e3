// How a check is going, and what came of it.

import { Blocks } from "../parts/blocks.tsx";
import { save } from "../parts/files.ts";
import { Notice, ProblemNotice } from "../parts/notice.tsx";
import { Steps, Working } from "../parts/results.tsx";
import { sentence } from "../parts/words.ts";
import { check, type Findings, isOutdated, news } from "./check.ts";
import { Elsewhere } from "./elsewhere.tsx";

export function Report() {
  const state = check.value;
  return (
    <>
      {!state && <Introduction />}
      {news.value && !isOutdated.value && <Blocks blocks={[news.value]} />}
      {state?.kind === "broken" && (
        <ProblemNotice problem={state.problem} source="The test could not be run" />
      )}
      {state && state.kind !== "broken" && state.blocks.length > 0 && <Found {...state} />}
      {state?.kind === "running" ? (
        <Working isAlone={state.blocks.length === 0}>
          <h2>{state.blocks.length > 0 ? "Looking for the cause" : "Testing your solver"}</h2>
          <p class="quiet" aria-live="off">
            {sentence(state.progress)}
          </p>
        </Working>
      ) : (
        <Elsewhere isOpen={state?.kind === "ended" && Boolean(state.isThePages)} />
      )}
    </>
  );
}

function Found({ blocks, failing, memory }: Findings) {
  // What went wrong is needed while it is mended, but praise for other code would mislead.
  const isPraise = memory && !failing;
  return (
    <>
      {isOutdated.value && <Notice>You have made changes since this test. Test again.</Notice>}
      {!(isOutdated.value && isPraise) && <Blocks blocks={blocks} />}
      {failing && (
        <div class="row">
          <button type="button" onClick={() => save(new Blob([failing]), "failing.txt")}>
            Download the smallest failing grid
          </button>
        </div>
      )}
    </>
  );
}

function Introduction() {
  return (
    <Steps icon="test" title="Find the smallest grid that breaks your solver">
      <li>Paste your Python or JavaScript just as it is, or drop its files.</li>
      <li>It runs here on a course of small grids, each of which adds one thing.</li>
      <li>See the first that goes wrong, mend your code, and test again.</li>
    </Steps>
  );
}
