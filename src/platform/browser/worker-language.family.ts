// In a family's entry, the page and each worker hold the translations of their own messages only.
import type { Language } from "../../i18n/translate";
import { languageOf } from "./languages";

export const workerLanguage = ({ tag }: Language): Language => languageOf(tag);
