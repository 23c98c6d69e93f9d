// Generates a deck, and opens it as a text.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isValid } from "../../src/document";
import { t } from "../../src/i18n/translate";
import { generatorError, generatorOptions, starters, type OptionValues } from "../../src/language";
import type { App } from "../app";
import { Dialog } from "./dialog";
import { Choice, WholeNumber } from "./fields";
import { TaskProgress, useTask } from "./task";

const DEFAULT_GENERATOR = "rush-hour";
const DEFAULT_COUNT = 12;
const MAX_NOTES = 3;

/** From the gallery it makes any kind; from an open puzzle, more like it. */
export function DeckDialog({ app }: { app: App }): JSX.Element {
  const parsed = app.workspace?.item?.parsed;
  const model = parsed && isValid(parsed) ? parsed : undefined;
  const offered = starters.filter(({ kind }) => kind.tools.generate);
  const [name, setName] = useState(app.generator ?? DEFAULT_GENERATOR);
  const kind = model?.kind ?? offered.find((each) => each.name === name)!.kind;
  const [typed, setTyped] = useState<Partial<OptionValues>>({});
  const task = useTask();
  const from = model?.puzzle;
  const options = useMemo(
    () =>
      generatorOptions(kind, from, typed.grade, typed.unique).map((each) =>
        each.word === "count" ? { ...each, default: DEFAULT_COUNT } : each,
      ),
    [kind, typed.grade, typed.unique],
  );

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (task.progress) return;
    const values = Object.fromEntries(options.map((option) => [option.word, typed[option.word] ?? option.default]));
    const error = generatorError({ kind, values, from });
    app.tell(error);
    if (error) return;
    const { opened } = app;
    const { text, shortfalls } = await task.run((monitor) => app.service.generate({ kind, values, from }, monitor));
    if (opened !== app.opened) return;
    const open = (): void => app.adopt({ text, notes: shortfalls.slice(0, MAX_NOTES) });
    // Whoever closed the dialog wants to stay where they are, but the cards made so far are not lost.
    if (!app.dialog) app.tell(text ? shortfalls[0] : undefined, { label: t("Open"), run: open });
    else if (text) open();
    else app.tell(shortfalls[0]);
  };
  const choose = (chosen: string): void => {
    setName(chosen);
    setTyped({ count: typed.count, grade: typed.grade });
  };

  return (
    <Dialog app={app} title={model ? t("More like this") : t("Make a deck")}>
      <form onSubmit={submit}>
        <fieldset class="columns" disabled={task.progress !== undefined}>
          {!model && (
            <Choice
              label={t("Kind")}
              value={name}
              options={offered.map((each) => [each.name, each.kind.meta.title()])}
              set={choose}
            />
          )}
          {options.map(({ word, help, min, max, default: usual, names }) =>
            names ? (
              <Choice
                label={help().replace(/\.$/, "")}
                value={typed[word] ?? usual}
                options={names().map((name, value) => [value, name])}
                set={(value) => setTyped({ ...typed, [word]: value })}
              />
            ) : (
              <WholeNumber
                {...{ min, max, usual }}
                key={`${name} ${word}`}
                label={help().replace(/\.$/, "")}
                value={typed[word]}
                set={(value) => setTyped({ ...typed, [word]: value })}
              />
            ),
          )}
        </fieldset>
        <div class="buttons">
          <TaskProgress task={task} />
          <button class="button main" disabled={task.progress !== undefined}>
            {t("Generate")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
