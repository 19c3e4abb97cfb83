import { type Option, parseArguments, splitValues } from "./options.ts";
import { attributes, parseRoot } from "./xml.ts";

/** A `.as3proj` file. */
export function readFlashDevelop(text: string): Option[] {
  const project = parseRoot(text);
  const movie = (name: string): string | undefined => attributes(project, "output/movie", name)[0];
  const build = (name: string): string => attributes(project, "build/option", name).join("\n");
  const paths = (path: string): string[] => attributes(project, path, "path");
  const platform = movie("platform") ?? "";
  // FlashDevelop defines these itself. They have the values of its release build.
  const builtIn = {
    debug: false,
    release: true,
    timeStamp: "''",
    air: platform.startsWith("AIR"),
    mobile: platform === "AIR Mobile",
    desktop: platform === "AIR",
  };
  return [
    ["file-specs", ...paths("compileTargets/compile")],
    ["output", movie("path")],
    ["default-size", movie("width"), movie("height")],
    ["default-frame-rate", movie("fps")],
    ["default-background-color", movie("background")],
    ["source-path", ...paths("classpaths/class")],
    ["library-path", ...paths("*/element")],
    ...Object.entries(builtIn).map(([name, value]): Option => ["define", `CONFIG::${name}`, String(value)]),
    ["load-config", build("loadConfig")],
    ...build("compilerConstants")
      .split(/[\r\n]+/)
      .map((line): Option => ["define", ...splitValues(line)]),
    ...parseArguments(build("additional")),
  ];
}
