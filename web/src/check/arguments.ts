// What goes on a solver's command line.

import { GRID_FILE, type TextFile } from "../runtimes/protocol.ts";
import type { Runner } from "../runtimes/runner.ts";

const READS_ARGUMENTS = /\bargv\b|Deno\.args|\bargparse\b/;
/** Far longer than any solver takes to open its file. */
const LIMIT_MS = 15_000;

export function readsArguments(files: TextFile[]): boolean {
  return files.some(({ text }) => READS_ARGUMENTS.test(text));
}

/** A file's name for a solver that goes on to open it, and nothing for any other. */
export async function argumentsFor(
  files: TextFile[],
  runner: Runner,
  stop: AbortSignal,
): Promise<string[]> {
  if (!readsArguments(files)) return [];
  const args = [GRID_FILE];
  const { madeUp } = await runner.run({ files, args, input: ".\n", limitMs: LIMIT_MS }, stop);
  return madeUp.some((path) => path.includes(GRID_FILE)) ? args : [];
}
