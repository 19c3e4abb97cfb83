import { basename, posix } from "node:path";
import { BASE_FOLDER, COPIED_FROM, type Option, parseArguments, type ReadFile } from "./options.ts";
import { attributes, parseRoot, select, type XmlElement } from "./xml.ts";

const ROOT_FILE = /^[^-].*\.(as|mxml)$/i;
const VALUE_ATTRIBUTES = ["name", "value", "width", "height", "label", "path-element", "dir", "filename", "symbol"];
const LONGEST_VALUE = 4096;

type Expand = (text?: string) => string;

/** Ant's `build.xml`: the call of the compiler for the root class in the file `wanted`, or else the first. */
export function readAnt(text: string, read: ReadFile, wanted?: string): Option[] {
  const project = parseRoot(text);
  const { basedir = "." } = project.attributes;
  const tasks = select(project, "target/*").flatMap((task) => (task.name === "sequential" ? select(task, "*") : task));
  const expand = expanderFor([...select(project, "*"), ...tasks], (path) => read(path, basedir));
  const calls = tasks
    .map((task) => (task.name === "mxmlc" ? taskOptions(task, expand) : commandOptions(task, expand)))
    .filter((options) => rootOf(options));
  const call = calls.find((options) => wanted && rootOf(options) === basename(wanted)) ?? calls[0];
  if (!call) return [];
  const [, movie] = call.find(([name]) => name === "output" || name === "o") ?? [];
  const copies = tasks.filter(({ name }) => name === "copy").flatMap((task) => copyOptions(task, movie, expand));
  return [[BASE_FOLDER, basedir], ...call, ...copies];
}

/** Files that are copied beside the movie get URLs from there. On the way to a package, a folder keeps its name. */
function copyOptions(copy: XmlElement, movie: string | undefined, expand: Expand): Option[] {
  const pathOf = (written: string): string => posix.resolve("/", written.replaceAll("\\", "/"));
  const target = pathOf(expand(copy.attributes.todir));
  const url = movie ? posix.relative(posix.dirname(pathOf(movie)), target) : "..";
  return attributes(copy, "fileset", "dir").flatMap((written): Option[] => {
    const folder = expand(written);
    if (!url.startsWith("..")) return [[COPIED_FROM, folder, url]];
    const name = posix.basename(target);
    return name === posix.basename(pathOf(folder)) ? [[COPIED_FROM, folder, name]] : [];
  });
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

/** Fills in `${name}`. A property keeps the first value that it is given, and no condition holds. */
function expanderFor(tasks: XmlElement[], read: ReadFile): Expand {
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
  for (const { attributes } of tasks.filter(({ name }) => name === "property" || name === "condition")) {
    const { file, name, value, location, property, else: otherwise } = attributes;
    const inFile = propertiesIn((file && read(expand(file))?.text) || "");
    for (const [key, text] of [...inFile, [name, value ?? location], [property, otherwise]]) {
      if (key && text !== undefined && !written.has(key)) written.set(key, text);
    }
  }
  return expand;
}

/** Java's format, in which a backslash continues a line or escapes a character. */
function propertiesIn(text: string): string[][] {
  const unescaped = (_: string, code?: string, other: string = ""): string =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : other;
  const lines = text.replace(/^[ \t]*[#!].*|(\\\\)|\\(?:\r\n?|\n)[ \t]*/gm, "$1");
  return Array.from(lines.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=: \t](.*)/gm), ([, name, value]) => [
    name,
    value.trim().replace(/\\(?:u([\da-fA-F]{4})|([^\w]))/g, unescaped),
  ]);
}
