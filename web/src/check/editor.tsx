// A plain text field, with line numbers to match a traceback's.

import { useRef } from "preact/hooks";
import { code, editSolver } from "./solver.ts";

export function Editor() {
  const gutter = useRef<HTMLPreElement>(null);
  const isReplacing = useRef(false);
  const numbers = code.value.split("\n").map((_, index) => index + 1);
  return (
    <div class="editor">
      <pre ref={gutter} aria-hidden="true">
        {numbers.join("\n")}
      </pre>
      <textarea
        aria-label="Your solver's code"
        placeholder="Paste a one-file solver, or drop it here"
        required
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={code.value}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
          isReplacing.current = selectionEnd - selectionStart === value.length;
        }}
        onInput={({ currentTarget }) => editSolver(currentTarget.value, isReplacing.current)}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
      />
    </div>
  );
}
