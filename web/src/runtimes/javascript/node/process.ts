// `process`, with the grid on its standard input and the recorder on its outputs.

import { Buffer } from "node:buffer";
import EventEmitter from "node:events";
import streamsProcess from "node:process";
import { Readable, Writable } from "node:stream";
import { exitWith, type Stream, type Task } from "../../protocol.ts";
import type { Recorder } from "../../recorder.ts";
import { FOLDER, workingFolder } from "./fs.ts";

// The port's own uses a timer that we don't count, so a run could end with a stream half read.
streamsProcess.nextTick = (callback, ...args) => queueMicrotask(() => callback(...args));

export function processOf(task: Task, recorder: Recorder) {
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  const hrtime = ([seconds, nanos] = [0, 0]) => [-seconds, Number(nanoseconds()) - nanos];
  const stdin = Readable.from([Buffer.from(task.input)], { objectMode: false });

  const finish = (status: number = process.exitCode) => {
    process.emit("exit", status);
    recorder.end(exitWith(status));
  };
  const process = Object.assign(new EventEmitter(), {
    argv: ["node", `${FOLDER}/${task.files[0]?.name}`, ...task.args],
    env: {},
    platform: "linux",
    exitCode: 0,
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: terminal("stdout", recorder),
    stderr: terminal("stderr", recorder),
    cwd: () => workingFolder(task),
    chdir() {},
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    uptime: () => performance.now() / 1000,
    // A browser doesn't tell.
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
    nextTick: streamsProcess.nextTick,
    exit(status?: number): never {
      finish(status);
      throw new Error("the process has exited");
    },
  });
  return { process, finish };
}

/** It can be told to move its cursor, and doesn't. */
function terminal(stream: Stream, recorder: Recorder) {
  const writable = new Writable({
    decodeStrings: false,
    write(chunk, _encoding, done) {
      recorder.write(stream, String(chunk));
      done();
    },
  });
  return Object.assign(writable, {
    clearLine() {},
    clearScreenDown() {},
    cursorTo() {},
    moveCursor() {},
  });
}
