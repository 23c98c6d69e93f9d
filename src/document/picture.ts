// A screenshot to a puzzle's text. Lattices are found once for all kinds, and then each kind judges their cells.
import { t } from "../i18n/translate";
import { PicturedBoard } from "../picture/board";
import { findLattices, snapped, type Box, type FoundLattice, type Lattice, type Size } from "../picture/lattice";
import { leastBy, sum } from "../picture/numbers";
import type { Picture } from "../picture/pixels";
import { pictureReaders } from "../puzzles/pictures";

export { cannotOpen, headerProblem, pictureFormat } from "../picture/header";
export type { Box, Picture };

/** Where a board is, and of what kind. */
export interface BoardPlace extends Lattice {
  kind: string;
}

export interface PictureReading extends BoardPlace {
  /** In `.puzzle` form. It may be an invalid puzzle if any cell is doubtful. */
  text: string;
  /** Indices in reading order. The reading is certain only if there are none. */
  doubtful: number[];
  /** What the picture does not show, as sentences for the user. */
  assumed: string[];
  /** Each cell's colour as #rrggbb, in reading order. */
  colours: string[];
}

const MAX_LATTICES = 14;
/** A reading with more of its cells in doubt than this is no board. */
const MAX_DOUBT = 0.4;
/** A lattice is not trusted if one that overlaps it is so much better that it has under this share of its score. */
const TRUSTED_SHARE = 0.7;
/** A second board with this share of the first one's score may be the one that was meant. */
const RIVAL_SHARE = 0.5;
/** As a share of a cell. */
const NO_MARGIN = 0.08;

/** The kinds that can be read, each with its usual size and the fewest and most cells along a side. */
export const pictureKinds = Object.entries(pictureReaders).map(([kind, { form }]) => ({ kind, ...form }));

const isSameSize = (a: Size, b: Size): boolean => a.rows === b.rows && a.columns === b.columns;
const SIZES = Object.values(pictureReaders)
  .flatMap(({ sizes }) => sizes)
  .filter((size, index, all) => all.findIndex((other) => isSameSize(size, other)) === index);

const doubtOf = ({ doubtful, colours }: PictureReading): number => doubtful.length / colours.length;
const distrusted = (reading: PictureReading): PictureReading => ({ ...reading, doubtful: [...reading.colours.keys()] });
const overlap = ({ box: a }: Lattice, { box: b }: Lattice): boolean =>
  Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);

/** Whether the picture ends on a side of the lattice, though it goes on past the opposite one. Cells may be cut off. */
function isCropped({ width, height }: Picture, { box, columns }: Lattice): boolean {
  const pitch = (box.right - box.left) / columns;
  const margins = [
    [box.left, width - box.right],
    [box.top, height - box.bottom],
  ];
  const atBorder = margins.filter((pair) => Math.min(...pair) < NO_MARGIN * pitch);
  return sum(atBorder.map(([before, after]) => Math.abs(before - after))) > 2 * NO_MARGIN * pitch;
}

function judged(board: PicturedBoard, { box, rows, columns }: Lattice, kind: string): PictureReading {
  const { lines, doubtful, assumed, colours = board.colours } = pictureReaders[kind].judge(board);
  return {
    kind,
    box,
    rows,
    columns,
    text: [`puzzle: ${kind}`, ...lines, ""].join("\n"),
    doubtful: board.cells.filter((cell) => doubtful.includes(cell)),
    assumed,
    colours: colours.map((colour) => `#${colour.toString(16).padStart(6, "0")}`),
  };
}

/** The best reading of a board whose place the user gave. Rough corners are moved onto the board's lines. */
export function readPictureAt(picture: Picture, place: BoardPlace): PictureReading {
  const lattices = [snapped(picture, place), place];
  return leastBy(
    lattices.map((lattice) => judged(new PicturedBoard(picture, lattice), lattice, place.kind)),
    doubtOf,
  );
}

/** The reading of the kind that suits the lattice best, if any suits it. */
function readingOf(picture: Picture, lattice: FoundLattice, all: FoundLattice[]): PictureReading | undefined {
  const board = new PicturedBoard(picture, lattice);
  const [best, second] = Object.entries(pictureReaders)
    .filter(([, { sizes }]) => sizes.some((size) => isSameSize(size, lattice)))
    .map(([kind]) => judged(board, lattice, kind))
    .sort((a, b) => doubtOf(a) - doubtOf(b));
  if (doubtOf(best) > MAX_DOUBT) return undefined;
  const { gaps, sizes } = pictureReaders[best.kind];
  const mayBeLarger = sizes.length > 1 && isCropped(picture, lattice);
  const isWhole = !lattice.continues && !mayBeLarger && lattice.gaps <= gaps;
  const isOutdone = all.some((other) => overlap(other, lattice) && TRUSTED_SHARE * other.score > lattice.score);
  return isWhole && !isOutdone && second?.doubtful.length !== 0 ? best : distrusted(best);
}

/** Undefined if no board is found. */
export function readPicture(picture: Picture): PictureReading | undefined {
  const all = findLattices(picture, SIZES);
  const tried = all.filter((lattice, rank) => rank === 0 || !lattice.continues).slice(0, MAX_LATTICES);
  let found: { reading: PictureReading; lattice: FoundLattice } | undefined;
  for (const lattice of tried) {
    // Once a board is seen, a worse lattice matters only as a better fit to it, or as a second board.
    const isApart = found && !overlap(found.lattice, lattice);
    const isRefit = found && !isApart && doubtOf(found.reading) > 0 && isSameSize(found.lattice, lattice);
    if (found && (lattice.score < RIVAL_SHARE * found.lattice.score || !(isApart || isRefit))) continue;
    const reading = readingOf(picture, lattice, all);
    if (!reading) continue;
    if (!found || (isRefit && doubtOf(reading) === 0 && reading.text === found.reading.text))
      found = { reading, lattice };
    else if (isApart && reading.text !== found.reading.text) return distrusted(found.reading);
  }
  return found?.reading;
}

export type CertainReading = Pick<PictureReading, "text" | "assumed"> | { problem: string };

/** For a front that cannot show the reading over the picture, and so must not guess. */
export function readForCertain(picture: Picture): CertainReading {
  const reading = readPicture(picture);
  if (reading?.doubtful.length === 0) return reading;
  const why = reading
    ? t("The board in this picture cannot be read for certain.")
    : t("No Rush Hour, Klotski, tile or region-queens board was found in this picture.");
  return { problem: `${why} ${t("Open it on the web page, where you can mark the board and correct its cells.")}` };
}
