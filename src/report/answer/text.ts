// The part of a reply that is its answer, as plain text.
import { literalOf, replaceLiterals } from "./literal";
import { RecordWriter, replaceTables } from "./records";
import { opensRemark } from "./remarks";

export const MAX_ANSWER_LENGTH = 500_000;

/** The first of these that the reply has marks its answer. */
const LABELS = [
  /(?<![\p{L}"'_])(?:answers?|ответы?)(?: is)? ?[:：]|^ {0,8}(?:final )?answer *$/gimu,
  /(?:the|my) (?:final )?answer is/gi,
  /^ {0,8}(?:(?:final|optimal|shortest|full) )?(?:solution|решение) ?(?:\(\d+ \p{L}+\))?(?::|$)/gimu,
];
const LATEX_ARROWS: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→" };

/** `matchAll` copies its pattern, which takes longer than a search of a short answer. */
const lastMatch = (text: string, pattern: RegExp): RegExpExecArray | undefined =>
  text.search(pattern) < 0 ? undefined : [...text.matchAll(pattern)].at(-1);
const after = (text: string, match?: RegExpExecArray): string =>
  match ? text.slice(match.index + match[0].length) : text;

function tagged(text: string): string | undefined {
  if (!text.includes("<")) return undefined;
  for (const name of ["(?:final[_-]?)?answer", "solution|moves"]) {
    const closed = text.slice(0, lastMatch(text, new RegExp(`</(?:${name})>`, "gi"))?.index);
    const opening = lastMatch(closed, new RegExp(`<(?:${name})>`, "gi"));
    if (opening) return after(closed, opening);
  }
  return undefined;
}

function boxed(text: string): string | undefined {
  const opening = lastMatch(text, /\\boxed\{/g);
  if (!opening) return undefined;
  const rest = after(text, opening);
  let depth = 1;
  for (const { 0: brace, index } of rest.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) return rest.slice(0, index);
  }
  return rest;
}

/** What follows the last label, up to a paragraph of prose. */
function labelled(text: string): string | undefined {
  const label = LABELS.map((pattern) => lastMatch(text, pattern)).find(Boolean);
  if (!label) return undefined;
  const paragraphs = after(text, label)
    .trim()
    .split(/\n *\n/);
  const isProse = (paragraph: string): boolean =>
    opensRemark(paragraph) && !/^\W*(?:now|the|we|i|after|to|so|at|with) /i.test(paragraph);
  const end = paragraphs.findIndex((paragraph, index) => index > 0 && isProse(paragraph));
  return paragraphs.slice(0, end < 0 ? undefined : end).join("\n");
}

function withoutLatex(text: string): string {
  if (!/[\\$]/.test(text)) return text;
  return text
    .replace(/\\(?:text\w{0,2}|math\w{2,4})\{([^{}]*)\}/g, "$1")
    .replace(/\\(up|down|left|right)arrow/g, (_, way: string) => LATEX_ARROWS[way])
    .replace(/\\(?:to|Rightarrow)\b/g, "->")
    .replace(/\\(?:left|right|q?quad)\b|\\[,;! ()[\]]|\$/g, " ")
    .replace(/\\(?=[{}])/g, "");
}

/** A lone `*` stays, since it may be a block's label. */
const withoutMarkdown = (text: string): string =>
  text.replace(
    /(?:```|~~~)(?:[a-z]{1,20} *$|json\b)?|^#{1,6} (?=\p{L}{2}|\*\*|\d)|^> |(?<=^[-*] )\[[ x]\] |\*\*(?=\S)(?!\*)|(?<=[^\s*])\*\*|`/gmu,
    "",
  );

/** Where several questions have an "Answer:" each, none of those is the label of the whole. */
function withoutQuestionLabels(text: string): string {
  const label = /^((?:\p{L}{1,10} )?\d+)[.):]\s{0,4}(?:answer|ответ):/gimu;
  return (text.match(label)?.length ?? 0) > 1 ? text.replace(label, "$1:") : text;
}

/** The marks of a list by letters or by Roman numerals, in order. */
const LIST_MARKS = [[..."abcdefghijklmnopqrstuvwxyz"], "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split(" ")];

/** `a) … b) …`, as lines. The first mark must begin a line, and each be the next, or a letter may be a label. */
function withoutListLetters(text: string): string {
  const mark = /(?<=^|\s)\(?([a-z]{1,4})\)\s|^ {0,8}([a-z]{1,4})\.[ \t]/gm;
  if (!/^ {0,8}\(?[ai][.)]\s/m.test(text)) return text;
  const marks = Array.from(text.matchAll(mark), ([, bracketed, dotted]) => bracketed ?? dotted);
  const isList = marks.length > 1 && LIST_MARKS.some((all) => marks.every((each, index) => each === all[index]));
  return isList ? text.replace(mark, "\n") : text;
}

function markedPart(reply: string): string {
  const text = withoutMarkdown(after(reply, lastMatch(reply, /<\/think(?:ing)?>/gi)).replace(/\r\n?/g, "\n"));
  const inTags = withoutQuestionLabels((tagged(text) ?? text).replace(/<\/?(?:move|step|li|[ou]l)>|<br ?\/?>/gi, "\n"));
  const part = labelled(inTags) ?? inTags;
  return withoutListLetters(withoutLatex(boxed(part) ?? part));
}

/** Undefined if the answer is too large. */
export function answerText(answer: unknown): string | undefined {
  const writer = new RecordWriter();
  let reply: string;
  try {
    reply = typeof answer === "string" ? answer : writer.text(literalOf(answer ?? ""));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  if (reply.length > MAX_ANSWER_LENGTH) return undefined;
  const inWords = (text: string): string => replaceLiterals(text, (literal) => writer.text(literal));
  // The strings of a reply that is all data may hold labels and tags that do not mark its answer.
  const isData = /^\s*(?:```\w*\s*)?\{/.test(reply);
  const part = markedPart(isData ? inWords(reply) : reply);
  return replaceTables(isData ? part : inWords(part), writer);
}

const NO_SOLUTION = new RegExp(
  "^(?:(?:(?:this|the) (?:puzzle|board|position)|it|this|there)(?: is|'s| has)? )?" +
    "(?:unsolvable|insoluble|impossible|not solvable|(?:cannot|can't) be solved|no (?:valid )?solutions?(?: exists?| is possible)?)" +
    "$|^(?:нет решения|нет решений|решения нет|решений нет|неразрешим[ао]?)$",
);

export const claimsNoSolution = (text: string): boolean =>
  text.length < 100 &&
  NO_SOLUTION.test(
    text
      .toLowerCase()
      .replace(/["“”.!*]/g, "")
      .replaceAll("_", " ")
      .trim(),
  );
