// What the page and a solver's worker say to each other, whatever the language.

import type { Ending, Problem, File as TextFile } from "../engine/types.ts";

export type { TextFile };

export interface Task {
  /** The one to run comes first. */
  files: TextFile[];
  args: string[];
  /** The grid: on standard input, and in any missing input file that the solver opens. */
  input: string;
  limitMs: number;
}

export type Stream = "stdout" | "stderr";

export interface Output extends Record<Stream, string> {
  /** The files that the solver opened, and that were given the grid for want of their own text. */
  madeUp: string[];
}

/** The name that a solver is given if it wants one, as an argument or at a prompt like these. */
export const GRID_FILE = "the-grid.txt";
export const ASKS_FOR_FILE = /file|path/i;

/** An `unsupported` run `needs` something that a browser lacks. If that `isFatal`, its worker is dead. */
export type Outcome = Ending | { kind: "unsupported"; needs: string; isFatal?: boolean };

/** The needs that a solver also has if it never ends. */
export const EXHAUSTED = ["a deeper stack", "more memory"];

/** A worker is ready once, then reports its output now and then, and with each task's outcome. */
export type Message =
  | { kind: "ready" }
  | { kind: "broken"; problem: Problem }
  | { kind: "running"; output: Output }
  | { kind: "ended"; output: Output; outcome: Outcome };

export interface Runtime {
  /** A file as the workers take it. */
  prepare(file: TextFile): TextFile;
  /** Starts a worker in place of the last. */
  spawn(): Promise<MessagePort>;
  /** Whether a worker can put itself back as it was, and so take another task. */
  isReusable: boolean;
  /** Ends every worker, however stuck. */
  close(): void;
}

/** Firefox has its own words, and its own kind of error. */
export function isOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/.test(String(error));
}

export function exitWith(status: number): Outcome {
  return status === 0 ? { kind: "succeeded" } : { kind: "failed", how: `exit status ${status}` };
}
