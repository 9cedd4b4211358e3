// Whole checks, with the real engine and the real Python.

import { readFileSync } from "node:fs";
import { expect, SMALL, test } from "./support/site.ts";

const solver = (name: string) => readFileSync(`tests/solvers/${name}`, "utf8");

test.beforeEach(({ site }) => site.open("test"));

for (const name of ["right.py", "right.js"]) {
  test(`${name} passes, on the user's own grid too`, async ({ site, page }) => {
    await page.getByText("Also test it on my input").click();
    await site.load(SMALL);
    await site.allowSeconds(30);
    await site.pick("Part 1");
    await expect(await site.check(solver(name))).toContainText("Pass");
    await expect(site.results).toContainText("right on your input");
  });
}

test("the example's bug gets a tiny grid and a cause", async ({ site }) => {
  await site.allowSeconds(30);
  await site.press("Try one with a bug");
  const verdict = await site.check(await site.editor.inputValue());
  await expect(verdict).toContainText(/Wrong answer on this [1-3] × [1-3] grid/);
  await expect(site.results.getByRole("link", { name: "Open in the explorer" })).toBeVisible();
  await expect(site.results).toContainText("first tile");
});

test("a solver that prints one part is told which to choose", async ({ site }) => {
  await site.allowSeconds(30);
  await site.check(solver("right.js"));
  await expect(site.results).toContainText("Choose “Part 1”");
});

test("the browser's small stack is not held against a solver", async ({ site }) => {
  await site.allowSeconds(30);
  await site.pick("Part 1");
  const dive = "if (require('fs').readFileSync(0).length > 2000) (function dive() { dive(); })();";
  await expect(await site.check(dive + solver("right.js"))).toContainText("needs a deeper stack");
  await expect(site.results).toContainText(/right on \d\d+ grids/);
});

test("a solver without a loop check times out on a small grid", async ({ site }) => {
  await site.pick("Part 1");
  const code = solver("right.js").replace(/ \|\| seen\.has.*\) continue/, ") continue");
  await expect(await site.check(code)).toContainText("Timeout");
});

for (const [language, code] of Object.entries({
  Python: "while True:\n  print('flood' * 100)",
  JavaScript: "for (;;) console.log('flood'.repeat(100));",
})) {
  test(`an endless flood of ${language} leaves the page alive, and stops`, async ({ site }) => {
    await site.allowSeconds(300);
    await site.startCheck(code);
    await expect(site.results).toContainText("run 1", { timeout: 5 * 60_000 });
    await site.go("Solve and watch");
    await site.press("Show the beams of Part 1");
    await expect(site.caption).toContainText("7,066 tiles");
    await site.go("Test my code");
    await site.press("Stop");
    await expect(site.results).toContainText("Stopped");
  });
}

for (const [code, verdict, command] of [
  ["import numpy\nprint(open('in/16.txt'))", "numpy", "--reads in/16.txt -- python3 day16.py"],
  ["const _ = require('lodash');", "lodash", "check -- node day16.js"],
  ["const fs = require('fs');\nfs.watch(process.argv[2]);", "fs.watch", "node day16.js {}"],
  ["fn main() {\n    let x = 1;\n}", "can't run Rust", "check -- cargo run --release"],
] as const) {
  test(`what the page lacks (${verdict}) is said, with the command`, async ({ site }) => {
    await expect(await site.check(code)).toContainText(verdict);
    await expect(site.results.getByLabel("Command")).toContainText(command);
  });
}

test("a file's name stays one word in the command", async ({ site, page }) => {
  const file = {
    name: "it's $(x).go",
    mimeType: "text/plain",
    buffer: Buffer.from("package main"),
  };
  await page.getByLabel("Choose a solver").setInputFiles(file);
  await expect(site.editor).toHaveValue("package main");
  await site.press("Test my code");
  await expect(site.results).toContainText("go run './it'\\''s $(x).go'");
});
