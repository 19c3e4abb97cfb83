import { TextFormat } from "../TextFormat.ts";

/** A TextFormat with nothing left open. */
export type Style = { readonly [Key in keyof TextFormat]: NonNullable<TextFormat[Key]> };

/** What decides the size of a piece of text. */
export type Face = Pick<Style, "font" | "size" | "bold" | "italic" | "letterSpacing" | "kerning">;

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
  tabStops: [],
  display: "block",
};

const KEYS = /* @__PURE__ */ Object.keys(DEFAULT_STYLE) as (keyof Style)[];

/** Applies the properties that `format` sets. ActionScript types them as Object, so they come in any type. */
export function restyle(style: Style, format: { readonly [Key in keyof Style]?: unknown }): Style {
  const restyled: Record<keyof Style, unknown> = { ...style };
  for (const key of KEYS) {
    const value = format[key];
    if (value === null || value === undefined || (key === "font" && value === "")) continue;
    if (key === "tabStops") restyled[key] = Array.from(value as number[], Number);
    else if (typeof style[key] === "string") restyled[key] = String(value);
    else if (typeof style[key] === "boolean") restyled[key] = Boolean(value);
    else if (Number.isFinite(Number(value))) restyled[key] = Number(value);
  }
  return restyled as Style;
}

export function isSameFace(a: Face, b: Face): boolean {
  const isSameFont = a.font === b.font && a.size === b.size && a.bold === b.bold && a.italic === b.italic;
  return isSameFont && a.letterSpacing === b.letterSpacing && a.kerning === b.kerning;
}

const agree = (a: Style, b: Style, key: keyof Style): boolean =>
  a[key] === b[key] || (key === "tabStops" && `${a[key]}` === `${b[key]}`);

export function isSameStyle(a: Style, b: Style): boolean {
  return a === b || KEYS.every((key) => agree(a, b, key));
}

/** The format that the styles have in common, with null where they differ. */
export function commonFormat([first, ...others]: readonly Style[]): TextFormat {
  const shared = KEYS.filter((key) => others.every((style) => agree(style, first, key)));
  return Object.assign(
    new TextFormat(),
    Object.fromEntries(shared.map((key) => [key, key === "tabStops" ? [...first[key]] : first[key]])),
  );
}

/** The named font first, then the browser's own of that kind for a device that lacks it. */
export function cssFont({ font, size, bold, italic }: Face): string {
  const names = font.split(",").map((name) => `"${name.trim().replace(/["\\\p{Cc}]/gu, "")}"`);
  const isMonospace = /typewriter|mono|courier|consol/i.test(font);
  const isSerif = !/sans/i.test(font) && /serif|times|georgia/i.test(font);
  const generic = isMonospace ? '"Courier New",monospace' : isSerif ? '"Times New Roman",serif' : "Arial,sans-serif";
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${Math.max(size, 1)}px ${names},${generic}`;
}
