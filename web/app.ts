// The page's state: which text is open, if any, and the ways to open one.
import { Decoder, isValid } from "../src/document";
import { formatNumber, t } from "../src/i18n/translate";
import { createLanguageService } from "../src/language";
import { browserLimits } from "../src/platform/browser/limits";
import { withStoredTables } from "../src/platform/browser/table-store";
import type { PracticeSession } from "../src/play";
import { hashOf, linkOf, MAX_BYTES } from "./link";
import { Player } from "./player";
import { practiceOn } from "./practice";
import { Settings } from "./settings";
import { loadText, savedTexts, type Tab } from "./storage";
import { Workspace, type Opening, type Place } from "./workspace";

export type DialogName = "draw" | "picture" | "paste" | "deck" | "share" | "export";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

export class App {
  readonly service = createLanguageService({ spawn: withStoredTables(spawnWorker), limits: browserLimits });
  readonly settings = new Settings(() => this.changed());
  readonly player: Player = new Player(this);
  /** Undefined in the gallery. */
  workspace?: Workspace;
  /** Tasks that are being practised get no workspace, which would show their answers. */
  practice?: PracticeSession;
  dialog?: DialogName;
  /** The generator that the deck dialog starts on. */
  generator?: string;
  /** What the picture dialog reads. */
  picture?: Blob;
  notice?: Notice;
  /** Counts the texts opened, so that a slow read never replaces a later one. */
  opened = 0;

  galleryScroll = 0;

  constructor(readonly changed: () => void) {
    this.service.onDidChange(changed);
  }

  tell(text: string | undefined, action?: Notice["action"]): void {
    this.notice = text === undefined ? undefined : { text, action };
    this.changed();
  }

  /** Says what was removed, and gives the keyboard to its Undo. */
  offerUndo(text: string, undo: () => void): void {
    const run = (): void => {
      undo();
      this.tell(undefined);
    };
    this.tell(text, { label: t("Undo"), run });
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".toast button")?.focus());
  }

  showDialog(dialog: DialogName | undefined, generator?: string): void {
    this.dialog = dialog;
    this.generator = generator;
    this.tell(undefined);
  }

  /** Shows what the address and the history entry name. */
  async followAddress(): Promise<void> {
    const ticket = ++this.opened;
    this.workspace?.leaveAddress();
    const place = (history.state ?? {}) as Place;
    const saved = place.id === undefined ? undefined : loadText(place.id);
    if (saved) return this.show({ ...place, ...saved });
    if (place.text !== undefined) return this.show({ ...place, text: place.text });
    const link = await linkOf(location.hash);
    if (ticket !== this.opened) return;
    if (link && "text" in link) {
      if (link.practice) return this.show(undefined, link.text);
      return this.show({ text: link.text, index: place.index, tab: place.tab ?? (link.play ? "play" : "solution") });
    }
    this.show(undefined);
    this.tell(link?.damaged);
  }

  /** In a new history entry. Undefined opens the gallery. */
  open(opening: Opening | undefined): void {
    history.pushState(opening?.id ? { id: opening.id } : null, "", location.href.replace(/#.*/s, ""));
    this.show(opening);
  }

  /** For a text that the user brought or made, which is kept at once. */
  adopt(opening: Opening): void {
    this.open(opening);
    this.workspace?.save();
  }

  /** In a new history entry. With no text, the pupil starts by getting a task. */
  async practise(text = "", index = 0): Promise<void> {
    const hash = await hashOf({ text, play: false, practice: true });
    this.workspace?.leaveAddress();
    history.pushState({ index }, "", hash);
    this.show(undefined, text);
  }

  /** A puzzle's text, or a link that the page has made. */
  async paste(text: string, tab: Tab = "solution"): Promise<void> {
    if (text.length > MAX_BYTES) return this.refuseLarge();
    const link = await linkOf(/^[^\s#]*(#\S*)$/.exec(text.trim())?.[1] ?? "");
    if (!link) this.openText(text, tab);
    else if ("damaged" in link) this.tell(link.damaged);
    else if (link.practice) await this.practise(link.text);
    else this.openText(link.text, link.play ? "play" : tab);
  }

  async openFile(file: File, tab: Tab = "solution"): Promise<void> {
    if (file.type.startsWith("image/")) {
      this.picture = file;
      return this.showDialog("picture");
    }
    if (file.size > MAX_BYTES) return this.refuseLarge();
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return this.tell(t("This file cannot be read."));
    const decoder = new Decoder();
    const text = decoder.decode(new Uint8Array(bytes), true).replace(/^\ufeff/, "");
    if (decoder.binary) this.tell(t("This is a binary file, not text."));
    else if (text.trim() === "") this.tell(t("There is no puzzle in this file."));
    else this.openText(text, tab);
  }

  switchLanguage(): void {
    this.settings.choose({ language: this.settings.nextLanguage });
    this.service.reword();
    this.workspace?.editor.reword();
    this.tell(undefined);
  }

  /** A text with no sound puzzle in it is kept only once the user changes it, and no text is kept twice. */
  private openText(text: string, tab: Tab): void {
    if (this.practice) return this.practice.receive({ type: "add", text });
    this.open({ ...savedTexts().find((saved) => saved.text === text), text, tab });
    if (this.workspace?.model.items.some(({ parsed }) => isValid(parsed))) this.workspace.save();
  }

  private refuseLarge(): void {
    this.tell(
      t("The page opens at most {0} MB of text. Use the command line for more.", formatNumber(MAX_BYTES / 1e6)),
    );
  }

  private show(opening: Opening | undefined, tasks?: string): void {
    this.opened++;
    if (!this.workspace && !this.practice) this.galleryScroll = scrollY;
    this.workspace?.close();
    this.practice?.dispose();
    const { service, changed } = this;
    this.practice = tasks === undefined ? undefined : practiceOn(tasks, service);
    this.workspace = opening && new Workspace(opening, { service, changed, tell: (text) => this.tell(text) });
    this.showDialog(undefined);
  }
}
