import { basename, dirname } from "node:path";
import { MAIN_CLASS, type Option, parseArguments, type ReadFile } from "./options.ts";
import { attributes, parseRoot, select, type XmlElement } from "./xml.ts";

/** A module lies in its project's folder, or a little below it. */
const PROJECT_FOLDERS = [".", "..", "../.."];

/** A `.iml` file. Java's modules have the same ending, and give no options. */
export function readIntelliJ(text: string, read: ReadFile, root?: string): Option[] {
  const module = parseRoot(text);
  if (module.attributes.type !== "Flex") return [];
  const configurations = select(module, "component/configurations/configuration");
  const [active] = attributes(module, "component", "active");
  const own = configurations.filter((one) => root === undefined || isBuildOf(one, root));
  const choices = own.length > 0 ? own : configurations;
  const configuration = choices.find(({ attributes }) => attributes.name === active) ?? choices[0];
  // Each configuration picks from the module's libraries, which may hold several versions of an engine.
  const used = attributes(configuration, "dependencies/entries/entry", "library-id");
  const all = attributes(module, "component/orderEntry/library/properties", "id");
  const unused = own.length > 0 ? all.filter((id) => !used.includes(id)) : [];
  const compilerOptions = [
    ...select(module, "component/compiler-options"),
    ...select(configuration, "compiler-options"),
  ];
  const { "main-class": mainClass, "output-folder": outputFolder } = configuration?.attributes ?? {};
  return [
    [MAIN_CLASS, mainClass],
    ["output", outputFolder && `${toPath(outputFolder, ".")}/movie.swf`],
    ...modulePaths(module, ".", read, new Set(), unused),
    ...compilerOptions.flatMap(readCompilerOptions),
  ];
}

function isBuildOf(configuration: XmlElement, root: string): boolean {
  const path = configuration.attributes["main-class"]?.replaceAll(".", "/");
  return path !== undefined && root.replaceAll("\\", "/").endsWith(`/${path}.as`);
}

/** Where the code of a module, and of the modules that it depends on, lies. `unused` are ids of its libraries. */
function modulePaths(
  module: XmlElement,
  folder: string,
  read: ReadFile,
  seen: Set<string>,
  unused: string[] = [],
): Option[] {
  const sources = select(module, "component/content/sourceFolder").filter(
    ({ attributes }) => attributes.isTestSource !== "true",
  );
  const options: Option[] = [["source-path", ...sources.map(({ attributes }) => toPath(attributes.url ?? "", folder))]];
  for (const entry of select(module, "component/orderEntry")) {
    if (attributes(entry, "library/properties", "id").some((id) => unused.includes(id))) continue;
    options.push(libraryPaths(entry, folder));
    const { type, name = "", "module-name": moduleName } = entry.attributes;
    if (type === "library") {
      const library = readShared(`libraries/${name.replace(/[^\p{L}\p{N}]/gu, "_")}.xml`, read);
      if (library) options.push(libraryPaths(library.root, library.folder));
    } else if (type === "module" && !seen.has(moduleName)) {
      seen.add(moduleName);
      const list = readShared("modules.xml", read);
      const path = attributes(list?.root, "component/modules/module", "filepath").find(
        (written) => basename(written) === `${moduleName}.iml`,
      );
      const file = list && path ? read(toPath(path, list.folder)) : undefined;
      if (file) options.push(...modulePaths(parseRoot(file.text), dirname(file.path), read, seen));
    }
  }
  return options;
}

function libraryPaths(holder: XmlElement, folder: string): Option {
  return ["library-path", ...attributes(holder, "library/CLASSES/root", "url").map((url) => toPath(url, folder))];
}

/** A file in the project's `.idea` folder. */
function readShared(path: string, read: ReadFile): { root: XmlElement; folder: string } | undefined {
  for (const folder of PROJECT_FOLDERS) {
    const file = read(`${folder}/.idea/${path}`);
    if (file) return { root: parseRoot(file.text), folder };
  }
  return undefined;
}

function readCompilerOptions(element: XmlElement): Option[] {
  const entries = select(element, "map/entry").flatMap(({ attributes: { key = "", value = "" } }) =>
    value.split("\n").map((row): Option => [key, ...row.split("\t")]),
  );
  const others = select(element, "option").flatMap(({ attributes: { name, value = "" } }): Option[] => {
    if (name === "additionalConfigFilePath") return [["load-config", toPath(value, ".")]];
    return name === "additionalOptions" ? parseArguments(value.replaceAll("$MODULE_DIR$", ".")) : [];
  });
  return [...entries, ...others];
}

function toPath(url: string, folder: string): string {
  const path = url.replace(/^(file|jar):\/\/|!\/$/g, "").replace(/^\$(MODULE|PROJECT)_DIR\$/, () => folder);
  return path.replace(/^\.\//, "");
}
