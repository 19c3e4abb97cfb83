import type { FunctionParts, Span, TypeName } from "../syntax/ast.ts";
import { unknownName } from "./advice.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import type { Signature, Variable } from "./symbols.ts";
import { ANY, type Type, VOID } from "./types.ts";

/** What a name means outside any class or function: a definition of the file, an import, or one of its package. */
export function findDefinition(module: Module, dottedName: string, at: Span): ClassInfo | Variable | undefined {
  const found = search(module, dottedName, at);
  const home = found?.kind === "class" ? found.module : found?.routine?.module;
  if (home) module.dependencies.add(home);
  else if (found?.kind === "class") module.program.facts.libraryClasses.add(found);
  return found;
}

function search(module: Module, name: string, at: Span): ClassInfo | Variable | undefined {
  const { program } = module;
  const findPath = (path: string): ClassInfo | Variable | undefined => {
    const dot = path.lastIndexOf(".");
    return program.find(path.slice(0, Math.max(dot, 0)), path.slice(dot + 1));
  };
  if (name.includes(".")) return findPath(name);
  const own = module.classes.get(name) ?? module.script.variables.get(name);
  if (own) return own;

  // Code after the package block has imports of its own, which come first.
  const isNear = (span: Span): boolean => module.isInPackage(span) === module.isInPackage(at);
  const imports = [...module.imports.filter(isNear), ...module.imports.filter((other) => !isNear(other))];
  const named = imports.find(({ path, wildcard }) => !wildcard && `.${path}`.endsWith(`.${name}`));
  if (named) return findPath(named.path);
  const opened = imports.filter(({ wildcard }) => wildcard).map(({ path }) => path);
  const isFlash = (packageName: string): boolean => packageName.startsWith("flash.");
  const packages = [module.packageName, ...opened.filter((path) => !isFlash(path)), "", ...opened.filter(isFlash)];
  for (const packageName of packages) {
    const found = program.find(packageName, name);
    if (found) return found;
  }
  return undefined;
}

/** The class that a written type names. Reports one that does not exist. */
export function resolveClass(module: Module, written: TypeName): ClassInfo | undefined {
  const found = findDefinition(module, written.name, written);
  if (found?.kind === "class") return found;
  if (!found) module.report(written, unknownName(module, written.name));
  else if (found.routine) module.report(written, `${written.name} is not a type.`);
  return undefined;
}

export function resolveType(module: Module, written: TypeName | null): Type {
  if (!written || written.name === "*") return ANY;
  if (written.name === "void") return VOID;
  if (written.element) return { kind: "Vector", element: resolveType(module, written.element) };
  const info = resolveClass(module, written);
  return info && !info.isBuiltIn("Vector") ? info.instanceType : ANY;
}

export function resolveSignature(module: Module, node: FunctionParts): Signature {
  const listed = node.parameters.filter(({ rest }) => !rest);
  node.signature ??= {
    parameters: listed.map(({ annotation }) => resolveType(module, annotation)),
    required: listed.filter(({ value }) => !value).length,
    rest: listed.length < node.parameters.length ? ANY : undefined,
    returns: resolveType(module, node.annotation),
  };
  return node.signature;
}
