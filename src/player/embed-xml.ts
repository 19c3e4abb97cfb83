import { XML } from "../e4x/XML.ts";
import type { Class } from "../flash/system/link.ts";
import { embedBytes } from "./embed.ts";

/** ActionScript's `[Embed]` of an XML file with no `mimeType`: a class whose static `data` is the document. */
export function embedXml(url: string | URL, linked: Class = class EmbeddedXml {}): (new () => object) & { data: XML } {
  const Bytes = embedBytes(url);
  let data: XML | undefined;
  const get = (): XML => (data ??= new XML(new Bytes().toString()));
  return Object.defineProperty(linked, "data", { get }) as never;
}
