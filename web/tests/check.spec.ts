// Whole checks, with the real engine and the real Python.

import { expect, SMALL, solver, test } from "./support/site.ts";

/** It marks a module, so that a run which was not fresh would notice. */
const RIGHT_PYTHON = `${solver("solve.py")}
import math, pathlib
assert not hasattr(math, "marked") and "text" not in globals()
math.marked = text = (pathlib.Path(__file__).parent / "inputs" / "16.txt").read_text()
print("Part 1:", solve(text))`;

const NEVER_SPLITS_BOTH_WAYS = solver("right.js").replace("splits) go(right", "false) go(right");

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

test("a stack overflow is a fault on a small grid, and no verdict on a large one", async ({
  site,
  page,
}) => {
  const divingIf = (condition: string) =>
    `const text = require("fs").readFileSync(0, "utf8");
if (${condition}) (function dive() { dive(); })();\n`;
  await site.allowSeconds(30);
  await site.pick("Part 1");
  await page.getByText("Also test it on my input").click();
  await site.load(`${".".repeat(50)}\n`.repeat(50));
  const deep = divingIf("text.length > 2000");
  await expect(await site.check(deep + solver("right.js"))).toContainText("needs a deeper stack");
  await expect(site.results).toContainText(/passed (\d+) of the course's \1 topics/);

  // The user's own grid is tried first, and must not hide what the course shows.
  const miscounts = solver("right.js").replace("lit.size", "seen.size");
  await expect(await site.firstVerdict(deep + miscounts)).toContainText("Wrong answer");
  await site.editor.fill(divingIf('text.includes("|")') + solver("right.js"));
  await site.editor.press("ControlOrMeta+Enter");
  await expect(site.results).toContainText("Crash in part 1");
});

test("a hint names no cause, and is copied as a forum needs it", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.allowSeconds(30);
  await page.getByLabel("Hint only").check();
  await expect(await site.check(NEVER_SPLITS_BOTH_WAYS)).toContainText("The topic is");
  await expect(site.results).not.toContainText(/cause|yours|Your beam/);
  await site.press("Copy the hint");
  await expect(site.results).toContainText("Copied.");
  const hint = await page.evaluate(() => navigator.clipboard.readText());
  expect(hint).toMatch(/^Wrong answer.*expected \d+, but got \d+.*\n\n( {4}[.|/\\-]+\n)+$/);
});

test("the time that workers take to start is not the solver's", async ({ site, page }) => {
  // By the engine's clock, each run now has a minute to wait.
  page.on("worker", (worker) =>
    worker
      .evaluate(() => {
        const [now, post] = [performance.now.bind(performance), MessagePort.prototype.postMessage];
        let waited = 0;
        performance.now = () => now() + waited;
        MessagePort.prototype.postMessage = function (...args: unknown[]) {
          if (JSON.stringify(args[0]).includes('"progress"')) waited += 60_000;
          Reflect.apply(post, this, args);
        };
      })
      .catch(() => "The worker has ended."),
  );
  await site.allowSeconds(2);
  await site.check(NEVER_SPLITS_BOTH_WAYS);
  await expect(site.results.getByLabel("Diagram")).toContainText("yours");
  await expect(site.results).not.toContainText("Time ran out");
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
