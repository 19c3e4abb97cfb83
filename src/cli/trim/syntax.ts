import type { ESTree } from "rolldown/utils";

export type Node = ESTree.Node;

export function forEachChild(node: Node, visit: (child: Node) => void): void {
  for (const key in node) {
    const value = node[key as keyof Node] as Node | (Node | null)[] | null;
    if (typeof value !== "object" || value === null) continue;
    if (Array.isArray(value)) for (const child of value) child && visit(child);
    else if (value.type) visit(value);
  }
}

export function some(node: Node, test: (node: Node) => boolean | undefined): boolean {
  let found = test(node);
  if (found === undefined) forEachChild(node, (child) => (found ||= some(child, test)));
  return found ?? false;
}

export function textOf(node: Node | undefined): string | undefined {
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0].value.cooked ?? undefined;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** The name in `a.name`, or of a member or a property that is being declared. Nothing for a computed one. */
export function keyOf(node: Node): string | undefined {
  const key = "property" in node ? node.property : "key" in node ? (node.key as Node) : undefined;
  if (key?.type === "PrivateIdentifier") return `#${key.name}`;
  return key?.type === "Identifier" && !(node as { computed: boolean }).computed ? key.name : textOf(key);
}

/** The entries of an object literal by their keys, or the strings of an array literal. */
export function entriesOf(node: Node | undefined): [name: string, value: Node, entry: Node][] {
  if (node?.type === "ArrayExpression")
    return (node.elements as Node[]).map((item) => [textOf(item) ?? "", item, item]);
  const entries = node?.type === "ObjectExpression" ? (node.properties as ESTree.ObjectProperty[]) : [];
  return entries.map((entry) => [keyOf(entry) ?? "", entry.value, entry]);
}

/** The variables that a declaration or a parameter brings into being. */
export function variablesOf(node: Node | null): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => variablesOf(id));
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return variablesOf(node.id);
    case "AssignmentPattern":
      return variablesOf(node.left);
    case "RestElement":
      return variablesOf(node.argument);
    case "ArrayPattern":
      return node.elements.flatMap(variablesOf);
    case "ObjectPattern":
      return node.properties.flatMap((entry) => variablesOf(entry.type === "Property" ? entry.value : entry));
    default:
      return [];
  }
}

/** The variables that belong to a function's head, a block or a loop. */
export function localsOf(node: Node): string[] {
  if ("params" in node) return (node.params as Node[]).flatMap(variablesOf);
  if (node.type === "CatchClause") return variablesOf(node.param);
  const names: string[] = [];
  forEachChild(node, (child) => {
    if (child.type.endsWith("Declaration")) names.push(...variablesOf(child));
    else if (child.type === "SwitchCase") names.push(...localsOf(child));
  });
  return names;
}

/** Whether working out a value does nothing else, as far as a bundler would believe. */
export function isInert(node: Node, code: string): boolean {
  return !some(node, (part) => {
    if (/Function|Class/.test(part.type)) return false;
    if (!/^(Call|New|Assignment|Update|Await|TaggedTemplate)Expression/.test(part.type)) return undefined;
    return code.endsWith("/* @__PURE__ */ ", part.start) ? undefined : true;
  });
}

/** The one variable that a statement defines, and its value. */
export function definitionIn(statement: Node): [name?: string, value?: Node] {
  if (statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration") {
    return [statement.id?.name, statement];
  }
  if (statement.type !== "VariableDeclaration" || statement.declarations.length > 1) return [];
  const [{ id, init }] = statement.declarations;
  return id.type === "Identifier" ? [id.name, init ?? id] : [];
}

/** What names a field, and its first value. TypeScript may write a static one as `static { this.name = value; }`. */
export function fieldIn(member: ESTree.ClassElement): [named: Node, value: Node | null] | undefined {
  if (member.type === "PropertyDefinition") return [member, member.value];
  if (member.type !== "StaticBlock" || member.body.length !== 1) return undefined;
  const [statement] = member.body;
  const store = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  if (store?.type !== "AssignmentExpression" || store.left.type !== "MemberExpression") return undefined;
  return store.left.object.type === "ThisExpression" ? [store.left, store.right] : undefined;
}

/** An object literal, or null. */
export const isPlainObject = (node: Node): boolean =>
  node.type === "ObjectExpression" || (node.type === "Literal" && node.raw === "null");
