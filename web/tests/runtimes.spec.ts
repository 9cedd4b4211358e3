// What a solver finds around it. Each probe ends by throwing what it saw, which the report shows.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "./support/site.ts";

test.beforeEach(async ({ site }) => {
  await site.open("test");
  await site.allowSeconds(30);
});

test("Python finds the grid wherever it looks, and keeps its line numbers", async ({ site }) => {
  await site.check(`import fileinput, os, pathlib, sys, threading
from multiprocessing import Pool
grid = sys.stdin.read()
os.chdir(os.path.dirname(__file__) + "/data")
texts = [open(sys.argv[1]).read(), open("C:/aoc/16.in", "rb").read().decode()]
texts += [pathlib.Path("../input").read_text(), "".join(fileinput.input())]
texts += Pool().map(str, [open("/dev/stdin").read()])
threading.Thread(target=texts.append, args=[grid]).start()
print("mine", end="", file=open("out/log.txt", "w"), flush=True)
raise Exception("<b>", texts.count(grid), len(grid) > 0, open("out/log.txt").read())`);
  await expect(site.results).toContainText("Exception: ('<b>', 6, True, 'mine')");
  await expect(site.results).toContainText(/day16\.py", line 10/);
  await expect(site.results).not.toContainText("_lavabeam");
});

test("the stand-ins take what the real modules take, and no saved result is made up", async ({
  site,
}) => {
  await site.check(`import os, resource
from multiprocessing import Pool
from tqdm.notebook import tqdm
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, -1))
got = [os.path.exists(name) for name in tqdm(["memo.json", "cache.txt", "input.txt"])]
Pool(maxtasksperchild=1).apply_async(abs, (-46,), callback=got.append)
Pool().apply_async(abs, ("",), error_callback=lambda error: got.append(type(error).__name__))
raise Exception(got)`);
  await expect(site.results).toContainText("Exception: [False, False, True, 46, 'TypeError']");
});

test("a Node script may draw on its terminal, and ask for a file", async ({ site }) => {
  await site.check(`process.stdout.clearLine(0);
const terminal = require("readline").createInterface(process.stdin, process.stdout);
terminal.setPrompt("");
terminal.pause().resume();
if (require("fs").existsSync("memo.json")) process.exit();
terminal.question("File name: ", (name) => {
  const { readFileSync } = require("fs");
  throw new Error("same: " + readFileSync(name).equals(readFileSync(0)));
});`);
  await expect(site.results).toContainText("same: true");
});

test("a Node script finds the grid wherever it looks", async ({ site }) => {
  await site.check(`const fs = require("fs"), path = require("path");
grid = fs.readFileSync(0, "utf8");
const texts = [String(fs.readFileSync(path.join(__dirname, "input"))), ""];
process.stdin.on("data", (chunk) => { texts[1] += chunk; });
process.stdin.on("end", () => fs.readFile("a.txt", "utf8", (_, text) => {
  throw new Error("<b>" + [...texts, text].filter((text) => text && text === grid).length);
}));`);
  await expect(site.results).toContainText(/Error: <b>3\s+at .*day16\.js:6:/);
});

test("so does a module, with top-level await", async ({ site }) => {
  await site.check(`import { readFile } from "node:fs/promises";
import * as readline from "node:readline";
export const grid = await readFile(new URL("input.txt", import.meta.url), { encoding: "utf8" });
const lines = [];
for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line);
throw new Error("same: " + (lines.join() === grid.trim().split(/\\r?\\n/).join()));`);
  await expect(site.results).toContainText(/same: true\s+at .*day16\.js:6:/);
});

test("a crash inside an async function is not lost", async ({ site }) => {
  await site.check(`const main = async () => {
  await null;
  throw new Error("got " + (1 < 2 | 4 > (3)));
};
main();`);
  await expect(site.results).toContainText(/got 1\s+at main \(day16\.js:3:/);
});

test("TypeScript runs too", async ({ site }) => {
  await site.check("const sum: number = 1 + 2;\nthrow new Error('got ' + sum);");
  await expect(site.results).toContainText("got 3");
});

test("a syntax error in JavaScript says where", async ({ site }) => {
  await site.check("const one = 1;\nconst two = (;");
  await expect(site.results).toContainText(/SyntaxError.*at day16\.js:2:/s);
  await site.check("const one = 1;\n\nconst one = 2;\nconsole.log(one);");
  await expect(site.editor.locator(".crash")).toHaveText("const one = 2;");
});

test("no solver can reach another origin", async ({ site, context }) => {
  const requests: unknown[] = [];
  const other = createServer(({ url }, response) => {
    requests.push(url);
    response.setHeader("Access-Control-Allow-Origin", "*").end();
  });
  await new Promise<void>((listening) => other.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  try {
    // The browser itself does reach it.
    const control = await context.newPage();
    await control.goto(`${origin}/control`);
    await control.close();

    await site.check(`await fetch("${origin}/js").catch(() => { throw new Error("refused" + 1); });
console.log(0);`);
    await expect(site.results).toContainText("refused1");
    await site.check(`from js import XMLHttpRequest
request = XMLHttpRequest.new()
request.open("GET", "${origin}/python", False)
request.send()`);
    await expect(site.results).toContainText("NetworkError");
    expect(requests.filter((url) => url !== "/favicon.ico")).toEqual(["/control"]);
  } finally {
    other.close();
  }
});

for (const file of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
  test(`a damaged download of ${file} gets a sentence`, async ({ site, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ body: "cut short" }));
    await site.check("print(1)");
    await expect(site.alert).toContainText("Python could not be loaded");
  });
}
