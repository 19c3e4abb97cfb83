import type { Variable } from "../model/symbols.ts";
import { ANY, alwaysHasType, isInteger, isPrimitive, type Type } from "../model/types.ts";
import type { Expression, FunctionDeclaration, FunctionExpression, FunctionParts } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { conversionFor } from "./conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { ASSIGNMENT, PRIMARY } from "./precedence.ts";
import { rewriteStatement } from "./statements.ts";
import { rewriteTypedName, typeText } from "./types.ts";
import { hoistedDeclarations } from "./variables.ts";

export interface FunctionOptions {
  /** The parameters to convert on entry, because a caller may not know their types. */
  converts?: (type: Type, index: number) => boolean;
  /** What follows the parameters, if not the declared return type. */
  returns?: string;
  /** Statements to run first, once the body is rewritten. */
  prologue?: () => string[];
  /** Where the instance can first be named, if not at the top. */
  instanceFrom?: number;
}

/** Which parameters a function converts, given how it can be reached by callers that do not know its signature. */
export function convertedParameters(
  isReadAsValue: boolean | undefined,
  untypedCalls?: Expression[][],
): FunctionOptions["converts"] {
  if (isReadAsValue) return isPrimitive;
  if (!untypedCalls) return undefined;
  const isGivenOther = (type: Type, index: number): boolean =>
    untypedCalls.some((args) => index < args.length && !alwaysHasType(args[index].type, type));
  return (type, index) => isInteger(type) || (isPrimitive(type) && isGivenOther(type, index));
}

/** Rewrites everything from a function's opening bracket on. */
export function rewriteFunction(context: Context, node: FunctionParts, options: FunctionOptions): void {
  const { editor } = context;
  const { routine, body } = node;
  const outerDeclarations = context.declarations;
  context.declarations = [];
  context.within(routine, () => {
    rewriteParameters(context, node);
    const returns = options.returns ?? returnType(context, node);
    editor.close(node.close, node.annotation?.end ?? node.close, returns);
    if (!body) return;

    for (const statement of body.body) rewriteStatement(context, statement);
    const alias = context.aliased.has(routine) ? ` const ${context.spareName("self")} = this;` : "";
    const first = [...hoistedDeclarations(context, routine), ...context.declarations];
    first.push(...entryConversions(context, node, options.converts), ...(options.prologue?.() ?? []));
    editor.after({ end: body.start + 1 }, first.map((statement) => ` ${statement}`).join(""));
    editor.after({ end: options.instanceFrom ?? body.start + 1 }, alias);
  });
  context.declarations = outerDeclarations;
}

function returnType(context: Context, { annotation, signature, routine, body }: FunctionParts): string {
  return annotation || routine.returnsValue || !body ? `: ${typeText(context, signature.returns)}` : "";
}

function rewriteParameters(context: Context, { parameters, routine, open, body }: FunctionParts): void {
  const { editor } = context;
  if (routine.usesOwnThis) {
    editor.after({ end: open + 1 }, `this: ${context.helperType("Untyped")}${parameters.length > 0 ? ", " : ""}`);
  }
  for (const parameter of parameters) {
    const { outputName, type } = parameter.declares;
    const isOnlyOptional = parameter.value !== null && !body;
    rewriteTypedName(context, parameter, `${outputName}${isOnlyOptional ? "?" : ""}: ${typeText(context, type)}`);
    if (isOnlyOptional)
      editor.overwrite({ start: (parameter.annotation ?? parameter.name).end, end: parameter.end }, "");
    else if (parameter.value) rewriteExpression(context, parameter.value);
  }
}

function entryConversions(
  context: Context,
  { parameters }: FunctionParts,
  converts: FunctionOptions["converts"],
): string[] {
  return parameters.flatMap(({ declares }, index) => {
    const { outputName, type, references } = declares as Variable;
    const wrapping =
      converts?.(type, index) && references.length > 0 && conversionFor(context, ANY, { to: type, by: "program" });
    return wrapping ? `${outputName} = ${wrapping.before}${outputName}${wrapping.after};` : [];
  });
}

/** A named function outside a class, or inside another function. */
export function rewriteFunctionDeclaration(context: Context, node: FunctionDeclaration): void {
  const { module } = context;
  const variable = context.routine.variables.get(node.name.name) as Variable;
  if (node.accessor) module.report(node, "A getter or a setter is supported only in a class. Make it a static of one.");
  const exported = module.exports.get(variable.name) === variable ? "export " : "";
  context.editor.replace(node.start, node.name.end, `${exported}function ${variable.outputName}`);
  rewriteFunction(context, node, { converts: convertedParameters(variable.escapes) });
}

/** Becomes an arrow function where it can, as the members that it names belong to the instance around it. */
export function rewriteFunctionExpression(context: Context, node: FunctionExpression): number {
  const { editor } = context;
  const { routine } = node;
  const returns = routine.isClassic ? undefined : `${returnType(context, node)} =>`;
  rewriteFunction(context, node, { converts: isPrimitive, returns });
  if (!routine.isClassic) {
    editor.replace(node.start, node.open, "");
    if (/\S/.test(editor.text[node.body.start - 1])) editor.before(node.body, " ");
    return ASSIGNMENT;
  }
  const name = node.name ? routine.variables.get(node.name.name)?.outputName : undefined;
  const ownName = name ?? (context.selfReferring.has(routine) ? context.spareName("callee") : "");
  editor.replace(node.start, node.open, `function ${ownName}`);
  return PRIMARY;
}
