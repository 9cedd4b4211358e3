// `require`, for Node's own modules and for the solver's files.

import path from "node:path";
import { languageOfFile } from "../language.ts";
import type { TextFile } from "../protocol.ts";
import { FOLDER } from "./node/fs.ts";
import { partial, Unsupported } from "./node/partial.ts";

interface Module {
  exports: unknown;
  filename: string;
}

/** Runs the first of `files`, which have been translated. */
export function runMain(files: TextFile[], library: Record<string, object>): void {
  const loaded = new Map<TextFile, Module>();

  function require(wanted: string): unknown {
    const name = wanted.replace(/^node:/, "");
    const builtIn = library[name];
    if (builtIn) return partial(name, builtIn);
    const file = find(files, wanted);
    if (!file) throw new Unsupported(`the module ${wanted}`);
    if (file.name.endsWith(".json")) return JSON.parse(file.text);
    return languageOfFile(file.name) ? (loaded.get(file) ?? load(file)).exports : file.text;
  }

  function load(file: TextFile): Module {
    const filename = path.join(FOLDER, file.name);
    const module = { exports: {}, filename };
    loaded.set(file, module);
    const [main] = loaded.values();
    const scope = {
      module,
      exports: module.exports,
      require: Object.assign(require, { main, resolve: path.resolve }),
      process: require("process"),
      __filename: filename,
      __dirname: FOLDER,
      import_module: async (name: string) => require(name),
      import_meta: {
        url: `file://${filename}`,
        filename,
        dirname: FOLDER,
        dir: FOLDER,
        main: module === main,
      },
    };
    // Only the main file may wait: what another exports is wanted at once.
    const kind = module === main ? "async function" : "function";
    // The opening shares the solver's first line, so that its line numbers hold.
    const program = `({ ${Object.keys(scope)} }) => ${kind} () {${file.text}\n}`;
    // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's job.
    globalThis.eval(`${program}\n//# sourceURL=${encodeURIComponent(file.name)}`)(scope)();
    return module;
  }

  if (files[0]) load(files[0]);
}

/** Dropped files have lost their folders, and TypeScript imports `a.ts` as `a.js`. */
function find(files: TextFile[], wanted: string): TextFile | undefined {
  const stem = (name: string) => path.basename(name).replace(/\.[cm]?[jt]s$/, "");
  return files.slice(1).find(({ name }) => stem(name) === stem(wanted));
}
