// What a solver written for Node, Deno or Bun expects to find. The build maps each `node:` import
// to that module's port for browsers.

import assert from "node:assert";
import buffer from "node:buffer";
import events from "node:events";
import path from "node:path";
import stream from "node:stream";
import util from "node:util";
import { format, inspect } from "node-inspect-extracted";
import type { Stream, Task } from "../../protocol.ts";
import type { Recorder } from "../../recorder.ts";
import { timers } from "../event-loop.ts";
import { fileSystem } from "./fs.ts";
import { partial } from "./partial.ts";
import { processOf } from "./process.ts";
import * as readline from "./readline.ts";
import * as url from "./url.ts";

export function node(task: Task, recorder: Recorder) {
  const { process, finish } = processOf(task, recorder);
  const fs = fileSystem(task, recorder);
  const console = consoleOf(recorder);
  const library = {
    assert,
    "assert/strict": assert.strict,
    buffer,
    console,
    events,
    fs,
    "fs/promises": fs.promises,
    os: { EOL: "\n" },
    path,
    perf_hooks: { performance },
    process,
    readline: { ...readline },
    "readline/promises": { ...readline },
    stream,
    timers,
    url: { ...url },
    util: { ...util, format, inspect },
  };

  const readTextFileSync = (file: string | number) => fs.readFileSync(file, "utf8");
  const readTextFile = async (file: string | number) => readTextFileSync(file);
  const bunFile = (file: string | number) => partial("BunFile", { text: () => readTextFile(file) });
  const globals = {
    ...timers,
    global: globalThis,
    process,
    console,
    Buffer: buffer.Buffer,
    Bun: partial("Bun", { argv: process.argv, file: bunFile, stdin: bunFile(0) }),
    Deno: partial("Deno", { args: task.args, readTextFile, readTextFileSync, exit: process.exit }),
  };
  return { globals, library, finish };
}

function consoleOf(recorder: Recorder): Console {
  const printer =
    (stream: Stream) =>
    (...values: unknown[]) =>
      recorder.write(stream, `${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  const printers = { log, info: log, debug: log, dir: log, table: log, error, warn: error };
  return { ...console, ...printers };
}
