import { truncateToTwips } from "../../display/tree/Placement.ts";
import { embeddedFonts, isEmbedded } from "../Font.ts";
import type { Heights } from "./font-heights.ts";
import { advancesOf, lineHeightsOf, widthOf } from "./measure.ts";
import { paragraphsOf, type Run } from "./runs.ts";
import type { Style } from "./style.ts";

/** Text that is drawn in one go, `x` from the start of its line. */
export interface Piece extends Run {
  x: number;
  readonly width: number;
}

export interface Line {
  /** Of the paragraph, which sets the alignment and margins. */
  readonly style: Style;
  readonly pieces: readonly Piece[];
  /** The margins and indents on the left. */
  readonly inset: number;
  readonly isFirst: boolean;
  /** Its characters in the whole text. `end` is before any line end. */
  readonly begin: number;
  readonly end: number;
  readonly top: number;
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
}

export const BULLET_INDENT = 36;

/** A word with its hyphen and the spaces after it, a tab, or one character of a script that breaks anywhere. */
const WORDS = /\t|[\u2e80-\u9fff\uff00-\uffef]|[^- \t\u2e80-\u9fff\uff00-\uffef]+-? *|- *| +/g;
const STRETCHES = /\t|[^\t]+/g;

/** By font, as HTML makes new styles each time that it is set. They hold until the next font is installed. */
const knownHeights: Map<string, Heights> = /* @__PURE__ */ new Map();
const MOST_KNOWN = 1000;

/** Flash kept a device font's lines on whole pixels, and an embedded font's on twips. */
function heightsOf(style: Style): Heights {
  const key = `${embeddedFonts.length} ${style.bold} ${style.italic} ${style.size} ${style.font}`;
  let heights = knownHeights.get(key);
  if (!heights) {
    const { ascent, descent } = lineHeightsOf(style);
    const round = isEmbedded(style.font) ? (pixels: number): number => truncateToTwips(pixels + 0.001) : Math.round;
    heights = { ascent: round(ascent), descent: round(descent) };
    if (knownHeights.size === MOST_KNOWN) knownHeights.clear();
    knownHeights.set(key, heights);
  }
  return heights;
}

function tabWidth(x: number, { tabStops, size }: Style): number {
  return (tabStops.find((stop) => stop > x) ?? (Math.floor(x / (3 * size)) + 1) * 3 * size) - x;
}

/** Breaks runs into lines no wider than `wrapWidth`, which is Infinity for a field that does not wrap. */
export function layOutText(runs: readonly Run[], wrapWidth: number): Line[] {
  const lines: Line[] = [];
  for (const paragraph of paragraphsOf(runs)) layOutParagraph(paragraph, wrapWidth, lines);
  return lines;
}

function layOutParagraph(paragraph: readonly Run[], wrapWidth: number, lines: Line[]): void {
  const { style: paragraphStyle } = paragraph[0];
  const margin = paragraphStyle.leftMargin + paragraphStyle.blockIndent + (paragraphStyle.bullet ? BULLET_INDENT : 0);
  let isFirst = true;
  let pieces: Piece[] = [];
  let x = 0;
  const inset = (): number => margin + (isFirst ? paragraphStyle.indent : 0);
  const room = (): number => wrapWidth - inset() - paragraphStyle.rightMargin;

  const endLine = (isWrapped: boolean): void => {
    const last = pieces.at(-1);
    const width = last && isWrapped ? last.x + widthOf(last.text.trimEnd(), last.style) : x;
    if (isWrapped && paragraphStyle.align === "justify" && pieces.length > 1) {
      const gap = (room() - width) / (pieces.length - 1);
      for (const [index, piece] of pieces.entries()) piece.x += index * gap;
    }
    const fonts = (last ? pieces : [paragraph[0]]).map(({ style }) => heightsOf(style));
    const above = lines.at(-1);
    const begin = above ? above.end + Number(isFirst) : 0;
    lines.push({
      style: paragraphStyle,
      pieces,
      inset: inset(),
      isFirst,
      begin,
      end: pieces.reduce((end, piece) => end + piece.text.length, begin),
      top: above ? bottomOf(above) + above.style.leading : 0,
      width,
      ascent: fonts.reduce((most, font) => Math.max(most, font.ascent), 0),
      descent: fonts.reduce((most, font) => Math.max(most, font.descent), 0),
    });
    [isFirst, pieces, x] = [false, [], 0];
  };

  const place = (text: string, style: Style): void => {
    const width = text === "\t" ? tabWidth(x, style) : widthOf(text, style);
    const inkWidth = x + width > room() ? widthOf(text.trimEnd(), style) : 0;
    if (pieces.length > 0 && inkWidth > 0 && x + inkWidth > room()) endLine(true);
    const characters = inkWidth > room() ? [...text] : [];
    // A word that is longer than the line is broken anywhere.
    if (characters.length > 1) for (const character of characters) place(character, style);
    else {
      pieces.push({ text, style, x, width });
      x += width;
    }
  };

  for (const { text, style } of paragraph) {
    for (const word of text.match(wrapWidth === Infinity ? STRETCHES : WORDS) ?? []) place(word, style);
  }
  endLine(false);
}

export function bottomOf(line: Line): number {
  return line.top + line.ascent + line.descent;
}

/** Where each character of a line starts, from the line's own start, and then where the last one ends. */
export function edgesOf({ pieces }: Line): number[] {
  const edges: number[] = [];
  for (const { text, style, x } of pieces) {
    const characters = [...text];
    let at = x;
    advancesOf(characters, style).forEach((advance, i) => {
      // The second half of a surrogate pair has no width.
      edges.push(at, ...(characters[i].length > 1 ? [at + advance] : []));
      at += advance;
    });
  }
  const last = pieces.at(-1);
  return [...edges, last ? last.x + last.width : 0];
}
