import { link } from "../../system/link.ts";
import { embeddedFonts, Font } from "../Font.ts";
import { withAlignedTables, withOrderedBoxes } from "./font-tables.ts";

/** What a movie calls a font that it embeds. */
export interface FontFacts {
  readonly name: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Whether it was embedded for `flash.text.engine`. Here either kind of text can use either kind of font. */
  readonly isCFF?: boolean;
}

/** Gives the page a font file, so that text can name it and `Font.enumerateFonts` lists it. */
export async function installFont(bytes: Uint8Array<ArrayBuffer>, facts: FontFacts): Promise<FontFacts> {
  const descriptors = { weight: facts.bold ? "bold" : "normal", style: facts.italic ? "italic" : "normal" };
  document.fonts.add(await new FontFace(facts.name, withOrderedBoxes(withAlignedTables(bytes)), descriptors).load());
  embeddedFonts.push(new (link<Font>(class extends Font {}, () => facts))());
  return facts;
}
