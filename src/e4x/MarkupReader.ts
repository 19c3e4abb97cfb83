import { QuoteType, Tokenizer, type TokenizerCallbacks } from "htmlparser2";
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

/** Flash's error for markup that never ends, by how it starts. */
const UNTERMINATED: readonly [RegExp, XMLErrorID][] = [
  [/^<!\[CDATA\[/, 1091],
  [DECLARATION, 1092],
  [DOCTYPE, 1093],
  [/^<!--/, 1094],
  [/^<\?/, 1097],
  [/^<[^>]*?=\s*("[^"]*|'[^']*)$/, 1095],
];

/** Passes XML text to a handler piece by piece. The tokenizer forgives anything, so Flash's refusals are added here. */
export class MarkupReader {
  readonly #whole: string;
  /** The end of the text that the tokenizer is on, which its offsets refer to. */
  #text: string;
  /** Where the piece being read starts. */
  #position = 0;
  readonly #openNames: string[] = [];

  constructor(text: string) {
    this.#whole = text;
    this.#text = text.replace(/^\ufeff/, "");
  }

  read(handler: MarkupHandler): void {
    const tokenizer = new Tokenizer(
      { xmlMode: true, decodeEntities: false },
      this.#callbacks(handler, () => tokenizer.pause()),
    );
    // It knows nothing of a DOCTYPE's inner declarations, so it is stopped at each DOCTYPE and started again after it.
    do {
      this.#text = this.#text.slice(this.#position);
      this.#position = 0;
      tokenizer.reset();
      tokenizer.write(this.#text);
      tokenizer.end();
    } while (!tokenizer.running);
    if (this.#position < this.#text.length) throw this.#unterminated();
    if (this.#openNames.length > 0) throw this.#unclosed();
  }

  /** An error whose hint gives the place of the piece being read. */
  error(id: XMLErrorID, args: string[] = [], cause = "The fault is"): Error {
    const lines = this.#whole.slice(0, this.#whole.length - this.#text.length + this.#position).split(/\r\n?|\n/);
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

  /** Moves on past the `>` that ends a piece, once `use` has taken the piece. */
  #finish(end: number, use: () => void): void {
    if (this.#text[end] !== ">") throw this.#unterminated();
    use();
    this.#position = end + 1;
  }

  #doctypeEnd(): number {
    let end = this.#position;
    for (let depth = 0; end < this.#text.length; end++) {
      if (this.#text[end] === "<") depth++;
      else if (this.#text[end] === ">" && --depth === 0) break;
    }
    return end;
  }

  #callbacks(handler: MarkupHandler, pause: () => void): TokenizerCallbacks {
    const slice = (start: number, end: number): string => this.#text.slice(start, end);
    let name = "";
    let attributes: Attribute[] = [];
    const open = (): void => {
      if (this.#openNames.length === MAX_DEPTH) throw this.error(1023, [], `Elements nest over ${MAX_DEPTH} deep`);
      handler.open(name, attributes);
    };
    const ignore = (): void => {};
    return {
      onopentagname: (start, end) => {
        name = slice(start, end);
        attributes = [];
      },
      onattribname: (start, end) => attributes.push([slice(start, end), ""]),
      onattribdata: (start, end) => {
        const raw = slice(start, end);
        if (raw.includes("<")) throw this.error(1095);
        attributes[attributes.length - 1][1] = decodeEntities(raw);
      },
      onattribend: (quote) => {
        if (quote !== QuoteType.Double && quote !== QuoteType.Single) throw this.error(1090);
      },
      onopentagend: (end) => {
        this.#finish(end, open);
        this.#openNames.push(name);
      },
      onselfclosingtag: (end) => {
        this.#finish(end, open);
        handler.close();
      },
      onclosetag: (start, end) =>
        this.#finish(this.#text.indexOf(">", end), () => {
          if (slice(start, end) !== this.#openNames.at(-1)) throw this.#unclosed();
          this.#openNames.pop();
          handler.close();
        }),
      ontext: (start, end) => {
        if (this.#text[this.#position] === "<") throw this.#unterminated();
        handler.text(slice(start, end));
        this.#position = end;
      },
      oncdata: (start, end, tail) => this.#finish(end, () => handler.cdata(slice(start, end - tail))),
      oncomment: (start, end, tail) => this.#finish(end, () => handler.comment?.(slice(start, end - tail))),
      onprocessinginstruction: (start, end) =>
        this.#finish(end + 1, () => {
          const markup = slice(this.#position, end + 2);
          if (DECLARATION.test(markup)) handler.declaration?.(markup);
          else handler.instruction?.(slice(start, end));
        }),
      ondeclaration: (_, firstEnd) => {
        if (!DOCTYPE.test(slice(this.#position, firstEnd))) throw this.error(1090);
        const end = this.#doctypeEnd();
        this.#finish(end, () => handler.doctype?.(slice(this.#position, end + 1)));
        pause();
      },
      onattribentity: ignore,
      ontextentity: ignore,
      onend: ignore,
    };
  }
}
