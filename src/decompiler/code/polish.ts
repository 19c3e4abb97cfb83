import { ANY } from "../types.ts";
import { dropRethrow, findFinally, storeIn } from "./finally.ts";
import { embedStore } from "./inline.ts";
import { isCutOff } from "./jumps.ts";
import { newLoop } from "./structure.ts";
import {
  dependsOnWith,
  type Expression,
  isRead,
  Label,
  type Loop,
  negate,
  type Of,
  type Statement,
  some,
  type Variable,
  walkAll,
  withoutCoercion,
  writtenBy,
} from "./tree.ts";

/** Gives statements the forms that a person would have chosen. None of it changes what they do. */
export function polish(statements: readonly Statement[], into: Statement[] = []): Statement[] {
  for (const statement of statements) {
    if (statement.kind === "if") {
      polishIf(statement, into);
      continue;
    }
    if (statement.kind === "block") {
      polishBlock(statement, into);
      continue;
    }
    if ("body" in statement) statement.body = polish(statement.body);
    if (statement.kind === "loop") polishLoop(statement, into);
    else if (statement.kind === "try") {
      for (const clause of statement.catches) polishCatch(clause);
      dropRethrow(statement);
      if (statement.catches.length === 0) {
        for (const inner of statement.body) into.push(inner);
        continue;
      }
    } else if (statement.kind === "switch") {
      for (const clause of statement.cases) clause.body = polish(clause.body);
      if (findFinally(statement, into)) continue;
      const last = statement.cases[statement.cases.length - 1];
      if (last.body.length === 0 && last.tests.length === 1 && !last.tests[0] && statement.cases.length > 1) {
        statement.cases.pop();
      }
    }
    into.push(statement);
  }
  return into;
}

/** As many as set up a loop. */
const MAX_PREAMBLE = 8;

/** A loop that is first in a labelled block needs to see the statements before the block. */
function polishBlock(block: Statement & { kind: "block" }, into: Statement[]): void {
  const last = into.slice(-MAX_PREAMBLE);
  const count = last.length - 1 - last.findLastIndex(({ kind }) => kind !== "expression");
  block.body = polish(block.body, into.splice(into.length - count));
  const first = block.body.findIndex(({ kind }) => kind !== "expression");
  for (const statement of block.body.splice(0, first)) into.push(statement);
  into.push(block);
}

type If = Statement & { kind: "if" };

const isJump = (statements: readonly Statement[], label?: Label): boolean =>
  statements.length === 1 && statements[0].kind === "jump" && (!label || statements[0].label.final === label);

function polishIf(statement: If, into: Statement[]): void {
  if (polishSingleRound(statement, into)) return;
  const isShort =
    isJump(statement.otherwise) || (statement.otherwise.length === 1 && statement.otherwise[0].kind === "throw");
  if (statement.body.length === 0 || (isShort && !isJump(statement.body))) {
    [statement.body, statement.otherwise] = [statement.otherwise, statement.body];
    statement.value = negate(statement.value);
  }
  const { otherwise } = statement;
  statement.body = polish(statement.body);
  statement.otherwise = [];
  into.push(statement);
  if (isCutOff(statement.body)) polish(otherwise, into);
  else statement.otherwise = polish(otherwise);
}

/** The test of `if (test) break`, negated. */
function goesOnIf(statement: Statement | undefined, loop: Loop): Expression | undefined {
  if (statement?.kind !== "if" || statement.otherwise.length > 0 || !isJump(statement.body, loop.exit))
    return undefined;
  return negate(statement.value);
}

function polishLoop(loop: Loop, earlier: Statement[]): void {
  const { body } = loop;
  const [first, second] = body;
  if (first?.kind === "expression" && second?.kind === "if" && goesOnIf(second, loop)) {
    const test = { operands: [second.value] };
    if (embedStore(first.value, test)) body.splice(0, 2, { ...second, value: test.operands[0] });
  }
  loop.value = goesOnIf(body[0], loop);
  if (loop.value) {
    body.shift();
    loop.exit.uses--;
    if (!findForIn(loop, earlier)) findFor(loop, earlier);
  } else if (loop.again.uses === 0) findDoWhile(loop);
}

/** A labelled block that ends where the next round starts is left by `continue`. */
function openLastBlock({ body, again }: Loop): void {
  const last = body.at(-1);
  if (last?.kind !== "block") return;
  last.exit.sameAs = again;
  body.pop();
  for (const statement of last.body) body.push(statement);
}

function findDoWhile(loop: Loop): void {
  loop.value = goesOnIf(loop.body.at(-1), loop);
  if (!loop.value) return;
  loop.form = "do";
  loop.body.pop();
  openLastBlock(loop);
}

const MAX_STEPS = 3;

function findFor(loop: Loop, earlier: Statement[]): void {
  if (loop.again.uses > 0) return;
  const { body } = loop;
  const isTested = (variable: Variable | undefined): boolean =>
    !!variable && some(loop.value as Expression, (node) => isRead(node, variable));
  const tail = body.slice(body.findLastIndex(({ kind }) => kind !== "expression") + 1) as { value: Expression }[];
  const isSkippedTo = body.at(-1 - tail.length)?.kind === "block" && tail.length <= MAX_STEPS;
  const steps = tail.slice(isSkippedTo ? 0 : -1).map(({ value }) => value);
  if (steps.length === 0 || !(isSkippedTo || isTested(writtenBy(steps[0])))) return;
  if (steps.some((step) => dependsOnWith(step) || step.kind === "barrier")) return;
  loop.form = "for";
  loop.steps = steps;
  body.length -= steps.length;
  openLastBlock(loop);
  const start = storeIn(earlier.at(-1));
  if (start && isTested(start.variable) && steps.some((step) => writtenBy(step) === start.variable)) {
    if (dependsOnWith(start) || some(start, (node) => node.kind === "binary" && node.operator === "in")) return;
    loop.start = [start];
    earlier.pop();
  }
}

/** `index = 0; while ((index = nextIndex(all, index)) > 0) { item = valueAt(all, index); … }` */
function findForIn(loop: Loop, earlier: Statement[]): boolean {
  const advance = loop.value?.kind === "binary" && loop.value.operator === ">" ? loop.value.operands[0] : undefined;
  const next = advance?.operands[0];
  if (advance?.kind !== "set" || next?.kind !== "helper" || next.helper !== "nextIndex") return false;
  const [all] = next.operands as Of<"variable">[];
  const index = advance.variable;
  const fetch = storeIn(loop.body[0]);
  const item = fetch?.operands[0];
  const isFetched =
    item?.kind === "helper" && isRead(item.operands[1], index) && isRead(item.operands[0], all.variable);
  const reads = isFetched ? 2 : 1;
  const reset = earlier.findLastIndex((statement) => storeIn(statement)?.variable === index);
  const zero = storeIn(earlier[reset])?.operands[0];
  if (zero?.kind !== "literal" || zero.value !== 0 || index.reads !== reads || index.writes !== 2) return false;
  if (all.kind !== "variable" || all.variable.reads !== reads || all.variable.writes !== 1) return false;

  earlier.splice(reset, 1);
  const source = storeIn(earlier.at(-1));
  const isDirect = source?.variable === all.variable && !dependsOnWith(source);
  if (isDirect) earlier.pop();
  loop.value = isDirect ? source.operands[0] : all;
  loop.form = isFetched && item.helper === "valueAt" ? "for each" : "for in";
  loop.variable = index;
  if (!fetch || !isFetched) {
    index.type = ANY;
    index.register = -1;
    return true;
  }
  loop.body.shift();
  loop.variable = fetch.variable;
  const named = storeIn(loop.body[0]);
  if (
    named &&
    fetch.variable.reads === 1 &&
    isRead(withoutCoercion(named.operands[0], named.variable.type), fetch.variable)
  ) {
    loop.body.shift();
    loop.variable = named.variable;
  }
  return true;
}

/** A `for in` whose body always leaves it has no jump back, and so looks like an `if`. */
function polishSingleRound(statement: If, into: Statement[]): boolean {
  const isNegated = statement.value.kind === "unary";
  const test = isNegated ? negate(statement.value) : statement.value;
  const [body, otherwise] = isNegated ? [statement.otherwise, statement.body] : [statement.body, statement.otherwise];
  const next = test.operands[0]?.operands[0];
  if (next?.kind !== "helper" || next.helper !== "nextIndex" || (otherwise.length > 0 && !isCutOff(body))) return false;
  const loop = { ...newLoop(new Label("continue"), body), value: test };
  if (!findForIn(loop, into)) return false;
  loop.body = polish(loop.body);
  if (!isCutOff(loop.body)) loop.body.push({ kind: "jump", label: loop.exit });
  into.push(loop);
  polish(otherwise, into);
  return true;
}

/** The clause's own variable gives way to the one that it is copied to, if that is used nowhere else. */
function polishCatch(clause: { variable: Variable; body: Statement[] }): void {
  clause.body = polish(clause.body);
  for (let copy = storeIn(clause.body[0]); copy; copy = storeIn(clause.body[0])) {
    const { variable } = copy;
    if (!isRead(copy.operands[0], clause.variable) || clause.variable.reads !== 1) return;
    let uses = 0;
    walkAll(clause.body, (node) => {
      if ("variable" in node && node.variable === variable) uses++;
    });
    if (uses !== variable.reads + variable.writes || variable.type !== clause.variable.type) return;
    variable.register = -1;
    clause.variable = variable;
    clause.body.shift();
  }
}
