// The user's solver: a small project of named files, one of which is run.

import { computed, signal } from "@preact/signals";
import type { SourcedProblem } from "../engine/problem.ts";
import { Kept } from "../keeping/storage.ts";
import { type Language, languageOfCode, languageOfFile } from "../runtimes/language.ts";
import type { TextFile } from "../runtimes/protocol.ts";

interface Source {
  /** The text of the file to run. */
  code: string;
  /** Absent if the code was pasted, and the user has chosen neither its name nor its language. */
  fileName?: string;
  others?: TextFile[];
}

export const kept = new Kept<Source>(
  "code",
  ({ code, fileName = "", others = [] }) =>
    Array.isArray(others) &&
    [{ name: fileName, text: code }, ...others].every(
      (file) => typeof file?.name === "string" && typeof file.text === "string",
    ),
);

const others = computed(() => kept.value?.others ?? []);
export const main = computed<TextFile>(() => {
  const { code = "", fileName } = kept.value ?? {};
  let name = fileName || withLanguage("day16", languageOfCode(code));
  while (others.value.some((file) => file.name === name)) name = `my_${name}`;
  return { name, text: code };
});
/** The one to run comes first. */
export const files = computed(() => [main.value, ...others.value]);
/** Nothing, for a language that the page can't run. */
export const language = computed(() => languageOfFile(main.value.name));
export const solverProblem = signal<SourcedProblem>();

export const chosenTab = signal("");
export const shown = computed(
  () => files.value.find(({ name }) => name === chosenTab.value) ?? main.value,
);

export function edit(name: string, text: string): void {
  if (name === main.value.name) save({ ...kept.value, code: text });
  else put([{ name, text }]);
}

/** Each takes the place of a file of the same name. Pasted code has no name of its own, so it stays. */
export function put(added: TextFile[]): void {
  const { code = "", fileName } = kept.value ?? {};
  const all = new Map([...others.value, ...added].map((file) => [file.name, file]));
  const replacement = added.find(({ name }) => name === fileName);
  if (replacement) all.delete(replacement.name);
  save({ code: replacement?.text ?? code, fileName, others: [...all.values()] });
}

export function makeMain(name: string): void {
  const isBlank = !kept.value?.code && !kept.value?.fileName && name !== main.value.name;
  const all = isBlank ? others.value : files.value;
  saveAll(all.toSorted((one, other) => Number(other.name === name) - Number(one.name === name)));
  chosenTab.value = name;
}

export function remove(name: string): void {
  saveAll(files.value.filter((file) => file.name !== name));
}

export function create(typed: string): void {
  const name = freePath(typed);
  if (!name) return;
  put([{ name, text: "" }]);
  chosenTab.value = name;
}

export function rename(from: string, typed: string): void {
  const name = typed === from ? from : freePath(typed);
  if (!name) return;
  saveAll(files.value.map((file) => (file.name === from ? { ...file, name } : file)));
  chosenTab.value = name;
}

/** A file's language is the ending of its name. */
export function withLanguage(name: string, { extensions }: Language): string {
  return `${name.replace(/\.\w+$/, "")}.${extensions[0]}`;
}

/** The path in its plain form, unless no new file can have it. */
function freePath(typed: string): string | undefined {
  const steps = typed.trim().split(/[\\/]/);
  const path = steps.join("/");
  const isWithin = (inner: string, outer: string) => `${inner}/`.startsWith(`${outer}/`);
  const rival = files.value.find(({ name }) => isWithin(name, path) || isWithin(path, name));
  if (steps.some((step) => /^\.{0,2}$/.test(step))) {
    solverProblem.value = { reason: `“${typed}” is no path like utils/grid.py` };
  } else if (rival) {
    solverProblem.value = { reason: `you already have ${rival.name}`, hint: "rename that first" };
  } else {
    return path;
  }
  return undefined;
}

function saveAll([first, ...others]: TextFile[]): void {
  save({ code: first?.text ?? "", fileName: first?.name, others });
}

function save(source: Source): void {
  solverProblem.value = undefined;
  kept.value = source.code || source.fileName || source.others?.length ? source : undefined;
}
