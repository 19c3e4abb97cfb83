import { nameClass } from "../../as3/declarations.ts";

/** How text looks. A property that is null is left as it is when the format is applied. */
export class TextFormat {
  /** A font's name, or "_sans", "_serif" or "_typewriter". */
  font: string | null;
  /** In pixels. */
  size: number | null;
  color: number | null;
  bold: boolean | null;
  italic: boolean | null;
  underline: boolean | null;
  /** Makes the text a link. */
  url: string | null;
  target: string | null;
  /** A TextFormatAlign. */
  align: string | null;
  leftMargin: number | null;
  rightMargin: number | null;
  indent: number | null;
  /** Pixels added between lines. */
  leading: number | null;
  blockIndent: number | null = null;
  letterSpacing: number | null = null;
  bullet: boolean | null = null;
  kerning: boolean | null = null;
  /** Pixels from the left margin. */
  tabStops: number[] | null = null;
  /** A TextFormatDisplay. */
  display: string | null = "block";

  constructor(
    font: string | null = null,
    size: number | null = null,
    color: number | null = null,
    bold: boolean | null = null,
    italic: boolean | null = null,
    underline: boolean | null = null,
    url: string | null = null,
    target: string | null = null,
    align: string | null = null,
    leftMargin: number | null = null,
    rightMargin: number | null = null,
    indent: number | null = null,
    leading: number | null = null,
  ) {
    this.font = font;
    this.size = size;
    this.color = color;
    this.bold = bold;
    this.italic = italic;
    this.underline = underline;
    this.url = url;
    this.target = target;
    this.align = align;
    this.leftMargin = leftMargin;
    this.rightMargin = rightMargin;
    this.indent = indent;
    this.leading = leading;
  }
}

nameClass(TextFormat, "flash.text::TextFormat");
