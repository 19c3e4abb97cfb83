import { stringOf } from "../as3/values.ts";
import { escapeAttribute, escapeText, trim } from "./characters.ts";
import { XML } from "./XML.ts";
import { XMLList } from "./XMLList.ts";
import { XMLQueries } from "./XMLQueries.ts";

type Writer = (value: unknown) => string;

const HOLE = "\0";
const PIECES = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<(?:"[^"]*"|'[^']*'|[^>])*|[^<]+/gs;

const asContent: Writer = (value) =>
  value instanceof XMLQueries ? value.toXMLString() : escapeText(trim(stringOf(value)));
const asAttributeValue: Writer = (value) => `"${escapeAttribute(stringOf(value))}"`;

const writersByLiteral = /* @__PURE__ */ new WeakMap<readonly string[], Writer[]>();

/** How each hole's value is written, which follows from where the hole is. */
function writersFor(strings: readonly string[]): Writer[] {
  return (strings.join(HOLE).match(PIECES) ?? []).flatMap((piece) => {
    const textsBeforeHoles = piece.split(HOLE).slice(0, -1);
    if (!piece.startsWith("<")) return textsBeforeHoles.map(() => asContent);
    return textsBeforeHoles.map((before) => (/=\s*$/.test(before) ? asAttributeValue : stringOf));
  });
}

function markupFrom(strings: readonly string[], values: unknown[]): string {
  const writers = writersByLiteral.get(strings) ?? writersFor(strings);
  writersByLiteral.set(strings, writers);
  return values.reduce<string>((markup, value, i) => markup + writers[i](value) + strings[i + 1], strings[0]);
}

/** An XML literal: xml`<a b=${value}>${content}</a>`. As in ActionScript, a hole for a value has no quotes round it. */
export function xml(strings: TemplateStringsArray, ...values: unknown[]): XML {
  return new XML(markupFrom(strings, values));
}

/** An XMLList literal, without its `<>` and `</>`. */
export function xmlList(strings: TemplateStringsArray, ...values: unknown[]): XMLList {
  return new XMLList(markupFrom(strings, values));
}
