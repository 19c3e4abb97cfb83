import { posix } from "node:path";
import type { Module } from "../../model/Module.ts";
import type { Package, Span } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import type { Imported } from "./Imports.ts";

const LINE_WIDTH = 120;
const BLANK_LINES = /(?:[ \t]*\n)+|[ \t]*/y;

export function relativeSpecifier(fromPath: string, toPath: string): string {
  const path = posix.relative(posix.dirname(`/${fromPath}`), `/${toPath}`);
  return path.startsWith("../") ? path : `./${path}`;
}

/** Puts one import for each module, and the file's own declarations, in place of the package block's head. */
export function rewriteImportLines(context: Context): void {
  const { module, editor } = context;
  const [first] = module.syntax.body;
  const head = first?.kind === "Package" ? headOf(module, first) : { start: 0, end: 0 };
  const isBelow = ({ start }: Span): boolean => start >= head.end;
  for (const { start, block } of module.packages.filter(isBelow))
    editor.removeStatement({ start, end: block.start + 1 });
  for (const statement of module.topLevel) {
    if (statement.kind === "Import" && isBelow(statement)) editor.removeStatement(statement);
  }

  const comments = module.syntax.comments.filter(({ start, end }) => start >= head.start && end <= head.end);
  const paragraphs = [
    importStatements(context),
    comments.map((comment) => editor.original(comment)),
    context.declarations,
  ];
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n\n` : [])).join("");
  if (head.end > 0) editor.overwriteLines(head, text);
  else editor.before(head, text);
}

/** From `package` to the end of the directives that follow it, and of the blank lines after them. */
function headOf({ text }: Module, { start, block }: Package): Span {
  let end = block.start + 1;
  for (const statement of block.body) {
    if (statement.kind !== "Import" && statement.kind !== "UseNamespace" && statement.kind !== "Empty") break;
    end = statement.end;
  }
  BLANK_LINES.lastIndex = end;
  return { start, end: end + (BLANK_LINES.exec(text)?.[0].length ?? 0) };
}

function specifierOf({ source }: Module, from: Module | string): string {
  return typeof from === "string" ? from : relativeSpecifier(source.outputPath, from.source.outputPath);
}

/** Packages come first. */
function importStatements({ module, imports, editor }: Context): string[] {
  const effects = new Set([...imports.effects].map((from) => specifierOf(module, from)));
  const groups = new Map<string, Imported[]>([...effects].map((specifier) => [specifier, []]));
  for (const imported of imports.used) {
    const specifier = specifierOf(module, imported.from);
    groups.set(specifier, [...(groups.get(specifier) ?? []), imported]);
  }
  const byPlace = (a: string, b: string): number =>
    Number(a.startsWith(".")) - Number(b.startsWith(".")) || a.localeCompare(b, "en");
  return [...groups.keys()].sort(byPlace).map((specifier) => {
    const group = (groups.get(specifier) as Imported[]).sort((a, b) => a.name.localeCompare(b.name, "en"));
    const from = JSON.stringify(specifier);
    if (group.length === 0) return `import ${from};`;
    const onlyTypes = !effects.has(specifier) && group.every(({ isValue }) => !isValue);
    const names = group.map(
      ({ name, localName, isValue }) =>
        `${isValue || onlyTypes ? "" : "type "}${name}${name === localName ? "" : ` as ${localName}`}`,
    );
    const statement = (list: string): string => `import ${onlyTypes ? "type " : ""}{${list}} from ${from};`;
    const line = statement(` ${names.join(", ")} `);
    if (line.length <= LINE_WIDTH || names.length === 1) return line;
    return statement(`\n${names.map((name) => `${editor.indentation.unit}${name},\n`).join("")}`);
  });
}
