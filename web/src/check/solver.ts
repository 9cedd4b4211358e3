// The user's solver: the file to run, and any others that came with it.

import { computed, signal } from "@preact/signals";
import { problemOf } from "../engine/problem.ts";
import type { Problem } from "../engine/types.ts";
import { loadGrid } from "../grid/own.ts";
import { Kept } from "../keeping/storage.ts";
import { readText } from "../parts/files.ts";
import { languageOfCode, languageOfFile } from "../runtimes/language.ts";
import type { TextFile } from "../runtimes/protocol.ts";

interface Source {
  code: string;
  /** Absent if the code was pasted. */
  fileName?: string;
  others?: TextFile[];
}

const MOST_BYTES = 2 ** 20;
const DATA_NAME = /^[^.]*$|\.(txt|in|input|dat|ex|example|sample|test|json)$/i;
const EXAMPLE_NAME = /test|example|sample|demo|small|tiny|(?<![a-z])ex(?![a-z])/i;

const kept = new Kept<Source>(
  "code",
  ({ code, fileName = "", others = [] }) =>
    Array.isArray(others) &&
    [{ name: fileName, text: code }, ...others].every(
      (file) => typeof file?.name === "string" && typeof file.text === "string",
    ),
);

export const isPasted = computed(() => !kept.value?.fileName);
export const main = computed<TextFile>(() => {
  const { code = "", fileName = `day16.${languageOfCode(code).extensions[0]}` } = kept.value ?? {};
  return { name: fileName, text: code };
});
export const others = computed(() =>
  (kept.value?.others ?? []).filter(({ name }) => name !== main.value.name),
);
export const files = computed(() => [main.value, ...others.value]);
/** Nothing, for a language that the page can't run. */
export const language = computed(() => languageOfFile(main.value.name));
export const solverProblem = signal<Problem & { source?: string }>();

export function isExample(path: string): boolean {
  return EXAMPLE_NAME.test(path);
}

/** Code that is replaced whole is no longer that file's, and may be in another language. */
export function editMain(code: string, isReplaced: boolean): void {
  const fileName = isReplaced || !code ? undefined : kept.value?.fileName;
  keep({ code, fileName, others: others.value });
}

export function editOther(edited: TextFile): void {
  keepOthers(others.value.map((file) => (file.name === edited.name ? edited : file)));
}

export function remove(name: string): void {
  keepOthers(others.value.filter((file) => file.name !== name));
}

/** The file that was run until now stays, as one of the others. */
export function makeMain({ name, text }: TextFile, all = files.value): void {
  keep({
    code: text,
    fileName: name,
    others: all.filter((file) => file.text && file.name !== name),
  });
}

/** Each takes the place of a file of the same name, and the rest stay. */
export async function addFiles(given: File[]): Promise<void> {
  let added: TextFile[];
  try {
    added = await Promise.all(given.map(read));
  } catch (thrown) {
    solverProblem.value = problemOf(thrown);
    return;
  }
  const isAdded = ({ name }: TextFile) => added.some((file) => file.name === name);
  const all = [...added, ...files.value.filter((file) => file.text && !isAdded(file))];
  const code = added.filter(({ name }) => !DATA_NAME.test(name));
  // One that the page can run is preferred to, say, a README.
  const runnable = code.filter(({ name }) => languageOfFile(name));
  const program =
    runnable.length > 0
      ? runnable.find((file) => file.name === main.value.name || !isImported(file, all))
      : code[0];
  if (program) makeMain(program, all);
  else keepOthers(all.filter((file) => file !== main.value));

  const input = given.find(
    ({ name }) => DATA_NAME.test(name) && !isExample(name) && !name.endsWith(".json"),
  );
  if (input) await loadGrid(input);
}

function isImported({ name }: TextFile, all: TextFile[]): boolean {
  const stem = name.replace(/\.\w+$/, "");
  const imports = (line: string) =>
    /\b(import|from|require)\b/.test(line) && line.split(/[^\w-]+/).includes(stem);
  return all.some((file) => file.name !== name && file.text.split("\n").some(imports));
}

async function read(file: File): Promise<TextFile> {
  const refusal = (reason: string) => ({
    reason,
    hint: "give your solver's source, and the files that it reads",
    source: file.name,
  });
  if (file.size > MOST_BYTES) throw refusal("that file is over 1 MiB");
  const text = await readText(file);
  if (text.includes("\0")) throw refusal("that file is not text");
  return { name: file.name, text };
}

function keepOthers(others: TextFile[]): void {
  keep({ code: "", ...kept.value, others });
}

function keep(source: Source): void {
  solverProblem.value = undefined;
  kept.value = source.code || source.others?.length ? source : undefined;
}
