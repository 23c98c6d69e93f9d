import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readDocument } from "../../src/document";
import { t } from "../../src/i18n/translate";
import { starters } from "../../src/language";
import type { App } from "../app";
import { startDrawing } from "../views/gallery";
import { Thumbnail } from "../views/thumbnail";
import { Dialog } from "./dialog";

export function DrawDialog({ app }: { app: App }): JSX.Element {
  const samples = useMemo(() => starters.map((each) => readDocument(each.sample())[0]), []);
  return (
    <Dialog app={app} title={t("Which kind of puzzle?")}>
      <div class="kinds">
        {starters.map((starter, index) => (
          <button type="button" class="card" onClick={() => startDrawing(app, starter)}>
            <Thumbnail parsed={samples[index]} />
            <b>{starter.kind.meta.title()}</b>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
