import { defineConfig } from "vite";
import { NODE_PORTS } from "./build/node.ts";
import { pyodide } from "./build/pyodide.ts";
import { source } from "./build/source.ts";
import { wasm } from "./build/wasm.ts";

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  appType: "mpa",
  plugins: [wasm(), pyodide(), source()],
  resolve: { alias: NODE_PORTS },
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
});
