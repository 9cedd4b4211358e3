// One of the solver's files, in the code editor.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { notLoaded } from "../engine/problem.ts";
import { into } from "../parts/bind.ts";
import { languageOfFile } from "../runtimes/language.ts";
import type { TextFile } from "../runtimes/protocol.ts";
import { check, isOutdated, startCheck } from "./check.ts";
import type { CodeEditor } from "./codemirror.ts";
import { editMain, editOther, main, solverProblem } from "./solver.ts";
import { crashLine } from "./traceback.ts";

const library = signal<typeof import("./codemirror.ts")>();
/** By file name, with none for the main file. They outlast the screen, and so does their undo. */
const editors = new Map<string, CodeEditor>();

export function Editor({ file }: { file: TextFile }) {
  const frame = useRef<HTMLDivElement>(null);
  const editor = editorOf(file);
  const line = markedLine(file.name);

  useEffect(() => {
    import("./codemirror.ts").then(into(library), () => {
      solverProblem.value = notLoaded("the editor");
    });
  }, []);
  useLayoutEffect(() => editor && frame.current?.replaceChildren(editor.element), [editor]);
  useLayoutEffect(() => editor?.show(file.text, languageOfFile(file.name)), [editor, file]);
  useLayoutEffect(() => {
    // The line's number is true only of the code that was tested.
    if (!isOutdated.peek()) editor?.mark(line);
  }, [editor, line]);
  return <div ref={frame} class="editor" />;
}

function editorOf({ name, text }: TextFile): CodeEditor | undefined {
  const key = name === main.value.name ? "" : name;
  if (library.value && !editors.has(key)) {
    const onEdit = key ? (text: string) => editOther({ name, text }) : editMain;
    editors.set(key, new library.value.CodeEditor(text, { onEdit, onSubmit: startCheck }));
  }
  return editors.get(key);
}

function markedLine(name: string): number | undefined {
  const blocks = check.value && "blocks" in check.value ? check.value.blocks : [];
  const lines = blocks.flatMap(({ kind, content }) => (kind === "output" ? content.lines : []));
  return crashLine(lines.join("\n"), name);
}
