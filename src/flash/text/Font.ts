import { nameClass } from "../../as3/declarations.ts";
import type { FontFacts } from "./rich/fonts.ts";

/** @internal */
export const embeddedFonts: Font[] = [];

/** @internal */
export function fontStyleOf(bold: boolean = false, italic: boolean = false): string {
  return bold ? (italic ? "boldItalic" : "bold") : italic ? "italic" : "regular";
}

/** @internal */
export function isEmbedded(name: string, style?: string, type?: string): boolean {
  return embeddedFonts.some(
    (font) =>
      font.fontName === name &&
      font.fontStyle === (style ?? font.fontStyle) &&
      font.fontType === (type ?? font.fontType),
  );
}

/** An embedded font. Once its class has loaded, a TextFormat can name it by `fontName`. */
export class Font {
  readonly #facts: FontFacts | undefined;
  /** @internal Tells which font an embedded class stands for. */
  declare $link?: () => FontFacts;

  /** Embedded fonts only: a page may not list the device's. */
  static enumerateFonts(_enumerateDeviceFonts: boolean = false): Font[] {
    return embeddedFonts.toSorted((a, b) => a.fontName.localeCompare(b.fontName, "en"));
  }

  /** Has no effect: an embedded font is registered as it loads. */
  static registerFont(_font: new () => Font): void {}

  constructor() {
    this.#facts = this.$link?.();
  }

  get fontName(): string {
    return (this.#facts?.name ?? null) as string;
  }

  /** "regular", "bold", "italic" or "boldItalic". */
  get fontStyle(): string {
    return (this.#facts ? fontStyleOf(this.#facts.bold, this.#facts.italic) : null) as string;
  }

  get fontType(): string {
    return this.#facts?.isCFF ? "embeddedCFF" : "embedded";
  }
}

nameClass(Font, "flash.text::Font");
