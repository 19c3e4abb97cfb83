import type { Method } from "../../swf/abc/types.ts";
import { SwfError, unreadable } from "../../swf/SwfError.ts";
import { PUBLIC, qualifiedName } from "../Library.ts";
import { ANY, ARRAY, BOOLEAN, VOID } from "../types.ts";
import { buildExpressions } from "./conditions.ts";
import { Graph, reachableBlocks } from "./graph.ts";
import { inferTypes } from "./infer.ts";
import { countUses } from "./inline.ts";
import { dropNeedlessJumps, isCutOff } from "./jumps.ts";
import { lift } from "./lift.ts";
import { addDispatchers, flatten } from "./loops.ts";
import { polish } from "./polish.ts";
import { tidyPreamble } from "./preamble.ts";
import { structure } from "./structure.ts";
import {
  type Block,
  bodiesOf,
  type Code,
  dependsOnWith,
  type Expression,
  isRead,
  Label,
  literal,
  MAX_NESTING,
  type Of,
  read,
  type Setting,
  type Statement,
  set,
  typeOf,
  Variable,
} from "./tree.ts";
import { addTries } from "./tries.ts";

/** A method's signature, with no body. */
export function declareMethod(method: Method, { types }: Setting): Code {
  const parameters = method.parameters.map(({ name, type }) => new Variable("parameter", method, types.of(type), name));
  const extra = method.extra && new Variable("parameter", method, ARRAY);
  return { method, parameters, extra, body: [], hasWith: false };
}

/** Code that stands for a method that cannot be read, and says so if it is ever run. Rethrows any other problem. */
export function standInFor(method: Method, setting: Setting, problem: unknown): Code {
  const isTooDeep = problem instanceof RangeError && /call stack|string length/.test(problem.message);
  if (!(problem instanceof SwfError) && !isTooDeep) throw problem;
  const message = `${setting.what} cannot be decompiled: ${isTooDeep ? "it nests too deeply" : problem.message}`;
  setting.warnings.add(message);
  const name = qualifiedName({ name: "Error", namespace: PUBLIC });
  const error: Expression = { kind: "name", operands: [], type: ANY, name, isPlace: true, withs: [] };
  const value: Expression = { kind: "new", operands: [error, literal(message)], type: ANY };
  return { ...declareMethod(method, setting), body: [{ kind: "throw", value }] };
}

function decompileInner({ method, scopes }: Of<"function">, outer: Setting, seen: Set<Method>): Code {
  const setting = { ...outer, scopes, isInner: true, what: outer.isInner ? outer.what : `a function in ${outer.what}` };
  try {
    const innermost = scopes.at(-1);
    const self = innermost?.kind === "slots" ? innermost.slots.get(0) : undefined;
    return { ...decompileMethod(method, setting, true, seen), self: self?.method === method ? self : undefined };
  } catch (problem) {
    return standInFor(method, setting, problem);
  }
}

/** Throws a SwfError if the code makes no sense. `isFunction` is false for code that may not `return`. */
export function decompileMethod(method: Method, setting: Setting, isFunction = true, seen = new Set<Method>()): Code {
  if (!method.body) unreadable("it has no code");
  if (seen.has(method)) unreadable("it has the code of another function");
  seen.add(method);
  const { entry, parameters, functions, catches, hasWith } = lift(method, method.body, setting);
  for (const inner of functions) inner.code = decompileInner(inner, setting, seen);

  const blocks = reachableBlocks(entry);
  // A script returns the value of its last statement, which nothing receives.
  const isVoid = !isFunction || setting.types.of(method.returns) === VOID;
  if (isVoid) for (const block of blocks) if (block.exit === "return") block.operands = [];
  inferTypes(blocks, setting);
  for (const { statements, operands } of blocks) {
    for (const statement of statements) countUses(statement, 1);
    for (const operand of operands) countUses(operand, 1);
  }
  for (const at of parameters.keys()) adoptParameter(parameters, at, entry);
  buildExpressions(entry);
  for (const at of parameters.keys()) adoptParameter(parameters, at, entry);

  if (hasWith) for (const block of reachableBlocks(entry)) takeTestOutOfWith(block, method);
  addTries(entry, catches);
  const body = polish(toStatements(entry, method, isFunction));
  tidyPreamble(body, parameters);
  const extra = method.extra && parameters.pop();
  return { method, parameters, extra, body, hasWith };
}

const MAX_RECURSION = 1000;

function toStatements(entry: Block, method: Method, isFunction: boolean): Statement[] {
  const attempt = (graph: Graph): Statement[] | undefined => {
    const end = new Label(isFunction ? "return" : "break");
    const body = structure(graph, end);
    if (!body || nestsTooDeeply(body, MAX_RECURSION, false)) return undefined;
    const statements = isFunction
      ? dropNeedlessJumps(body, end)
      : dropNeedlessJumps([{ kind: "block", exit: end, body }], undefined);
    return nestsTooDeeply(statements, MAX_NESTING / 2, true) ? undefined : statements;
  };
  const graph = new Graph(entry);
  const { isReducible } = graph;
  const statements = isReducible ? attempt(graph) : addDispatchers(entry, method) && attempt(new Graph(entry));
  if (statements) return statements;
  flatten(entry, method);
  return attempt(new Graph(entry)) ?? unreadable("it nests too deeply");
}

/** With `asWritten`, what becomes an `else if`, or follows its `if`, is no deeper. */
function nestsTooDeeply(statements: readonly Statement[], limit: number, asWritten: boolean): boolean {
  if (limit < 0) return true;
  for (const statement of statements) {
    for (const body of bodiesOf(statement)) {
      const isElse = asWritten && statement.kind === "if" && body === statement.otherwise;
      const isLevel = isElse && (body.length === 1 || isCutOff(statement.body));
      if (nestsTooDeeply(body, isLevel ? limit : limit - 1, asWritten)) return true;
    }
  }
  return false;
}

/** A `with` is written around single statements, which must not hold the ones that a test leads to. */
function takeTestOutOfWith(block: Block, method: Method): void {
  const [test] = block.operands;
  if (block.next.length < 2 || !dependsOnWith(test)) return;
  const result = new Variable("temporary", method, block.exit === "branch" ? BOOLEAN : typeOf(test));
  block.statements.push(set(result, test));
  block.operands = [read(result)];
}

/** A parameter is copied to its register, and perhaps from there to a slot. The copy can be the parameter itself. */
function adoptParameter(parameters: Variable[], at: number, { statements }: Block): void {
  const parameter = parameters[at];
  const index = statements.findIndex(
    (statement) => statement.kind === "set" && isRead(statement.operands[0], parameter),
  );
  const copy = statements[index];
  if (copy?.kind !== "set" || copy.variable.type !== parameter.type || copy.variable.kind === "temporary") return;
  if (parameter.reads !== 1 || parameter.writes > 1 || copy.variable.kind === "parameter") return;
  // A slot that was used before it had its value is not the parameter.
  if (copy.variable.kind === "slot" && !statements.slice(0, index).every(isPlainCopy)) return;
  statements.splice(index, 1);
  if (copy.variable.kind === "local") copy.variable.kind = "parameter";
  copy.variable.name ??= parameter.name;
  parameters[at] = copy.variable;
}

function isPlainCopy(statement: Expression): boolean {
  const [value] = statement.operands;
  return (
    statement.kind === "set" &&
    (value.kind === "function" ||
      value.kind === "literal" ||
      (value.kind === "variable" && value.variable.kind !== "slot"))
  );
}
