// The ports of Node's modules that a solver gets in the browser.

import { fileURLToPath } from "node:url";

export const NODE_PORTS = {
  "node:assert": "assert",
  "node:buffer": "buffer",
  "node:events": "events",
  "node:path": "path-browserify",
  "node:process": "process",
  "node:stream": "readable-stream",
  "node:url": fileURLToPath(new URL("../src/runtimes/javascript/node/url.ts", import.meta.url)),
  "node:util": "util",
};
