import { basename } from "node:path";
import { type Option, parseArguments, type ReadFile } from "./options.ts";
import { parseRoot, select, type XmlElement } from "./xml.ts";

const ROOT_FILE = /^[^-].*\.(as|mxml)$/i;
const VALUE_ATTRIBUTES = ["name", "value", "width", "height", "label", "path-element", "dir", "filename", "symbol"];
const LONGEST_VALUE = 4096;

type Expand = (text?: string) => string;

/** Ant's `build.xml`: the call of the compiler for the root class in the file `wanted`, or else the first. */
export function readAnt(text: string, read: ReadFile, wanted?: string): Option[] {
  const project = parseRoot(text);
  const expand = expanderFor(project, read);
  const calls = ["target/*", "target/sequential/*"]
    .flatMap((path) => select(project, path))
    .map((task) => (task.name === "mxmlc" ? taskOptions(task, expand) : commandOptions(task, expand)))
    .filter((options) => rootOf(options));
  return calls.find((options) => wanted && rootOf(options) === basename(wanted)) ?? calls[0] ?? [];
}

function rootOf(options: Option[]): string | undefined {
  const [, path] = options.find(([name]) => name === "file-specs") ?? [];
  return path?.split(/[\\/]/).at(-1);
}

/** Flex's own task has an attribute or an element for each option. */
function taskOptions(task: XmlElement, expand: Expand): Option[] {
  const valuesOf = (element: XmlElement): string[] => {
    const own = VALUE_ATTRIBUTES.flatMap((name) => element.attributes[name] ?? []);
    return [...own, ...select(element, "classname").map((child) => child.text.trim())].map(expand);
  };
  return [
    ...Object.entries(task.attributes).map(
      ([name, value]): Option => [name === "file" ? "file-specs" : name, expand(value)],
    ),
    ...select(task, "*").map((element): Option => [element.name, ...valuesOf(element)]),
  ];
}

/** `java` and `exec` have the compiler's command line. */
function commandOptions(task: XmlElement, expand: Expand): Option[] {
  const words = select(task, "arg").flatMap(({ attributes: { value, line } }) =>
    line === undefined ? `"${expand(value)}"` : wordsOf(expand(line)),
  );
  const root = words.find((word) => ROOT_FILE.test(word.replaceAll('"', "")));
  return [
    ["file-specs", root?.replaceAll('"', "")],
    ...parseArguments(words.filter((word) => word !== root).join(" ")),
  ];
}

/** Ant takes either kind of quote off a word. A define keeps its own, which make its value a string. */
function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words
    .filter((word) => word !== "--")
    .map((word) => (word.includes("::") ? word : word.replace(/'([^']*)'/g, '"$1"')));
}

/** Fills in `${name}`. A property keeps the first value that it is given. */
function expanderFor(project: XmlElement, read: ReadFile): Expand {
  const written = new Map([["basedir", "."]]);
  const expand: Expand = (text = "") => {
    const known = new Map<string, string>();
    const fill = (part: string): string =>
      part
        .replace(/\$\{([^${}]*)\}/g, (reference, name: string) => {
          if (!known.has(name)) {
            // One that refers to itself stays as it is.
            known.set(name, reference);
            if (written.has(name)) known.set(name, fill(written.get(name) as string));
          }
          return known.get(name) as string;
        })
        .slice(0, LONGEST_VALUE);
    return fill(text);
  };
  for (const { attributes } of select(project, "property")) {
    const lines = (attributes.file && read(expand(attributes.file))?.text) || "";
    const pairs = Array.from(lines.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)/gm), ([, name, value]) => [
      name,
      value.trim(),
    ]);
    for (const [name, value] of [...pairs, [attributes.name, attributes.value ?? attributes.location]]) {
      if (value !== undefined && !written.has(name)) written.set(name, value);
    }
  }
  return expand;
}
