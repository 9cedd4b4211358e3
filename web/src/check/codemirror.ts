// The code editor. It is large, so it is fetched only with the screen that shows it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  Transaction,
} from "@codemirror/state";
import { oneDarkHighlightStyle } from "@codemirror/theme-one-dark";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { JAVASCRIPT, languageOfFile, NOTEBOOK, PYTHON, TYPESCRIPT } from "../runtimes/language.ts";
import type { TextFile } from "../runtimes/protocol.ts";

const GRAMMARS = new Map<unknown, Extension>([
  [PYTHON, python()],
  [NOTEBOOK, python()],
  [JAVASCRIPT, javascript()],
  [TYPESCRIPT, javascript({ typescript: true })],
]);
const grammar = new Compartment();

/** A file indents as its first block does. */
const FIRST_INDENT = /^[^\s#/].*[:{][ \t]*(?:#.*|\/\/.*)?\n(?:[ \t]*\n)*(\t| +)/m;
const ownIndent = indentUnit.compute(
  ["doc"],
  ({ doc }) => FIRST_INDENT.exec(doc.toString())?.[1] ?? "    ",
);

const THEME = EditorView.theme(
  {
    "&": { height: "100%" },
    "&.cm-focused": { outline: "0" },
    ".cm-scroller": { fontFamily: "var(--mono)" },
    ".cm-gutters": { background: "var(--night)", color: "var(--quiet)" },
    ".cm-placeholder": { color: "var(--quiet)" },
    ".crash": { background: "#3a1216", boxShadow: "inset 3px 0 var(--bad)" },
  },
  { dark: true },
);

const markLine = StateEffect.define<DecorationSet>();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(markLine))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export interface Handlers {
  onEdit(text: string): void;
  onSubmit(): void;
}

/** A file as the editor has it, with its selection and its undo history. */
interface Sheet {
  text: string;
  state: EditorState;
}

export class CodeEditor {
  readonly #view = new EditorView();
  readonly #extensions: Extension;
  #sheets = new Map<string, Sheet>();
  #shown: Sheet | undefined;

  constructor({ onEdit, onSubmit }: Handlers) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const report = ({ docChanged, transactions, state }: ViewUpdate) => {
      if (!this.#shown) return;
      this.#shown.state = state;
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      this.#shown.text = state.doc.toString();
      onEdit(this.#shown.text);
    };
    this.#extensions = [
      keymap.of([
        { key: "Mod-Enter", run: submit },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      history(),
      lineNumbers(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(oneDarkHighlightStyle),
      placeholder("Paste your solver here"),
      markedLine,
      THEME,
      grammar.of([]),
      ownIndent,
      EditorView.contentAttributes.of({ "aria-label": "Your solver's code", tabindex: "0" }),
      EditorView.updateListener.of(report),
      // The page takes dropped files, which the editor would paste.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
    ];
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Takes the files as they now are. A dropped file can be undone, but not another tab's typing. */
  follow(files: TextFile[], isUndoable: boolean): void {
    const names = new Set(files.map(({ name }) => name));
    const renamed = [...this.#sheets].filter(([name]) => !names.has(name));
    const sheetOf = ({ name, text }: TextFile): Sheet =>
      this.#sheets.get(name) ??
      renamed.find(([, sheet]) => sheet.text === text)?.[1] ?? {
        text,
        state: EditorState.create({ doc: text, extensions: this.#extensions }),
      };
    this.#sheets = new Map(files.map((file) => [file.name, sheetOf(file)]));
    for (const { name, text } of files) {
      const sheet = this.#sheets.get(name);
      if (!sheet || sheet.text === text) continue;
      sheet.text = text;
      const change = sheet.state.update({
        changes: difference(sheet.state.doc.toString(), sheet.state.toText(text).toString()),
        annotations: [
          Transaction.remote.of(true),
          Transaction.addToHistory.of(isUndoable),
          isolateHistory.of("full"),
        ],
      });
      if (sheet === this.#shown) this.#view.dispatch(change);
      else sheet.state = change.state;
    }
  }

  show(name: string): void {
    const sheet = this.#sheets.get(name);
    if (sheet && sheet !== this.#shown) {
      this.#shown = sheet;
      this.#view.setState(sheet.state);
    }
    this.#view.dispatch({ effects: grammar.reconfigure(GRAMMARS.get(languageOfFile(name)) ?? []) });
  }

  /** The mark then moves with its line. */
  mark(line?: number): void {
    const { doc } = this.#view.state;
    const starts = line && line <= doc.lines ? [doc.line(line).from] : [];
    const marks = starts.map((start) => Decoration.line({ class: "crash" }).range(start));
    const scrolls = starts.map((start) => EditorView.scrollIntoView(start));
    this.#view.dispatch({ effects: [markLine.of(Decoration.set(marks)), ...scrolls] });
  }
}

/** Only the stretch that differs, so that the undo history of the rest stays true. */
function difference(old: string, now: string) {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: now.slice(head, now.length - tail) };
}
