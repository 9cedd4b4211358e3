// The page's Node beside the real one. A probe says what it sees on standard error, and ends by
// asking for a module that neither has, which ends the check.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, SMALL, test } from "./support/site.ts";

const OPENING = `const fs = require("fs"), say = console.error;
const grid = fs.readFileSync("input.txt", "utf8"), rows = grid.trim().split(/\\r?\\n/);
const attempt = (action) => { try { action(); return "holds"; } catch (error) { return error.name; } };
(async () => {`;
const ENDING = `say("THE END"); require("nothing-of-the-kind"); })();`;

const PROBES = {
  assert: `const assert = require("node:assert");
say(attempt(() => assert.equal("46", 46)), attempt(() => assert.strictEqual("46", 46)));
say(attempt(() => assert.deepStrictEqual({ a: 1, b: 2 }, { b: 2, a: 1 })));
say(attempt(() => assert.deepStrictEqual(new Set([1]), new Set([2]))));
say(attempt(() => require("assert/strict").equal("46", 46)), attempt(() => assert(0)));`,

  "buffers and paths": `const bytes = fs.readFileSync("input.txt"), path = require("path");
say(bytes.indexOf("\\n") === grid.indexOf("\\n"), bytes.subarray(0, 1).toString() === grid[0]);
say(Buffer.concat([Buffer.from("a"), Buffer.alloc(2, "b")]).toString("hex"));
say(path.join("a", "..", "b/./c.txt"), path.basename("/a/b.js", ".js"), path.parse("a/b.c").ext);
say(path.resolve("x") === path.join(process.cwd(), "x"));`,

  printing: `say(new Map([[1, new Set(["a"])]]), [46n, -0, null], { part1: 46, deep: [[[[1]]]] });
say("%d tiles of %s%%", "46", 100, require("util").inspect("a"));
process.stderr.write(Buffer.from("bytes\\n"));`,

  process: `say(typeof process.memoryUsage().heapUsed, typeof process.hrtime.bigint());
await new Promise((done) => { setTimeout(done); process.nextTick(say, "tick"); say("now"); });
require("readline").clearLine(process.stdout, 0);`,

  files: `const { readFile, open } = await import("node:fs/promises");
say((await import("node:fs")).default.readFileSync("input.txt", "utf8") === grid);
say(await readFile("input.txt", "utf8") === grid, fs.statSync("input.txt").size === grid.length);
say(await require("util").promisify(fs.readFile)("input.txt", "utf8") === grid);
const lines = [];
for await (const line of (await open("input.txt")).readLines()) lines.push(line);
say(lines.join() === rows.join(), fs.readFileSync(0, "utf8") === grid);
fs.writeFileSync("log.txt", "a");
fs.appendFileSync("log.txt", "b");
say(fs.readFileSync("log.txt", "utf8"));`,

  readline: `const { createInterface } = require("readline"), { once } = require("events");
const file = createInterface({ input: fs.createReadStream("input.txt") }), lines = [];
await once(file.on("line", (line) => lines.push(line)), "close");
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const first = await new Promise((answer) => terminal.question("Row? ", answer));
say(lines.join() === rows.join(), first === rows[0]);`,
};

/** A report shortens it, so it is taken from the worker's own message. */
function keepStderr(): void {
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener("message", ({ data }) => {
        if (data.kind === "ended") sessionStorage.stderr = data.output.stderr;
      });
    }
  };
}

const saidIn = (stderr: string) => /^.*THE END/s.exec(stderr)?.[0] ?? stderr;

for (const [topic, probe] of Object.entries(PROBES)) {
  test(`as in Node: ${topic}`, async ({ site, page }, { outputDir }) => {
    const code = [OPENING, probe, ENDING].join("\n");
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(`${outputDir}/input.txt`, SMALL);
    const options = { cwd: outputDir, input: SMALL, encoding: "utf8", env: {} } as const;
    const real = saidIn(spawnSync(process.execPath, ["--eval", code], options).stderr);
    expect(real).toMatch(/THE END$/);

    await page.addInitScript(keepStderr);
    await site.open("test");
    await site.allowSeconds(30);
    await site.check(code);
    expect(saidIn(await page.evaluate(() => sessionStorage.stderr))).toBe(real);
  });
}
