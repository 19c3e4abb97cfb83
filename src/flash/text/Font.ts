/** @internal */
export const embeddedFonts: (new () => Font)[] = [];

/** An embedded font. Once its class has loaded, a TextFormat can name it by `fontName`. */
export class Font {
  /** Embedded fonts only: a page may not list the device's. */
  static enumerateFonts(_enumerateDeviceFonts: boolean = false): Font[] {
    return embeddedFonts.map((fontClass) => new fontClass());
  }

  /** Has no effect: an embedded font is registered as it loads. */
  static registerFont(_font: new () => Font): void {}

  get fontName(): string {
    return null as never;
  }

  /** "regular", "bold", "italic" or "boldItalic". */
  get fontStyle(): string {
    return null as never;
  }

  get fontType(): string {
    return "embedded";
  }
}
