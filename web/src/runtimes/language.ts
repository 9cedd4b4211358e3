// Which of the page's languages a solver is in.

export interface Language {
  name: string;
  extensions: string[];
  /** The words that run a file outside the browser. */
  command: string;
}

export const PYTHON: Language = { name: "Python", extensions: ["py", "pyw"], command: "python3" };
export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  command: "node",
};
export const TYPESCRIPT: Language = {
  name: "TypeScript",
  extensions: ["ts", "mts", "cts"],
  command: "npx tsx",
};

const PYTHON_MARKS =
  /^\s*(def \w+\(.*:|from [\w.]+ import |import [\w., ]+$|(for|while|if|with) .*:$)|\bprint\(/gm;
const SCRIPT_MARKS = /^\s*(const|let|var) .+=|\bfunction\b.*\{|console\.\w+\(|require\(|=>|===/gm;
const TYPE_MARKS = /: (number|string|boolean|void)\b|^(export )?(interface|enum|type) \w+ [{=]/m;

export function languageOfFile(name: string): Language | undefined {
  return [PYTHON, JAVASCRIPT, TYPESCRIPT].find(({ extensions }) =>
    extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  );
}

/** A guess, for code that was pasted. */
export function languageOfCode(code: string): Language {
  const count = (marks: RegExp) => code.match(marks)?.length ?? 0;
  if (count(PYTHON_MARKS) >= count(SCRIPT_MARKS)) return PYTHON;
  return TYPE_MARKS.test(code) ? TYPESCRIPT : JAVASCRIPT;
}
