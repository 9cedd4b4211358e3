import { expect, SAMPLE, SMALL, test } from "./support/site.ts";

test.beforeEach(({ site }) => site.open("explain"));

test("a number is explained, and its tiny grid is one click away", async ({ site, page }) => {
  await page.getByLabel("Your number").fill("9");
  await site.press("Explain");
  await expect(site.results).toContainText("9 is too low for part 1.");
  await expect(site.results).toContainText("first tile");

  const figure = site.results.getByRole("figure").first();
  const rows = await figure.locator("pre").textContent();
  await expect.poll(async () => (await site.picture()).lava).toBeGreaterThan(0);
  await figure.getByRole("link").click();
  expect(String(await site.download("Grid"))).toBe(rows);
  await page.goBack();
  await expect(site.results).toContainText("9 is too low for part 1.");
});

test("one who came to debug never sees the answer until they ask", async ({ site, page }) => {
  // Every entry along the row energizes all of it.
  await site.load(".".repeat(137));
  await page.getByLabel("Your number").fill("1,000");
  await site.press("Explain");
  await expect(site.results).toContainText("1000 is too high");
  await expect(page.locator("body")).not.toContainText(/\b137\b(?<!× 137)/);

  await site.go("Solve and watch");
  await page.reload();
  await site.expectAnswers("hidden", "hidden");
  await expect(site.caption).not.toContainText("137");

  await site.go("Why is my number wrong?");
  await page.getByLabel("Your number").fill("1");
  await site.press("Explain");
  await site.press("Reveal the right answer");
  await expect(site.results).toContainText("The right answer is 137.");
});

test("a right number is called right, and a word is refused", async ({ site, page }) => {
  await site.pick("Part 2");
  await page.getByLabel("Your number").fill(SAMPLE.part2);
  await site.press("Explain");
  await expect(site.results).toContainText("is right for part 2");
  await expect(site.results).toContainText("about our sample");
  await page.getByLabel("Your number").fill("7.5");
  await site.press("Explain");
  await expect(site.alert).toContainText("not a count");
});

test("a pasted map is compared with the right one", async ({ site, page }) => {
  await site.load(SMALL);
  await site.pick("A map of tiles");
  const map = page.getByLabel("The energized tiles");
  await map.fill("#....\n#.#..\n###..");
  await site.press("Explain");
  await expect(site.results).toContainText("1 tile missing and 0 extra");
  await map.fill("#.\n##");
  await site.press("Explain");
  await expect(site.alert).toBeVisible();
});

test("a map can be dropped on its field", async ({ site, page }) => {
  await site.pick("A map of tiles");
  const map = page.getByLabel("The energized tiles");
  await site.drop({ "map.txt": "#.\n##" }, map);
  await expect(map).toHaveValue("#.\n##");
  await expect(site.alert).toBeHidden();
});

test("after a refused grid, the one before is judged only on request", async ({ site, page }) => {
  await site.load(SMALL);
  await site.choose(".|.\n.L/");
  await page.getByLabel("Your number").fill("7");
  await site.press("Explain");
  await expect(site.results).toContainText("could not be read");
  await expect(site.results).not.toContainText("is right");
  await site.press("go back to the one before");
  await expect(site.results).toContainText("is right for part 1");
});
