// The keyboard, touch, small and dense screens, and what axe can find.

import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, SAMPLE, SMALL, test } from "./support/site.ts";

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    const { violations } = await (Reflect.get(window, "axe") as typeof axe).run({ iframes: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  });
  expect(findings).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("every screen fits, and axe finds nothing", async ({ site, page }) => {
      await site.open();
      await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
      await site.pick("Edit it");
      await page.getByText("Keys", { exact: true }).click();
      await page.getByText("The beams as text").click();
      await site.choose(`${".".repeat(200)}\n${".".repeat(199)}x`, `${"long".repeat(30)}.txt`);
      await expect(site.alert).toBeVisible();
      await expectAccessible(page);

      await site.press("Share a link");
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();

      await site.go("Why is my number wrong?");
      await site.press("Close");
      await page.getByLabel("Your number").fill("9");
      await site.press("Explain");
      await expect(site.results.getByRole("figure").first()).toBeVisible();
      await expectAccessible(page);

      await site.go("Test my code");
      await expectAccessible(page);
      await site.drop({ [`${"long".repeat(30)}.txt`]: "" });
      await site.check("const _ = require('lodash');");
      await expectAccessible(page);
    });
  });
}

test("the explorer works by keyboard", async ({ site, page }) => {
  await site.open();
  await site.load(SMALL);
  await site.stage.focus();
  await page.keyboard.press("]");
  await expect(site.caption).toContainText(/8 tiles.*row 0, column 0, facing down/);
  for (const key of ["ArrowDown", "Shift+ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(site.caption).toContainText(/2 tiles.*row 1, column 4, facing down/);
  await site.edit("\\");
  await expect(site.caption).toContainText("1 tile energized");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(site.caption).toContainText("2 tiles energized");
  await page.keyboard.press("u");
  await expect(page.getByText("Nothing to undo.")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
});

test("the grid shows that it has the focus", async ({ site, page }) => {
  await site.open();
  await site.load(SMALL);
  await page.getByLabel("Hide the answers").focus();
  const edge = async () => {
    const box = await site.stage.boundingBox();
    return page.screenshot({ clip: { x: box?.x ?? 0, y: 300, width: 4, height: 4 } });
  };
  await expect.poll(async () => (await site.picture()).lava).toBeGreaterThan(0);
  const before = await edge();
  await page.keyboard.press("Tab");
  await expect(site.stage).toBeFocused();
  expect(await edge()).not.toEqual(before);
});

test("the focus stays near a button that vanishes", async ({ site, page }) => {
  await site.open();
  await site.edit("/");
  await site.press("Revert");
  await expect(page.getByRole("region", { name: "Tools" })).toBeFocused();
});

test("no label is cut or crowded in a wide font", async ({ site, page }) => {
  await site.open();
  await site.expectAnswers(SAMPLE.part1, SAMPLE.part2);
  const spilling = await page.locator(".choice label, button").evaluateAll((labels) => {
    document.body.style.cssText = "font-family: 'DejaVu Sans', Verdana; letter-spacing: 0.5px";
    return labels
      .filter((label) => label.scrollWidth > label.clientWidth)
      .map((label) => label.textContent);
  });
  expect(spilling).toEqual([]);
});

test.describe("on a phone's first screen", () => {
  test.use(PHONE);

  test("the answers say whose they are, beside the paste box and its error", async ({
    site,
    page,
  }) => {
    await site.open();
    await expect(page.getByRole("heading", { name: "Part 1 sample" })).toBeInViewport();
    await expect(page.getByLabel("Your puzzle input")).toBeInViewport({ ratio: 1 });
    await site.drop({ "bad.txt": ".|.\n.L/" });
    await expect(site.alert).toBeInViewport({ ratio: 1 });
  });

  test("an edit moves nothing, and its Undo and caption are in sight", async ({ site, page }) => {
    await site.open();
    await site.load(SMALL);
    await site.pick("Edit it");
    await site.stage.evaluate((stage) => stage.scrollIntoView());
    const place = () => site.stage.evaluate((stage: HTMLElement) => stage.offsetTop);
    const before = await place();
    await page.touchscreen.tap(...(await site.placeOf(0, 0)));
    await site.expectAnswers(1, 11);
    expect(await place()).toBe(before);
    for (const name of ["Undo", "Play"]) {
      await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator(".cursor-caption")).toBeInViewport({ ratio: 1 });
  });

  test("in landscape, the grid and Play fit together", async ({ site, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await site.open();
    await site.press("Play");
    await expect(site.stage).toBeInViewport({ ratio: 1 });
  });

  test("an error or a warning comes into sight", async ({ site, page }) => {
    await site.open();
    await site.pick("Edit it");
    await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
    await site.drop({ "bad.txt": ".|.\n.L/" });
    await expect(site.alert).toBeInViewport({ ratio: 0.9 });
    await site.press("Close");
    await site.fillStorage();
    await site.edit("/");
    await expect(site.alert).toBeInViewport({ ratio: 0.9 });
  });

  test("a map's diagram is whole", async ({ site, page }) => {
    await site.open("explain");
    await site.load(`.....\\.....${"\n...........".repeat(10)}`);
    await site.pick("A map of tiles");
    await page.getByLabel("The energized tiles").fill(`######.....${"\n...........".repeat(10)}`);
    await site.press("Explain");
    const diagram = page.getByLabel("Diagram");
    await expect(diagram).toContainText(/\[#\].*M/s);
    expect(await diagram.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap on the rim or a tile starts the light there", async ({ site, page }) => {
    await site.open();
    await site.load(SMALL);
    await page.touchscreen.tap(...(await site.placeOf(3, 1)));
    await expect(site.caption).toContainText("row 2, column 1, facing up");
    await page.touchscreen.tap(...(await site.placeOf(1, 4)));
    await expect(site.caption).toContainText("row 1, column 4, facing up");
  });

  test("a finger slides along the rim, and the light stays where it lifts", async ({
    site,
    page,
  }) => {
    await site.open();
    await site.load(SMALL);
    const screen = await page.context().newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove", row: number) => {
      const [x, y] = await site.placeOf(row, 5);
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      await expect(site.caption).toContainText(`row ${row}, column 4, facing left`);
    };
    await touch("touchStart", 2);
    await touch("touchMove", 1);
    await touch("touchMove", 0);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await site.stage.press("]");
    await expect(site.caption).toContainText("row 1, column 4, facing left");
  });

  test("a swipe scrolls the page, unless the grid is zoomed in", async ({ site, page }) => {
    await site.open();
    await site.load(SMALL);
    const screen = await page.context().newCDPSession(page);
    const scrollOfSwipe = async () => {
      const [x, y] = await site.placeOf(1, 2);
      const before = await page.evaluate(() => scrollY);
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
      });
      for (const by of [20, 40, 60, 80]) {
        await screen.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: y - by }],
        });
      }
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      await screen.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
      return (await page.evaluate(() => scrollY)) - before;
    };
    await site.press("Zoom in");
    expect(await scrollOfSwipe()).toBe(0);
    await site.press("Fit the grid");
    expect(await scrollOfSwipe()).toBeGreaterThan(0);
  });

  test("a pinch zooms, and starts nothing", async ({ site, page }) => {
    await site.open();
    await site.load(SMALL);
    const [x, y] = await site.placeOf(1, 2);
    const [edge] = await site.placeOf(1, 4);
    const screen = await page.context().newCDPSession(page);
    const fingers = (spread: number) => [-spread, spread].map((by, id) => ({ id, x: x + by, y }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(90) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.touchscreen.tap(edge, y);
    await expect(site.caption).toContainText("row 1, column 3, facing right");
  });

  test("the canvas has a pixel for each of the screen's", async ({ site }) => {
    await site.open();
    await expect.poll(async () => (await site.picture()).width).toBe(3 * 360);
  });
});

test("nothing moves by itself for one who asks for reduced motion", async ({ site, page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await site.open("test");
  await site.allowSeconds(300);
  await site.startCheck("const forever = true; while (forever);");
  await expect.poll(animations).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
  await expect(site.results).toContainText("Testing your solver");
});
