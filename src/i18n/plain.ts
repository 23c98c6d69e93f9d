/** Text that a terminal only prints: control characters, and marks that reorder a line, become visible. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (mark) => (mark === "\t" ? " " : "\ufffd"));
}

/** The user's text, cut to a length that suits a message. */
export function truncate(text: string, most = 40): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** JSON leaves some control characters as they are, and a terminal would obey them. */
export function jsonText(value: unknown): string {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape);
}
