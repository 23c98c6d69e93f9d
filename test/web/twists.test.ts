import { expect, test } from "vitest";
import { accessFaults, buttonOf, eventually, linkTo, PHONE, press, tabOf, textOf, touch } from "./page";
import { useBrowser, verdictOf } from "./page";

const open = useBrowser();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).tap();
const noteOf = (page) => eventually(() => page.locator(".controls .note").first().textContent());

test("an ice level is drawn, solved and won by touch on a phone", async () => {
  const page = await open("", PHONE);
  await page.getByRole("button", { name: /^Make your own\s*: Klotski$/ }).tap();
  await page.getByRole("radio", { name: "Block", exact: true }).waitFor();
  expect(await page.getByRole("radio", { name: "Fence" }).count()).toBe(0);
  await buttonOf(page, "Twists").tap();
  await choose(page, "Glider");
  await touch(page, [0, 0]);
  await choose(page, "Wall");
  await touch(page, [0, 3]);
  await choose(page, "Fence");
  await touch(page, [2.4, 2]);
  await touch(page, [4, 0.6], [3, 0.3]);
  await choose(page, "One-way");
  await touch(page, [1, 2], [2, 2]);
  await choose(page, "Door");
  await touch(page, [0, 0], [2, 3]);
  await textOf(page).toMatch(
    /^puzzle: klotski\ngliding: 0\nfences: 3,3D 5,1R 4,1R\none-way: 2,3D\nleaving: 0\n0\.\.#\n/,
  );
  await verdictOf(page).toMatch(/✓ 3 steps/);
  expect(await accessFaults(page)).toEqual([]);

  await tabOf(page, "Play").tap();
  await touch(page, [1, 1], [3, 1.3]);
  await eventually(() => page.locator(".counter").textContent()).toMatch(/^1 step/);
  await buttonOf(page, "Undo").tap();
  await touch(page, [0, 0], [0.2, 1], [1, 3]);
  await touch(page, [3, 0], [4, 0]);
  await touch(page, [2, 3]);
  await noteOf(page).toMatch(/Solved: 3 steps\. Nobody can do better/);
  expect(await page.locator(".stage [data-piece]").count()).toBe(0);
  expect(await accessFaults(page)).toEqual([]);
});

test("a crate says why it cannot be dragged, and a hint tells of a dead end", async () => {
  const page = await open(`#play&${linkTo("puzzle: klotski\npushed: 0\n....\n.10.\n....\n..g.").slice(1)}`, PHONE);
  await touch(page, [1, 2], [2, 2]);
  await noteOf(page).toMatch(/^0 is a crate/);
  await press(page, "ArrowDown ArrowUp");
  await touch(page, [1, 1], [1, 2]);
  await eventually(() => page.locator(".counter").textContent()).toBe("3 steps · best 4");
  await buttonOf(page, "Hint").tap();
  await noteOf(page).toMatch(/can no longer be reached/);
});

test("a random Ricochet board takes fences by touch and by key, and fits a phone in play", async () => {
  const page = await open("", PHONE);
  await page.getByRole("button", { name: /^Make your own\s*: Ricochet Robots$/ }).tap();
  await choose(page, "Fence");
  // No board has a fence between the walls at its centre.
  await touch(page, [7.7, 6.6], [7.3, 8.4]);
  await page.locator(".source-pane").scrollIntoViewIfNeeded();
  await textOf(page).toMatch(/8,8D\s(fences: )?8,9D\n/);
  await page.locator(".stage").focus();
  await press(page, "Shift+ArrowRight");
  await textOf(page).toMatch(/8,9D\s(fences: )?9,8R\n/);
  await tabOf(page, "Play").tap();
  await page.locator(".stage [data-piece=R] circle").first().waitFor();
  expect(await page.locator(".stage").evaluate((stage) => stage.scrollWidth <= stage.clientWidth)).toBe(true);
});

test("the gallery has a shelf for Ricochet Robots, with its example and its generator", async () => {
  const page = await open("", PHONE);
  const shelf = page.locator(".shelf", { has: page.getByRole("heading", { name: "Ricochet Robots" }) });
  await eventually(() => shelf.locator("a.card b").allTextContents()).toEqual(["Ricochet Robots"]);
  await shelf.getByRole("button", { name: /^Generate/ }).tap();
  await page.getByLabel("How many different puzzles to make").fill("1");
  await buttonOf(page, "Generate").tap();
  await page.locator(".stage [data-piece=Y]").waitFor();
});
