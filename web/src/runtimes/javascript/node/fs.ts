// A file system in memory that holds the solver's files, and makes up any other that is read.

import path from "node:path";
import type { Readable } from "node:stream";
import { memfs } from "memfs";
import type { Task } from "../../protocol.ts";
import type { Recorder } from "../../recorder.ts";
import { Interface } from "./readline.ts";
import { fileURLToPath } from "./url.ts";

export const FOLDER = "/aoc/2023/day16";

const STDIN = "/dev/stdin";
const STDOUT: unknown[] = [1, "/dev/stdout"];

type Call = (file: unknown, ...rest: unknown[]) => unknown;

export function fileSystem({ files, input }: Task, recorder: Recorder) {
  const texts = Object.fromEntries(files.map(({ name, text }) => [name, text]));
  const { fs, vol } = memfs({ ...texts, [STDIN]: input }, FOLDER);
  const stdin = vol.openSync(STDIN, "r");

  const makeFolderFor = (file: string) => vol.mkdirSync(path.dirname(file), { recursive: true });
  const provide = (file: string) => {
    if (vol.existsSync(file)) return;
    // Dropped files have lost their folders.
    const dropped = files.find(({ name }) => name === path.basename(file));
    if (!dropped) recorder.noteMadeUp(file);
    makeFolderFor(file);
    vol.writeFileSync(file, dropped?.text ?? input);
  };
  /** A name without a suffix may be a folder that is yet to be made. */
  const provideIfFile = (file: string) => /\.\w+$|input$/.test(file) && provide(file);

  /** Has `prepare` see the path before each form of each function does. */
  const before = (names: string[], prepare: (file: string) => void) => {
    const wrap = (owner: object, name: string) => {
      const call: Call | undefined = Reflect.get(owner, name);
      const wrapped: Call = (file, ...rest) => {
        const where = file instanceof URL ? fileURLToPath(file) : file;
        if (typeof where === "string") prepare(where);
        return call?.call(owner, where === 0 ? stdin : where, ...rest);
      };
      if (call) Reflect.set(owner, name, wrapped);
    };
    for (const name of names) {
      wrap(fs, name);
      wrap(fs, `${name}Sync`);
      wrap(fs.promises, name);
    }
  };
  before(["readFile", "createReadStream", "open", "read"], provide);
  before(["exists", "access", "stat"], provideIfFile);
  before(["writeFile", "appendFile", "createWriteStream"], makeFolderFor);

  // memfs lacks this one way to read.
  Object.assign(fs.promises.FileHandle.prototype, {
    readLines(this: { createReadStream(): Readable }) {
      return new Interface(this.createReadStream());
    },
  });

  const orPrint =
    (write: Call): Call =>
    (file, data, ...rest) =>
      STDOUT.includes(file) ? recorder.write("stdout", String(data)) : write(file, data, ...rest);
  return Object.assign(fs, {
    writeSync: orPrint(fs.writeSync as Call),
    writeFileSync: orPrint(fs.writeFileSync as Call),
  });
}
