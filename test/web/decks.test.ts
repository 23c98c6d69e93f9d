import { expect, test } from "vitest";
import { SMALL } from "../support/boards";
import { buttonOf, eventually, linkTo, tabOf, useBrowser } from "./page";

const open = useBrowser();
const cardsOf = (page) => eventually(() => page.getByLabel("Puzzle", { exact: true }).locator("option").count());

async function deckDialog(count: number) {
  const page = await open();
  await page.getByRole("button", { name: /^Make a deck/ }).click();
  await page.getByLabel("Kind").selectOption("rush-hour");
  await page.getByLabel("How many different").fill(String(count));
  return page;
}

test("a double click on Generate makes the whole deck", async () => {
  const page = await deckDialog(4);
  await buttonOf(page, "Generate").dblclick({ delay: 100 });
  await cardsOf(page).toBe(4);
});

test("a deck can have one grade", async () => {
  const page = await deckDialog(2);
  await page.getByLabel("How hard").selectOption({ label: "hard" });
  await buttonOf(page, "Generate").click();
  await eventually(() => page.locator(".chooser option").allTextContents()).toEqual(
    [1, 2].map(() => expect.stringMatching(/ · hard$/)),
  );
});

test("a deck can have one shortest solution to a card", async () => {
  const page = await deckDialog(1);
  await page.getByLabel("How many shortest solutions").selectOption({ label: "only one" });
  await buttonOf(page, "Generate").click();
  await tabOf(page, "Analysis").click();
  const row = page.getByRole("row", { name: /^Distinct shortest solutions/ });
  await eventually(() => row.getByRole("cell").last().textContent()).toBe("1");
});

test("a deck that Stop or Escape cut short says so", async () => {
  for (const isEscape of [false, true]) {
    const page = await deckDialog(1000);
    await buttonOf(page, "Generate").click();
    await page.getByText(/^[1-9]\d* of 1000/).waitFor();
    await (isEscape ? page.keyboard.press("Escape") : buttonOf(page, "Stop").click());
    await page.getByText(/\d+ of 1000 puzzles made: stopped/).waitFor();
    if (isEscape) await page.getByRole("alert").getByRole("button", { name: "Open" }).click();
    await page.locator(".stage svg").waitFor();
  }
});

test("printing names a broken card", async () => {
  const page = await open(await linkTo(`${SMALL}puzzle: tiles\n1 1\n2 .\n${SMALL}`));
  await buttonOf(page, "Print or export").click();
  await buttonOf(page, "Download").click();
  await eventually(() => page.getByRole("dialog").getByRole("alert").textContent()).toMatch(/left out of the pages: 2/);
});

test("an exam is offered no options of cards", async () => {
  const page = await open(await linkTo("puzzle: heaps\nstart: 3\nmoves: -1\n"));
  await buttonOf(page, "Print or export").click();
  const places = page.getByLabel("Where the solutions go").locator("option");
  await eventually(() => places.allTextContents()).toEqual([
    "On their own pages",
    "On their own pages, with the working",
    "Left out",
  ]);
  expect(await page.getByLabel("Puzzles to a page").count()).toBe(0);
});
