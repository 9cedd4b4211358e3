// Runs one solver once, as `node solver.js` would.

import { languageOfFile } from "../language.ts";
import { exitWith, isOverflow, type Message, type Task, type TextFile } from "../protocol.ts";
import { Recorder } from "../recorder.ts";
import { untilIdle } from "./event-loop.ts";
import { runMain } from "./loader.ts";
import { node } from "./node/node.ts";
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
  const fail = (error: unknown) => {
    recorder.write("stderr", describe(error, task));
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

  const { globals, library, finish } = node(task, recorder);
  Object.assign(globalThis, globals);
  runMain(task.files, library);
  untilIdle().then(() => finish());
}

/** The error with the solver's own frames, and none of ours. */
function describe(error: unknown, { files }: Task): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const isOwn = (line: string) =>
    files.some(({ name }) => line.includes(`${encodeURIComponent(name)}:`));
  const frames = [...stack.split("\n").filter(isOwn), ...webKitFrame(error, files)];
  return `${[String(error), ...frames].join("\n")}\n`;
}

/** For evaluated code, WebKit's stack has no places. The error has a line, but no file. */
function webKitFrame(error: unknown, files: TextFile[]): string[] {
  if (!(error instanceof Error && "line" in error) || "sourceURL" in error) return [];
  const [main, other] = files.filter(({ name }) => languageOfFile(name));
  const file = main && !other ? `${encodeURIComponent(main.name)}:` : "line ";
  return [`    at ${file}${error.line}`];
}

function whatIsLacking(error: unknown, task: Task): string | undefined {
  if (error instanceof Unsupported) return error.needs;
  if (isOverflow(error)) return task.input.length > SMALL_INPUT ? "a deeper stack" : undefined;
  const text = String(error);
  if (/^Error: ENOENT/.test(text)) return "a file or folder of yours";
  if (/^TypeError: (Failed to fetch|NetworkError|Load failed)/.test(text)) return "the network";
  if (/^ReferenceError.*\b(document|window|prompt|alert)\b/.test(text)) return "a window";
  return undefined;
}
