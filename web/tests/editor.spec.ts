// Mending code on the page, and testing it again.

import { expect, solver, test } from "./support/site.ts";

test.beforeEach(async ({ site }) => {
  await site.open("test");
  await site.allowSeconds(30);
});

test("the editor highlights, indents and undoes, even a drop", async ({ site }) => {
  await site.editor.fill("def solve():");
  await site.editor.press("Enter");
  await site.editor.pressSequentially("pass");
  expect(await site.code()).toBe("def solve():\n    pass");
  await expect(site.editor.locator("span").first()).toHaveText("def");

  await site.drop({ "day16.py": "print(1)" }, site.editor);
  await expect(site.editor).toHaveText("print(1)");
  await site.go("Solve and watch");
  await site.go("Test my code");
  await site.editor.press("ControlOrMeta+z");
  await expect(site.editor).toContainText("def solve():");
});

test("a dropped solver leaves the one before among the files", async ({ site, page }) => {
  await site.editor.fill("print(1)");
  await site.drop({ "other.js": "console.log(2);" });
  await site.pick("day16.py");
  await site.editor.fill("print(3)");
  await site.fileToRun.selectOption("day16.py");
  await expect(page.getByRole("heading", { name: "day16.py" })).toBeVisible();
  await site.pick("other.js");
  await site.press("Remove");
  await page.reload();
  await expect(site.editor).toHaveText("print(3)");
  await expect(page.getByRole("radio", { name: "other.js" })).toBeHidden();
});

test("the line of a crash is marked, even below a grid that was replaced", async ({ site }) => {
  await site.firstVerdict(`${solver("solve.py")}
EXAMPLE = r"""
${"..|./.\n".repeat(9)}"""
assert "-" not in EXAMPLE
print("Part 1:", solve(EXAMPLE))`);
  await expect(site.editor.locator(".crash")).toHaveText('assert "-" not in EXAMPLE');
  await site.editor.fill("const one = 1;\none.two.three;\nconsole.log(one);");
  await site.editor.press("ControlOrMeta+Enter");
  await expect(site.editor.locator(".crash")).toHaveText("one.two.three;");
});

test("a key tests again, on the failing grid first", async ({ site }) => {
  await site.firstVerdict(
    solver("right.js").replace("splits) go(right, down)", "false) go(right, down)"),
  );
  await site.editor.fill(solver("right.js"));
  await expect(site.results).toContainText(/made changes.*Wrong answer/);
  await site.editor.press("ControlOrMeta+Enter");
  await expect(site.results).toContainText("now right on the grid of last time");
});

test("the key ends a test that is under way, and tests the new code", async ({ site, page }) => {
  await page.getByLabel("Seconds allowed").fill("300");
  await site.startCheck("const forever = true; while (forever);");
  await expect(site.results).toContainText("run 1");
  await site.editor.fill("const _ = require('lodash');");
  await site.editor.press("ControlOrMeta+Enter");
  await expect(site.results).toContainText("lodash");
  // The code has one line, and no frame of ours may pass for a second.
  await expect(site.results).not.toContainText("day16.js:2");
});

test("options that are out of range get a sentence", async ({ site, page }) => {
  await site.editor.fill("print(1)");
  for (const side of ["500", "-3", "2.5"]) {
    await page.getByLabel("The only side").fill(side);
    await page.getByText("Options", { exact: true }).click();
    await site.press("Test my code");
    await expect(site.alert).toContainText(`from 1 to 300, not “${side}”`);
    await page.getByText("Options", { exact: true }).click();
  }
});

test("a double click starts the test, and doesn't stop it", async ({ site, page }) => {
  await site.editor.fill("throw new Error('it ' + 'ran');");
  await page.getByRole("button", { name: "Test my code" }).dblclick({ delay: 30 });
  await expect(site.results).toContainText("it ran");
});
