import { TextFormat } from "../TextFormat.ts";

/** A TextFormat with nothing left open. */
export type Style = { readonly [Key in keyof TextFormat]: NonNullable<TextFormat[Key]> };

export const DEFAULT_STYLE: Style = {
  font: "Times New Roman",
  size: 12,
  color: 0,
  bold: false,
  italic: false,
  underline: false,
  url: "",
  target: "",
  align: "left",
  leftMargin: 0,
  rightMargin: 0,
  indent: 0,
  leading: 0,
  blockIndent: 0,
  letterSpacing: 0,
  bullet: false,
  kerning: false,
};

const keys = (): (keyof Style)[] => Object.keys(DEFAULT_STYLE) as (keyof Style)[];

/** Applies the properties that `format` sets. ActionScript types them as Object, so they come in any type. */
export function restyle(style: Style, format: { readonly [Key in keyof Style]?: unknown }): Style {
  const entries = keys().map((key) => {
    const value = (key === "font" && format.font === "" ? null : format[key]) ?? style[key];
    if (typeof style[key] === "string") return [key, String(value)];
    if (typeof style[key] === "boolean") return [key, Boolean(value)];
    return [key, Number.isFinite(Number(value)) ? Number(value) : style[key]];
  });
  return Object.fromEntries(entries);
}

export function isSameStyle(a: Style, b: Style): boolean {
  return a === b || keys().every((key) => a[key] === b[key]);
}

/** The format that the styles have in common, with null where they differ. */
export function commonFormat([first, ...others]: readonly Style[]): TextFormat {
  const shared = keys().filter((key) => others.every((style) => style[key] === first[key]));
  return Object.assign(new TextFormat(), Object.fromEntries(shared.map((key) => [key, first[key]])));
}

/** The named font first, then the browser's own of that kind for a device that lacks it. */
export function cssFont({ font, size, bold, italic }: Style): string {
  const names = font.split(",").map((name) => `"${name.trim().replace(/["\\\p{Cc}]/gu, "")}"`);
  const isMonospace = /typewriter|mono|courier|consol/i.test(font);
  const isSerif = !/sans/i.test(font) && /serif|times|georgia/i.test(font);
  const generic = isMonospace ? '"Courier New",monospace' : isSerif ? '"Times New Roman",serif' : "Arial,sans-serif";
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${Math.max(size, 1)}px ${names},${generic}`;
}
