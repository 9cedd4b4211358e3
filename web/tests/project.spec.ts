// A solver is a small project, and no edit or drop loses a part of it.

import { expect, folderOf, SAMPLE, Site, solver, test } from "./support/site.ts";

test.beforeEach(async ({ site }) => {
  await site.open("test");
  await site.allowSeconds(30);
});

test("a file that is pasted over keeps its name, and its helper", async ({ site, page }) => {
  await site.drop({ "main.py": "import day16", "day16.py": "helper = 1" });
  await expect(site.fileToRun).toHaveValue("main.py");
  await site.editor.press("ControlOrMeta+a");
  await site.paste("print(2)", site.editor);
  await expect(site.editor).toHaveText("print(2)");
  await page.reload();
  await expect(site.fileToRun).toHaveValue("main.py");
  await site.pick("day16.py");
  await expect(site.editor).toHaveText("helper = 1");
});

test("pasted code outlasts a dropped file with the name that we gave it", async ({ site }) => {
  await site.editor.fill("pasted = 1");
  await site.drop({ "day16.py": "dropped = 1" });
  await site.pick("my_day16.py");
  await expect(site.editor).toHaveText("pasted = 1");
});

test("each file has its own undo, whichever is run and whatever its name", async ({ site }) => {
  await site.drop({ "part1.py": "one", "part2.py": "two" });
  await expect(site.editor).toHaveText("one");
  await site.editor.fill("one more");
  await site.fileToRun.selectOption("part2.py");
  await site.editor.press("ControlOrMeta+z");
  await expect(site.editor).toHaveText("two");

  await site.pick("part1.py");
  site.reply = "part2.py";
  await site.press("Rename");
  await expect(site.alert).toContainText("already have part2.py");
  site.reply = "old/part1.py";
  await site.press("Rename");
  await site.editor.press("ControlOrMeta+z");
  await expect(site.editor).toHaveText("one");
  await site.drop({ "part2.py": "dropped" });
  await expect(site.editor).toHaveText("dropped");
  await site.editor.press("ControlOrMeta+z");
  await expect(site.editor).toHaveText("two");
});

test("a file can be made and removed", async ({ site, page }) => {
  await site.editor.fill("print(1)");
  site.reply = "../up.py";
  await site.press("New file");
  await expect(site.alert).toContainText("is no path");
  site.reply = "utils/grid.py";
  await site.press("New file");
  await site.editor.fill("helper = 1");
  await site.pick("day16.py");
  await site.press("Remove");
  await page.reload();
  await expect(site.fileToRun.getByRole("option")).toHaveText(["utils/grid.py"]);
  await expect(site.editor).toHaveText("helper = 1");
});

test("undo takes back this tab's typing, and not another's", async ({ site, context }) => {
  await site.drop({ "day16.py": "a\nb" });
  await expect(site.editor).toHaveText("ab");
  const other = new Site(await context.newPage());
  await other.open("test");
  await site.editor.press("ControlOrMeta+Home");
  await site.editor.press("1");
  await expect(other.editor).toHaveText("1ab");
  await other.editor.press("ControlOrMeta+End");
  await other.editor.press("2");
  await expect(site.editor).toHaveText("1ab2");
  await site.editor.press("ControlOrMeta+z");
  await expect(other.editor).toHaveText("ab2");
});

test("the language of pasted code is on show, and can be chosen", async ({ site, page }) => {
  const language = page.getByLabel("Its language");
  await site.editor.fill(`# ${"=".repeat(60)}\n"""\n======\n"""\nx = 1`);
  await expect(language).toHaveValue("Python");
  await site.editor.fill("const x = 1;");
  await expect(language).toHaveValue("JavaScript");
  await site.editor.fill("x = 1; x.y.z");
  await language.selectOption("JavaScript");
  await page.reload();
  await site.check();
  await expect(site.results).toContainText("TypeError");
});

test("Enter and Tab follow the file's own indentation", async ({ site }) => {
  for (const indent of ["\t", "  "]) {
    await site.editor.fill(`def f(): # mine\n${indent}if f:`);
    await site.editor.press("Enter");
    await site.editor.press("x");
    await site.editor.press("Tab");
    expect(await site.code()).toBe(`def f(): # mine\n${indent}if f:\n${indent.repeat(3)}x`);
  }
});

test("what is no program is neither run nor taken for the grid", async ({ site, page }) => {
  await site.drop({ "README.md": "# Mine", "__init__.py": "", "requirements.txt": "tqdm" });
  await expect(await site.check()).toHaveText("There is nothing to run.");
  await site.drop({ "logo.png": "\0", "solve.py": "print(1)" });
  await expect(site.fileToRun).toHaveValue("solve.py");
  await expect(site.alert).toContainText(/logo\.png.*not text.*Left out 1 file, and took 1/);
  await expect(page.getByRole("radio", { name: "__init__.py" })).toBeVisible();
  await site.go("Solve and watch");
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  await expect(site.alert).toBeHidden();
});

const PROJECTS: Record<string, Record<string, string>> = {
  Python: {
    "day16/main.py": `from utils.grid import a
from .near import b
raise Exception(a * b * int(open("data/factor.txt").read()))`,
    "day16/near.py": "b = 3",
    "utils/grid.py": "a = 7",
  },
  JavaScript: {
    "day16/main.js": `import { a } from "../utils";
import { b } from "./near.js";
import fs from "fs";
throw new Error(a * b * fs.readFileSync("data/factor.txt", "utf8"));`,
    "day16/near.js": "export const b = await new Promise((done) => setTimeout(done, 1, 3));",
    "utils/index.js": "export const a = 7;",
  },
};

for (const [language, sources] of Object.entries(PROJECTS)) {
  const files = { ...sources, "data/factor.txt": "37" };

  test(`${language} files find each other, with their folders or without`, async ({ site }) => {
    const flat = Object.entries(files).map(([name, text]) => [name.replace(/.*\//, ""), text]);
    await site.drop(Object.fromEntries(flat));
    await expect(site.fileToRun).toHaveValue(/^main/);
    await site.check();
    await expect(site.results).toContainText(/(Exception|Error): 777/);

    // These have the same names as the right ones.
    const decoys = { "day15/near.py": "b = 0", "day15/near.js": "export const b = 0;" };
    await site.dropFolder(
      folderOf({ ...files, ...decoys, "data/factor.txt": "1", ".git/HEAD": "" }),
    );
    await expect(site.fileToRun).toHaveValue(/^aoc.day16.main/);
    await expect(site.fileToRun).not.toContainText("HEAD");
    await site.check();
    await expect(site.results).toContainText(/(Exception|Error): 21(?!\d)/);
    await expect(site.editor.locator(".crash")).toContainText("factor.txt");
  });
}

test("a folder can be chosen", async ({ site, page }) => {
  const folder = folderOf({
    "15/a.js": "15",
    "16/a.js": "16",
    "16/__init__.py": "0",
    "node_modules/16.js": "0",
  });
  await page.getByLabel("Choose its folder").setInputFiles(folder);
  await expect(site.fileToRun.getByRole("option")).toHaveText([
    "aoc/15/a.js",
    "aoc/16/__init__.py",
    "aoc/16/a.js",
  ]);
  await expect(site.editor).toHaveText("16");
});

test("a notebook's cells are run, and their values are read", async ({ site }) => {
  const notebook = (...sources: string[]) =>
    JSON.stringify({ cells: sources.map((source) => ({ cell_type: "code", source })) });
  await site.drop({ "day16.ipynb": "{" });
  await expect(site.alert).toContainText("no Jupyter notebook");
  await site.drop({ "day16.ipynb": notebook("%matplotlib inline", "a = 1\n1 / 0") });
  await site.check();
  await expect(site.editor.locator(".crash")).toHaveText("1 / 0");
  await site.drop({ "day16.ipynb": notebook(solver("solve.py"), 'solve(open("in.txt").read())') });
  await expect(site.editor).toContainText("def solve");
  await expect(await site.check()).toContainText("Part 1 is right");
});
