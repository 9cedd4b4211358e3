// Which language a solver is in, and the command that checks it outside the browser.

export interface Language {
  name: string;
  extensions: string[];
  /** Lines that give it away, for code that was pasted and so has no file name. */
  marks: RegExp;
  /** The words that run a file. */
  command(file: string): string;
}

export const PYTHON: Language = {
  name: "Python",
  extensions: ["py", "pyw"],
  marks:
    /^\s*(def \w+\(.*:|from [\w.]+ import |import [\w., ]+$|(for|while|if|with) .*:$)|\bprint\(/gm,
  command: (file) => `python3 ${file}`,
};

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs", "ts", "mts"],
  marks: /^\s*(const|let|var) .+=|\bfunction\b.*\{|console\.\w+\(|require\(|=>|===/gm,
  command: (file) => (file.endsWith("ts") ? `npx tsx ${file}` : `node ${file}`),
};

/** Any one of these marks is proof, whereas those above only add up. */
const ELSEWHERE: Language[] = [
  other("Rust", "rs", /^\s*(pub )?fn \w+.*\{$|^use \w+::/m, () => "cargo run --release"),
  other("Go", "go", /^package \w+$/m, (file) => `go run ${file}`),
  other("C or C++", "cpp cc c", /^#include\s*[<"]/m, () => "./a.out"),
  other("C#", "cs", /^using System|Console\.Write/m, () => "dotnet run"),
  other("Java", "java", /System\.out\.print/, (file) => `java ${file}`),
  other("Kotlin", "kt kts", /^fun \w+\(/m, () => "java -jar day16.jar"),
  other("Haskell", "hs", /^main ::/m, (file) => `runghc ${file}`),
  other("Ruby", "rb", /^\s*puts [^=]/m, (file) => `ruby ${file}`),
  other("PHP", "php", /^<\?php/, (file) => `php ${file}`),
];

const UNKNOWN = other("this language", "txt", /$^/, () => "YOUR COMMAND");

function other(name: string, extensions: string, marks: RegExp, command: Language["command"]) {
  return { name, extensions: extensions.split(" "), marks, command };
}

export function languageOf(code: string, fileName = ""): Language {
  const extension = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase();
  const all = [PYTHON, JAVASCRIPT, ...ELSEWHERE];
  const named = all.find(({ extensions }) => extension && extensions.includes(extension));
  const proven = ELSEWHERE.find(({ marks }) => marks.test(code));
  const [python = 0, javascript = 0] = all.map(({ marks }) => code.match(marks)?.length ?? 0);
  const likely = python >= javascript ? PYTHON : JAVASCRIPT;
  return named ?? proven ?? (python + javascript > 0 ? likely : UNKNOWN);
}

/** A file name for a solver that asks for one on its command line, and none for the others. */
export function argumentsOf(code: string): string[] {
  const asks = /\bargv\b|Deno\.args|add_argument\(\s*["'][^-]/.test(code);
  return asks ? ["input.txt"] : [];
}
