import { uriOf } from "../model/namespaces.ts";
import { resolveSignature, resolveType } from "../model/resolve.ts";
import { newVariable, type Variable } from "../model/symbols.ts";
import { FUNCTION, isSameType } from "../model/types.ts";
import type { FunctionDeclaration, NamespaceDefinition, Path, Span, Statement, Variables } from "../syntax/ast.ts";
import { innerStatements } from "../syntax/tree.ts";
import type { Declaration } from "./Findings.ts";
import { openNamespace } from "./names.ts";
import type { Scope } from "./Scope.ts";

/** Finds every `var`, function and namespace in a routine's statements: they all belong to the whole of it. */
export function declareStatements(scope: Scope, statements: Statement[]): void {
  const opened: Path[] = [];
  const visit = (statement: Statement, parent: Statement | undefined, inLoop: boolean): void => {
    if (statement.kind === "FunctionDeclaration") declareFunction(scope, statement);
    if (statement.kind === "Namespace") declareNamespace(scope, statement);
    if (statement.kind === "UseNamespace") opened.push(...statement.namespaces);
    if (statement.kind === "Variables") {
      declareLocals(scope, statement, {
        reach: reachOf(statement, parent, statements),
        inCase: parent?.kind === "Switch",
        inLoop,
        isLoopVariable: parent?.kind === "ForIn" && parent.target === statement,
      });
    }
    const isLoop = /^(For|ForIn|While|DoWhile)$/.test(statement.kind);
    for (const inner of innerStatements(statement)) visit(inner, statement, inLoop || isLoop);
  };
  for (const statement of statements) visit(statement, undefined, false);
  for (const path of opened) openNamespace(scope, path);
}

/** Where a `let` in the statement's place would be visible; nowhere if a `let` cannot stand there. */
function reachOf(statement: Variables, parent: Statement | undefined, outermost: Statement[]): Span | undefined {
  if (!parent) return { start: statement.start, end: (outermost.at(-1) as Statement).end };
  switch (parent.kind) {
    case "Block":
      return parent;
    case "Switch":
      return parent.cases.findLast(({ start }) => start < statement.start);
    case "For":
      return parent.init === statement ? parent : undefined;
    case "ForIn":
      return parent.target === statement ? parent.body : undefined;
    default:
      return undefined;
  }
}

/** What a package defines is known to other files already. */
function declare(scope: Scope, node: NonNullable<Variable["node"]>, make: () => Variable): Variable {
  const exported = scope.module.exports.get(node.name.name);
  const variable = scope.declare(exported?.kind === "variable" && exported.node === node ? exported : make());
  scope.findings.variables.set(node, variable);
  return variable;
}

function declareLocals(scope: Scope, statement: Variables, place: Omit<Declaration, "statement" | "declarator">): void {
  const { findings, routine, module } = scope;
  for (const declarator of statement.declarators) {
    const { name, annotation } = declarator;
    const type = resolveType(module, annotation);
    const isConstant = statement.keyword.name === "const";
    const variable =
      routine.variables.get(name.name) ??
      declare(scope, declarator, () => newVariable("local", name.name, type, { isConstant }));
    if (annotation && !isSameType(type, variable.type) && variable.type.kind !== "any" && type.kind !== "any") {
      scope.report(name, `${name.name} is declared twice with different types. Rename one of them.`);
    }
    const declaration = { statement, declarator, ...place };
    findings.variables.set(declarator, variable);
    findings.declarations.set(declarator, declaration);
    findings.usageOf(variable).declarations.push(declaration);
  }
}

function declareFunction(scope: Scope, node: FunctionDeclaration): void {
  const { name } = node.name;
  // Of two functions with one name, as after two includes, the later one counts.
  const rival = scope.routine.variables.get(name);
  if (rival && rival.role !== "function") scope.report(node.name, `${name} is defined twice. Rename one of them.`);
  if (node.accessor) scope.report(node, "A getter or a setter is supported only in a class. Make it a static of one.");
  const signature = resolveSignature(scope.module, node);
  declare(scope, node, () => newVariable("function", name, FUNCTION, { signature, node }));
}

function declareNamespace(scope: Scope, node: NamespaceDefinition): void {
  const { instanceType } = scope.program.library.classNamed("Namespace");
  const uri = uriOf(scope.module, node, scope.owner);
  declare(scope, node, () => newVariable("namespace", node.name.name, instanceType, { uri, node }));
}
