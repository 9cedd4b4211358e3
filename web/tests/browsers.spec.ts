// The other browsers, on what differs between them.

import { expect, test } from "@playwright/test";
import { By, until, type WebDriver } from "selenium-webdriver";
import { installed } from "./support/installed.ts";
import { SAMPLE, solver } from "./support/site.ts";
import { BROWSERS } from "./support/webdriver.ts";

const PATIENCE_MS = 9 * 60_000;

for (const [name, { driver, start }] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    const path = installed(driver);
    test.skip(!path && !process.env.EVERY_BROWSER, `${driver} is not installed`);

    let window: WebDriver;
    let close: (() => Promise<void>) | undefined;
    test.beforeAll(async () => {
      ({ window, close } = await start(path ?? driver));
    });
    test.afterAll(() => close?.());

    const find = (css: string) => window.wait(until.elementLocated(By.css(css)), PATIENCE_MS);
    const textOf = (css: string) =>
      window.executeScript<string[]>(
        (css: string) => [...document.querySelectorAll(css)].map((each) => each.textContent),
        css,
      );

    /** Gives the report. The code is put where the page keeps it, as typing it would indent it. */
    async function check(code: string): Promise<string> {
      await window.get(`${process.env.SITE}#test`);
      await window.executeScript(
        "localStorage['lavabeam.code'] = arguments[0]",
        JSON.stringify({ version: 1, code }),
      );
      await window.navigate().refresh();
      await find(".cm-content");
      await (await find("form summary")).click();
      await (await find("[placeholder=adapts]")).sendKeys("30");
      await (await find("[type=submit]")).click();
      await find(".results:not(:has(.working)) :is(.verdict, [role=alert])");
      return (await textOf(".results")).join();
    }

    test("solves, and opens a link", async () => {
      await window.get(`${process.env.SITE}#solve`);
      await expect.poll(() => textOf("output")).toEqual([SAMPLE.part1, SAMPLE.part2]);
      await window.get(`${process.env.SITE}#v=1&start=0,1,down&grid=eJzTq9Hj0tPT5wIAB8wBeA`);
      await expect.poll(() => textOf("output")).toEqual(["3", "4"]);
    });

    test("tests Python", async () => {
      expect(await check(`${solver("solve.py")}print("Part 1:", solve(open(0).read()))`)).toContain(
        "Part 1 is right",
      );
    });

    test("tests JavaScript", async () => {
      expect(await check(solver("right.js"))).toContain("Part 1 is right");
    });

    test("gives the line of a crash", async () => {
      expect(await check("const one = 1;\n\none.two.three;")).toMatch(/TypeError.*day16\.js:3/s);
    });

    test("doesn't hold its own stack against Python", async () => {
      const code = `${solver("solve.py")}import functools, sys
sys.setrecursionlimit(10**7)
@functools.cache
def dive(depth):
    return depth and dive(depth - 1)
text = open(0).read()
dive(10**6 if len(text) > 2000 else 1)
print("Part 1:", solve(text))`;
      expect(await check(code)).toContain("needs a deeper stack");
    });
  });
}
