// Each family's entry in a browser, as esbuild bundles it: a game's size, and answers that equal the main entry's.
import { build } from "esbuild";
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { kinds } from "../../src/puzzles";
import { lines } from "../support/solve";

const MAX_RUSH_HOUR_BYTES = 100_000;

/** Too large for Rush Hour's own search. */
const LARGE = lines(
  ..."puzzle: rush-hour|..B..CCD.|..B....D.|EE.FFF.D.|...G..H..|AA.G..H.I|...G.JJ.I|..KK....I|.....LLL.|MM.......".split(
    "|",
  ),
);
const TWISTED = lines("puzzle: klotski", "gliding: 0", "0..", "..g");
const UNSOLVABLE = lines("puzzle: rush-hour", "..B.", "AAB.", "..B.", "....");

const FAMILIES = {
  klotski: ["klotski", TWISTED],
  "rush-hour": ["rush-hour", LARGE, UNSOLVABLE],
  "lunar-lockout": ["lunar-lockout"],
  tiles: ["tiles"],
  queens: ["queens", "region-queens"],
  xor: ["xor"],
  heaps: ["heaps"],
};

/** These run in the page. Either of two shortest solutions may be followed, so the moves themselves are left out. */
const PLAY = `async (text) => {
  const game = library.createGame(text, { language: "ru" });
  const told = [game.toSvg(), game.toText()];
  for (let hint; (hint = await game.hint()); game.play(hint.move)) told.push([hint.message, hint.remaining, hint.optimal]);
  try { game.play("?"); } catch ({ message }) { told.push(message); }
  return [game.solved, game.length, told];
}`;
const SOLVE = `async (text) => {
  const [{ stats, ...solved }] = await library.solve(text, { language: "ru" });
  return [solved, await library.generate(solved.kind, { seed: 1, grade: solved.kind === "heaps" ? undefined : "easy" })];
}`;

async function bundled(folder: string, names: string, entry: string): Promise<string> {
  const stdin = { contents: `export ${names} from "${entry}"`, resolveDir: folder };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, globalName: "library", write: false });
  return outputFiles[0].text;
}

export async function tryFamilies(page, folder: string) {
  const main = await bundled(folder, "*", "puzzlewright");
  async function answers(code: string, program: string, texts: string[]) {
    await page.reload();
    await page.addScriptTag({ content: code });
    return page.evaluate(`Promise.all(${JSON.stringify(texts)}.map(${program}))`);
  }
  for (const [family, puzzles] of Object.entries(FAMILIES)) {
    const texts = puzzles.map((each) => kinds.find(({ meta }) => meta.name === each)?.meta.sample ?? each);
    const game = await bundled(folder, "{ createGame }", `puzzlewright/${family}`);
    const played = await answers(game, PLAY, texts);
    assert.deepEqual(played, await answers(main, PLAY, texts));
    assert.deepEqual(
      played.map(([solved]) => solved),
      texts.map((text) => text !== UNSOLVABLE),
    );
    const solver = await bundled(folder, "{ solve, generate }", `puzzlewright/${family}`);
    assert.deepEqual(await answers(solver, SOLVE, texts), await answers(main, SOLVE, texts));
    assert.equal(/instance\(\W+twists/.test(solver), family === "klotski", `the search for twists, in ${family}`);
    const bytes = gzipSync(game).length;
    if (family === "rush-hour") assert.ok(bytes < MAX_RUSH_HOUR_BYTES, `a Rush Hour game takes ${bytes} bytes`);
    console.log(
      `✓ puzzlewright/${family} plays and solves in Chromium; a game is ${Math.round(bytes / 1000)} KB gzipped`,
    );
  }
}
