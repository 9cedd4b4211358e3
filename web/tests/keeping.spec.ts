import { deflateSync } from "node:zlib";
import { expect, SAMPLE, Site, SMALL, test } from "./support/site.ts";

// These two are as released, and must open for good. Add to them, but never change them.
const VERSION_1_LINK = "v=1&start=0,1,down&grid=eJzTq9Hj0tPT5wIAB8wBeA";
const VERSION_1_STORAGE = {
  "lavabeam.grid": String.raw`{"version":1,"name":"mine.txt","text":".|.\r\n../\r\n","edits":[{"at":{"row":0,"col":1},"tile":"\\"}]}`,
  "lavabeam.code": '{"version":1,"code":"print(1)","fileName":"mine.py"}',
  "lavabeam.settings": '{"version":1,"hidesAnswers":true}',
};

test("a link of version 1 opens", async ({ site }) => {
  await site.open(VERSION_1_LINK);
  await site.expectAnswers(3, 4);
  await expect(site.caption).toContainText("row 0, column 1, facing down");
});

test("storage of version 1 opens", async ({ site, page }) => {
  await page.addInitScript((records) => Object.assign(localStorage, records), VERSION_1_STORAGE);
  await site.open();
  await site.expectAnswers("hidden", "hidden");
  await expect(page.getByRole("heading", { name: "mine.txt" })).toBeVisible();
  expect(String(await site.download("Grid"))).toBe(".\\.\n../\n");
  await site.go("Test my code");
  await expect(page.getByRole("heading", { name: "mine.py" })).toBeVisible();
  await expect(site.editor).toHaveText("print(1)");
});

test("stored code opens whole, even where a helper has the name for pasted code", async ({
  site,
  page,
}) => {
  const record = '{"version":1,"code":"print(1)","others":[{"name":"day16.py","text":"helper"}]}';
  await page.addInitScript((json) => localStorage.setItem("lavabeam.code", json), record);
  await site.open("test");
  await expect(site.editor).toHaveText("print(1)");
  await site.pick("day16.py");
  await expect(site.editor).toHaveText("helper");
});

test("after a reload, Undo takes back the last edit", async ({ site, page }) => {
  await site.open();
  await site.load(SMALL);
  await site.pick("Edit it");
  await site.clickTile(2, 4);
  await site.clickTile(0, 0);
  await site.expectAnswers(1, 11);
  await page.reload();
  await site.press("Undo");
  await expect(page.getByText("1 tile edited")).toBeVisible();
  expect(String(await site.download("Grid"))).toBe(SMALL.replace(/.\n$/, "/\n"));
});

test("a save in one tab leaves what another could not save", async ({ site, context }) => {
  const other = new Site(await context.newPage());
  await site.open("test");
  await site.editor.fill("print(1, 2, 3)");
  await other.open("test");
  await site.fillStorage();
  const long = `print(${"1".repeat(50)})`;
  await site.editor.fill(long);
  await expect(site.alert).toContainText("storage is full");
  await other.editor.fill("print(2)");
  await expect
    .poll(() => site.page.evaluate(() => localStorage["lavabeam.code"]))
    .toContain("print(2)");
  await expect(site.editor).toHaveText(long);

  await site.editor.fill("print(3)");
  await expect(site.alert).toContainText("is not saved");
  await expect(other.editor).toHaveText("print(2)");
  await site.press("Save it in place of the other");
  await expect(other.editor).toHaveText("print(3)");
});

test("an edit leaves a later release's record alone", async ({ site, page }) => {
  const record = '{"version":2}';
  await page.addInitScript((json) => localStorage.setItem("lavabeam.grid", json), record);
  await site.open();
  await site.edit("/");
  await expect(site.alert).toContainText("is not saved");
  expect(await page.evaluate(() => localStorage["lavabeam.grid"])).toBe(record);
});

test("the grid, its edits and the code survive a reload, until cleared", async ({ site, page }) => {
  await site.open("test");
  await site.editor.fill("print(1)");
  await site.go("Solve and watch");
  await site.load(SMALL);
  await site.edit("/");
  await site.expectAnswers(1, 11);

  await page.reload();
  await site.expectAnswers(1, 11);
  await site.press("Revert");
  await site.expectAnswers(7, 8);
  await site.go("Test my code");
  await expect(site.editor).toHaveText("print(1)");

  await Promise.all([page.waitForEvent("load"), site.press("Clear them")]);
  await expect(site.editor).toContainText("Paste your solver");
  await site.go("Solve and watch");
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("two tabs follow each other", async ({ site, page, context }) => {
  const other = new Site(await context.newPage());
  await other.open();
  await site.open();
  await site.load(SMALL);
  await site.edit("/");
  await other.expectAnswers(1, 11);
  await other.pick("Edit it");
  await site.stage.press("]");
  await expect(site.caption).toContainText("facing down");
  await other.clickTile(2, 4);
  await expect(page.getByText("2 tiles edited")).toBeVisible();
  await site.clickTile(2, 3);
  await expect(page.getByText("3 tiles edited")).toBeVisible();
  await expect(site.caption).toContainText("facing down");

  for (const tab of [site, other]) await tab.go("Test my code");
  await site.editor.fill("print(1)");
  await expect(other.editor).toHaveText("print(1)");

  await Promise.all([page.waitForEvent("load"), site.press("Clear them")]);
  await expect(other.editor).not.toContainText("print");
  await other.go("Solve and watch");
  await other.expectAnswers(SAMPLE.part1, SAMPLE.part2);
});

test("a stray paste or drop replaces the grid only on a yes", async ({ site, page }) => {
  await site.open();
  await site.load(SMALL);
  await site.edit("/");
  await site.expectAnswers(1, 11);
  site.agrees = false;
  await site.paste(".");
  await expect
    .poll(() => site.questions)
    .toEqual([expect.stringContaining("1 edit with the new grid, of 1 × 1")]);
  await site.drop({ "dot.txt": "." });
  await expect.poll(() => site.questions).toHaveLength(2);
  await page.reload();
  await site.expectAnswers(1, 11);

  site.agrees = true;
  await site.paste(".");
  await site.expectAnswers(1, 1);
});

test("a link that is opened again has none of the edits", async ({ site, page }) => {
  await site.open(VERSION_1_LINK);
  await site.edit(".");
  await expect(page).not.toHaveURL(new RegExp(VERSION_1_LINK));
  await expect(page.getByRole("region", { name: "Answers" })).toContainText("edited");
  await site.open(VERSION_1_LINK);
  await expect(page.getByRole("region", { name: "Answers" })).toContainText("linked");
  expect(String(await site.download("Grid"))).toBe(".|.\n../\n");
});

test("a shared link warns, and carries the grid and the start", async ({ site, page }) => {
  await site.open();
  await site.load(SMALL);
  await site.clickTile(1, 2);
  await expect(site.caption).toContainText("row 1, column 2");
  await site.press("Share a link");
  await expect(page.getByRole("dialog")).toContainText("don't share a real puzzle input");
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(address).toMatch(/\/#v=1&start=1,2,right&grid=[\w-]+$/);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
  await site.expectAnswers(7, 8);
  await expect(site.caption).toContainText("row 1, column 2, facing right");
});

test("a link, even edited, leaves the saved grid alone", async ({ site, page }) => {
  await site.open();
  await site.load(SMALL);
  await site.open(VERSION_1_LINK);
  await site.expectAnswers(3, 4);
  await site.edit(".");
  await site.expectAnswers(3, 4);
  await expect(page).not.toHaveURL(new RegExp(VERSION_1_LINK));

  await page.reload();
  expect(String(await site.download("Grid"))).toBe("...\n../\n");
  await page.getByRole("link", { name: "Back to my grid" }).click();
  await site.expectAnswers(7, 8);
});

const linkOf = (text: string) => `v=1&start=0,0,up&grid=${deflateSync(text).toString("base64url")}`;

for (const [fault, fragment, sentence] of [
  ["cut short", VERSION_1_LINK.slice(0, -3), "damaged, or was cut short"],
  ["altered", VERSION_1_LINK.replace(/.(?=.{9}$)/, "A"), "damaged"],
  ["from the future", VERSION_1_LINK.replace("v=1", "v=2"), "newer version"],
  ["that starts outside", VERSION_1_LINK.replace("0,1", "9,9"), "9,9 is outside"],
  ["that holds no grid", linkOf("<b>.</b>"), "can't be opened"],
  ["that unpacks to too much", linkOf(".".repeat(2 ** 25)), "damaged"],
] as const) {
  test(`a link ${fault} gets a sentence`, async ({ site }) => {
    await site.open(fragment);
    await expect(site.alert).toContainText(sentence);
    await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  });
}

test("storage that is full gets a sentence, which stays", async ({ site, page }) => {
  await site.open();
  await page.getByLabel("Hide the answers").check();
  await page.getByLabel("Hide the answers").uncheck();
  await site.fillStorage();
  await site.load(SMALL);
  await expect(site.alert).toContainText("storage is full");
  await site.expectAnswers(7, 8);
  // This record shrinks, so it can be saved.
  await page.getByLabel("Hide the answers").check();
  await site.expectAnswers("hidden", "hidden");
  await expect(site.alert).toContainText("your grid won't survive");
});

test("storage that is switched off gets a sentence", async ({ site, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await site.open();
  await expect(site.alert).toContainText("storage is switched off");
  await site.load(SMALL);
  await site.expectAnswers(7, 8);
});

for (const [record, sentence] of [
  ['{"version":1,"na', "is damaged"],
  ['{"version":2}', "newer version"],
  ['{"version":1,"name":"x","text":"?","edits":[]}', "not a tile"],
  ['{"version":1,"name":"x","text":".","edits":[null]}', "is damaged"],
] as const) {
  test(`the record ${record} gets a sentence, and is left alone`, async ({ site, page }) => {
    await page.addInitScript((json) => localStorage.setItem("lavabeam.grid", json), record);
    await site.open();
    await expect(site.alert).toContainText(sentence);
    expect(await page.evaluate(() => localStorage.getItem("lavabeam.grid"))).toBe(record);
    await site.load(SMALL);
    await site.expectAnswers(7, 8);
  });
}
