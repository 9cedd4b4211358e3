// The small modules of Node that solvers import. Paths needn't be right, as all lead to the grid.

import { format, inspect } from "./format.ts";
import { EventEmitter, Lines, once, Readable } from "./streams.ts";

export const FOLDER = "/aoc/2023/day16";

const join = (...parts: string[]) => parts.join("/");
const dirname = (file: string) => file.replace(/\/[^/]*$/, "");
const extname = (file: string) => /\.[^./]*$/.exec(file)?.[0] ?? "";
const basename = (file: string, suffix = "") => file.replace(/.*\//, "").replace(suffix, "");

const path = {
  sep: "/",
  join,
  resolve: (...parts: string[]) => (parts.length > 0 ? join(...parts) : FOLDER),
  normalize: join,
  dirname,
  extname,
  basename,
  parse: (file: string) => ({
    dir: dirname(file),
    base: basename(file),
    name: basename(file, extname(file)),
    ext: extname(file),
  }),
};

const readline = {
  createInterface: (from: Readable | { input: Readable }) =>
    new Lines((from instanceof Readable ? from : from.input).text),
};

function ok(holds: unknown, message = "the assertion failed"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

function equal(actual: unknown, expected: unknown, message?: string): void {
  const holds = JSON.stringify(actual) === JSON.stringify(expected);
  if (!holds) ok(false, message ?? `${inspect(actual)} is not ${inspect(expected)}`);
}

const assert = Object.assign(ok, {
  ok,
  strict: ok,
  equal,
  strictEqual: equal,
  deepEqual: equal,
  deepStrictEqual: equal,
});

const promisify =
  (action: (...args: unknown[]) => void) =>
  (...args: unknown[]) =>
    new Promise((resolve, reject) => {
      action(...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value)));
    });

export const modules = {
  path,
  readline,
  "readline/promises": readline,
  assert,
  "assert/strict": assert,
  events: Object.assign(EventEmitter, { EventEmitter, once }),
  os: { EOL: "\n" },
  perf_hooks: { performance },
  url: { URL, fileURLToPath: (url: string | URL) => decodeURIComponent(new URL(url).pathname) },
  util: { format, inspect: (value: unknown) => inspect(value), promisify },
};
