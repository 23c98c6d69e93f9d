import { convertTo, writableNotations } from "../document/convert";
import { isValid } from "../document/parsed-puzzle";
import { readSection } from "../document/recognise";
import { withLanguage } from "../i18n/translate";
import { located, subjectOf, warningsOf, withoutGaps } from "../report/record";
import { chosenLanguage } from "./call";
import { sourceOf } from "./content";
import type { Content, Converted, LanguageOption } from "./types";

/** Each puzzle of the content as clean `.puzzle` text, or in the notation that `to` names. */
export function convert(content: Content, options: LanguageOption & { to?: string } = {}): Converted[] {
  return withLanguage(chosenLanguage(options), () => convertAll(content, options.to));
}

function convertAll(content: Content, to?: string): Converted[] {
  const names = writableNotations();
  if (to !== undefined && !names.includes(to)) throw new RangeError(`to must be one of: ${names.join(", ")}.`);
  const source = sourceOf(content);
  const results = Array.from(source.sections, (section): Converted => {
    const parsed = readSection(section);
    const converted = isValid(parsed) ? convertTo(parsed, to) : undefined;
    const errors =
      converted && "refusal" in converted ? [{ span: parsed.anchor, message: converted.refusal }] : parsed.errors;
    return withoutGaps({
      ...subjectOf(parsed),
      target: undefined,
      text: converted && "text" in converted ? `${converted.text}\n` : undefined,
      errors: errors.length > 0 ? errors.map((error) => located(parsed, error)) : undefined,
      warnings: warningsOf(parsed),
    });
  });
  const message = results.length > 0 ? undefined : source.whyEmpty();
  return message ? [{ line: 1, errors: [{ line: 1, column: 1, message }] }] : results;
}
