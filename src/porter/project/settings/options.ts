/** An option of Adobe's compiler with its values, as `["default-size", "800", "600"]`. Every project file comes down to these. */
export type Option = readonly [name: string, ...values: (string | undefined)[]];

/** Reads another file of the project, by a path as the project file would write it, which starts from `base`. */
export type ReadFile = (path: string, base?: string) => { path: string; text: string } | undefined;

/** Ours, for a root class that is given by name. Adobe's `file-specs` gives its file. */
export const MAIN_CLASS = "main-class";

/** Ours, for the folder that the paths of the later options start from. */
export const BASE_FOLDER = "base-folder";

/** Ours, for a folder that a build copied beside the movie, and the URL that it had there. */
export const COPIED_FROM = "copied-from";

const QUOTED = String.raw`"(?:\\"|[^"])*"|'[^']*'`;
const ARGUMENT = new RegExp(String.raw`(?:${QUOTED}|[^\s"'])+`, "g");
const VALUE = new RegExp(`(?:${QUOTED}|[^,"'])+`, "g");

/** Single quotes stay, as they are how a define's value becomes a string. */
function unquote(value: string): string {
  return value.replace(/^"(.*)"$/s, "$1").replaceAll('\\"', '"');
}

/** Values that are separated by commas. */
export function splitValues(text: string): string[] {
  return (text.match(VALUE) ?? []).map((value) => unquote(value.trim()));
}

/** Reads a command line, in which `-a=1,2`, `-a+=1,2` and `-a 1 2` are the same. */
export function parseArguments(text: string = ""): Option[] {
  const options: [string, ...string[]][] = [];
  for (const argument of text.match(ARGUMENT) ?? []) {
    const [, name, values] = /^--?([a-z][\w.-]*)(?:\+?=(.*))?$/is.exec(unquote(argument)) ?? [];
    if (name) options.push([name, ...splitValues(values ?? "")]);
    else options.at(-1)?.push(...splitValues(argument));
  }
  return options;
}
