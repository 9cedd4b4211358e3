// Runs one solver once, as `node solver.js` would.

import { languageOfFile } from "../language.ts";
import { exitWith, isOverflow, type Message, type Task, type TextFile } from "../protocol.ts";
import { Recorder } from "../recorder.ts";
import { untilIdle } from "./event-loop.ts";
import { runMain } from "./loader.ts";
import { node } from "./node/node.ts";
import { Unsupported } from "./node/partial.ts";

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = ({ data: task }: MessageEvent<Task>) => run(task, new Recorder(port));
  port.postMessage({ kind: "ready" } satisfies Message);
};

function run(task: Task, recorder: Recorder): void {
  const fail = (error: unknown, line?: number) => {
    recorder.write("stderr", describe(error, task, line));
    const needs = whatIsLacking(error);
    recorder.end(needs ? { kind: "unsupported", needs } : exitWith(1));
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  const { globals, library, finish } = node(task, recorder);
  Object.assign(globalThis, globals);
  try {
    runMain(task.files, library);
  } catch (error) {
    // WebKit would keep the error itself from the listener above.
    fail(error);
  }
  untilIdle().then(() => finish());
}

/** The error with the solver's own frames, and none of ours. */
function describe(error: unknown, { files }: Task, line?: number): string {
  if (error instanceof SyntaxError && "unparsed" in error) {
    return `${error}\n    at ${encodeURI(String(error.unparsed))}:${line}\n`;
  }
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const isOwn = (line: string) => files.some(({ name }) => line.includes(`${encodeURI(name)}:`));
  const frames = [...stack.split("\n").filter(isOwn), ...webKitFrame(error, files)];
  return `${[String(error), ...frames].join("\n")}\n`;
}

/** For evaluated code, WebKit's stack has no places. The error has a line, but no file. */
function webKitFrame(error: unknown, files: TextFile[]): string[] {
  if (!(error instanceof Error && "line" in error) || "sourceURL" in error) return [];
  const [main, other] = files.filter(({ name }) => languageOfFile(name));
  const file = main && !other ? `${encodeURI(main.name)}:` : "line ";
  return [`    at ${file}${error.line}`];
}

function whatIsLacking(error: unknown): string | undefined {
  if (error instanceof Unsupported) return error.needs;
  if (isOverflow(error)) return "a deeper stack";
  const text = String(error);
  if (/^Error: ENOENT/.test(text)) return `the file ${/'(.*)'/.exec(text)?.[1]}`;
  if (/^TypeError: (Failed to fetch|NetworkError|Load failed)/.test(text)) return "the network";
  if (/^ReferenceError.*\b(document|window|prompt|alert)\b/.test(text)) return "a window";
  return undefined;
}
