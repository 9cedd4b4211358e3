// A file system in memory that holds the solver's files, and makes up a missing input file.

import path from "node:path";
import type { Readable } from "node:stream";
import { memfs } from "memfs";
import { standIn } from "../../paths.ts";
import type { Task } from "../../protocol.ts";
import type { Recorder } from "../../recorder.ts";
import { Interface } from "./readline.ts";
import { fileURLToPath } from "./url.ts";

export const FOLDER = "/aoc/2023/day16";

const STDIN = "/dev/stdin";
const STDOUT: unknown[] = [1, "/dev/stdout"];

type Call = (file: unknown, ...rest: unknown[]) => unknown;

/** A solver works in the folder of the file that is run. */
export function workingFolder({ files }: Task): string {
  return path.dirname(`${FOLDER}/${files[0]?.name}`);
}

export function fileSystem(task: Task, recorder: Recorder) {
  const { files, input } = task;
  const texts = Object.fromEntries(files.map(({ name, text }) => [`${FOLDER}/${name}`, text]));
  const { fs, vol } = memfs({ ...texts, [STDIN]: input }, workingFolder(task));
  const stdin = vol.openSync(STDIN, "r");

  const makeFolderFor = (file: string) => vol.mkdirSync(path.dirname(file), { recursive: true });
  const provide = (isOpened: boolean) => (file: string) => {
    const found = !vol.existsSync(file) && standIn(task, recorder, file, isOpened);
    if (!found) return;
    makeFolderFor(file);
    vol.writeFileSync(file, found === "grid" ? input : found.text);
  };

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
  before(["readFile", "createReadStream", "open", "read"], provide(true));
  before(["exists", "access", "stat"], provide(false));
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
