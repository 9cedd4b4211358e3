// The code editor. It is large, so it is fetched only with the screen that shows it.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField, Transaction } from "@codemirror/state";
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
import { JAVASCRIPT, type Language, PYTHON, TYPESCRIPT } from "../runtimes/language.ts";

const GRAMMARS = new Map([
  [PYTHON, [python(), indentUnit.of("    ")]],
  [JAVASCRIPT, [javascript()]],
  [TYPESCRIPT, [javascript({ typescript: true })]],
]);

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
  onEdit(text: string, isReplaced: boolean): void;
  onSubmit(): void;
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();

  constructor(text: string, { onEdit, onSubmit }: Handlers) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const report = ({ docChanged, transactions, changes, startState, state }: ViewUpdate) => {
      if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
      let isReplaced = false;
      changes.iterChangedRanges((from, to) => {
        isReplaced = to - from === startState.doc.length;
      });
      onEdit(state.doc.toString(), isReplaced);
    };
    this.#view = new EditorView({
      doc: text,
      extensions: [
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
        this.#grammar.of([]),
        EditorView.contentAttributes.of({ "aria-label": "Your solver's code", tabindex: "0" }),
        EditorView.updateListener.of(report),
        // The page takes dropped files, which the editor would paste.
        EditorView.domEventHandlers({
          drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** A change from outside, such as a dropped file, can be undone like any other. */
  show(text: string, language?: Language): void {
    const { state } = this.#view;
    const insert = state.toText(text);
    this.#view.dispatch({
      changes: insert.eq(state.doc) ? [] : { from: 0, to: state.doc.length, insert },
      effects: this.#grammar.reconfigure((language && GRAMMARS.get(language)) ?? []),
      annotations: Transaction.remote.of(true),
    });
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
