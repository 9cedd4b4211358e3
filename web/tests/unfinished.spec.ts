// Code as it is in the middle of the puzzle, and code that wants more than the page has.

import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, SMALL, solver, test } from "./support/site.ts";

const OTHER_GRID = "..\\.\n.|/.\n....\n.-..\n";
/** Defines `solve(text)`, which gives part 1. */
const PYTHON = solver("solve.py");
const SCRIPT = solver("right.js").replace(/^solve\(.*/m, "");
const RIGHT = /Part 1 is right/;

test.beforeEach(async ({ site }) => {
  await site.open("test");
  await site.allowSeconds(30);
});

test("an example that is pasted into the source gets a true verdict", async ({ site }) => {
  const main = `EXAMPLE = r"""\n${OTHER_GRID}"""\nprint("Part 1:", solve(EXAMPLE))`;
  await expect(await site.check(PYTHON + main)).toContainText(RIGHT);
  const slip = PYTHON.replace("[swapped, -swapped]", "[swapped]");
  await expect(await site.firstVerdict(slip + main)).toContainText("Wrong answer");
});

test("so does a dropped sample.txt that is solved in place of input.txt", async ({ site }) => {
  const code = `${SCRIPT}solve(require("fs").readFileSync("sample.txt", "utf8"));`;
  await site.drop({ "input.txt": OTHER_GRID, "sample.txt": SMALL, "16.js": code });
  await expect(await site.check()).toContainText(RIGHT);
  await expect(site.results).toContainText("sample.txt");
});

test("a solver that checks an example which the page lacks is asked for it", async ({
  site,
  page,
}) => {
  const main = `assert solve(open("../data/example.txt").read()) == 137
print("Part 1:", solve(open("../data/input.txt").read()))`;
  await expect(await site.check(PYTHON + main)).toContainText("the solver crashes");
  await expect(site.results).toContainText(/AssertionError.*It opened ..\/data\/example.txt/s);
  await site.drop({ "example.txt": `${".".repeat(137)}\n`.repeat(3) });
  await expect(page.getByRole("radio", { name: "example.txt" })).toBeVisible();
  await expect(await site.check()).toContainText(RIGHT);
});

test("TypeScript finds a.ts under the name a.js", async ({ site }) => {
  await site.drop({
    "rows.ts": "export const count = (text: string): number => text.length;",
    "main.ts": `import { count } from "./lib/rows.js";\nthrow new Error("got " + count("..."));`,
  });
  await site.check();
  await expect(site.results).toContainText("got 3");
});

test("parts that nothing calls get the line to add, which works", async ({ site }) => {
  const code = `${PYTHON}\ndef part1(data):\n    return solve(data)\n`;
  await expect(await site.check(code)).toHaveText("Nothing prints the answers.");
  const line = await site.results.getByLabel("The line to add").innerText();
  await expect(await site.check(code + line)).toContainText(RIGHT);
});

test("aocd gives the grid, tqdm passes through, and a prompt gets a name", async ({ site }) => {
  const main = `from aocd import data, submit
from aocd.models import Puzzle
from tqdm.auto import tqdm
assert data == Puzzle(2023, 16).input_data == open(input("File name: ")).read().rstrip("\\n")
with tqdm(total=1) as bar:
    bar.update()
for text in tqdm([data], desc="beams"):
    submit(solve(text), part="a")`;
  await expect(await site.check(PYTHON + main)).toContainText(RIGHT);
});

test("a file's name is given only to a solver that opens it", async ({ site }) => {
  const named = `solve(require("fs").readFileSync(process.argv[2], "utf8"));`;
  await expect(await site.check(SCRIPT + named)).toContainText(RIGHT);
  const numbered = `import sys
if (int(sys.argv[1]) if sys.argv[1:] else 1) == 1:
    print("Part 1:", solve(sys.stdin.read()))`;
  await expect(await site.check(PYTHON + numbered)).toContainText(RIGHT);
});

test("a crash is headed as one, and the arguments are told after it", async ({ site, page }) => {
  const verdict = await site.check("import sys\nraise Exception(int(sys.argv[1]) * 111)");
  await expect(verdict).toContainText("the solver crashes");
  await expect(site.results).toContainText("Its arguments were: none.");
  await page.getByLabel("Its arguments").fill("2");
  await site.check();
  await expect(site.results).toContainText("Exception: 222");
});

test("what the page lacks is never called a crash", async ({ site }) => {
  for (const [code, verdict, command] of [
    ["import numpy", "needs the module numpy", "python3 day16.py"],
    ["import os\nos.environ['SESSION']", "variable SESSION", "python3"],
    ["import subprocess\nsubprocess.run('ls')", "a program", "python3"],
    ["import queue\nqueue.Queue().get()", "threads", "python3"],
    ["const _ = require('lodash');", "lodash", "node day16.js"],
    ["import * as os from 'os';\nconst cores: number = os.cpus();", "os.cpus", "npx tsx day16.ts"],
    ["const text = document.body.innerText;", "a window", "node"],
  ] as const) {
    await expect(await site.check(code)).toContainText(verdict);
    await expect(site.results.getByLabel("Command")).toBeVisible();
    await expect(site.results.getByLabel("Command")).toContainText(command);
    await expect(site.results).not.toContainText(/Crash|fix that error|no fault/i);
  }
  await site.check("def solve()\n    pass");
  await expect(site.editor.locator(".crash")).toHaveText("def solve()");
  await expect(site.results.getByLabel("Command")).toBeHidden();
});

test("a package that is wanted only after the answer doesn't keep that from a verdict", async ({
  site,
}) => {
  await site.pick("Part 1");
  await expect(await site.check(`${solver("right.js")}require("chalk");`)).toContainText("Pass");
  await expect(site.results).toContainText(/it stopped.*needs the module chalk/);
});

test("another language gets the command, its source and the course", async ({ site, page }) => {
  await site.drop({ "main.go": "package main" });
  await expect(await site.check()).toHaveText("There is nothing to run.");
  const source = await page.getByRole("link", { name: "source" }).getAttribute("href");
  const archive = await page.request.get(`${process.env.SITE}${source}`);
  const [unpack = "", install = ""] = (await page.getByLabel("Installing").innerText()).split("\n");
  // Outside our own workspace, which Cargo would otherwise find above the archive.
  const cwd = mkdtempSync(join(tmpdir(), "lavabeam-source-"));
  try {
    writeFileSync(`${cwd}/${source}`, await archive.body());
    execSync(unpack, { cwd });
    // This reads every manifest and the lock file, as installing does, but compiles nothing.
    const tree = install.replace(/install (.*)--path (.*)/, "tree $1--manifest-path $2/Cargo.toml");
    expect(String(execSync(`${tree} --depth 0`, { cwd }))).toMatch(/^lavabeam-cli v/m);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  expect(String(await site.download("Download the course"))).toMatch(/^PK.*answers\.csv/s);
});

test("a file's name stays one word in the command", async ({ site }) => {
  await site.drop({ "it's $(x).js": "require('lodash');" });
  await site.check();
  await expect(site.results).toContainText("node './it'\\''s $(x).js'");
});
