// What the page and a solver's worker say to each other, whatever the language.

export interface Task {
  fileName: string;
  code: string;
  args: string[];
  /** The grid: on standard input, and in any file that the solver opens. */
  input: string;
  limitMs: number;
}

export interface Output {
  stdout: string;
  stderr: string;
}

export type Outcome =
  | { kind: "succeeded" }
  | { kind: "failed"; how: string }
  | { kind: "timedOut" }
  /** No fault of the solver's: it `needs` something that a browser doesn't have. */
  | { kind: "unsupported"; needs: string };

/** A worker is ready once, then reports its output now and then, and with each task's outcome. */
export type Message =
  | { kind: "ready" }
  | { kind: "broken"; reason: string }
  | { kind: "running"; output: Output }
  | { kind: "ended"; output: Output; outcome: Outcome };

export interface Runtime {
  /** The solver as its workers take it. */
  prepare(code: string): string;
  /** Starts a worker in place of the last. */
  spawn(): Promise<MessagePort>;
  /** Whether a worker can put itself back as it was, and so take another task. */
  isReusable: boolean;
  /** Ends every worker, however stuck. */
  close(): void;
}

export function exitWith(status: number): Outcome {
  return status === 0 ? { kind: "succeeded" } : { kind: "failed", how: `exit status ${status}` };
}
