// How to test a solver that the page can't run.

import { useSignal } from "@preact/signals";
import { downloadZip } from "client-zip";
import { withEngine } from "../engine/engine.ts";
import { problemOf } from "../engine/problem.ts";
import type { Problem } from "../engine/types.ts";
import { save } from "../parts/files.ts";
import { Monospaced } from "../parts/monospaced.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { part } from "./check.ts";
import { language, main } from "./solver.ts";

const SOURCE: string = import.meta.env.SOURCE_FOLDER;

export function Elsewhere({ isOpen }: { isOpen: boolean }) {
  const problem = useSignal<Problem>();
  const download = () =>
    saveCourse().catch((thrown) => {
      problem.value = problemOf(thrown);
    });
  return (
    <details open={isOpen}>
      <summary>Test in any language, on your own machine</summary>
      <p>
        <button type="button" class="link" onClick={download}>
          Download the course
        </button>
        : small grids with their answers, to try by hand or in your own tests.
      </p>
      <ProblemNotice problem={problem.value} />
      <p>
        Or let the lavabeam command make the whole test. Install{" "}
        <a href="https://rustup.rs" rel="noreferrer">
          Rust
        </a>
        , download{" "}
        <a href={`${SOURCE}.tgz`} download>
          lavabeam's source
        </a>
        , and run:
      </p>
      <Monospaced label="Installing">{`tar xf ${SOURCE}.tgz\ncargo install --locked --path ${SOURCE}`}</Monospaced>
      <p>
        Then run this in your solver's folder, with <code>{'"{}"'}</code> at the end if it takes a
        file's name:
      </p>
      <Monospaced label="Command">{command()}</Monospaced>
    </details>
  );
}

async function saveCourse(): Promise<void> {
  const files = await withEngine((engine) => engine.course());
  save(
    await downloadZip(files.map(({ name, text }) => ({ name, input: text }))).blob(),
    "course.zip",
  );
}

function command(): string {
  const { name, text } = main.value;
  const solver =
    text && language.value ? `${language.value.command}${quoted(name)}` : "-- YOUR COMMAND";
  return `lavabeam check ${part.value === "any" ? "" : `--part ${part.value} `}${solver}`;
}

function quoted(word: string): string {
  return /^\w[\w./-]*$/.test(word) ? word : `'./${word.replaceAll("'", "'\\''")}'`;
}
