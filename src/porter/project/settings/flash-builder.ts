import { type Option, parseArguments } from "./options.ts";
import { attributes, parseRoot, select } from "./xml.ts";

/** A `.actionScriptProperties` file. */
export function readFlashBuilder(text: string): Option[] {
  const project = parseRoot(text);
  const [compiler] = select(project, "compiler");
  const { sourceFolderPath, outputFolderPath, additionalCompilerArguments } = compiler?.attributes ?? {};
  const sourceFolder = sourceFolderPath || ".";
  // To Eclipse, `/Engine/bin/Engine.swc` is in the project beside this one.
  const paths = (path: string): string[] =>
    attributes(compiler, path, "path").map((written) => written.replace(/^\/(?!(Users|home|Volumes)\/)/, "../"));
  const { mainApplicationPath } = project.attributes;
  return [
    ["file-specs", mainApplicationPath && `${sourceFolder}/${mainApplicationPath}`],
    ["output", outputFolderPath && `${outputFolderPath}/movie.swf`],
    ["source-path", sourceFolder, ...paths("compilerSourcePath/compilerSourcePathEntry")],
    ["library-path", ...paths("libraryPath/libraryPathEntry")],
    // Flash Builder runs the compiler in the source folder.
    ...parseArguments(additionalCompilerArguments).map(
      ([name, ...values]): Option =>
        name === "load-config" ? [name, ...values.map((path) => `${sourceFolder}/${path}`)] : [name, ...values],
    ),
  ];
}
