import type { Language } from "../../i18n/translate";

/** The language that a job runs in. It is sent with its translations, but see worker-language.family.ts. */
export const workerLanguage = (sent: Language): Language => sent;
