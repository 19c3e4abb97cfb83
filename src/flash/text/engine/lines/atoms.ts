import { numberedError } from "../../../../as3/errors.ts";
import type { Heights } from "../../rich/font-heights.ts";
import { advancesOf, emHeightsOf } from "../../rich/measure.ts";
import type { Face } from "../../rich/style.ts";
import type { ContentElement } from "../ContentElement.ts";
import type { ElementFormat } from "../ElementFormat.ts";

/** An ElementFormat as it was when a line was made. */
export interface Look extends Heights {
  readonly face: Face;
  readonly color: number;
  readonly alpha: number;
  readonly baselineShift: number;
  readonly trackingLeft: number;
}

/** What a caret cannot go into: a character with its accents. */
export interface Atom {
  /** What is drawn, which is nothing for a control character. */
  readonly text: string;
  /** In the block's text. */
  readonly begin: number;
  readonly end: number;
  readonly advance: number;
  readonly look: Look;
  readonly kind: "letter" | "space" | "tab" | "lineEnd";
  /** Whether a line may end before it, as far as its format has a say. */
  readonly breaks: string;
}

const ATOM = /\r\n|\P{M}\p{M}*|\p{M}+/gu;

function kindOf(text: string): Atom["kind"] {
  if (/^[\r\n\u2028\u2029]/.test(text)) return "lineEnd";
  return text === "\t" ? "tab" : /^[ \u200b\u3000]/.test(text) ? "space" : "letter";
}

function lookOf(format: ElementFormat): Look {
  const face = format.$face();
  const { color, alpha, baselineShift, trackingLeft } = format;
  return { face, color, alpha, baselineShift, trackingLeft, ...emHeightsOf(face) };
}

function shownText(text: string, { typographicCase }: ElementFormat): string {
  if (/^[\p{Cc}\u2028\u2029]/u.test(text)) return "";
  return typographicCase === "uppercase"
    ? text.toUpperCase()
    : typographicCase === "lowercase"
      ? text.toLowerCase()
      : text;
}

export function atomsOf(content: ContentElement): Atom[] {
  let end = 0;
  return content.$leaves().flatMap(({ rawText, elementFormat: format }) => {
    if (!rawText) return [];
    if (!format) {
      throw numberedError(
        Error,
        2175,
        "One or more elements of the content of the TextBlock has a null ElementFormat.",
      );
    }
    const look = lookOf(format);
    const sources = rawText.match(ATOM) ?? [];
    const texts = sources.map((text) => shownText(text, format));
    const advances = advancesOf(texts, look.face);
    return sources.map((source, i) => {
      const begin = end;
      end += source.length;
      return {
        text: texts[i],
        begin,
        end,
        advance: advances[i],
        look,
        kind: kindOf(source),
        breaks: format.breakOpportunity,
      };
    });
  });
}
