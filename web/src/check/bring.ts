// Files and folders that are dropped or chosen, on their way into the solver's project.

import { batch } from "@preact/signals";
import { withEngine } from "../engine/engine.ts";
import { problemOf, type SourcedProblem } from "../engine/problem.ts";
import { readText } from "../parts/files.ts";
import { counted } from "../parts/words.ts";
import { languageOfFile, NOTEBOOK } from "../runtimes/language.ts";
import type { TextFile } from "../runtimes/protocol.ts";
import { files, main, makeMain, put, solverProblem } from "./solver.ts";

type Brought = [path: string, file: File];

const MOST_BYTES = 2 ** 20;
/** Most of a notebook may be pictures, which are left behind. */
const MOST_NOTEBOOK_BYTES = 64 * 2 ** 20;
const MOST_FILES = 500;
/** What tools put in a project's folder. */
const NOT_SOURCE = /\/(\.[^/]+|node_modules|__pycache__|venv|target)(\/|$)/;

export function chosen(given: File[]): Brought[] {
  return given.map((file) => [file.webkitRelativePath || file.name, file]);
}

/** A drop's items can be asked for only during its event. */
export function dropped({ items, files }: DataTransfer): AsyncIterable<Brought> | Brought[] {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? filesIn(entries) : chosen([...files]);
}

async function* filesIn(entries: FileSystemEntry[]): AsyncGenerator<Brought> {
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (NOT_SOURCE.test(path)) continue;
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      yield [path, await new Promise((done, fail) => file.file(done, fail))];
      continue;
    }
    // A folder is listed in batches.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () =>
      new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let some = await next(); some.length > 0; some = await next()) yield* filesIn(some);
  }
}

export async function addFiles(given: AsyncIterable<Brought> | Brought[]): Promise<void> {
  const added: TextFile[] = [];
  const refused: SourcedProblem[] = [];
  try {
    for await (const [name, file] of given) {
      if (NOT_SOURCE.test(name)) continue;
      if (added.length === MOST_FILES) {
        throw {
          reason: `that is over ${MOST_FILES} files, so none was taken`,
          hint: "drop only this day's files and their helpers",
        };
      }
      await read(name, file).then(
        (text) => added.push({ name, text }),
        (thrown) => refused.push({ ...problemOf(thrown), source: name }),
      );
    }
  } catch (thrown) {
    solverProblem.value = problemOf(thrown);
    return;
  }
  batch(() => {
    put(added);
    const program = programAmong(added);
    if (program) makeMain(program.name);
  });
  const hint = `left out ${counted(refused.length, "file")}, and took ${added.length}`;
  solverProblem.value = refused[0] && { ...refused[0], hint };
}

async function read(name: string, file: File): Promise<string> {
  const isNotebook = languageOfFile(name) === NOTEBOOK;
  const most = isNotebook ? MOST_NOTEBOOK_BYTES : MOST_BYTES;
  if (file.size > most) throw { reason: `that file is over ${most / 2 ** 20} MiB` };
  const text = await readText(file);
  if (text.includes("\0")) throw { reason: "that file is not text" };
  return isNotebook ? withEngine((engine) => engine.notebookAsPython(text)) : text;
}

/** The first choice of the file to run: code that nothing imports, and for this day if there are several. */
function programAmong(added: TextFile[]): TextFile | undefined {
  const code = added.filter(({ name, text }) => languageOfFile(name) && text.trim());
  if (code.some(({ name }) => name === main.value.name)) return main.value;
  const sources = files.value.filter(({ name }) => languageOfFile(name));
  const imports = sources.flatMap(({ text }) => text.match(/\b(import|from|require)\b.*/g) ?? []);
  const imported = new Set(imports.flatMap((line) => line.split(/[^\w-]+/)));
  const moduleOf = (name: string) => /([^/]*?)(\/index)?\.\w+$/.exec(name)?.[1] ?? name;
  const programs = code.filter(
    ({ name }) => !imported.has(moduleOf(name)) && !name.endsWith("__init__.py"),
  );
  const candidates = programs.length > 0 || main.value.text ? programs : code;
  const sorted = candidates.toSorted((one, other) => one.name.localeCompare(other.name));
  // An index.js that was dropped without its folder may be imported under the folder's name.
  const notIndex = sorted.find(({ name }) => !name.startsWith("index."));
  return sorted.find(({ name }) => /(?<!\d)16/.test(name)) ?? notIndex ?? sorted[0];
}
