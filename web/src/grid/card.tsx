// The grid in use, and every way to bring another.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { bound } from "../parts/bind.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Notice, ProblemNotice } from "../parts/notice.tsx";
import { sentence } from "../parts/words.ts";
import { grid, isLoading, loadGrid, loadProblem, session } from "./own.ts";

/** A browser takes seconds to lay out a field with more text than this. */
const MOST_SHOWN = 100_000;

export function GridCard({ children }: { children?: ComponentChildren }) {
  const { name } = grid.value;
  const closeProblem = () => {
    loadProblem.value = undefined;
  };
  const size = session.value?.status.value.size;
  return (
    <section class="card" aria-label="Grid">
      <div class="card-title">
        <h2 class="name">{name}</h2>
        <span class="quiet" role="status">
          {isLoading.value ? "Reading…" : size && `${size.rows} × ${size.cols}`}
        </span>
      </div>
      {session.value?.notes.map((note) => (
        <Notice key={note}>{sentence(note)}</Notice>
      ))}
      <ProblemNotice problem={loadProblem.value}>
        <p>
          {session.value && `The grid in use is still the one before, “${name}”. `}
          <button type="button" class="link" onClick={closeProblem}>
            Close
          </button>
        </p>
      </ProblemNotice>
      <PasteBox />
      {children}
    </section>
  );
}

function PasteBox() {
  const draft = useSignal("");
  useEffect(() => {
    draft.value = "";
  }, [grid.value.text]);
  const load = async (text: string) => {
    const isLoaded = await loadGrid(text);
    // What was refused stays, to be put right.
    draft.value = isLoaded || text.length > MOST_SHOWN ? "" : text;
  };
  const paste = (event: ClipboardEvent) => {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text") ?? "";
    // A few tiles mend what was refused, and several rows take its place.
    if (draft.value && !file && !text.trim().includes("\n")) return;
    event.preventDefault();
    if (file) loadGrid(file);
    else load(text);
  };
  return (
    <div class="paste-box">
      <textarea
        aria-label="Your puzzle input"
        placeholder="Paste your input"
        rows={6}
        wrap="off"
        {...bound(draft)}
        onPaste={paste}
      />
      {draft.value && (
        <button type="button" class="primary" onClick={() => load(draft.value)}>
          Use this grid
        </button>
      )}
      <FileButton onFiles={([file]) => file && loadGrid(file)}>Choose a file</FileButton>
    </div>
  );
}
