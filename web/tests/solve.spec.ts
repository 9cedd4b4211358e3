import { readFileSync } from "node:fs";
import { expect, SAMPLE, SMALL, test } from "./support/site.ts";

test.beforeEach(({ site }) => site.open());

test("it opens on the sample, solved and glowing", async ({ site }) => {
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  await expect(site.caption).toContainText("7,482 tiles energized");
  await expect(site.page.getByText("The brighter the rim")).toBeVisible();
  await expect.poll(async () => (await site.picture()).lava).toBeGreaterThan(0.05);
});

test("a grid can be pasted anywhere, with the reader's notes", async ({ site, page }) => {
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  await site.paste(`\`\`\`\n${SMALL}\`\`\``);
  await site.expectAnswers(7, 8);
  await expect(page.getByText("Skipped a Markdown fence.")).toBeVisible();
});

test("a grid can be dropped, and its name stays text", async ({ site, page }) => {
  const name = "<img src=x onerror=alert(1)>.txt";
  await site.drop({ [name]: SMALL });
  await site.expectAnswers(7, 8);
  await expect(page.getByRole("heading", { name })).toBeVisible();
});

test("a file in UTF-16 is read, and kept", async ({ site, page }) => {
  await site.choose(Buffer.from(`\uFEFF${SMALL.replaceAll("\n", "\r\n")}`, "utf16le"));
  await site.expectAnswers(7, 8);
  await page.reload();
  await site.expectAnswers(7, 8);
});

test("a damaged grid gets a located error, and the old grid stays", async ({ site, page }) => {
  await page.getByLabel("Your puzzle input").fill(".|.\n.L/");
  await site.press("Use this grid");
  await expect(site.alert).toContainText(/line 2, column 2.*'L' is not a tile.*backslash/);
  await expect(site.alert.locator("mark")).toHaveText("L");
  await expect(page.getByLabel("Your puzzle input")).toHaveValue(".|.\n.L/");
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
});

test("a paste after a refused one takes its place", async ({ site, page }) => {
  const box = page.getByLabel("Your puzzle input");
  await site.paste(".|.\n.L/", box);
  await expect(box).toHaveValue(".|.\n.L/");
  await site.paste(SMALL, box);
  await site.expectAnswers(7, 8);
  await expect(box).toHaveValue("");
  await site.paste("a stray paste");
  await expect(page.getByRole("heading", { name: "Part 1 old grid" })).toBeVisible();
});

test("an engine that can't be fetched gets a sentence", async ({ site, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(site.alert).toContainText(/could not be loaded.*reload the page/);
  await expect(site.alert).not.toContainText("TypeError");
});

test("a grid past the limit is sent to the command line", async ({ site }) => {
  await site.choose(".".repeat(4001));
  await expect(site.alert).toContainText(/up to 4000 a side.*command.*how to get it/);
  await site.choose(".".repeat(4000));
  await site.expectAnswers(4000, 4000);
});

test("a grid of 2,000 a side is solved and drawn", async ({ site }) => {
  // The light zigzags through every tile, a row at a time.
  const middle = ".".repeat(1998);
  const rows = `\\${middle}\\\n/${middle}/\n`.repeat(1000);
  await site.load(`.${rows.slice(1)}`);
  await site.expectAnswers(4_000_000, 4_000_000);
  await expect.poll(async () => (await site.picture()).lava).toBeGreaterThan(0.4);
});

test("the light follows the pointer round the rim, and a click keeps it", async ({
  site,
  page,
}) => {
  await site.load(SMALL);
  await page.mouse.move(...(await site.placeOf(-1, 4)));
  await expect(site.caption).toContainText(/3 tiles energized.*row 0, column 4, facing down/);
  await page.mouse.move(0, 0);
  await expect(site.caption).toContainText(/7 tiles energized.*row 0, column 0, facing right/);
  await site.clickTile(2, 5);
  await page.mouse.move(0, 0);
  await expect(site.caption).toContainText("row 2, column 4, facing left");
});

test("a click starts the light on a tile, and another turns it", async ({ site }) => {
  await site.load(SMALL);
  await site.clickTile(1, 4);
  await expect(site.caption).toContainText(/1 tile energized.*row 1, column 4, facing right/);
  await site.clickTile(1, 4);
  await expect(site.caption).toContainText(/2 tiles energized.*facing down/);
});

test("a route is drawn, and told in text", async ({ site, page }) => {
  await site.load(SMALL);
  await site.pick("See its route");
  await site.clickTile(2, 1);
  await expect(page.getByText("empty floor, reached going right at step 4.")).toBeVisible();
  await page.getByText("The beams as text").click();
  await expect(page.getByLabel("The beams as text")).toHaveText("\\..|.\nv-./.\n\\>/..");
});

test("the light can be scrubbed, stepped and played", async ({ site, page }) => {
  await site.load(SMALL);
  await page.getByRole("slider").fill("3");
  await expect(site.caption).toContainText("3 tiles energized");
  await site.press("Step back");
  await expect(page.getByText("Step 2 of 7")).toBeVisible();
  await site.press("Play");
  await expect(page.getByText("Step 7 of 7")).toBeVisible();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("beams or a route that are asked for at step 0 are drawn", async ({ site, page }) => {
  await site.load(SMALL);
  for (const ask of [
    () => site.press("Show the beams of Part 1"),
    () => site.pick("See its route"),
    () => site.clickTile(2, 1),
  ]) {
    await page.getByRole("slider").fill("0");
    await expect(page.getByText("Step 0 of 7")).toBeVisible();
    await ask();
    await expect(page.getByText("Step 7 of 7")).toBeVisible();
  }
});

test("a tile's key edits only with that tool, and the answers say so", async ({ site, page }) => {
  const answers = page.getByRole("region", { name: "Answers" });
  await site.load(SMALL);
  for (const key of "-/]") await site.stage.press(key);
  await expect(site.caption).toContainText("facing down");
  await site.expectAnswers(7, 8);
  await expect(answers).not.toContainText(/edited|sample/);
  await site.edit("/");
  await site.expectAnswers(1, 11);
  await expect(answers).toContainText("edited");
});

test("an edit changes the answers, until it is undone", async ({ site }) => {
  await site.load(SMALL);
  await site.pick("Edit it");
  await site.clickTile(0, 0);
  await site.expectAnswers(1, 11);
  await site.press("Undo");
  await site.expectAnswers(7, 8);
  await site.press("Redo");
  await site.expectAnswers(1, 11);
});

test("Ctrl-Z undoes an edit from outside the grid too", async ({ site, page }) => {
  await site.load(SMALL);
  await site.edit("/");
  await site.expectAnswers(1, 11);
  await page.getByRole("button", { name: "Zoom in" }).press("ControlOrMeta+z");
  await site.expectAnswers(7, 8);
});

test("hidden answers stay out of downloads and the user's own link", async ({ site, page }) => {
  await site.load(SMALL);
  await page.getByLabel("Hide the answers").check();
  expect(String(await site.download("SVG"))).toMatch(/<title>\D*from 0,0,right</);
  await site.download("Counts");
  expect(site.questions).toEqual([expect.stringContaining("give away both answers")]);

  await site.press("Share a link");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(page.getByRole("heading", { name: "A linked grid" })).toBeVisible();
  await site.expectAnswers("hidden", "hidden");
  await expect(page.getByText("hidden because it has your grid's size")).toBeVisible();
  await page.getByLabel("Hide the answers").click();
  await site.expectAnswers(7, 8);
});

test("zooming and dragging bring other tiles under the pointer", async ({ site, page }) => {
  await site.pick("See its route");
  const box = await site.stage.boundingBox();
  const [x, y] = [(box?.x ?? 0) + 300, (box?.y ?? 0) + 300];
  const columnAt = async (x: number, unlike?: number) => {
    const caption = page.locator(".cursor-caption");
    await page.mouse.click(x, y);
    await expect(caption).not.toContainText(`column ${unlike ?? 23}:`);
    return Number(/column (\d+)/.exec(await caption.innerText())?.[1]);
  };
  const pivot = await columnAt(x);
  await page.mouse.wheel(0, -3000);
  await page.mouse.down();
  await page.mouse.move(x - 2 * 96, y, { steps: 4 });
  await page.mouse.up();
  // After a drag, d3 drops clicks until its next timer, and a busy browser puts input before timers.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  expect(await columnAt(x, pivot)).toBe(pivot + 2);
});

test("the zoom outlasts another screen, and the view follows the cursor", async ({
  site,
  page,
}) => {
  await site.pick("See its route");
  const caption = page.locator(".cursor-caption");
  await site.stage.hover();
  await page.mouse.wheel(0, -3000);
  await site.go("Test my code");
  await site.go("Solve and watch");
  for (let tens = 0; tens < 11; tens++) await site.stage.press("Shift+ArrowRight");
  await expect(caption).toContainText("column 109:");
  // The last column ends 24 pixels from the stage's right side, and tiles are now 96 wide.
  const { width = 0 } = (await site.stage.boundingBox()) ?? {};
  await site.stage.click({ position: { x: width - 24 - 1.5 * 96, y: 300 } });
  await expect(caption).toContainText("column 108:");
});

test("every kind of file downloads", async ({ site }) => {
  const sample = readFileSync(new URL("../../samples/puzzle.txt", import.meta.url), "utf8");
  expect(String(await site.download("Grid"))).toBe(sample.replaceAll("\r", ""));

  await site.load(SMALL);
  expect((await site.download("PNG")).toString("latin1", 1, 4)).toBe("PNG");
  expect((await site.download("GIF")).toString("latin1", 0, 6)).toBe("GIF89a");
  await site.press("Show the beams of Part 2");
  await expect(site.caption).toContainText("8 tiles");
  expect(String(await site.download("SVG"))).toContain("8 of 15 tiles energized from 0,0,down");
  const counts = String(await site.download("Counts"))
    .trimEnd()
    .split("\n");
  expect(counts.slice(0, 2)).toEqual(["row,col,facing,energized", "0,0,down,8"]);
  expect(counts).toHaveLength(1 + 16);
});
