// Copies Python into the site, so that it is never fetched from anywhere else.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

export function pyodide(): Plugin {
  const require = createRequire(import.meta.url);
  // The files must match each other, so a cache must never mix two versions.
  const folder = `pyodide-${require("pyodide/package.json").version}/`;
  return {
    name: "lavabeam-pyodide",
    config: () => ({ define: { "import.meta.env.PYODIDE_FOLDER": JSON.stringify(folder) } }),
    generateBundle() {
      for (const name of FILES) {
        const source = readFileSync(require.resolve(`pyodide/${name}`));
        this.emitFile({ type: "asset", fileName: folder + name, source });
      }
    },
  };
}
