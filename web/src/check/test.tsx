// Test my code.

import { GridCard } from "../grid/card.tsx";
import { isSample, loadProblem } from "../grid/own.ts";
import { bound, into } from "../parts/bind.ts";
import { Checkbox, Choice } from "../parts/choice.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { Results } from "../parts/results.tsx";
import { addFiles, chosen } from "./bring.ts";
import { check, isHint, part, seconds, side, startCheck, words } from "./check.ts";
import { Files } from "./files.tsx";
import { Report } from "./report.tsx";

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
  // The first click of a double click turns the button into its opposite.
  const ignoreSecondClick = (event: MouseEvent) => event.detail > 1 && event.preventDefault();
  const add = (files: File[]) => addFiles(chosen(files));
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
          <FileButton takes="files" onFiles={add}>
            Choose its files
          </FileButton>
          <FileButton takes="folder" onFiles={add}>
            Choose its folder
          </FileButton>
          <button type="submit" class={running ? "" : "primary"} onClick={ignoreSecondClick}>
            {running ? "Stop" : "Test my code"}
          </button>
        </div>
        <Checkbox checked={isHint.value} onSwitch={into(isHint)}>
          Hint only: I want to find the slip myself
        </Checkbox>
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
          <input inputMode="numeric" placeholder="any" {...bound(side)} />
        </label>
        <label class="field">
          Seconds allowed for a small grid
          <input inputMode="decimal" placeholder="adapts" {...bound(seconds)} />
        </label>
        <label class="field">
          Its arguments
          <input placeholder="a file's name, if it takes one" {...bound(words)} />
        </label>
      </div>
    </details>
  );
}
