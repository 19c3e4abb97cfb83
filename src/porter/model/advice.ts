import type { Feature } from "../syntax/ast.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";

export const UNSUPPORTED: Readonly<Record<Feature, string>> = {
  e4x: "XML (E4X) is not supported. Keep the data in objects or JSON; if this is a statistics overlay, leave it out.",
  include: '"include" is not supported. Paste the file\'s text here.',
  configuration: "Conditional compilation is not supported. Use a constant and an if statement.",
};

const E4X_CLASSES = new Set(["XML", "XMLList", "QName", "Namespace"]);

/** Why a name means nothing here, and what to do. */
export function unknownName(module: Module, dottedName: string, owner?: ClassInfo): string {
  const name = dottedName.split(".").at(-1) as string;
  const imported = module.imports.find(({ path, wildcard }) => !wildcard && path.endsWith(`.${name}`))?.path;
  const path = dottedName.includes(".") ? dottedName : imported;
  const { project, library } = module.program;
  if (E4X_CLASSES.has(name)) return UNSUPPORTED.e4x;
  if (path && /^(flash|fl|mx|spark)\./.test(path)) {
    return `${path} is not part of Molehill, which has Stage3D and what demos need around it. Remove the code that uses it.`;
  }
  if (path) {
    const file = `${path.replaceAll(".", "/")}.as`;
    return `Cannot find ${path}: no source path has a ${file} that defines it. If it is in a library, name the folder that holds ${file.replace(/\/.*/, "/")} with --source-path; a .swc cannot be read.`;
  }
  const home = library.packageOf(name);
  if (home) return `${name} is not imported. Add: import ${home}.${name};`;
  const similar = project.listPackage(module.packageName).find((other) => other.toLowerCase() === name.toLowerCase());
  if (similar && similar !== name) return `Cannot find ${name}. The file ${similar}.as differs from it in letter case.`;
  const isAbsent = (packageName: string): boolean =>
    !/^(flash\.|com\.adobe\.utils$)/.test(packageName) && project.listPackage(packageName).length === 0;
  const absent = module.imports.find((other) => other.wildcard && isAbsent(other.path))?.path;
  if (absent && /^[A-Z]/.test(name)) {
    return `Cannot find ${name}. No source path has the package ${absent}: if it is there, add that library's source folder with --source-path; a .swc cannot be read.`;
  }
  const flashBase = owner?.lineage.find((info) => info.receiver === "flash");
  const inherited = flashBase && /^[a-z]/.test(name) ? ` Molehill's ${flashBase.name} has no such member.` : "";
  return `Cannot find ${name}.${inherited} If it is a symbol or an instance in a Flash IDE document (.fla), make it in code or [Embed] its file; if it is a class in another folder, add that with --source-path.`;
}

export function unknownMember(info: ClassInfo, name: string, isStatic: boolean): string {
  const member = `${isStatic ? "static " : ""}member called ${name}`;
  if (info.lineage.every((level) => level.module)) return `${info.name} has no ${member} that can be used here.`;
  const owner = info.module ? info.name : `Molehill's ${info.name}`;
  return `${owner} has no ${member}. If Flash had it, Molehill does not support it: remove the code that uses it.`;
}
