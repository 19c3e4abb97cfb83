import { posix } from "node:path";
import type { Module } from "../../model/Module.ts";
import type { Import, Span } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import type { Imported } from "./Imports.ts";

export function relativeSpecifier(fromPath: string, toPath: string): string {
  const path = posix.relative(posix.dirname(`/${fromPath}`), `/${toPath}`);
  return path.startsWith("../") ? path : `./${path}`;
}

/**
 * Puts each import where the source had it, and removes the head of the package block. What the source did not import goes on
 * the lines that are left free.
 */
export function rewriteImportLines(context: Context): void {
  const { module, editor, imports } = context;
  const remaining = new Set(imports.used);
  const written = module.topLevel.filter((statement) => statement.kind === "Import");
  const lines = new Map<Span, string[]>();
  for (const { start, block } of module.packages) {
    const head = { start, end: block.start + 1 };
    const breakAt = editor.text.indexOf("\n", head.start);
    const isSplit = breakAt >= 0 && breakAt < block.start && !editor.original(head).includes("/");
    const spans = isSplit
      ? [
          { start: head.start, end: breakAt },
          { start: block.start, end: head.end },
        ]
      : [head];
    if (isSplit) editor.replace(breakAt, block.start, "");
    for (const span of spans) lines.set(span, []);
  }
  for (const statement of [...written].sort((a, b) => Number(a.wildcard) - Number(b.wildcard))) {
    const brought = [...remaining].filter((imported) => isBroughtBy(statement, imported));
    for (const imported of brought) remaining.delete(imported);
    lines.set(statement, importStatements(context, brought));
  }

  const effects = [...imports.effects].map((from) => `import ${JSON.stringify(specifierOf(module, from))};`);
  const rest = [...effects, ...importStatements(context, [...remaining])];
  const firstDefinition =
    module.topLevel.find(({ kind }) => kind !== "Import" && kind !== "Metadata")?.start ?? Infinity;
  const free = [...lines]
    .filter(([{ start }, statements]) => statements.length === 0 && start < firstDefinition)
    .map(([, list]) => list);
  const top: string[] = [];
  if (free.length === 0) free.push(top);
  for (const [i, statement] of rest.entries())
    free[Math.floor((i * free.length) / Math.max(rest.length, free.length))].push(statement);
  (free.at(-1) as string[]).push(...context.declarations);

  editor.before({ start: 0 }, top.map((statement) => `${statement} `).join(""));
  for (const [span, statements] of lines) {
    if (statements.length > 0) editor.replace(span.start, span.end, statements.join(" "));
    else editor.removeStatement(span);
  }
}

function specifierOf({ source }: Module, from: Module | string): string {
  return typeof from === "string" ? from : relativeSpecifier(source.outputPath, from.source.outputPath);
}

function isBroughtBy({ path, wildcard }: Import, { packageName, name }: Imported): boolean {
  return packageName !== undefined && path === (wildcard ? packageName : `${packageName}.${name}`.replace(/^\./, ""));
}

/** One statement for each module that the names come from. */
function importStatements({ module }: Context, list: Imported[]): string[] {
  const groups = new Map<string, Imported[]>();
  for (const imported of list) {
    const specifier = specifierOf(module, imported.from);
    groups.set(specifier, [...(groups.get(specifier) ?? []), imported]);
  }
  const packagesFirst = (a: string, b: string): number =>
    Number(a.startsWith(".")) - Number(b.startsWith(".")) || a.localeCompare(b, "en");
  return [...groups.keys()].sort(packagesFirst).map((specifier) => {
    const group = (groups.get(specifier) as Imported[]).sort((a, b) => a.name.localeCompare(b.name, "en"));
    const onlyTypes = group.every(({ isValue }) => !isValue);
    const names = group.map(
      ({ name, localName, isValue }) =>
        `${isValue || onlyTypes ? "" : "type "}${name}${name === localName ? "" : ` as ${localName}`}`,
    );
    return `import ${onlyTypes ? "type " : ""}{ ${names.join(", ")} } from ${JSON.stringify(specifier)};`;
  });
}
