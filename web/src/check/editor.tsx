// The file whose tab is chosen, in the code editor.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { notLoaded } from "../engine/problem.ts";
import { check, isOutdated, startCheck } from "./check.ts";
import type { CodeEditor } from "./codemirror.ts";
import { edit, files, kept, shown, solverProblem } from "./solver.ts";
import { crashLine } from "./traceback.ts";

/** It outlasts the screen, and so do its undo histories. */
const loaded = signal<CodeEditor>();
kept.onFollowed = () => loaded.value?.follow(files.value, false);

export function Editor() {
  const frame = useRef<HTMLDivElement>(null);
  const editor = loaded.value;
  const { name } = shown.value;
  const line = markedLine(name);

  useEffect(() => void load(), []);
  useLayoutEffect(() => editor && frame.current?.replaceChildren(editor.element), [editor]);
  useLayoutEffect(() => {
    editor?.follow(files.value, true);
    editor?.show(name);
  }, [editor, files.value, name]);
  useLayoutEffect(() => {
    // The line's number is true only of the code that was tested.
    if (!isOutdated.peek()) editor?.mark(line);
  }, [editor, name, line]);
  return <div ref={frame} class="editor" />;
}

async function load(): Promise<void> {
  try {
    const { CodeEditor } = await import("./codemirror.ts");
    const onEdit = (text: string) => edit(shown.value.name, text);
    loaded.value ??= new CodeEditor({ onEdit, onSubmit: startCheck });
  } catch {
    solverProblem.value = notLoaded("the editor");
  }
}

function markedLine(name: string): number | undefined {
  const blocks = check.value && "blocks" in check.value ? check.value.blocks : [];
  const lines = blocks.flatMap(({ kind, content }) => (kind === "output" ? content.lines : []));
  return crashLine(lines.join("\n"), name);
}
