// Test my code.

import { GridCard } from "../grid/card.tsx";
import { isSample, loadProblem } from "../grid/own.ts";
import { bound, into } from "../parts/bind.ts";
import { Choice } from "../parts/choice.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { Results } from "../parts/results.tsx";
import { check, part, seconds, side, startCheck } from "./check.ts";
import { Editor } from "./editor.tsx";
import example from "./example.py?raw";
import { Report } from "./report.tsx";
import { code, editSolver, fileName, language, loadSolver, solverProblem } from "./solver.ts";

export function Test() {
  return (
    <div class="workshop halves">
      <SolverForm />
      <Results label="Report">
        <Report />
      </Results>
    </div>
  );
}

function SolverForm() {
  const running = check.value?.kind === "running" ? check.value : undefined;
  const submit = (event: Event) => {
    event.preventDefault();
    if (running) running.stop();
    else startCheck();
  };
  return (
    <div class="panel">
      <form class="card" onSubmit={submit}>
        <div class="card-title">
          <h2 class="name">{code.value ? fileName.value : "Your solver"}</h2>
          {code.value ? (
            <span class="quiet">{language.value.name}</span>
          ) : (
            <button type="button" class="link" onClick={() => editSolver(example, true)}>
              Try one with a bug
            </button>
          )}
        </div>
        <Editor />
        <ProblemNotice problem={solverProblem.value} />
        <div class="row">
          <span class="quiet">It prints</span>
          <Choice
            label="The parts that it prints"
            options={[
              { value: "both", label: "Both parts" },
              { value: "1", label: "Part 1" },
              { value: "2", label: "Part 2" },
            ]}
            value={part.value}
            onChoose={into(part)}
          />
        </div>
        <div class="row even">
          <FileButton onFiles={([file]) => file && loadSolver(file)}>Choose a solver</FileButton>
          <button type="submit" class={running ? "" : "primary"} formNoValidate={Boolean(running)}>
            {running ? "Stop" : "Test my code"}
          </button>
        </div>
        <Options />
      </form>
      <details open={!isSample.value || Boolean(loadProblem.value)}>
        <summary>Also test it on my input</summary>
        <GridCard />
      </details>
    </div>
  );
}

function Options() {
  return (
    <details>
      <summary>Options</summary>
      <div class="row even">
        <label class="field">
          The only side of grid that it takes
          <input type="number" min="1" max="300" placeholder="any" {...bound(side)} />
        </label>
        <label class="field">
          Seconds allowed for a small grid
          <input type="number" min="0.1" step="any" placeholder="adapts" {...bound(seconds)} />
        </label>
      </div>
    </details>
  );
}
