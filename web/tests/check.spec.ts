// Whole checks, with the real engine and the real Python.

import { expect, SMALL, solver, test } from "./support/site.ts";

/** It marks a module, so that a run which was not fresh would notice. */
const RIGHT_PYTHON = `${solver("solve.py")}
import math, pathlib
assert not hasattr(math, "marked") and "text" not in globals()
math.marked = text = (pathlib.Path(__file__).parent / "inputs" / "16.txt").read_text()
print("Part 1:", solve(text))`;

test.beforeEach(({ site }) => site.open("test"));

for (const [name, code] of Object.entries({
  Python: RIGHT_PYTHON,
  JavaScript: solver("right.js"),
})) {
  test(`right ${name} passes, on the user's grid too, until it changes`, async ({ site, page }) => {
    await page.getByText("Also test it on my input").click();
    await site.load(SMALL);
    await site.allowSeconds(30);
    await site.pick("Part 1");
    await expect(await site.check(code)).toContainText("Pass");
    await expect(site.results).toContainText("right on your input");

    await site.editor.press("x");
    await expect(site.results).toContainText("made changes");
    await expect(site.results).not.toContainText("Pass");
  });
}

test("the example's bug gets a topic, a picture of its beam and a cause", async ({
  site,
  page,
}) => {
  await site.allowSeconds(30);
  await site.press("Try one with a bug");
  const verdict = await site.check();
  await expect(verdict).toContainText("Wrong answer");
  const failed = page
    .getByLabel("Topics")
    .getByRole("listitem")
    .filter({ has: page.getByLabel("failed") });
  await expect(failed).toContainText("first-tile");
  await expect(site.results.getByLabel("Diagram")).toContainText(/right\s+yours/);
  await expect(site.results).toContainText("The cause");
  const failing = String(await site.download("Download the smallest failing grid"));
  expect(failing).toMatch(/^[.|/\\\n-]+$/);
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
  await expect(await site.firstVerdict(code)).toContainText("Timeout");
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
