// What makes a remark harmless. No word listed as such tells a way or a distance, and none takes a move back.

const setOf = (list: string): Set<string> => new Set(list.split(/\s+/));

const LINKING = `a an the this that these those it its they them their there here we us our i me my you your each both
  all every any some other another only also just and or so because since which where that as if when while with of in
  on at by for from to into through between against beside next above below behind past along out off now then thus after
  therefore finally first last still already fully completely successfully directly longer let let's how what much`;

const NAMES = `puzzle board grid position state goal target exit hatch center centre path way lane route space room gap
  row rows column columns col cols cell cells square squares tile tiles blank car cars truck trucks vehicle vehicles
  block blocks piece pieces robot robots helper queen queens region regions diagonal diagonals blocker blockers obstacle
  obstacles backstop stopper solution answer sequence list order result explanation reasoning note question questions
  move moves step steps slide slides length number total edge side wall corner place course front`;

const QUALITIES = `red blue green yellow orange purple big large small vertical horizontal vertically horizontally empty
  free freely clear open unblocked blocked stopped solved done complete correct valid legal optimal optimally shortest
  minimal minimum fewest possible final following full whole one same painted sorted safe needed required`;

/** After "to", or as "freeing": they tell what a move is for. */
const PURPOSES = `solve make unblock allow create get give finish win act serve set vacate form put be have help check
  know see use reach escape pass leave go drive cover clearing freeing opening unblocking allowing solving finishing
  completing vacating making creating blocking stopping looking using giving leaving swap swaps swapping swapped
  moved escaped reached`;

/** A sentence needs one of these, or it may be an order: "Now clear B". */
const VERBS = setOf(`is are was it's here's that's there's has have need needs must should will can hope frees clears
  opens unblocks allows solves finishes completes vacates makes creates lets gives uses takes requires works helps stops
  attack attacks share shares exits escapes leaves reaches covers drives goes gets brings paints block exists
  found think were решает освобождает свободен свободна решена`);

/** A sentence of these alone needs no verb. */
const EXCLAMATIONS = setOf(`sure ok okay certainly great done solved puzzle total length of course in all move moves
  step steps explanation reasoning note goal reached ход хода ходов шаг шага шагов вот это итого всего готово решение ответ`);

const RUSSIAN =
  /^(и|в|к|на|за|для|из|от|чтобы|теперь|путь|пути|место|(освобо|решен|кратчайш|оптимальн|свобод|красн|машин|выход|дорог|головоломк|ход|шаг|клет|фигур|блок|грузовик|проезд)[а-яё]*)$/;

const NUMBER = "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|zero)";
/** These are harmless only together. */
const PHRASES = new RegExp(
  `no (?:shorter|longer|fewer|two|other)|-th\\b|at least once|one (?:way|valid|possible|solution)|${NUMBER}[ -](?:moves?|steps?|cars|vehicles|blocks|blockers|pieces)`,
  "gi",
);
/** A label, the target, or a number that may be a label or a distance. */
const PIECE = new RegExp(`(?<![\\p{L}\\d'’])(?:(?!I )\\p{Lu}|[Rr]ed|[Tt]arget|${NUMBER})(?![\\p{L}\\d'’])`, "u");
const RETRACTION =
  /\b(?:incorrect|invalid|illegal|impossible|unsolvable|fail|mistake|error|cannot|never|twice|top|bottom)|n['’]t\b/i;

const HARMLESS = new Set([...setOf([LINKING, NAMES, QUALITIES, PURPOSES].join(" ")), ...VERBS, ...EXCLAMATIONS]);

/** In lower case, without labels and numbers. */
const wordsIn = (text: string): string[] =>
  (text.replace(PHRASES, " ").match(/\p{L}+(?:['’]s)?/gu) ?? [])
    .filter((word) => !/^(?:\p{L}|\p{Lu}{2})(?:['’]s)?$/u.test(word) || /^(?:OK|NO|UP)$/.test(word))
    .map((word) => word.toLowerCase().replace("’", "'"));

const isHarmless = (word: string): boolean =>
  HARMLESS.has(word) || HARMLESS.has(word.replace(/'s$/, "")) || RUSSIAN.test(word);

export const hasOnlyHarmlessWords = (text: string): boolean => wordsIn(text).every(isHarmless);

/** Whether a sentence states something, and so gives no order. */
function isStatement(sentence: string): boolean {
  const words = wordsIn(sentence);
  if (words.some((word) => VERBS.has(word)) || /^(?:\w+,)?\W*let(?:['’]s| me| us)\b/i.test(sentence)) return true;
  return words.every((word) => EXCLAMATIONS.has(word)) || /:\s*$|^\W*(?:это|вот) /iu.test(sentence);
}

/** A statement may have unknown words if it names no piece, since it then tells of no move. */
export function isHarmlessSentence(sentence: string): boolean {
  if (!isStatement(sentence) || RETRACTION.test(sentence)) return false;
  return hasOnlyHarmlessWords(sentence) || !PIECE.test(sentence.replace(PHRASES, " "));
}
