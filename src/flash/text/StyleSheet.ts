import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { TextFormat } from "./TextFormat.ts";

/** CSS properties under their camel-case names: `{ fontSize: "9px" }`. */
type Declarations = Record<string, Untyped>;

const BUILT_IN_TAGS: readonly string[] = ["a", "b", "i", "u", "font", "span", "textformat", "p", "li"];

const GENERIC_FONTS: Readonly<Record<string, string>> = { mono: "_typewriter", "sans-serif": "_sans", serif: "_serif" };

/** Styles for the tags and classes of a TextField's HTML. `a:hover` and `a:active` are not applied. */
export class StyleSheet extends EventDispatcher {
  [name: string]: unknown;
  readonly #styles: Map<string, Declarations> = new Map();

  get styleNames(): string[] {
    return [...this.#styles.keys()];
  }

  /** `styleName` is a tag, or a class with a dot before it. */
  setStyle(styleName: string, styleObject: Declarations | null): void {
    if (styleObject) this.#styles.set(styleName.toLowerCase(), { ...styleObject });
    else this.#styles.delete(styleName.toLowerCase());
  }

  getStyle(styleName: string): Declarations {
    return { ...this.#styles.get(styleName.toLowerCase()) };
  }

  clear(): void {
    this.#styles.clear();
  }

  parseCSS(CSSText: string): void {
    for (const rule of CSSText.replace(/\/\*.*?(?:\*\/|$)/gs, "").split("}")) {
      const [selectors, body] = rule.split("{");
      if (body === undefined) continue;
      const pairs = body.split(";").map((declaration) => declaration.split(":").map((part) => part.trim()));
      const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
      const style = Object.fromEntries(
        pairs.filter(([, value]) => value).map(([name, value]) => [camelCase(name), value]),
      );
      for (const selector of selectors.split(",")) this.setStyle(selector.trim(), style);
    }
  }

  /** The TextFormat that a style stands for. */
  transform(formatObject: Declarations): TextFormat {
    const read = <Value>(name: string, convert: (text: string) => Value): Value | null =>
      formatObject[name] === undefined ? null : convert(String(formatObject[name]));
    const format = new TextFormat(
      read("fontFamily", (names) => GENERIC_FONTS[names] ?? names.replace(/["']/g, "")),
      read("fontSize", Number.parseFloat),
      read("color", (color) => Number(color.replace("#", "0x"))),
      read("fontWeight", (weight) => weight === "bold"),
      read("fontStyle", (slant) => slant === "italic"),
      read("textDecoration", (decoration) => decoration === "underline"),
      null,
      null,
      read("textAlign", String),
      read("marginLeft", Number.parseFloat),
      read("marginRight", Number.parseFloat),
      read("textIndent", Number.parseFloat),
      read("leading", Number.parseFloat),
    );
    format.letterSpacing = read("letterSpacing", Number.parseFloat);
    format.kerning = read("kerning", (kerning) => kerning === "true");
    return format;
  }

  /** @internal In the order in which they apply. A tag that only the sheet defines is a block unless it says not. */
  $rulesFor(tag: string, className: string = ""): { format: TextFormat; isBlock: boolean; isHidden: boolean }[] {
    return [tag, `${tag}:link`, `.${className.toLowerCase()}`].flatMap((selector) => {
      const style = this.#styles.get(selector);
      if (!style) return [];
      const isBlock = selector === tag && !BUILT_IN_TAGS.includes(tag) && style.display !== "inline";
      return [{ format: this.transform(style), isBlock, isHidden: style.display === "none" }];
    });
  }
}

nameClass(StyleSheet, "flash.text::StyleSheet");
