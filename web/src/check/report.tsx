// How a check is going, and what came of it.

import type { Block } from "../engine/types.ts";
import { Blocks } from "../parts/blocks.tsx";
import { Copy } from "../parts/copy.tsx";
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
        <ProblemNotice problem={{ ...state.problem, source: "The test could not be run" }} />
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
        <Elsewhere isOpen={state?.kind === "ended" && Boolean(state.needsCommand)} />
      )}
    </>
  );
}

function Found({ blocks, failing, memory, isHint }: Findings) {
  // What went wrong is needed while it is mended, but praise for other code would mislead.
  const isPraise = memory && !failing;
  return (
    <>
      {isOutdated.value && <Notice>You have made changes since this test. Test again.</Notice>}
      {!(isOutdated.value && isPraise) && <Blocks blocks={blocks} />}
      {failing && (
        <div class="row afterword">
          {isHint && <Copy text={asMarkdown(blocks)}>Copy the hint</Copy>}
          <button type="button" onClick={() => save(new Blob([failing]), "failing.txt")}>
            Download the smallest failing grid
          </button>
        </div>
      )}
    </>
  );
}

/** For a forum, which would take a grid's tiles for markup unless its rows are indented. */
function asMarkdown(blocks: Block[]): string {
  const code = (rows: string) => rows.trimEnd().replace(/^ */gm, "    ");
  const paragraphs = ({ kind, content }: Block) => {
    if (kind === "diagram") return code(content);
    if (kind === "figure") return [code(content.contraption), content.caption];
    if (kind === "verdict") return content[1];
    return kind === "text" ? content : [];
  };
  return `${blocks.flatMap(paragraphs).join("\n\n")}\n`;
}

function Introduction() {
  return (
    <Steps icon="test" title="Find the smallest grid that breaks your solver">
      <li>
        Paste your Python or JavaScript just as it is, or drop its files, its folder or a notebook.
      </li>
      <li>It runs here on a course of small grids, each of which adds one thing.</li>
      <li>See the first that goes wrong, mend your code, and test again.</li>
    </Steps>
  );
}
