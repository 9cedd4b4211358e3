// Runs one solver once, as `node solver.js` would.

import { exitWith, type Message, type Task } from "../protocol.ts";
import { Recorder } from "../recorder.ts";
import { untilIdle } from "./event-loop.ts";
import { nodeGlobals } from "./node/globals.ts";
import { Unsupported } from "./node/partial.ts";

/**
 * A worker has about half of Node's stack. On a grid of more characters than this, a solver may
 * overflow here and not at home. On a smaller one, only recursion without end does.
 */
const SMALL_INPUT = 1000;

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = ({ data: task }: MessageEvent<Task>) => run(task, new Recorder(port));
  port.postMessage({ kind: "ready" } satisfies Message);
};

function run(task: Task, recorder: Recorder): void {
  const sourceName = encodeURIComponent(task.fileName);
  const fail = (error: unknown) => {
    recorder.write("stderr", describe(error, sourceName));
    const needs = whatIsLacking(error, task);
    recorder.end(needs ? { kind: "unsupported", needs } : exitWith(1));
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  const globals = nodeGlobals(task, recorder);
  Object.assign(globalThis, globals);
  // The opening shares the solver's first line, so that its line numbers hold.
  const program = `(async function () {${task.code}\n})()\n//# sourceURL=${sourceName}`;
  // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's job.
  globalThis.eval(program);
  untilIdle().then(() => globals.process.finish());
}

/** The error with the solver's own frames, and none of ours. */
function describe(error: unknown, sourceName: string): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => line.includes(`${sourceName}:`));
  return `${[String(error), ...frames].join("\n")}\n`;
}

function whatIsLacking(error: unknown, task: Task): string | undefined {
  if (error instanceof Unsupported) return error.needs;
  const isOverflow = /call stack size|too much recursion/.test(String(error));
  return isOverflow && task.input.length > SMALL_INPUT ? "a deeper stack" : undefined;
}
