// `require`, for Node's own modules and for the solver's files.

import path from "node:path";
import { languageOfFile } from "../language.ts";
import { fileAt, locate } from "../paths.ts";
import type { TextFile } from "../protocol.ts";
import { FOLDER } from "./node/fs.ts";
import { partial, Unsupported } from "./node/partial.ts";

interface Module {
  exports: unknown;
  filename?: string;
  loaded?: boolean;
  /** The rest of its run, if it has met an `await`. */
  rest?: Promise<void>;
}

const EXTENSIONS = [".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".json"];
const ENDINGS = ["", ...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];

/** Runs the first of `files`, which have been translated. */
export function runMain(files: TextFile[], library: Record<string, object>): void {
  const modules = new Map<TextFile, Module>();

  function moduleOf(wanted: string, importer: TextFile): Module {
    const name = wanted.replace(/^node:/, "");
    const builtIn = library[name];
    if (builtIn) return { exports: partial(name, builtIn) };
    const file = find(files, wanted, importer);
    if (!file) throw new Unsupported(`the module ${wanted}`, `Cannot find module '${wanted}'`);
    if (file.name.endsWith(".json")) return { exports: JSON.parse(file.text) };
    return languageOfFile(file.name) ? (modules.get(file) ?? load(file)) : { exports: file.text };
  }

  function load(file: TextFile): Module {
    const filename = path.join(FOLDER, file.name);
    const dirname = path.dirname(filename);
    const module: Module = { exports: {}, filename };
    modules.set(file, module);
    const [main] = modules.values();
    const require = (wanted: string) => moduleOf(wanted, file).exports;
    const wait = (wanted: string) => {
      const { loaded, rest } = moduleOf(wanted, file);
      return loaded ? undefined : rest;
    };
    const scope = {
      module,
      exports: module.exports,
      require: Object.assign(require, { main, resolve: path.resolve }),
      process: require("process"),
      __filename: filename,
      __dirname: dirname,
      import_wait: wait,
      import_module: async (wanted: string) => {
        await wait(wanted);
        return require(wanted);
      },
      import_meta: {
        url: `file://${filename}`,
        filename,
        dirname,
        dir: dirname,
        main: module === main,
      },
      import_done: () => Object.assign(module, { loaded: true }),
    };
    // Until it does wait, such a function runs at once, as `require` needs it to.
    const kind = /\bawait\b/.test(file.text) ? "async function" : "function";
    // The opening shares the solver's first line, so that its line numbers hold.
    const program = `({ ${Object.keys(scope)} }) => ${kind} () {${file.text}\n;import_done();}`;
    module.rest = compile(program, file.name)(scope)();
    return module;
  }

  if (files[0]) load(files[0]);
}

function compile(program: string, name: string) {
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's job.
    return globalThis.eval(`${program}\n//# sourceURL=${encodeURI(name)}`);
  } catch (error) {
    // A syntax error has no frames. Only the event that reports it has its line.
    reportError(Object.assign(Object(error), { unparsed: name }));
    throw error;
  }
}

function find(files: TextFile[], wanted: string, importer: TextFile): TextFile | undefined {
  // TypeScript imports `a.ts` as `a.js`.
  const stems = [wanted, wanted.replace(/\.[cm]?js$|\/$/, "")];
  const isRelative = wanted.startsWith(".");
  const places = stems.map((stem) => path.join(path.dirname(importer.name), stem));
  const exact = isRelative && fileAt(files, places, ENDINGS);
  if (exact) return exact;
  // A folder's index.js may have been dropped by itself.
  const guesses = isRelative && !path.extname(wanted) ? [...stems, "index"] : stems;
  const found = guesses.map((guess) => locate(files, guess, ENDINGS));
  return found.find((file) => file && file !== importer && file !== files[0]);
}
