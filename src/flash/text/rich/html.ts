import type { StyleSheet } from "../StyleSheet.ts";
import { paragraphsOf, plainRuns, type Run } from "./runs.ts";
import { restyle, type Style } from "./style.ts";

export interface HtmlSettings {
  readonly multiline: boolean;
  readonly condenseWhite: boolean;
  readonly styleSheet: StyleSheet | null;
}

const TOKEN = /<(\/?)([a-z!?][^\s<>/]*)(?=[\s/>])([^<>]*)>|[^<]+|</gi;
const ATTRIBUTE = /(?<![\w-])([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/g;
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: "\xa0" };

/** Tags nested deeper than this are ignored. */
const DEEPEST = 256;

function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:(lt|gt|amp|quot|apos|nbsp)|#(\d{1,7}|x[\da-f]{1,6}));/gi, (all, name, code) => {
    if (name) return ENTITIES[name.toLowerCase()];
    return Number(`0${code}`) <= 0x10ffff ? String.fromCodePoint(Number(`0${code}`)) : all;
  });
}

function encodeEntities(text: string): string {
  return text.replace(
    /[<>&"']/g,
    (character) => `&${Object.keys(ENTITIES).find((name) => ENTITIES[name] === character)};`,
  );
}

function attributesOf(source: string): Record<string, string | undefined> {
  if (!source) return {};
  const pairs = [...source.matchAll(ATTRIBUTE)];
  return Object.fromEntries(pairs.map(([, name, a, b, c]) => [name.toLowerCase(), decodeEntities(a ?? b ?? c)]));
}

function styleWithin(outer: Style, tag: string, attributes: Record<string, string | undefined>): Style {
  const { face, size, color, letterspacing, href, target, align, leftmargin, rightmargin, indent, leading } =
    attributes;
  switch (tag) {
    case "b":
      return { ...outer, bold: true };
    case "i":
      return { ...outer, italic: true };
    case "u":
      return { ...outer, underline: true };
    case "li":
      return { ...outer, bullet: true };
    case "a":
      return restyle(outer, { url: href, target });
    case "p":
      return restyle(outer, { align: align?.toLowerCase() });
    case "font":
      return restyle(outer, {
        font: face,
        size: size && /^[+-]/.test(size) ? outer.size + Number(size) : size,
        color: color?.replace("#", "0x"),
        letterSpacing: letterspacing,
      });
    case "textformat":
      return restyle(outer, {
        leftMargin: leftmargin,
        rightMargin: rightmargin,
        blockIndent: attributes.blockindent,
        indent,
        leading,
      });
    default:
      return outer;
  }
}

/** Reads Flash's few tags into runs and drops all others. The text never goes near the page's own HTML parser. */
export function parseHtml(html: string, base: Style, { multiline, condenseWhite, styleSheet }: HtmlSettings): Run[] {
  const runs: Run[] = [];
  const open = [{ tag: "", style: base, isBlock: false, isHidden: false }];
  const add = (text: string): void => {
    const { style, isHidden } = open[open.length - 1];
    if (!isHidden) runs.push(...plainRuns(text, style));
  };
  const isAtLineStart = (): boolean => runs.at(-1)?.text.endsWith("\r") ?? true;

  for (const [token, slash, name, rest] of html.matchAll(TOKEN)) {
    const tag = name?.toLowerCase();
    if (!tag) {
      const text = condenseWhite ? token.replace(/\s+/g, " ") : token;
      add(decodeEntities(condenseWhite && isAtLineStart() ? text.trimStart() : text));
    } else if (tag === "br") {
      if (multiline) add("\r");
    } else if (slash) {
      const depth = open.findLastIndex((element) => element.tag === tag);
      if (open[depth]?.isBlock) add("\r");
      if (depth > 0) open.length = depth;
    } else if (!rest.endsWith("/") && open.length <= DEEPEST) {
      const attributes = attributesOf(rest);
      let style = styleWithin(open[open.length - 1].style, tag, attributes);
      let isBlock = multiline && (tag === "p" || tag === "li");
      let { isHidden } = open[open.length - 1];
      for (const rule of styleSheet?.$rulesFor(tag, attributes.class) ?? []) {
        style = restyle(style, rule.format);
        isBlock ||= rule.isBlock;
        isHidden ||= rule.isHidden;
      }
      open.push({ tag, style, isBlock, isHidden });
    }
  }
  return runs;
}

function runToHtml({ text, style }: Run): string {
  let html = encodeEntities(text);
  if (style.underline) html = `<U>${html}</U>`;
  if (style.italic) html = `<I>${html}</I>`;
  if (style.bold) html = `<B>${html}</B>`;
  if (style.url) html = `<A HREF="${encodeEntities(style.url)}" TARGET="${encodeEntities(style.target)}">${html}</A>`;
  const color = (style.color & 0xffffff).toString(16).toUpperCase().padStart(6, "0");
  const spacing = `LETTERSPACING="${style.letterSpacing}" KERNING="${Number(style.kerning)}"`;
  return `<FONT FACE="${encodeEntities(style.font)}" SIZE="${style.size}" COLOR="#${color}" ${spacing}>${html}</FONT>`;
}

/** Writes runs in the form that Flash's `htmlText` has when it is read back. */
export function writeHtml(runs: readonly Run[]): string {
  const paragraphs = paragraphsOf(runs);
  // The closing tag of the last paragraph stands for its line end.
  if (paragraphs.at(-1)?.[0].text === "") paragraphs.pop();
  const blocks = paragraphs.map((paragraph) => {
    const { style } = paragraph[0];
    const inner = paragraph.map(runToHtml).join("");
    const block = style.bullet
      ? `<LI>${inner}</LI>`
      : `<P ALIGN="${encodeEntities(style.align.toUpperCase())}">${inner}</P>`;
    const spacing = (["leftMargin", "rightMargin", "indent", "leading", "blockIndent"] as const)
      .filter((key) => style[key] !== 0)
      .map((key) => ` ${key.toUpperCase()}="${style[key]}"`);
    return spacing.length > 0 ? `<TEXTFORMAT${spacing.join("")}>${block}</TEXTFORMAT>` : block;
  });
  return blocks.join("");
}
