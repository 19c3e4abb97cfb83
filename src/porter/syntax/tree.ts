import type { Binary, Expression, Place, Statement, Word } from "./ast.ts";

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === "Parenthesized" ? withoutParentheses(expression.expression) : expression;
}

/** The operations down the left side of `a + b + c …`, innermost first, so that a long chain needs no recursion. */
export function leftSpine(outermost: Binary): Binary[] {
  const spine: Binary[] = [];
  for (let node: Expression = outermost; node.kind === "Binary"; node = node.left) spine.push(node);
  return spine.reverse();
}

export function isPlace(node: Expression): node is Place {
  return node.kind === "Name" || node.kind === "Member" || node.kind === "Index" || node.kind === "Query";
}

/** Whether a statement in a class or a file is code to run, rather than a definition or a directive. */
export function isCode(node: Statement): boolean {
  if (node.kind === "Block") return node.body.length > 0;
  return !/^(Variables|FunctionDeclaration|Class|Metadata|Import|UseNamespace|Namespace|Empty)$/.test(node.kind);
}

export function hasAttribute(definition: { attributes: Word[] }, name: string): boolean {
  return definition.attributes.some((attribute) => attribute.name === name);
}

/** `a.b.c` as text, if the expression is nothing but names and dots. */
export function dottedName(expression: Expression): string | undefined {
  const parts: string[] = [];
  let node = expression;
  for (; node.kind === "Member" && !node.qualifier; node = node.object) parts.push(node.name.name);
  return node.kind === "Name" && !node.qualifier ? [node.name, ...parts.reverse()].join(".") : undefined;
}

/** The statements directly inside one, leaving out the bodies of functions and classes. */
export function innerStatements(statement: Statement): Statement[] {
  switch (statement.kind) {
    case "Block":
      return statement.body;
    case "Package":
      return statement.block.body;
    case "If":
      return [...statement.branches.map(({ body }) => body), ...(statement.otherwise ? [statement.otherwise] : [])];
    case "While":
    case "DoWhile":
    case "Labeled":
    case "With":
      return [statement.body];
    case "For":
      return statement.init?.kind === "Variables" ? [statement.init, statement.body] : [statement.body];
    case "ForIn":
      return statement.target.kind === "Variables" ? [statement.target, statement.body] : [statement.body];
    case "Switch":
      return statement.cases.flatMap(({ body }) => body);
    case "Try":
      return [
        statement.block,
        ...statement.catches.map(({ body }) => body),
        ...(statement.finalizer ? [statement.finalizer] : []),
      ];
    default:
      return [];
  }
}

/** Whether there is a `break` or a `continue`, other than one that follows a `return`. */
function mayJump(body: Statement[]): boolean {
  const holdsJump = (node: Statement): boolean => node.kind === "Jump" || innerStatements(node).some(holdsJump);
  return body.some((node, i) => body[i - 1]?.kind !== "Return" && holdsJump(node));
}

/** Whether the statement after this one is never reached from it, as far as its last statements show. */
export function endsAbruptly(node: Statement | null | undefined): boolean {
  const ends = (body: Statement[]): boolean => body.some(endsAbruptly);
  switch (node?.kind) {
    case "Return":
    case "Throw":
    case "Jump":
      return true;
    case "Block":
      return ends(node.body);
    case "If":
      return endsAbruptly(node.otherwise) && node.branches.every(({ body }) => endsAbruptly(body));
    case "Try":
      return endsAbruptly(node.block) && node.catches.every(({ body }) => endsAbruptly(body));
    case "While":
      return node.test.kind === "Keyword" && node.test.word === "true" && !mayJump([node.body]);
    case "Switch": {
      const { cases } = node;
      return (
        cases.some(({ test }) => !test) &&
        ends(cases[cases.length - 1].body) &&
        !cases.some(({ body }) => mayJump(body))
      );
    }
    default:
      return false;
  }
}

/** Whether `test` holds for the expression or any inside it, leaving out the bodies of functions. */
export function someExpression(root: Expression, test: (expression: Expression) => boolean): boolean {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (test(node)) return true;
    for (const inner of innerExpressions(node)) pending.push(inner);
  }
  return false;
}

function innerExpressions(node: Expression): Expression[] {
  switch (node.kind) {
    case "Member":
      return [node.object];
    case "Index":
      return [node.object, node.key];
    case "Query":
      return [node.object, node.key].filter((part) => part !== null);
    case "Filter":
      return [node.object, node.test];
    case "XmlLiteral":
      return node.holes.map(({ expression }) => expression);
    case "Call":
    case "New":
      return [node.callee, ...node.args];
    case "Unary":
    case "Update":
      return [node.operand];
    case "Binary":
      return [node.left, node.right];
    case "Assignment":
      return [node.target, node.value];
    case "Conditional":
      return [node.test, node.whenTrue, node.whenFalse];
    case "Parenthesized":
      return [node.expression];
    case "Sequence":
      return node.expressions;
    case "ArrayLiteral":
      return node.elements;
    case "VectorLiteral":
      return node.array.elements;
    case "ObjectLiteral":
      return node.properties.flatMap(({ computed, value }) => (computed ? [computed, value] : [value]));
    default:
      return [];
  }
}
