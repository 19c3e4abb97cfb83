import { basename, dirname } from "node:path";
import { MAIN_CLASS, type Option, parseArguments, type ReadFile } from "./options.ts";
import { attributes, parseRoot, select, type XmlElement } from "./xml.ts";

/** A module lies in its project's folder, or a little below it. */
const PROJECT_FOLDERS = [".", "..", "../.."];

/** A `.iml` file. Java's modules have the same ending, and give no options. */
export function readIntelliJ(text: string, read: ReadFile): Option[] {
  const module = parseRoot(text);
  if (module.attributes.type !== "Flex") return [];
  const configurations = select(module, "component/configurations/configuration");
  const [active] = attributes(module, "component", "active");
  const configuration = configurations.find(({ attributes }) => attributes.name === active) ?? configurations[0];
  const compilerOptions = [
    ...select(module, "component/compiler-options"),
    ...select(configuration, "compiler-options"),
  ];
  const { "main-class": mainClass, "output-folder": outputFolder } = configuration?.attributes ?? {};
  return [
    [MAIN_CLASS, mainClass],
    ["output", outputFolder && `${toPath(outputFolder, ".")}/movie.swf`],
    ...modulePaths(module, ".", read, new Set()),
    ...compilerOptions.flatMap(readCompilerOptions),
  ];
}

/** Where the code of a module, and of the modules that it depends on, lies. */
function modulePaths(module: XmlElement, folder: string, read: ReadFile, seen: Set<string>): Option[] {
  const sources = select(module, "component/content/sourceFolder").filter(
    ({ attributes }) => attributes.isTestSource !== "true",
  );
  const options: Option[] = [["source-path", ...sources.map(({ attributes }) => toPath(attributes.url ?? "", folder))]];
  for (const entry of select(module, "component/orderEntry")) {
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
