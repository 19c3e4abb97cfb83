import type { Option } from "./options.ts";
import { parseRoot, select, type XmlElement } from "./xml.ts";

/** The XML that `-load-config` names, in which each option is an element and its values are the texts within. */
export function readFlexConfig(text: string): Option[] {
  const config = parseRoot(text);
  return [...select(config, "*"), ...select(config, "compiler/*"), ...select(config, "frames/*")].map((element) => [
    element.name,
    ...textsIn(element),
  ]);
}

function textsIn(element: XmlElement): string[] {
  const children = select(element, "*");
  return children.length > 0 ? children.flatMap(textsIn) : [element.text.trim()];
}
