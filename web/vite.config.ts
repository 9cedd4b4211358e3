import { defineConfig } from "vite";
import { pyodide } from "./build/pyodide.ts";
import { wasm } from "./build/wasm.ts";

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: "./",
  appType: "mpa",
  plugins: [wasm(), pyodide()],
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
});
