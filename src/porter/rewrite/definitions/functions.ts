import type { Routine } from "../../check/Routine.ts";
import type { Signature } from "../../model/symbols.ts";
import { ANY, isPrimitive } from "../../model/types.ts";
import type { FunctionDeclaration, FunctionExpression, FunctionParts, Statement } from "../../syntax/ast.ts";
import { endsAbruptly } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { rewriteExpression } from "../expressions/expressions.ts";
import { ASSIGNMENT, applyWrapping, callOf, PRIMARY, type Wrapping } from "../expressions/precedence.ts";
import { rewriteStatements } from "../statements/statements.ts";
import { hoistedDeclarations } from "../statements/variables.ts";
import { conversionFor } from "../types/conversions.ts";
import { missingResult, rewriteTypedName, typeText } from "../types/types.ts";

export interface FunctionOptions {
  /** Whether to convert the arguments on entry, because a caller may not know their types. */
  converts?: boolean;
  /** What follows the parameters, if not the declared return type. */
  returns?: string;
  /** Statements to run first, once the body is rewritten. */
  prologue?: () => string[];
  /** Where the instance can first be named, if not at the top. */
  instanceFrom?: number;
}

/** Rewrites everything from a function's opening bracket on. */
export function rewriteFunction(context: Context, node: FunctionParts, options: FunctionOptions): void {
  const { editor } = context;
  const { body } = node;
  const routine = context.findings.routineOf(node);
  const outerDeclarations = context.declarations;
  context.declarations = [];
  context.within(routine, () => {
    rewriteParameters(context, node);
    editor.close(node.close, node.annotation?.end ?? node.close, options.returns ?? returnType(context, node));
    if (!body) return;

    rewriteStatements(context, body.body);
    const last = endsAbruptly(body) ? undefined : missingResult(routine);
    if (last) editor.addAfter(body.body.at(-1)?.end ?? body.start + 1, [`return ${last};`]);
    const first = [...hoistedDeclarations(context, routine), ...context.declarations];
    first.push(...(options.converts ? entryConversions(context, node) : []), ...(options.prologue?.() ?? []));
    editor.addAfter(body.start + 1, first);
    const instanceFrom = options.instanceFrom ?? body.start + 1;
    if (context.aliased.has(routine)) editor.addAfter(instanceFrom, [`const ${context.spareName("self")} = this;`]);
    if (!routine.setsDefaultNamespace) return;
    const outer = context.spareName("outerNamespace");
    editor.addAfter(instanceFrom, [`const ${outer} = ${context.helper("defaultNamespace")}();`, "try {"]);
    editor.before({ start: body.end - 1 }, `} finally { ${context.helper("setDefaultNamespace")}(${outer}); } `);
  });
  context.declarations = outerDeclarations;
}

function returnType(context: Context, node: FunctionParts): string {
  const { signature, returnsValue } = context.findings.routineOf(node);
  const isWritten = node.annotation || returnsValue || !node.body;
  return isWritten ? `: ${typeText(context, signature?.returns ?? ANY)}` : "";
}

function rewriteParameters(context: Context, node: FunctionParts): void {
  const { parameters, open, close, body } = node;
  const { editor, findings, routine } = context;
  if (routine.usesOwnThis) {
    editor.after({ end: open + 1 }, `this: ${context.helperType("Untyped")}${parameters.length > 0 ? ", " : ""}`);
  }
  for (const [i, parameter] of parameters.entries()) {
    const variable = findings.variableOf(parameter);
    const { value } = parameter;
    const isOnlyOptional = value !== null && !body;
    rewriteTypedName(
      context,
      parameter,
      `${context.nameOf(variable)}${isOnlyOptional ? "?" : ""}: ${typeText(context, variable.type)}`,
    );
    if (isOnlyOptional) {
      editor.overwrite({ start: (parameter.annotation ?? parameter.name).end, end: parameter.end }, "");
    } else if (value) {
      rewriteExpression(context, value);
      // JavaScript would take an undefined that is passed for none.
      const keepsUndefined = variable.type.kind === "any" && context.bindingOf(value)?.name !== "undefined";
      if (keepsUndefined) editor.before(value, `arguments.length > ${i} ? undefined : `);
    }
  }
  const isAccessor = "accessor" in node && node.accessor !== null;
  if (routine.variables.get("arguments")?.role === "arguments" && !parameters.at(-1)?.rest && !isAccessor) {
    const comma = parameters.length > 0 || routine.usesOwnThis ? ", " : "";
    editor.after({ end: close - 1 }, `${comma}...${context.spareName("_more")}: ${context.helperType("Untyped")}[]`);
  }
}

function entryConversions(context: Context, { parameters }: FunctionParts): string[] {
  const { variableOf, usageOf } = context.findings;
  return parameters.map(variableOf).flatMap((variable) => {
    const { type } = variable;
    const isNeeded = isPrimitive(type) && usageOf(variable).references.length > 0;
    const wrapping = isNeeded && conversionFor(context, ANY, { to: type, by: "program" });
    const name = context.nameOf(variable);
    return wrapping ? `${name} = ${wrapping.before}${name}${wrapping.after};` : [];
  });
}

/** Tells the run time what JavaScript does not know of a function that is a value: its `length`, and what it takes. */
function valueWrapping(context: Context, { signature }: Routine): Wrapping | undefined {
  const { parameters, required, rest } = signature as Signature;
  // Flash did not count the arguments of a function that gives no parameter a type.
  const isCounted = context.findings.catchesCalls && parameters.some(({ kind }) => kind !== "any");
  const calls = [
    isCounted && `${context.helper("counted")}(${required}, ${rest ? Infinity : parameters.length}, `,
    required < parameters.length && `${context.helper("withLength")}(${parameters.length}, `,
  ].filter(Boolean);
  return calls.length > 0 ? { ...callOf(""), before: calls.join(""), after: ")".repeat(calls.length) } : undefined;
}

/** A named function outside a class, or inside another function. `block` is the statement that it stands in. */
export function rewriteFunctionDeclaration(context: Context, node: FunctionDeclaration, block?: Statement): void {
  const { editor, findings, routine } = context;
  const variable = findings.variableOf(node);
  const name = context.nameOf(variable);
  const { references, escapes } = findings.usageOf(variable);
  const isExported = variable.home !== undefined;
  const prologue = (): string[] =>
    isExported && context.statics.isDeferred ? [`${context.helper("initializeStatics")}(${name});`] : [];
  editor.replace(node.start, node.name.end, `${isExported ? "export " : ""}function ${name}`);
  rewriteFunction(context, node, { converts: escapes || isExported, prologue });

  // In a module, a function that is defined in a block is visible only there.
  const isUsedOutside = block && references.some(({ start }) => start < block.start || start >= block.end);
  if (isUsedOutside) editor.move(node, routine.node?.body ? routine.node.body.end - 1 : editor.text.length);
  const wrapping = (escapes || isExported) && valueWrapping(context, findings.routineOf(node));
  if (!wrapping) return;
  const statement = `${wrapping.before}${name}${wrapping.after};`;
  if (block && !isUsedOutside) editor.before(node, `${statement} `);
  else context.declarations.push(statement);
}

/** Becomes an arrow function where it can, as the members that it names belong to the instance around it. */
export function rewriteFunctionExpression(context: Context, node: FunctionExpression): number {
  const { editor } = context;
  const routine = context.findings.routineOf(node);
  const returns = routine.isClassic ? undefined : `${returnType(context, node)} =>`;
  rewriteFunction(context, node, { converts: true, returns });
  if (routine.isClassic) {
    const self = context.findings.variables.get(node);
    const name = self ? context.nameOf(self) : context.selfReferring.has(routine) ? context.spareName("callee") : "";
    editor.replace(node.start, node.open, `function ${name}`);
  } else {
    editor.replace(node.start, node.open, "");
    if (/\S/.test(editor.text[node.body.start - 1])) editor.before(node.body, " ");
  }
  return applyWrapping(context, node, routine.isClassic ? PRIMARY : ASSIGNMENT, valueWrapping(context, routine));
}
