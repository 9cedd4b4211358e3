import { gzipSync } from "node:zlib";
import { expect, SAMPLE, test } from "./support/site.ts";

test("the first screen is under 600 kB gzipped", async ({ site, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await site.open();
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  let bytes = 0;
  for (const url of new Set(fetched.filter((url) => url.startsWith("http")))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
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
