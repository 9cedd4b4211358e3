import { expect, SAMPLE, SMALL, test } from "./support/site.ts";

test.beforeEach(({ site }) => site.open("explain"));

test("a number is explained, and its tiny grid is one click away", async ({ site, page }) => {
  await page.getByLabel("Your number").fill("9");
  await site.press("Explain");
  await expect(site.results).toContainText("9 is too low for part 1.");
  await expect(site.results).toContainText("first-tile-skipped");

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
  await expect(site.results).toContainText("Tile 0,2 is dark");
  await map.fill("#....\n#.#..");
  await expect(site.results).toContainText("about what you gave before");
  await site.press("Explain");
  await expect(site.alert).toContainText(/3 × 5 grid.*Yours has 2 lines, of up to 5 characters/);
});

test("a map reaches its field however it is given", async ({ site, page }) => {
  const map = page.getByLabel("The energized tiles");
  await site.choose("##.\n.#.\n.##", "map.txt");
  await expect(map).toHaveValue("##.\n.#.\n.##");
  await site.drop({ "map.txt": "10\n11" });
  await expect(map).toHaveValue("10\n11");
  await page
    .getByLabel("Choose a map")
    .setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer: Buffer.from("x") });
  await expect(map).toHaveValue("x");
  await expect(site.alert).toBeHidden();
});

test("a refused grid leaves the one before in use, and says so", async ({ site, page }) => {
  await site.load(SMALL);
  await site.choose(".|.\n.L/");
  await expect(site.alert).toContainText("still the one before");
  await page.getByLabel("Your number").fill("7");
  await site.press("Explain");
  await expect(site.results).toContainText(/before the one that was refused.*is right for part 1/);
  await site.press("Close");
  await expect(site.alert).toBeHidden();
});
