// The colours of each theme, as plain hex: a hover's picture and an exported file cannot use the editor's variables.
import type { Colour, HexColour } from "../core/scene";

export const THEMES = ["dark", "light", "high-contrast", "high-contrast-light"] as const;
export type Theme = (typeof THEMES)[number];

interface Surfaces {
  background: string;
  foreground: string;
  muted: string;
  floor: string;
  /** A checkerboard's light and dark squares. */
  pale: string;
  shaded: string;
  painted: string;
  wall: string;
  /** Between cells. */
  line: string;
  /** Around the board and each piece, in the high-contrast themes. */
  edge?: string;
}

export interface Palette extends Surfaces {
  fill(colour: Colour): string;
  /** Readable on that fill. */
  text(colour: Colour): string;
  /** Readable as text on the editor's background. */
  ink(colour: Colour): string;
}

/** A bright shade, for fills and for text on dark, and a deep one for text on light. */
type Shades = readonly [bright: string, deep: string];

// Neighbours in the cycle differ most. Red is kept for the hero, and gold for goals.
const HUES: readonly Shades[] = [
  ["#6fb1f7", "#1660b8"],
  ["#74cf8e", "#1b7338"],
  ["#f5ad66", "#a04e00"],
  ["#bb9ef7", "#6c3fc9"],
  ["#55d0c8", "#066f6a"],
  ["#f29bcb", "#ad2a72"],
  ["#bcd464", "#5a6b00"],
  ["#98a4fa", "#4149c4"],
  ["#d1ad8c", "#7d5532"],
  ["#8fdcf5", "#0a6a8c"],
  ["#de9bec", "#922fa8"],
  ["#a9c9b0", "#43694d"],
];

const NAMED: Record<Exclude<Colour, number | HexColour>, Shades> = {
  hero: ["#ff7570", "#c4221f"],
  goal: ["#f5cd47", "#856400"],
  wall: ["#8b93a3", "#646c7a"],
  neutral: ["#c3cbd9", "#454e5e"],
  good: ["#62cc85", "#17733a"],
  bad: ["#f58a80", "#b92d22"],
  red: ["#ff6b66", "#c4221f"],
  green: ["#4fc878", "#17733a"],
  blue: ["#5aa5fa", "#1660b8"],
  yellow: ["#f8d43c", "#856400"],
};

const SURFACES: Record<Theme, Surfaces> = {
  dark: {
    background: "#1f1f1f",
    foreground: "#e8ebf0",
    muted: "#9da5b3",
    floor: "#292d35",
    pale: "#485060",
    shaded: "#2c313a",
    painted: "#3c7d9e",
    wall: "#626b7a",
    line: "#3b414c",
  },
  light: {
    background: "#ffffff",
    foreground: "#20252d",
    muted: "#5d6675",
    floor: "#f1f3f7",
    pale: "#f1f3f7",
    shaded: "#d0d6e2",
    painted: "#96cdea",
    wall: "#747e8f",
    line: "#d5dae3",
  },
  "high-contrast": {
    background: "#000000",
    foreground: "#ffffff",
    muted: "#d6d6d6",
    floor: "#000000",
    pale: "#404040",
    shaded: "#000000",
    painted: "#14699c",
    wall: "#8a8a8a",
    line: "#707070",
    edge: "#ffffff",
  },
  "high-contrast-light": {
    background: "#ffffff",
    foreground: "#000000",
    muted: "#333333",
    floor: "#ffffff",
    pale: "#ffffff",
    shaded: "#d4d4d4",
    painted: "#7fc2e8",
    wall: "#4d4d4d",
    line: "#8a8a8a",
    edge: "#000000",
  },
};

export function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((start, index) => Math.round(start + (ends[index] - start) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Relative luminance, as WCAG defines it. */
export function luminance(hex: string): number {
  const [red, green, blue] = channels(hex).map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function textOn(fill: string): string {
  return luminance(fill) > 0.19 ? "#14171c" : "#ffffff";
}

export const isHex = (colour: unknown): colour is HexColour =>
  typeof colour === "string" && /^#[\da-f]{6}$/.test(colour);

function shadesOf(colour: Colour): Shades {
  if (isHex(colour)) return [colour, colour];
  return typeof colour === "number" ? HUES[Math.abs(Math.trunc(colour)) % HUES.length] : NAMED[colour];
}

export function paletteOf(theme: Theme): Palette {
  const fill = (colour: Colour): string => shadesOf(colour)[0];
  return {
    ...SURFACES[theme],
    fill,
    text: (colour) => textOn(fill(colour)),
    ink: (colour) => shadesOf(colour)[theme.endsWith("light") ? 1 : 0],
  };
}

/** For a board whose floor is not the theme's. Pieces get an edge, since one may be as dark as the floor. */
export function paletteOnFloor(floor: string): Palette {
  const ink = textOn(floor);
  const palette = paletteOf(luminance(ink) > 0.5 ? "dark" : "light");
  return { ...palette, floor, muted: ink, line: mix(floor, ink, 0.15), edge: mix(floor, ink, 0.5) };
}

/** For paper with no colour: the hero is dark and all else pale, so that it stands out in grey too. */
export function forPaper(palette: Palette): Palette {
  const fill = (colour: Colour): string =>
    colour === "hero" ? NAMED.hero[1] : mix(palette.fill(colour), "#ffffff", 0.5);
  return { ...palette, fill, text: (colour) => textOn(fill(colour)) };
}
