import { describe, expect, test } from "vitest";
import { buttonOf, eventually, follow, HUARONG_DAO, linkTo, PHONE, useBrowser } from "./page";

const open = useBrowser();
/** What each tab has once it is drawn in full. */
const TABS = {
  play: ".stage > *",
  solution: ".solution",
  draw: ".board-editor",
  explain: ".pw-page :is(article > h1, [role=alert])",
  analyse: ".pw-page :is(article > h1, [role=alert])",
};

/** What is wider than the screen, or cut off in a box that scrolls. Only a program's source and a tree may scroll. */
const overflowOf = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("#panel *:not(.source, .tree, .spoken, input, svg, svg *)")]
      .filter((box) => box === document.documentElement || getComputedStyle(box).overflowX !== "visible")
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ localName, className, scrollWidth }) => `${localName}.${className} is ${scrollWidth} px wide`),
  );

const isOnScreen = (locator) =>
  locator.evaluate((box) => {
    const { left, right, bottom } = box.getBoundingClientRect();
    return left >= 0 && right <= innerWidth && bottom + scrollY <= innerHeight;
  });

describe.each(["en-GB", "ru-RU"])("at 360×640 in %s", (locale) => {
  const phone = { ...PHONE, locale };

  test("no tab of the examples overflows", { timeout: 900_000 }, async () => {
    const page = await open("", phone);
    await page.locator("a.card").first().waitFor();
    const examples = await page.$$eval("a.card", (cards) => cards.map((card) => [card.innerText, card.hash]));
    expect(examples.length).toBeGreaterThan(40);
    const panel = page.locator("#panel");
    // A survey of millions of positions is checked while it runs.
    const hugeAnalysis = panel.locator(".pw-page > .note", { hasText: /\d\D\d{3}\D\d{3}/ });
    const faults = await overflowOf(page);
    // Russian has the longer words, so a sample is enough in English.
    for (const [name, hash] of examples.filter((_, index) => locale === "ru-RU" || index % 4 === 0)) {
      await follow(page, hash);
      for (const [tab, drawn] of Object.entries(TABS)) {
        await page.locator(`#tab-${tab}`).dispatchEvent("click");
        await panel.locator(drawn).or(hugeAnalysis).first().waitFor({ state: "attached" });
        faults.push(...(await overflowOf(page)).map((fault) => `${name}, ${tab}: ${fault}`));
      }
      await follow(page, "#");
      await page.locator("a.card").first().waitFor();
    }
    expect(faults).toEqual([]);
  });

  test("the first screen, and each kind's largest level, fit", async () => {
    const page = await open("", phone);
    const labels = ".today :is(b, p), .grades b, .action b, .levels h3";
    const cutOff = () =>
      page.$$eval(labels, (all) =>
        all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText),
      );
    await page.locator(".daily").first().waitFor();
    expect(await isOnScreen(page.locator(".solve .action").first())).toBe(true);
    const experts = page.locator('[data-grade="expert"]');
    const count = await experts.count();
    expect(count).toBeGreaterThan(7);
    for (let kind = 0; kind < count; kind++) {
      await experts.nth(kind).tap();
      await page.locator('[aria-keyshortcuts="?"]').tap();
      await page.locator('.note[data-tone="hint"] button').first().tap();
      expect(await overflowOf(page)).toEqual([]);
      await page.locator(".puzzle-head > button").first().tap();
    }
    await eventually(() => page.locator(".game").count()).toBe(count);
    expect([...(await overflowOf(page)), ...(await cutOff())]).toEqual([]);
  });

  test("the move's caption and a hint need no scrolling, and Compare fits", async () => {
    const page = await open(linkTo(HUARONG_DAO), phone);
    await eventually(() => page.locator(".caption").textContent()).toMatch(/ 1 \S+ 116: /);
    expect(await isOnScreen(page.locator(".caption"))).toBe(true);
    await page.locator("#tab-play").tap();
    await page.locator('[aria-keyshortcuts="?"]').tap();
    const hint = page.locator('.note[data-tone="hint"]');
    await hint.waitFor();
    expect(await isOnScreen(hint)).toBe(true);
    expect((await hint.locator("span").boundingBox()).width).toBeGreaterThan(170);

    await follow(page, linkTo("puzzle: tiles\n1 2 3\n4 . 6\n7 5 8"));
    await page.getByText(/✓ 2 /).first().waitFor();
    await page.locator("#tab-explain").tap();
    await page.getByRole("checkbox").check();
    await page.getByText("IDA*").first().waitFor();
    expect(await overflowOf(page)).toEqual([]);
  });
});

test("a board too wide for the screen shows its walker", async () => {
  const page = await open(`#play&${linkTo(`puzzle: xor\n${".".repeat(39)}@`).slice(1)}`, PHONE);
  expect(await isOnScreen(page.locator("[data-piece]"))).toBe(true);
  await page.locator(".stage").focus();
  for (let step = 0; step < 30; step++) await page.keyboard.press("ArrowLeft");
  expect(await isOnScreen(page.locator("[data-piece]"))).toBe(true);
  await buttonOf(page, "Reset").tap();
  expect(await isOnScreen(page.locator("[data-piece]"))).toBe(true);
});
