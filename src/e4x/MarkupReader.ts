import { decodeEntities } from "./characters.ts";
import { type XMLErrorID, xmlError } from "./errors.ts";

/** How deep elements may nest. Copying, comparing and printing recurse, and must fit any browser's stack. */
export const MAX_DEPTH = 1000;

export type Attribute = [name: string, value: string];

export interface MarkupHandler {
  open(name: string, attributes: Attribute[]): void;
  close(): void;
  /** With its entities still in it. */
  text(raw: string): void;
  cdata(text: string): void;
  comment?(text: string): void;
  instruction?(text: string): void;
  declaration?(markup: string): void;
  doctype?(markup: string): void;
}

const DECLARATION = /^<\?xml\s/i;
const DOCTYPE = /^<!DOCTYP/i;
const CDATA = /^<!\[CDATA\[/i;

const START_TAG = /<([^\t\n\f\r />]+)/y;
const ATTRIBUTE = /[\t\n\f\r /]*([^\t\n\f\r />][^\t\n\f\r />=]*)[\t\n\f\r ]*(?:=[\t\n\f\r ]*(?:"([^"]*)"|'([^']*)'))?/y;
const START_TAG_END = /[\t\n\f\r /]*>/y;
const END_TAG = /<\/[\t\n\f\r ]*([^\t\n\f\r />]+)(?:[\t\n\f\r /][^>]*)?>/y;

/** Flash's error for markup that never ends, by how it starts. */
const UNTERMINATED: readonly [RegExp, XMLErrorID][] = [
  [CDATA, 1091],
  [DECLARATION, 1092],
  [DOCTYPE, 1093],
  [/^<!--/, 1094],
  [/^<\?/, 1097],
  [/^<[^>]*?=\s*("[^"]*|'[^']*)$/, 1095],
];

/** Passes XML text to a handler piece by piece. Like Flash, it allows much that XML does not, such as `<1>` or `&`. */
export class MarkupReader {
  readonly #text: string;
  /** Where the piece being read starts. */
  #position: number;
  readonly #openNames: string[] = [];

  constructor(text: string) {
    this.#text = text;
    this.#position = text.startsWith("\ufeff") ? 1 : 0;
  }

  read(handler: MarkupHandler): void {
    while (this.#position < this.#text.length) this.#position = this.#readPiece(handler);
    if (this.#openNames.length > 0) throw this.#unclosed();
  }

  /** An error whose hint gives the place of the piece being read. */
  error(id: XMLErrorID, args: string[] = [], cause = "The fault is"): Error {
    const lines = this.#text.slice(0, this.#position).split(/\r\n?|\n/);
    const piece = this.#text.slice(this.#position, this.#position + 40).split(/[\r\n]/)[0];
    const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
    return xmlError(id, { args, hint: `${cause} at ${place} of the XML: ${piece || "its end"}` });
  }

  #unterminated(): Error {
    const rest = this.#text.slice(this.#position);
    return this.error(UNTERMINATED.find(([start]) => start.test(rest))?.[1] ?? 1090);
  }

  #unclosed(): Error {
    const name = this.#openNames.at(-1);
    return name === undefined ? this.error(1088) : this.error(1085, [name.slice(name.indexOf(":") + 1)]);
  }

  /** Gives where the piece ends, as do the readers of each kind. */
  #readPiece(handler: MarkupHandler): number {
    const text = this.#text;
    const start = this.#position;
    if (text[start] !== "<") {
      const next = text.indexOf("<", start);
      const end = next < 0 ? text.length : next;
      handler.text(text.slice(start, end));
      return end;
    }
    switch (text[start + 1]) {
      case "/":
        return this.#readEndTag(handler);
      case "?":
        return this.#readBetween("<?", "?>", (inner) =>
          DECLARATION.test(`<?${inner}`) ? handler.declaration?.(`<?${inner}?>`) : handler.instruction?.(inner),
        );
      case "!":
        if (text.startsWith("<!--", start))
          return this.#readBetween("<!--", "-->", (inner) => handler.comment?.(inner));
        if (CDATA.test(text.slice(start)))
          return this.#readBetween("<![CDATA[", "]]>", (inner) => handler.cdata(inner));
        return this.#readDoctype(handler);
      default:
        return this.#readStartTag(handler);
    }
  }

  #readBetween(opening: string, closing: string, use: (inner: string) => void): number {
    const start = this.#position + opening.length;
    const end = this.#text.indexOf(closing, start);
    if (end < 0) throw this.#unterminated();
    use(this.#text.slice(start, end));
    return end + closing.length;
  }

  #readDoctype(handler: MarkupHandler): number {
    const text = this.#text;
    if (!DOCTYPE.test(text.slice(this.#position))) throw this.error(1090);
    // It may have declarations inside.
    for (let end = this.#position, depth = 0; end < text.length; end++) {
      if (text[end] === "<") depth++;
      else if (text[end] === ">" && --depth === 0) {
        handler.doctype?.(text.slice(this.#position, end + 1));
        return end + 1;
      }
    }
    throw this.#unterminated();
  }

  #match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.#text);
  }

  #readStartTag(handler: MarkupHandler): number {
    const name = this.#match(START_TAG, this.#position)?.[1];
    if (!name) throw this.#unterminated();
    const attributes: Attribute[] = [];
    let at = START_TAG.lastIndex;
    for (let found = this.#match(ATTRIBUTE, at); found; found = this.#match(ATTRIBUTE, at)) {
      const raw: string | undefined = found[2] ?? found[3];
      if (raw === undefined) throw this.#unterminated();
      if (raw.includes("<")) throw this.error(1095);
      attributes.push([found[1], decodeEntities(raw)]);
      at += found[0].length;
    }
    const ending = this.#match(START_TAG_END, at)?.[0];
    if (!ending) throw this.#unterminated();
    if (this.#openNames.length === MAX_DEPTH) throw this.error(1023, [], `Elements nest over ${MAX_DEPTH} deep`);
    handler.open(name, attributes);
    if (ending.includes("/")) handler.close();
    else this.#openNames.push(name);
    return at + ending.length;
  }

  #readEndTag(handler: MarkupHandler): number {
    const found = this.#match(END_TAG, this.#position);
    if (!found) throw this.#unterminated();
    if (found[1] !== this.#openNames.at(-1)) throw this.#unclosed();
    this.#openNames.pop();
    handler.close();
    return this.#position + found[0].length;
  }
}
