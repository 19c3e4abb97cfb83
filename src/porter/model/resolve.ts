import type { FunctionParts, Import, Span, TypeName } from "../syntax/ast.ts";
import { lacks, unknownName } from "./advice.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import type { Signature, Variable } from "./symbols.ts";
import { ANY, OBJECT, type Type, VOID } from "./types.ts";

/** What a name means outside any class or function: a definition of the file, an import, or one of its package. */
export function findDefinition(module: Module, name: string, at: Span): ClassInfo | Variable | undefined {
  const key = `${module.packageAt(at)?.start} ${name}`;
  const found = module.definitionsFound.get(key) ?? searchDefinition(module, name, at);
  if (found) module.definitionsFound.set(key, found);
  return found;
}

function searchDefinition(module: Module, name: string, at: Span): ClassInfo | Variable | undefined {
  const { lookups } = module;
  const { library } = module.program;
  if (name.includes(".")) {
    const own = module.exports.get(name.slice(name.lastIndexOf(".") + 1));
    if (own && `${own.packageName}.${own.name}` === name) return own;
    return lookups.findPath(name) ?? library.findLacking(name, isImported(module, name));
  }
  const own = module.classes.get(name) ?? module.exports.get(name);
  if (own) return own;

  const block = module.packageAt(at);
  const isNear = (span: Span): boolean => module.packageAt(span) === block;
  const near = module.imports.filter(isNear);
  const all = [...near, ...module.imports.filter((other) => !isNear(other))];
  // Code after the package block has imports of its own, any of which comes before the block's.
  return (block ? undefined : searchImports(module, near, name, at)) ?? searchImports(module, all, name, at);
}

function searchImports(module: Module, imports: Import[], name: string, at: Span): ClassInfo | Variable | undefined {
  const { lookups } = module;
  const { library } = module.program;
  const named = imports.find(({ path, wildcard }) => !wildcard && `.${path}`.endsWith(`.${name}`));
  if (named) return lookups.findPath(named.path) ?? library.findLacking(named.path, true);
  const opened = imports.filter(({ wildcard }) => wildcard).map(({ path }) => path);
  const isFlash = (packageName: string): boolean => packageName.startsWith("flash.");
  const packages = [
    module.packageNameAt(at),
    ...opened.filter((path) => !isFlash(path)),
    "",
    ...opened.filter(isFlash),
  ];
  for (const packageName of packages) {
    const found = lookups.find(packageName, name);
    if (found) return found;
  }
  return opened.map((path) => library.findLacking(`${path}.${name}`, false)).find(Boolean);
}

/** Whether `a.b.C` is imported by name. */
function isImported({ imports }: Module, path: string): boolean {
  return imports.some((other) => !other.wildcard && other.path === path);
}

/** The class that a written type names. Reports one that does not exist. */
export function resolveClass(module: Module, written: TypeName): ClassInfo | undefined {
  const found = findDefinition(module, written.name, written);
  if (found?.kind === "class") return found;
  if (!found) module.problems.add(written, unknownName(module, written.name, written));
  else if (found.role === "lacking") module.problems.add(written, lacks(module, `${found.packageName}.${found.name}`));
  else if (found.home) module.problems.add(written, `${written.name} is not a type.`);
  return undefined;
}

export function resolveType(module: Module, written: TypeName | null): Type {
  if (!written || written.name === "*") return ANY;
  if (written.name === "void") return VOID;
  if (written.element) return { kind: "Vector", element: resolveType(module, written.element) };
  const info = resolveClass(module, written);
  return info && !info.isBuiltIn("Vector") ? info.instanceType : OBJECT;
}

const READS_ARGUMENTS = /\barguments\b(?! *\. *callee)/;

export function resolveSignature(module: Module, node: FunctionParts): Signature {
  const listed = node.parameters.filter(({ rest }) => !rest);
  // A function that reads `arguments` takes any number more.
  const takesMore =
    listed.length < node.parameters.length || READS_ARGUMENTS.test(module.text.slice(node.close, node.end));
  return {
    parameters: listed.map(({ annotation }) => resolveType(module, annotation)),
    required: listed.filter(({ value }) => !value).length,
    rest: takesMore ? ANY : undefined,
    returns: resolveType(module, node.annotation),
  };
}
