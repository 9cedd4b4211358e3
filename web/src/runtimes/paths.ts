// Which of a solver's files a path means, when nothing is at that path. The solver may be meant to run
// in another folder, and files that are dropped one by one have lost their folders.

import type { Task, TextFile } from "./protocol.ts";
import type { Recorder } from "./recorder.ts";

const MAY_BE_INPUT =
  /input[^/]*$|(^|\/)[^./]*$|\.(txt|text|in|inp|dat|data|aoc|ex|example|sample|test|\d+)$/i;
/** A solver that only asks whether a file is there is told so of fewer names. */
const NAMED_AS_INPUT = /(input|puzzle|data|grid|16|\bin\b)[^/]*\.\w+$|\.in$|input$/i;
const SAVED_RESULTS = /(cache|memo|output|result|answer)[^/]*$|\.(json|pkl|pickle)$/i;

/** The first file, and then the others by how many of its folders they are in. */
export function nearestFirst(files: TextFile[]): TextFile[] {
  const folders = foldersOf(files);
  const distance = ({ name }: TextFile) => folders.findIndex((folder) => name.startsWith(folder));
  return files.toSorted((one, other) => distance(one) - distance(other));
}

/** The file that has the most of the `path`, seen from the first file's folder or from one above. */
export function locate(files: TextFile[], path: string, endings = [""]): TextFile | undefined {
  const steps = path.split(/[\\/]/);
  const tails = steps.map((_, from) => steps.slice(from).join("/"));
  const places = tails.flatMap((tail) => foldersOf(files).map((folder) => folder + tail));
  return fileAt(files, places, endings);
}

export function fileAt(
  files: TextFile[],
  places: string[],
  endings: string[],
): TextFile | undefined {
  const names = places.flatMap((place) => endings.map((ending) => place + ending));
  return names.map((wanted) => files.find(({ name }) => name === wanted)).find(Boolean);
}

/** What a solver finds at a `path` where nothing is: a file of its own, the grid, or nothing. */
export function standIn(
  task: Task,
  recorder: Recorder,
  path: string,
  isOpened: boolean,
): TextFile | "grid" | undefined {
  const own = locate(task.files, path);
  const plain = path.replaceAll("\\", "/");
  const isInput =
    MAY_BE_INPUT.test(plain) &&
    !SAVED_RESULTS.test(plain) &&
    (isOpened || NAMED_AS_INPUT.test(plain));
  if (own || !isInput) return own;
  recorder.noteMadeUp(path);
  return "grid";
}

/** For `a/b/c.py`, these are `a/b/`, `a/` and the top. */
function foldersOf([first]: TextFile[]): string[] {
  const steps = first?.name.split(/(?<=\/)/) ?? [];
  return steps.map((_, count) => steps.slice(0, count).join("")).reverse();
}
