import { type Canvas2D, measuringCanvas } from "../../display/paint/canvas.ts";
import { paragraphsOf, type Run } from "./runs.ts";
import { cssFont, type Style } from "./style.ts";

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
  readonly top: number;
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
}

export const BULLET_INDENT = 36;

/** A word with the spaces after it, a tab, or one character of a script that breaks anywhere. */
const WORDS = /\t|[\u2e80-\u9fff\uff00-\uffef]|[^ \t\u2e80-\u9fff\uff00-\uffef]+ *| +/g;
const STRETCHES = /\t|[^\t]+/g;

export function useStyle(canvas: Canvas2D, style: Style): void {
  canvas.font = cssFont(style);
  canvas.letterSpacing = `${style.letterSpacing}px`;
  canvas.fontKerning = style.kerning ? "normal" : "none";
}

let measuredStyle: Style | undefined;

function measure(text: string, style: Style): TextMetrics {
  const canvas = measuringCanvas();
  if (style !== measuredStyle) useStyle(canvas, style);
  measuredStyle = style;
  return canvas.measureText(text);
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
    const width = last && isWrapped ? last.x + measure(last.text.trimEnd(), last.style).width : x;
    if (isWrapped && paragraphStyle.align === "justify" && pieces.length > 1) {
      const gap = (room() - width) / (pieces.length - 1);
      for (const [index, piece] of pieces.entries()) piece.x += index * gap;
    }
    const fonts = [...new Set(last ? pieces.map(({ style }) => style) : [paragraphStyle])].map((style) =>
      measure("", style),
    );
    const above = lines.at(-1);
    lines.push({
      style: paragraphStyle,
      pieces,
      inset: inset(),
      isFirst,
      top: above ? bottomOf(above) + above.style.leading : 0,
      width,
      ascent: fonts.reduce((most, font) => Math.max(most, font.fontBoundingBoxAscent), 0),
      descent: fonts.reduce((most, font) => Math.max(most, font.fontBoundingBoxDescent), 0),
    });
    [isFirst, pieces, x] = [false, [], 0];
  };

  const place = (text: string, style: Style): void => {
    const tab = 3 * style.size;
    const width = text === "\t" ? tab - (x % tab) : measure(text, style).width;
    const inkWidth = x + width > room() ? measure(text.trimEnd(), style).width : 0;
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
