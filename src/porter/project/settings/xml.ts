import { parseXml, XmlElement } from "@rgrove/parse-xml";

export type { XmlElement };

export function parseRoot(text: string): XmlElement {
  return parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root as XmlElement;
}

/** The elements that a path such as `output/movie` leads to. A step `*` takes any name. */
export function select(from: XmlElement | undefined, path: string): XmlElement[] {
  return path
    .split("/")
    .reduce(
      (parents, step) =>
        parents
          .flatMap(({ children }) => children.filter((child) => child instanceof XmlElement))
          .filter(({ name }) => step === "*" || name === step),
      from ? [from] : [],
    );
}

/** One attribute of each element on `path` that has it. */
export function attributes(from: XmlElement | undefined, path: string, name: string): string[] {
  return select(from, path).flatMap((element) => element.attributes[name] ?? []);
}
