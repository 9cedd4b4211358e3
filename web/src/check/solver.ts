// The user's solver.

import { computed, signal } from "@preact/signals";
import type { Problem } from "../engine/types.ts";
import { Kept } from "../keeping/storage.ts";
import { languageOf } from "../runtimes/language.ts";

interface Source {
  code: string;
  /** Absent if the code was pasted. */
  fileName?: string;
}

const MOST_BYTES = 2 ** 20;

const kept = new Kept<Source>(
  "code",
  ({ code, fileName = "" }) => typeof code === "string" && typeof fileName === "string",
);

export const code = computed(() => kept.value?.code ?? "");
export const language = computed(() => languageOf(code.value, kept.value?.fileName));
export const fileName = computed(
  () => kept.value?.fileName ?? `day16.${language.value.extensions[0]}`,
);
export const solverProblem = signal<Problem>();

/** Code that is replaced whole is no longer that file's, and may be in another language. */
export function editSolver(code: string, isReplaced: boolean): void {
  solverProblem.value = undefined;
  kept.value = code ? { code, fileName: isReplaced ? undefined : kept.value?.fileName } : undefined;
}

export async function loadSolver(file: File): Promise<void> {
  const refuse = (reason: string) => {
    solverProblem.value = { reason, hint: "choose the source file of your solver" };
  };
  if (file.size > MOST_BYTES) return refuse("that file is over 1 MiB");
  const code = await file.text().catch(() => undefined);
  if (!code || code.includes("\0")) return refuse("that file holds no UTF-8 text");
  solverProblem.value = undefined;
  kept.value = { code, fileName: file.name };
}
