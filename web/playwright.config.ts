import { defineConfig } from "@playwright/test";
import { installedChromium } from "./tests/support/installed.ts";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.ts",
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: "browsers.spec.ts", fullyParallel: true },
    { name: "others", testMatch: "browsers.spec.ts" },
  ],
  workers: 2,
  // No test asserts a speed, so these need only outlast the slowest machine.
  timeout: 10 * 60_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    // Without a graphics card, an animation takes half of the machine from the solver.
    reducedMotion: "reduce",
    viewport: { width: 1366, height: 800 },
    launchOptions: {
      executablePath: installedChromium(),
      args: ["--disable-background-networking"],
    },
  },
});
