// The first screen: today's puzzles; solve, play and make; the user's own puzzles and the examples.
import files from "page:examples";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DocumentReader, isValid, readDocument, type ParsedPuzzle, type ValidPuzzle } from "../../src/document";
import { currentLanguage, t } from "../../src/i18n/translate";
import { nameOf, starterOf, starters, type Starter } from "../../src/language";
import { excerptOf, identity, instructionsOf, type Standing } from "../../src/play";
import type { App } from "../app";
import { plainHash } from "../link";
import { load, removeText, savedTexts, storeText, type SavedText } from "../storage";
import { MakeActions, SolveActions } from "./actions";
import { Footer } from "./footer";
import { Icon, IconButton } from "./icon";
import { Levels } from "./levels";
import { Mark } from "./mark";
import { OpenGamesShelf } from "./open-games";
import { Thumbnail } from "./thumbnail";
import { Today } from "./today";

interface Example {
  parsed: ValidPuzzle;
  text: string;
  identity?: string;
}

type StandingOf = (identity: string | undefined) => Standing;

/** To count the solved puzzles of a longer text would slow the first screen. */
const MAX_COUNTED_LENGTH = 20_000;

function readExamples(): Example[] {
  return files.flatMap((file) => {
    const lines = file.split(/\r?\n/);
    return readDocument(file)
      .filter(isValid)
      .map((parsed) => ({
        parsed,
        text: excerptOf(parsed, lines, { answers: false }),
        identity: identity(parsed),
      }));
  });
}

export function startDrawing(app: App, starter: Starter): void {
  app.open({ text: starter.blank(), tab: "draw", isNew: true });
}

/** Games look alike as pictures, so their rules stand under them. */
function rulesOf({ kind, section }: ParsedPuzzle): string | undefined {
  if (kind?.type !== "game") return undefined;
  const rules = section.entries.filter(({ key }) => kind.syntax.keys.slice(1).some(({ word }) => word === key));
  return rules.map(({ value }) => value.text).join(" · ");
}

function SavedCard({ app, saved, standingOf }: { app: App; saved: SavedText; standingOf: StandingOf }): JSX.Element {
  const isCounted = saved.text.length <= MAX_COUNTED_LENGTH;
  const puzzles = useMemo(() => new DocumentReader().read(saved.text, isCounted ? Infinity : 1), [saved.text]);
  const identities = useMemo(() => (isCounted ? puzzles.map(identity) : []), [puzzles]);
  const solved = identities.map(standingOf).filter((standing) => standing !== undefined);
  const standing = solved.length < identities.length ? undefined : solved.includes("solved") ? "solved" : solved[0];
  const [parsed] = puzzles;
  const title = parsed ? nameOf(parsed) : t("Puzzle");
  const when = new Date(saved.changed).toLocaleString(currentLanguage().tag, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = (): void => {
    removeText(saved.id);
    app.offerUndo(t("Deleted: {0}", title), () => storeText(saved));
  };
  return (
    <li>
      <button type="button" class="card" onClick={() => app.open({ tab: "draw", ...saved })}>
        <Thumbnail parsed={parsed} />
        <b>{title}</b> <small>{when}</small>
        {puzzles.length > 1 && solved.length > 0 && (
          <small>{t("{0} of {1} solved", solved.length, puzzles.length)}</small>
        )}
        <Mark standing={standing} />
      </button>
      <IconButton name="close" label={t("Delete {0}", title)} onClick={remove} />
    </li>
  );
}

function Shelf(props: { app: App; starter: Starter; examples: Example[]; standingOf: StandingOf }): JSX.Element {
  const { app, starter, examples, standingOf } = props;
  const { kind, isPreset } = starter;
  return (
    <section class="shelf">
      <div class="shelf-head">
        <h3>{kind.meta.title()}</h3>
        <button type="button" class="button" onClick={() => startDrawing(app, starter)}>
          <Icon name="draw" />
          {t("Make your own")}
          <span class="unseen">: {kind.meta.title()}</span>
        </button>
        <p>
          {kind.type === "game" || isPreset || !examples[0] ? kind.meta.help() : instructionsOf(examples[0].parsed)}
        </p>
      </div>
      <ul class="cards">
        {examples.map(({ parsed, text, identity }) => (
          <li>
            <a class="card" href={plainHash({ text, play: true })}>
              <Thumbnail parsed={parsed} />
              <b>{nameOf(parsed)}</b> <small>{rulesOf(parsed)}</small>
              <Mark standing={standingOf(identity)} />
            </a>
          </li>
        ))}
      </ul>
      {isPreset && (
        <button type="button" class="button" onClick={() => app.showDialog("deck", starter.name)}>
          <Icon name="deck" />
          {t("Generate")}
          <span class="unseen">: {kind.meta.title()}</span>
        </button>
      )}
    </section>
  );
}

export function Gallery({ app }: { app: App }): JSX.Element {
  const examples = useMemo(readExamples, [app.settings.language]);
  const saved = savedTexts();
  const games = useMemo(
    () => app.player.openGames(new Map(examples.map(({ identity, text }) => [identity, text]))),
    [JSON.stringify(load("games"))],
  );
  const standingOf = app.player.progress.standings();
  return (
    <main class="gallery">
      <h1 class="unseen" tabIndex={-1}>
        {t("Solve, play and make puzzles")}
      </h1>
      <div class="top">
        <Today app={app} />
        <SolveActions app={app} />
      </div>
      <OpenGamesShelf app={app} games={games} />
      {saved.length > 0 && (
        <section class="shelf">
          <div class="shelf-head">
            <h2>{t("Your puzzles")}</h2>
          </div>
          <ul class="cards">
            {saved.map((each) => (
              <SavedCard key={each.id} app={app} saved={each} standingOf={standingOf} />
            ))}
          </ul>
        </section>
      )}
      <Levels app={app} />
      <MakeActions app={app} />
      <h2 class="divider">{t("Examples")}</h2>
      {starters.map((starter) => (
        <Shelf
          app={app}
          starter={starter}
          examples={examples.filter(({ parsed }) => starterOf(parsed) === starter)}
          standingOf={standingOf}
        />
      ))}
      <Footer app={app} />
    </main>
  );
}
