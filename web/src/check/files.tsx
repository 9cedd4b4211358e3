// The solver's files: a tab for each, the editor, and the choice of what to run.

import { into } from "../parts/bind.ts";
import { Choice } from "../parts/choice.tsx";
import { Confirm } from "../parts/confirm.tsx";
import { ProblemNotice } from "../parts/notice.tsx";
import { LANGUAGES, NOTEBOOK } from "../runtimes/language.ts";
import { Editor } from "./editor.tsx";
import example from "./example.py?raw";
import {
  chosenTab,
  create,
  edit,
  files,
  kept,
  language,
  main,
  makeMain,
  remove,
  rename,
  shown,
  solverProblem,
  withLanguage,
} from "./solver.ts";

export function Files() {
  const names = files.value.map(({ name }) => name).toSorted();
  const { name } = shown.value;
  const ask = (question: string, usual: string, use: (path: string) => void) => () => {
    const path = prompt(question, usual);
    if (path) use(path);
  };
  return (
    <>
      <div class="card-title">
        <h2 class="name">{kept.value ? name : "Your solver"}</h2>
        {kept.value ? (
          <div class="row links">
            <button type="button" class="link" onClick={ask("The new file's path:", "", create)}>
              New file
            </button>
            <button
              type="button"
              class="link"
              onClick={ask("Its new path:", name, (path) => rename(name, path))}
            >
              Rename
            </button>
            <Confirm class="link" question={`Remove ${name}?`} onConfirm={() => remove(name)}>
              Remove
            </Confirm>
          </div>
        ) : (
          <button type="button" class="link" onClick={() => edit(name, example)}>
            Try one with a bug
          </button>
        )}
      </div>
      {names.length > 1 && (
        <div class="files">
          <Choice
            label="The file to edit"
            options={names.map((name) => ({ value: name, label: name }))}
            value={name}
            onChoose={into(chosenTab)}
          />
        </div>
      )}
      <Editor />
      <p class="quiet shortcuts">
        Ctrl-Enter or ⌘-Enter tests. Esc and then Tab leaves the editor.
      </p>
      <ProblemNotice problem={solverProblem.value} />
      <WhatToRun names={names} />
    </>
  );
}

function WhatToRun({ names }: { names: string[] }) {
  const { name } = main.value;
  // Only a notebook has cells.
  const languages = LANGUAGES.filter((each) => each !== NOTEBOOK || each === language.value);
  const chooseLanguage = (select: HTMLSelectElement) => {
    const chosen = languages[select.selectedIndex];
    if (chosen) rename(name, withLanguage(name, chosen));
    // The new name may have been refused.
    select.value = language.value?.name ?? "";
  };
  return (
    <div class="row">
      <span class="quiet">Run</span>
      <select
        aria-label="The file to run"
        value={name}
        onChange={({ currentTarget }) => makeMain(currentTarget.value)}
      >
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <span class="quiet">as</span>
      <select
        aria-label="Its language"
        value={language.value?.name ?? ""}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget)}
      >
        {languages.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
