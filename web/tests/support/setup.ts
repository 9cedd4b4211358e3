// Before all tests: gets a browser if there is none, and serves the built site.

import { execSync } from "node:child_process";
import { preview } from "vite";
import { installedChromium } from "./installed.ts";

export default async function setup(): Promise<() => Promise<void>> {
  if (!installedChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
  // As the plainest host would: under a path of its own, and with no helpful headers.
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/any/path/",
    preview: { host: "127.0.0.1", port: 0, cors: false },
  });
  process.env.SITE = server.resolvedUrls?.local[0];
  return () => server.close();
}
