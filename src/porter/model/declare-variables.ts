import type { FunctionDeclaration, Span, Statement, Variables } from "../syntax/ast.ts";
import { innerStatements } from "../syntax/tree.ts";
import { resolveSignature, resolveType } from "./resolve.ts";
import { type Declaration, newVariable, Routine, type Variable } from "./symbols.ts";
import { FUNCTION, isSameType } from "./types.ts";

export function addVariable(routine: Routine, variable: Variable): Variable {
  routine.variables.set(variable.name, variable);
  routine.module.variables.push(variable);
  return variable;
}

/** Finds every `var` and function in a routine's statements: in ActionScript they all belong to the whole of it. */
export function declareVariables(routine: Routine, statements: Statement[]): void {
  const visit = (statement: Statement, parent: Statement | undefined, inLoop: boolean): void => {
    if (statement.kind === "FunctionDeclaration") declareFunction(routine, statement);
    if (statement.kind === "Variables") {
      const isLoopVariable = parent?.kind === "ForIn" && parent.target === statement;
      declareLocals(routine, statement, {
        reach: reachOf(statement, parent, statements),
        inCase: parent?.kind === "Switch",
        inLoop,
        isLoopVariable,
      });
    }
    const isLoop = /^(For|ForIn|While|DoWhile)$/.test(statement.kind);
    for (const inner of innerStatements(statement)) visit(inner, statement, inLoop || isLoop);
  };
  for (const statement of statements) visit(statement, undefined, false);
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

function declareLocals(
  routine: Routine,
  statement: Variables,
  place: Omit<Declaration, "statement" | "declarator">,
): void {
  for (const declarator of statement.declarators) {
    const { name, annotation } = declarator;
    const type = resolveType(routine.module, annotation);
    const variable =
      routine.variables.get(name.name) ?? addVariable(routine, newVariable("local", name, type, routine));
    if (annotation && !isSameType(type, variable.type) && variable.type.kind !== "any") {
      routine.module.report(name, `${name.name} is declared twice with different types. Rename one of them.`);
    }
    declarator.declaration = { statement, declarator, ...place };
    variable.declarations.push(declarator.declaration);
    declarator.declares = variable;
  }
}

function declareFunction(routine: Routine, node: FunctionDeclaration): void {
  const { module } = routine;
  if (routine.variables.has(node.name.name)) {
    module.report(node.name, `${node.name.name} is defined twice. Rename one of them.`);
  }
  const variable = addVariable(routine, newVariable("function", node.name, FUNCTION, routine));
  node.routine = new Routine(module, { parent: routine, node, isNested: routine !== module.script });
  node.routine.isClassic = true;
  variable.body = node.routine;
  variable.signature = resolveSignature(module, node);
}
