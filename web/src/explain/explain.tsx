// Why is my number wrong?

import { GridCard } from "../grid/card.tsx";
import { grid, isSample, loadProblem } from "../grid/own.ts";
import { bound, into } from "../parts/bind.ts";
import { Blocks, hasVerdict } from "../parts/blocks.tsx";
import { Choice } from "../parts/choice.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { Notice, ProblemNotice } from "../parts/notice.tsx";
import { Results, Steps, Working } from "../parts/results.tsx";
import { map, number, part, start, subject } from "./fields.ts";
import { answer, explain, isOutdated, loadMap } from "./question.ts";

export function Explain() {
  return (
    <div class="workshop">
      <div class="panel">
        <GridCard />
        <Question />
      </div>
      <Results label="Explanation">
        <Explanation />
      </Results>
    </div>
  );
}

function Question() {
  const submit = (event: Event) => {
    event.preventDefault();
    explain();
  };
  return (
    <form class="card" onSubmit={submit}>
      <h2>What your code gave</h2>
      <Choice
        label="What you have"
        options={[
          { value: "number", label: "A number" },
          { value: "map", label: "A map of tiles" },
        ]}
        value={subject.value}
        onChoose={into(subject)}
      />
      {subject.value === "number" ? <NumberFields /> : <MapFields />}
      <button type="submit" class="primary">
        Explain
      </button>
    </form>
  );
}

function NumberFields() {
  return (
    <div class="row even">
      <label class="field">
        Your number
        <input inputMode="numeric" required {...bound(number)} />
      </label>
      <Choice
        label="Part"
        options={[
          { value: "1", label: "Part 1" },
          { value: "2", label: "Part 2" },
        ]}
        value={part.value}
        onChoose={into(part)}
      />
    </div>
  );
}

function MapFields() {
  return (
    <>
      <label class="field">
        The energized tiles, as your code prints them
        <textarea
          rows={7}
          wrap="off"
          placeholder={"####..\n.#.#..\n.###.."}
          required
          {...bound(map)}
        />
      </label>
      <FileButton onFiles={([file]) => file && loadMap(file)}>Choose a map</FileButton>
      <label class="field">
        Where the beam started: row, column, facing
        <input required {...bound(start)} />
      </label>
    </>
  );
}

function Explanation() {
  const found = answer.value;
  if (!found || (found.kind === "refused" && isOutdated.value)) return <Introduction />;
  if (found.kind === "thinking") return <Working>Trying the known mistakes on your grid…</Working>;
  if (found.kind === "refused") return <ProblemNotice problem={found.problem} />;
  return (
    <>
      {isOutdated.value && (
        <Notice>This is about what you gave before. Press Explain again.</Notice>
      )}
      {loadProblem.value && (
        <Notice>This is about the grid before the one that was refused.</Notice>
      )}
      {isSample.value && <Notice>This is about our sample. Paste your own input first.</Notice>}
      {grid.value.edits.length > 0 && <Notice>This is about the grid before your edits.</Notice>}
      <Blocks blocks={found.blocks} />
      {!hasVerdict(found.blocks, "good") && (
        <div class="row afterword">
          <a class="button" href="#test">
            Test my code, to be sure
          </a>
          {found.reveal && (
            <button type="button" onClick={found.reveal}>
              Reveal the right answer
            </button>
          )}
        </div>
      )}
    </>
  );
}

function Introduction() {
  return (
    <Steps icon="explain" title="Right on the example, wrong on your input?">
      <li>Paste your puzzle input.</li>
      <li>Give the number that your code got, or the map that it printed.</li>
      <li>
        See which known mistakes give exactly that, each with a tiny grid to try. The right answer
        stays hidden unless you ask for it.
      </li>
    </Steps>
  );
}
