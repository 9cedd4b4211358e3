// The globals that a solver written for Node, Deno or Bun expects.

import { exitWith, type Output, type Task } from "../../protocol.ts";
import type { Recorder } from "../../recorder.ts";
import { timers } from "../event-loop.ts";
import { format } from "./format.ts";
import { fileSystem } from "./fs.ts";
import { FOLDER, modules } from "./modules.ts";
import { partial, Unsupported } from "./partial.ts";
import { EventEmitter, Readable } from "./streams.ts";

export function nodeGlobals(task: Task, recorder: Recorder) {
  const file = `${FOLDER}/${task.fileName}`;
  const process = processOf(task, file, recorder);
  const fs = fileSystem(task.input, process.stdout.write);
  const console = consoleOf(recorder);
  const builtIn = new Map<string, object>(
    Object.entries({ ...modules, fs, "fs/promises": fs.promises, process, console }),
  );

  const module = { exports: {}, filename: file };
  const require = (name: string) => {
    const members = builtIn.get(name.replace(/^node:/, ""));
    if (!members) throw new Unsupported(`the module ${name}`);
    return partial(name, members);
  };
  const read = async () => task.input;
  const bunFile = partial("BunFile", { text: read });

  return {
    ...timers,
    process,
    console,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: module, resolve: String }),
    global: globalThis,
    __filename: file,
    __dirname: FOLDER,
    import_meta: {
      url: `file://${file}`,
      filename: file,
      dirname: FOLDER,
      dir: FOLDER,
      main: true,
    },
    Buffer: partial("Buffer", { concat: (chunks: unknown[]) => chunks.join("") }),
    Bun: partial("Bun", { argv: process.argv, file: () => bunFile, stdin: bunFile }),
    Deno: partial("Deno", {
      args: task.args,
      readTextFile: read,
      readTextFileSync: () => task.input,
    }),
  };
}

function processOf(task: Task, file: string, recorder: Recorder) {
  const writable = (stream: keyof Output) => ({
    write: (text: unknown) => recorder.write(stream, String(text)),
  });
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  const hrtime = ([seconds, nanos] = [0, 0]) => [-seconds, Number(nanoseconds()) - nanos];

  const process = Object.assign(new EventEmitter(), {
    argv: ["node", file, ...task.args],
    env: {},
    platform: "linux",
    exitCode: 0,
    stdin: new Readable(task.input),
    stdout: writable("stdout"),
    stderr: writable("stderr"),
    cwd: () => FOLDER,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    nextTick: timers.setImmediate,
    exit(status?: number): never {
      process.finish(status);
      throw new Error("the process has exited");
    },
    /** Not Node's: reports the end of the run. */
    finish(status?: number): void {
      process.emit("exit", status ?? process.exitCode);
      recorder.end(exitWith(status ?? process.exitCode));
    },
  });
  return process;
}

function consoleOf(recorder: Recorder): Console {
  const printer =
    (stream: keyof Output) =>
    (...values: unknown[]) =>
      recorder.write(stream, `${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];
  const printers = { log, info: log, debug: log, dir: log, table: log, error, warn: error };
  return { ...console, ...printers };
}
