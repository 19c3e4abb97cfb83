import JSON5 from "json5";
import { MAIN_CLASS, type Option, parseArguments, type ReadFile } from "./options.ts";

const MAX_BASES = 8;

/** Visual Studio Code's `asconfig.json`, which may have comments. */
export function readAsconfig(text: string, read: ReadFile, depth: number = 0): Option[] {
  const config = JSON5.parse(text);
  const base = typeof config.extends === "string" && depth < MAX_BASES ? read(config.extends) : undefined;
  const { define, "default-size": size, ...others } = config.compilerOptions ?? {};
  const texts = (value: unknown): string[] => [value ?? []].flat().map(String);
  return [
    ...(base ? readAsconfig(base.text, read, depth + 1) : []),
    [MAIN_CLASS, ...texts(config.mainClass)],
    ["file-specs", texts(config.files).at(-1)],
    ["default-size", texts(size?.width)[0], texts(size?.height)[0]],
    ...[define ?? []].flat().map(({ name, value }): Option => ["define", ...texts(name), ...texts(value)]),
    ...Object.entries(others).map(([name, value]): Option => [name, ...texts(value)]),
    ...parseArguments(texts(config.additionalOptions).join(" ")),
  ];
}
