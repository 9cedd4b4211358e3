// How a check is going, and what came of it.

import { Blocks, Verdict } from "../parts/blocks.tsx";
import { Monospaced } from "../parts/monospaced.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { Steps, Working } from "../parts/results.tsx";
import { sentence } from "../parts/words.ts";
import { check, part } from "./check.ts";
import { commandFor } from "./command.ts";
import { code, fileName, language } from "./solver.ts";

export function Report() {
  const state = check.value;
  switch (state?.kind) {
    case undefined:
      return <Introduction />;
    case "running":
      return (
        <Working>
          <h2>Testing your solver</h2>
          <p class="quiet" aria-live="off">
            {sentence(state.progress)}
          </p>
        </Working>
      );
    case "reported":
      return <Blocks blocks={state.blocks} />;
    case "unsupported":
      return (
        <>
          <Elsewhere verdict={state.verdict} />
          {state.soFar && <Blocks blocks={state.soFar} />}
        </>
      );
    case "stopped":
      return <Verdict tone="neutral">Stopped before the first run.</Verdict>;
    case "broken":
      return <ProblemNotice problem={state.problem} source="The test could not be run" />;
  }
}

function Elsewhere({ verdict }: { verdict: string }) {
  const command = commandFor({
    code: code.value,
    fileName: fileName.value,
    language: language.value,
    part: part.value,
  });
  return (
    <div class="blocks">
      <Verdict tone="neutral">{verdict}</Verdict>
      <p>
        A browser runs only plain Python and JavaScript, from one file. The lavabeam command makes
        the same test of any program, on your own machine:
      </p>
      <Monospaced label="Command">{command}</Monospaced>
    </div>
  );
}

function Introduction() {
  return (
    <Steps icon="test" title="Find the smallest grid that breaks your solver">
      <li>Paste your Python or JavaScript, just as it is.</li>
      <li>
        It runs here on a hundred grids or more. Each is on standard input, and in whatever file it
        opens.
      </li>
      <li>
        If it fails, the grid is shrunk to a few tiles, and the mistake is named where it can be.
      </li>
    </Steps>
  );
}
