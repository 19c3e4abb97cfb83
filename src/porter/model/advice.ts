import type { Group, Problem } from "../diagnostics.ts";
import type { Span } from "../syntax/ast.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";

/** Something that fails only if it is reached, and so stops only a strict port. */
export function doubt({ program }: Module, message: string, group?: Group): Problem {
  return { severity: program.project.strict ? "error" : "warning", message, group };
}

/** A class, function or member of Flash's that Molehill does not have. */
export function lacks(module: Module, item: string): Problem {
  const heading = "Molehill lacks these. Code that needs one throws an error if it is reached.";
  return doubt(module, `Molehill lacks ${item}. This throws an error if it is reached.`, { heading, item });
}

/** Flash looks for what compiled code names only when it is needed, and libraries are often given without theirs. */
function severityOfAbsence({ source, program }: Module): Problem["severity"] {
  return source.compiledFrom && !program.project.strict ? "warning" : "error";
}

function missingLibrary(module: Module, path: string): Problem {
  // `com.greensock` names a library, and so does `starling`.
  const library = /^(?:(?:com|org|net|io|[a-z]{2})\.)?[^.]+/.exec(path)?.[0] ?? path;
  const names = path.split(".");
  const packages = names.map((_, i) => names.slice(0, i).join(".")).filter((name) => name.length >= library.length);
  // A library's top package often holds nothing itself, but those that the file also imports from do.
  for (const { path: other, wildcard } of module.imports) {
    if (other.startsWith(`${library}.`)) packages.push(wildcard ? other : other.slice(0, other.lastIndexOf(".")));
  }
  const heading = packages.some((name) => module.listPackage(name).length > 0)
    ? `Some of ${library} is here, but not these: looked in ${module.describeSearch()}. ` +
      "Files may have been left out, or another version is needed. Add them with --source-path or --library-path."
    : `Cannot find the library ${library}: looked in ${module.describeSearch()}. ` +
      `Name the folder that holds ${library.replace(/\..*/, "")}/ with --source-path, or its .swc with --library-path.`;
  return {
    severity: severityOfAbsence(module),
    message: `Cannot find ${path}. ${heading}`,
    group: { heading, item: path },
  };
}

/** What explains a name that means nothing here, if its imports or its spelling do. */
export function explainName(module: Module, dottedName: string, at: Span): Problem | undefined {
  const name = dottedName.split(".").at(-1) as string;
  const imported = module.imports.find(({ path, wildcard }) => !wildcard && path.endsWith(`.${name}`))?.path;
  const path = dottedName.includes(".") ? dottedName : imported;
  const { library } = module.program;
  if (path) return missingLibrary(module, path);
  const error = (message: string): Problem => ({ severity: severityOfAbsence(module), message });
  const home = /^[A-Z]/.test(name) ? library.packageOf(name) : undefined;
  if (home) return doubt(module, `${name} is not imported. Add: import ${home}.${name};`);
  const siblings = module.listPackage(module.packageNameAt(at));
  const similar = /^[A-Z]/.test(name) && siblings.find((other) => other.toLowerCase() === name.toLowerCase());
  if (similar && similar !== name)
    return error(`Cannot find ${name}. The file ${similar}.as differs from it in letter case.`);
  const isAbsent = (packageName: string): boolean =>
    !library.isAdobes(packageName) && module.listPackage(packageName).length === 0;
  const absent = module.imports.find((other) => other.wildcard && isAbsent(other.path))?.path;
  return absent && /^[A-Z]/.test(name) ? missingLibrary(module, `${absent}.${name}`) : undefined;
}

const ELSEWHERE =
  "If it is a class in another folder, add that with --source-path; if it is a symbol or an instance in a Flash IDE " +
  "document (.fla), publish that as a .swc and add it with --library-path.";

/** A type or a namespace that does not exist, which no compiler allowed. */
export function unknownName(module: Module, dottedName: string, at: Span): Problem {
  const message = explainName(module, dottedName, at) ?? { message: `Cannot find ${dottedName}. ${ELSEWHERE}` };
  return { ...message, severity: severityOfAbsence(module) };
}

/** A name that only strict mode refused. Flash looked it up when the code ran. */
export function undeclaredName(module: Module, name: string, owner?: ClassInfo): Problem {
  const flashBase = owner?.lineage.find((info) => info.receiver === "flash");
  const inherited = flashBase ? ` If Flash's ${flashBase.name} had it, Molehill lacks it.` : "";
  const advice = /^[A-Z]/.test(name) ? ` ${ELSEWHERE}` : inherited;
  return doubt(module, `Cannot find ${name}, so it is looked up when the code runs.${advice}`);
}

export function unknownMember(module: Module, info: ClassInfo, name: string, isStatic: boolean): Problem {
  if (info.receiver === "flash") return lacks(module, `${info.packageName}.${info.name}.${name}`);
  const member = `${isStatic ? "static " : ""}member called ${name}`;
  return doubt(module, `${info.name} has no ${member} that can be used here, so it is looked up when the code runs.`);
}
