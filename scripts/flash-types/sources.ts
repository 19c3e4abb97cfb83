import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "vite";

/** A node of Oxc's syntax tree. */
// biome-ignore lint/suspicious/noExplicitAny: the few fields read here are spread over dozens of node types.
export type Node = any;

export interface Declaration {
  file: string;
  /** A class and an interface, or a constant and a type, may share a name. */
  nodes: Node[];
}

const bodies = new Map<string, Node[]>();

function statementsOf(file: string): Node[] {
  if (!bodies.has(file)) bodies.set(file, parseSync(file, readFileSync(file, "utf8")).program.body);
  return bodies.get(file) ?? [];
}

const declaredBy = (statement: Node): Node[] => {
  const declaration = statement.declaration ?? statement;
  return (declaration.declarations ?? [declaration]).filter((node: Node) => node.id);
};

const isRelative = (statement: Node): boolean => statement.source?.value.startsWith(".");
const target = (file: string, statement: Node): string => join(dirname(file), statement.source.value);

/** What a name means in a file, followed through imports and re-exports. */
export function findDeclaration(file: string, name: string): Declaration | undefined {
  const statements = statementsOf(file);
  const nodes = statements.flatMap(declaredBy).filter((node) => node.id.name === name);
  if (nodes.length > 0) return { file, nodes };
  for (const statement of statements.filter(isRelative)) {
    const specifier = statement.specifiers?.find((node: Node) => (node.exported ?? node.local).name === name);
    const original = statement.specifiers ? (specifier?.imported ?? specifier?.local)?.name : name;
    const found = original && findDeclaration(target(file, statement), original);
    if (found) return found;
  }
  return undefined;
}

export function exportedNames(file: string): string[] {
  return statementsOf(file).flatMap((statement) => {
    if (statement.type === "ExportAllDeclaration") return exportedNames(target(file, statement));
    if (statement.type !== "ExportNamedDeclaration") return [];
    return [
      ...declaredBy(statement).map(({ id }) => id.name),
      ...statement.specifiers.map((node: Node) => node.exported.name),
    ];
  });
}
