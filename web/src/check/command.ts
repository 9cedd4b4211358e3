// The command that makes the same check outside the browser.

import type { Part } from "../engine/types.ts";
import { argumentsOf, type Language } from "../runtimes/language.ts";

interface Solver {
  code: string;
  fileName: string;
  language: Language;
  part: Part | "both";
}

/** A quoted, relative path that looks like the input's. */
const INPUT_PATH = /["']((?:[\w.-]+\/)*(?:\w[\w.-]*\.(?:txt|in)|input))["']/g;

export function commandFor({ code, fileName, language, part }: Solver): string {
  const paths = [...code.matchAll(INPUT_PATH)].map(([, path = ""]) => path);
  const path = paths.find((path) => !/test|example|sample/i.test(path));
  const takesName = argumentsOf(code).length > 0;
  const words = [
    "lavabeam check",
    part !== "both" && `--part ${part}`,
    path && !takesName && `--reads ${path}`,
    "--",
    language.command(quoted(fileName)),
    takesName && "{}",
  ];
  return words.filter(Boolean).join(" ");
}

function quoted(word: string): string {
  return /^\w[\w.-]*$/.test(word) ? word : `'./${word.replaceAll("'", "'\\''")}'`;
}
