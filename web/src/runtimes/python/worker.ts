// Loads Pyodide, and hands each task to harness.py.

import type { PyodideAPI } from "pyodide";
import aocd from "../../../../crates/cli/src/solver/aocd.py?raw";
import notebook from "../../../../crates/diagnose/src/notebook/runner.py?raw";
import { notLoaded, problemOf } from "../../engine/problem.ts";
import { standIn } from "../paths.ts";
import {
  ASKS_FOR_FILE,
  exitWith,
  GRID_FILE,
  isOverflow,
  type Message,
  type Outcome,
  type Stream,
  type Task,
} from "../protocol.ts";
import { Recorder } from "../recorder.ts";
import files from "./files.py?raw";
import harness from "./harness.py?raw";
import imports from "./imports.py?raw";
import resource from "./resource.py?raw";
import serial from "./serial.py?raw";
import tqdm from "./tqdm.py?raw";

const SIGINT = 2;
const MODULES = {
  _lavabeam_files: files,
  _lavabeam_harness: harness,
  _lavabeam_serial: serial,
  _lavabeam_imports: imports,
  _lavabeam_notebook: notebook,
  aocd,
  resource,
  tqdm,
};

self.onmessage = async ({ data: folder, ports: [port] }: MessageEvent<string>) => {
  if (!port) return;
  const say = (message: Message) => port.postMessage(message);
  const giveUp = (error: unknown) => say({ kind: "broken", problem: problemOf(error) });
  try {
    const pyodide = await load(folder);
    port.onmessage = ({ data: task }: MessageEvent<Task>) =>
      run(pyodide, task, new Recorder(port)).catch(giveUp);
    say({ kind: "ready" });
  } catch {
    giveUp(notLoaded("Python"));
  }
};

async function load(folder: string): Promise<PyodideAPI> {
  const { loadPyodide }: typeof import("pyodide") = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  // Pyodide would wait for ever for a module that the host lacks, or serves with the wrong type.
  await WebAssembly.compileStreaming(fetch(`${folder}pyodide.asm.wasm`));
  const pyodide = await loadPyodide({ indexURL: folder });
  pyodide.FS.mkdirTree("/lib/harness");
  for (const [name, code] of Object.entries(MODULES)) {
    pyodide.FS.writeFile(`/lib/harness/${name}.py`, code);
  }
  pyodide.runPython("import sys; sys.path.append('/lib/harness'); import _lavabeam_harness");
  return pyodide;
}

async function run(pyodide: PyodideAPI, task: Task, recorder: Recorder): Promise<void> {
  const writer = (stream: Stream) => {
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array) => {
      recorder.write(stream, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    };
    return { write };
  };
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));

  const alarm = new Alarm(task.limitMs);
  pyodide.setInterruptBuffer(alarm as unknown as Int32Array);
  try {
    const outcome = execute(pyodide, task, recorder);
    recorder.end(alarm.hasRung ? { kind: "timedOut" } : outcome);
  } catch (error) {
    // If the alarm rang inside the harness, silence gets this worker replaced.
    if (!alarm.hasRung) throw error;
  }
}

function execute(pyodide: PyodideAPI, task: Task, recorder: Recorder): Outcome {
  const page = {
    stand_in(path: string, isOpened: boolean) {
      const file = standIn(task, recorder, path, isOpened);
      return file === "grid" ? true : file?.name;
    },
    answer: (prompt: string) => (ASKS_FOR_FILE.test(prompt) ? GRID_FILE : ""),
  };
  try {
    const ending: number | string = pyodide
      .pyimport("_lavabeam_harness")
      .run(JSON.stringify(task), page);
    return typeof ending === "number" ? exitWith(ending) : { kind: "unsupported", needs: ending };
  } catch (error) {
    // Python has died of the browser's stack, which is smaller than a process's.
    if (!isOverflow(error)) throw error;
    recorder.write("stderr", "RecursionError: the stack overflowed\n");
    return { kind: "unsupported", needs: "a deeper stack", isFatal: true };
  }
}

/**
 * Python polls the first item of a buffer for a signal to raise. That is meant for shared memory,
 * which a static host doesn't allow, but a getter serves as well.
 */
class Alarm {
  readonly #due: number;
  hasRung = false;

  constructor(afterMs: number) {
    this.#due = Date.now() + afterMs;
  }

  get 0(): number {
    if (this.hasRung || Date.now() < this.#due) return 0;
    this.hasRung = true;
    return SIGINT;
  }

  set 0(_cleared: number) {}
}
