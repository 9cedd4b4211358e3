// Which of the page's languages a solver is in.

export interface Language {
  name: string;
  runtime: "Python" | "JavaScript";
  extensions: string[];
  /** What stands between `lavabeam check` and a file's name. */
  command: string;
}

export const PYTHON: Language = {
  name: "Python",
  runtime: "Python",
  extensions: ["py", "pyw"],
  command: "-- python3 ",
};
export const NOTEBOOK: Language = {
  name: "Notebook",
  runtime: "Python",
  extensions: ["ipynb"],
  command: "",
};
export const JAVASCRIPT: Language = {
  name: "JavaScript",
  runtime: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  command: "-- node ",
};
export const TYPESCRIPT: Language = {
  name: "TypeScript",
  runtime: "JavaScript",
  extensions: ["ts", "mts", "cts"],
  command: "-- npx tsx ",
};
export const LANGUAGES = [PYTHON, JAVASCRIPT, TYPESCRIPT, NOTEBOOK];

// Only how a line starts counts, as a comment or a string may hold anything.
const PYTHON_LINES =
  /^[ \t]*(# |def |print\(|from \S+ import |import [\w., ]+$|(for|while|if|with) .*:$)/gm;
const SCRIPT_LINES =
  /^[ \t]*(\/\/|(const|let|var|function|export|throw) [^=]|console\.|require\(|import .* from |(for|while|if) ?\(.*[;{]$)/gm;
const TYPE_MARKS = /: (number|string|boolean|void)\b|^(export )?(interface|enum|type) \w+ [{=]/m;

export function languageOfFile(name: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) =>
    extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  );
}

/** The first choice for code that was pasted. The user sees it, and can change it. */
export function languageOfCode(code: string): Language {
  const count = (lines: RegExp) => code.match(lines)?.length ?? 0;
  if (count(PYTHON_LINES) >= count(SCRIPT_LINES)) return PYTHON;
  return TYPE_MARKS.test(code) ? TYPESCRIPT : JAVASCRIPT;
}
