import type { Method } from "../../swf/abc/types.ts";
import { SwfError } from "../../swf/SwfError.ts";
import { PUBLIC, qualifiedName } from "../Library.ts";
import { ANY, ARRAY, BOOLEAN } from "../types.ts";
import { buildExpressions } from "./conditions.ts";
import { unreadable } from "./Frame.ts";
import { Graph, reachableBlocks } from "./graph.ts";
import { inferTypes } from "./infer.ts";
import { countUses } from "./inline.ts";
import { dropNeedlessJumps } from "./jumps.ts";
import { lift } from "./lift.ts";
import { addDispatchers } from "./loops.ts";
import { polish } from "./polish.ts";
import { structure } from "./structure.ts";
import {
  type Block,
  type Code,
  dependsOnWith,
  type Expression,
  isRead,
  Label,
  literal,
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
  let graph = new Graph(entry);
  if (!graph.isReducible) {
    addDispatchers(entry, method);
    graph = new Graph(entry);
  }
  const end = new Label(isFunction ? "return" : "break");
  const statements: Statement[] = structure(graph, end);
  const body = polish(
    dropNeedlessJumps(
      isFunction ? statements : [{ kind: "block", exit: end, body: statements }],
      isFunction ? end : undefined,
    ),
  );
  const extra = method.extra && parameters.pop();
  return { method, parameters, extra, body, hasWith };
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
