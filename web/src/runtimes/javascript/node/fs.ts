// A file system in which every file that the solver did not write holds the grid.

import { later } from "../event-loop.ts";
import { partial } from "./partial.ts";
import { encoded, Lines, Readable } from "./streams.ts";

export function fileSystem(grid: string, print: (text: string) => void) {
  const written = new Map<string, string>();
  const textOf = (path: unknown) => written.get(String(path)) ?? grid;

  const readFileSync = (path: unknown, options?: unknown) => encoded(textOf(path), options);
  const createReadStream = (path: unknown, options?: unknown) =>
    new Readable(textOf(path), options);
  const writeFileSync = (path: unknown, data: unknown) => {
    if (path === 1 || path === "/dev/stdout") print(String(data));
    else written.set(String(path), String(data));
  };
  const appendFileSync = (path: unknown, data: unknown) =>
    writeFileSync(path, `${written.get(String(path)) ?? ""}${data}`);

  const promises = partial("fs.promises", {
    readFile: async (path: unknown, options?: unknown) => readFileSync(path, options),
    writeFile: async (path: unknown, data: unknown) => writeFileSync(path, data),
    open: async (path: unknown) =>
      partial("FileHandle", {
        readFile: async (options?: unknown) => readFileSync(path, options),
        readLines: () => new Lines(textOf(path)),
        createReadStream: (options?: unknown) => createReadStream(path, options),
        close: async () => {},
      }),
  });

  return {
    promises,
    readFileSync,
    createReadStream,
    writeFileSync,
    appendFileSync,
    existsSync: () => true,
    readFile: withCallback(readFileSync),
    writeFile: withCallback(writeFileSync),
  };
}

function withCallback(action: (first: unknown, second: unknown) => unknown) {
  return (...args: unknown[]) => {
    const callback = args.pop() as (error: null, result: unknown) => void;
    later(() => callback(null, action(args[0], args[1])));
  };
}
