import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, SAMPLE, test } from "./support/site.ts";

test("all but Python is under 600 kB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("pyodide"))
    .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(600_000);
});

test("Python is fetched only once it is wanted", async ({ site, page }) => {
  const python: string[] = [];
  page.on("request", (request) => request.url().includes("pyodide") && python.push(request.url()));
  await site.open();
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  await site.go("Test my code");
  await site.editor.fill("print(1)");
  expect(python).toEqual([]);
  await site.press("Test my code");
  await expect.poll(() => python.length).toBeGreaterThan(0);
});
