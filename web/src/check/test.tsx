// Test my code.

import { useSignal } from "@preact/signals";
import { GridCard } from "../grid/card.tsx";
import { isSample, loadProblem } from "../grid/own.ts";
import { bound, into } from "../parts/bind.ts";
import { Choice } from "../parts/choice.tsx";
import { Confirm } from "../parts/confirm.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { Results } from "../parts/results.tsx";
import { languageOfFile } from "../runtimes/language.ts";
import { check, part, seconds, side, startCheck, words } from "./check.ts";
import { Editor } from "./editor.tsx";
import example from "./example.py?raw";
import { Report } from "./report.tsx";
import {
  addFiles,
  editMain,
  files,
  language,
  main,
  makeMain,
  others,
  remove,
  solverProblem,
} from "./solver.ts";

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
        <Files />
        <div class="row">
          <span class="quiet">Test</span>
          <Choice
            label="The parts to test"
            options={[
              { value: "any", label: "What it prints" },
              { value: "1", label: "Part 1" },
              { value: "2", label: "Part 2" },
            ]}
            value={part.value}
            onChoose={into(part)}
          />
        </div>
        <div class="row even">
          <FileButton multiple onFiles={addFiles}>
            Choose its files
          </FileButton>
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

function Files() {
  const chosen = useSignal("");
  const other = others.value.find(({ name }) => name === chosen.value);
  const shown = other ?? main.value;
  const { name, text } = main.value;
  return (
    <>
      <div class="card-title">
        <h2 class="name">{text ? name : "Your solver"}</h2>
        {text ? (
          <span class="quiet">{language.value?.name}</span>
        ) : (
          <button type="button" class="link" onClick={() => editMain(example, true)}>
            Try one with a bug
          </button>
        )}
      </div>
      {others.value.length > 0 && (
        <div class="files">
          <Choice
            label="The file to edit"
            options={files.value.map(({ name }) => ({ value: name, label: name }))}
            value={shown.name}
            onChoose={into(chosen)}
          />
        </div>
      )}
      <Editor file={shown} />
      {other && (
        <div class="row">
          {languageOfFile(other.name) && (
            <button type="button" onClick={() => makeMain(other)}>
              Run this one instead
            </button>
          )}
          <Confirm question={`Remove ${other.name}?`} onConfirm={() => remove(other.name)}>
            Remove it
          </Confirm>
        </div>
      )}
      <p class="quiet shortcuts">
        Ctrl-Enter or ⌘-Enter tests. Esc and then Tab leaves the editor.
      </p>
      <ProblemNotice problem={solverProblem.value} source={solverProblem.value?.source} />
    </>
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
        <label class="field">
          Its arguments
          <input placeholder="a file's name, if it takes one" {...bound(words)} />
        </label>
      </div>
    </details>
  );
}
