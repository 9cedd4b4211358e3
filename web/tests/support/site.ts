// The page as a user meets it, for the tests to drive.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const SAMPLE = { part1: "7066", part2: "7482" };
/** Part 1 is 7, and part 2 is 8, from 0,0,down. */
export const SMALL = "\\..|.\n.-./.\n\\./..\n";

export const solver = (name: string) => readFileSync(`tests/solvers/${name}`, "utf8");

/** Writes the files into a folder named `aoc`, and gives its path. */
export function folderOf(files: Record<string, string>): string {
  const folder = test.info().outputPath("aoc");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** What the stage leaves round the floor, and the most that it zooms in. */
const MARGIN = 24;
const LARGEST_TILE = 96;
/** A check runs the solver dozens of times. */
const CHECK_MS = 9 * 60_000;

export class Site {
  readonly page: Page;
  readonly stage: Locator;
  readonly caption: Locator;
  readonly alert: Locator;
  readonly results: Locator;
  readonly editor: Locator;
  readonly fileToRun: Locator;
  /** What the page has asked, and whether the user says yes. */
  readonly questions: string[] = [];
  agrees = true;
  /** What the user types at a prompt. */
  reply = "";

  constructor(page: Page) {
    this.page = page;
    this.stage = page.getByRole("application");
    this.caption = page.locator("#caption");
    this.alert = page.getByRole("alert");
    this.results = page.locator(".results");
    this.editor = page.getByLabel("Your solver's code");
    this.fileToRun = page.getByLabel("The file to run");
    page.on("dialog", (dialog) => {
      this.questions.push(dialog.message());
      return this.agrees ? dialog.accept(this.reply) : dialog.dismiss();
    });
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(`${process.env.SITE}#${fragment}`);
  }

  go(use: string): Promise<void> {
    return this.page.getByRole("navigation").getByRole("link", { name: use }).click();
  }

  press(button: string): Promise<void> {
    return this.page.getByRole("button", { name: button, exact: true }).click();
  }

  pick(option: string): Promise<void> {
    return this.page.getByRole("radio", { name: option, exact: true }).check();
  }

  async choose(contents: string | Buffer, name = "input.txt"): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.getByLabel("Choose a file").setInputFiles(file);
  }

  /** Opens a grid that is known to be sound. */
  async load(grid: string): Promise<void> {
    await this.choose(grid);
    await expect(this.page.getByRole("heading", { name: "input.txt" })).toBeVisible();
  }

  async paste(text: string, target = this.stage): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await target.press("ControlOrMeta+v");
  }

  async drop(files: Record<string, string>, target = this.page.getByRole("main")): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await target.dispatchEvent("drop", { dataTransfer });
  }

  /** Only the browser itself can make the drop of a folder. */
  async dropFolder(folder: string): Promise<void> {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await expect(this.editor).toBeVisible();
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 40, data });
    }
  }

  /** Leaves no room for any record to grow. */
  fillStorage(): Promise<void> {
    return this.page.evaluate(() => {
      for (let size = 2 ** 24; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {
          // A smaller one may still fit.
        }
      }
    });
  }

  /** Puts a tile under the cursor. */
  async edit(tile: string): Promise<void> {
    await this.pick("Edit it");
    await this.stage.press(tile);
  }

  async expectAnswers(part1: number | string, part2: number | string): Promise<void> {
    await expect(this.page.locator("output")).toHaveText([String(part1), String(part2)]);
  }

  /** Where a tile of SMALL is on the screen. One step outside the grid is the rim. */
  async placeOf(row: number, col: number): Promise<[number, number]> {
    await this.stage.scrollIntoViewIfNeeded();
    const box = await this.stage.boundingBox();
    if (!box) throw new Error("the stage is not on show");
    const [rows, cols] = [3, 5];
    const room = (side: number, tiles: number) => (side - 2 * MARGIN) / tiles;
    const tile = Math.min(room(box.width, cols), room(box.height, rows), LARGEST_TILE);
    const fromMiddle = (index: number, tiles: number) => {
      const onRim = (tiles * tile + MARGIN) / 2;
      return Math.max(-onRim, Math.min((index + 0.5 - tiles / 2) * tile, onRim));
    };
    return [
      box.x + box.width / 2 + fromMiddle(col, cols),
      box.y + box.height / 2 + fromMiddle(row, rows),
    ];
  }

  async clickTile(row: number, col: number): Promise<void> {
    await this.page.mouse.click(...(await this.placeOf(row, col)));
  }

  /** The first canvas's width in its own pixels, and the share of its pixels that are lava. */
  picture(): Promise<{ width: number; lava: number }> {
    return this.page
      .locator("canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { width, height } = canvas;
        const copy = new OffscreenCanvas(width, height).getContext("2d");
        copy?.drawImage(canvas, 0, 0);
        const rgba = copy?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
        const reds = rgba.filter(
          (red, at) => at % 4 === 0 && red > 180 && red > 2 * (rgba[at + 2] ?? 0),
        );
        return { width, lava: reds.length / (width * height) };
      });
  }

  async download(button: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFile(await (await download).path());
  }

  /** What the editor holds, if that is short enough to be all on show. */
  async code(): Promise<string> {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async startCheck(code?: string): Promise<void> {
    if (code) await this.editor.fill(code);
    else await expect(this.page.getByRole("button", { name: "Try one with a bug" })).toBeHidden();
    await this.press("Test my code");
  }

  /** Makes a verdict independent of the machine's speed. */
  async allowSeconds(seconds: number): Promise<void> {
    await this.page.getByText("Options").click();
    await this.page.getByLabel("Seconds allowed").fill(String(seconds));
  }

  /** The verdict as soon as it is sure, without the wait for its cause. */
  async firstVerdict(code: string): Promise<Locator> {
    await this.startCheck(code);
    const verdict = this.results.locator(".verdict").first();
    await expect(verdict).toBeVisible({ timeout: CHECK_MS });
    return verdict;
  }

  /** Checks a solver, or the one that is there, and gives the verdict once the report is whole. */
  async check(code?: string): Promise<Locator> {
    await this.startCheck(code);
    await expect(this.results.locator(".working")).toBeHidden({ timeout: CHECK_MS });
    return this.results.locator(".verdict").first();
  }
}

/** Any test fails if the page throws, or asks for anything but its own files. */
export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => {
      const url = response.url();
      const isOwn = url.startsWith(`${process.env.SITE}`) || url.startsWith("blob:");
      if (!isOwn) faults.push(`fetched ${url}`);
    });
    await use(new Site(page));
    expect(faults).toEqual([]);
  },
});
