import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Routine } from "../model/symbols.ts";
import { movedArgument } from "../plan/construction.ts";
import type { Call, FunctionDeclaration } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { takesErrorID } from "./creation.ts";
import { rewriteAll } from "./expressions.ts";
import { convertedParameters, rewriteFunction } from "./functions.ts";
import { PRIMARY } from "./precedence.ts";

const isStaged = ({ plan }: Context, info: ClassInfo | undefined): boolean =>
  !!info && plan.construction.get(info) === "staged";

/** The method that holds the body of a staged constructor. Classes in one lineage may share a name. */
function bodyName(info: ClassInfo): string {
  const namesakes = info.lineage.filter(({ name, module }) => module && name === info.name).length;
  return `construct${info.name}${namesakes > 1 ? namesakes : ""}`;
}

/** Whether the call of the base's constructor leaves its place in the source. */
function isSuperMoved(context: Context, info: ClassInfo): boolean {
  return context.plan.construction.has(info) && !(isStaged(context, info) && isStaged(context, info.base));
}

export function rewriteSuperCall(context: Context, node: Call): number {
  const { editor } = context;
  const info = context.routine.owner;
  rewriteAll(context, node.args);
  if (!info?.base) {
    editor.overwrite(node, "/* super() */");
  } else if (isStaged(context, info) && isStaged(context, info.base)) {
    editor.replace(node.start, node.callee.end, `this.${bodyName(info.base)}`);
  } else if (takesErrorID(info.base.instanceType, node) && !isSuperMoved(context, info)) {
    editor.replace(node.args[0].end, node.args[1].start, `); ${context.helper("withErrorID")}(this, `);
  }
  return PRIMARY;
}

/** Takes the rewritten `super(…)` out of the body, and gives it as a statement for the top of the constructor. */
function takeSuperCall(context: Context, base: ClassInfo, code: Routine | undefined): string {
  const call = code?.superCall;
  if (!call) return "super();";
  const args = call.args.map((argument) => context.editor.current(movedArgument(code, argument)));
  context.editor.overwrite(call, "/* super() has run already. */");
  if (!takesErrorID(base.instanceType, call)) return `super(${args.join(", ")});`;
  return `super(${args[0]}); ${context.helper("withErrorID")}(this, ${args[1]});`;
}

function staticsFirst(context: Context, info: ClassInfo): string[] {
  return context.plan.deferredClasses.has(info) ? [`${context.helper("initializeStatics")}(${info.name});`] : [];
}

/** The real constructor of a staged class, which sets up the fields and then runs the body. */
function stagedConstructor(context: Context, info: ClassInfo, code: Routine | undefined): string {
  const { base } = info;
  const name = bodyName(info);
  const toBase = isStaged(context, base)
    ? `super(${context.helper("FIELDS_ONLY")});`
    : base && takeSuperCall(context, base, code);
  const run = `${context.helper("construct")}(this, this.${name}, args);`;
  const body = [...staticsFirst(context, info), toBase, run].filter(Boolean).join(" ");
  return `constructor(...args: ${context.helperType("ArgumentsOf")}<${info.name}["${name}"]>) { ${body} }`;
}

function implicitSuper(context: Context, info: ClassInfo): string[] {
  const { base } = info;
  if (!isStaged(context, info)) return base ? ["super();"] : [];
  return base && isStaged(context, base) ? [`this.${bodyName(base)}();`] : [];
}

export function rewriteConstructor(context: Context, info: ClassInfo, node: FunctionDeclaration): void {
  const { editor } = context;
  const { superCall } = node.routine;
  const converts = convertedParameters(context.facts.escapedClasses.has(info));
  if (isStaged(context, info)) {
    rewriteFunction(context, node, {
      converts,
      returns: ": void",
      prologue: () => (superCall ? [] : implicitSuper(context, info)),
    });
    editor.replace(node.start, node.name.end, `${stagedConstructor(context, info, node.routine)} ${bodyName(info)}`);
    return;
  }
  const { base } = info;
  const isMoved = isSuperMoved(context, info);
  const toBase = (): string[] =>
    !superCall ? implicitSuper(context, info) : isMoved && base ? [takeSuperCall(context, base, node.routine)] : [];
  const superStatement = node.body?.body.find(
    ({ start, end }) => superCall && start <= superCall.start && superCall.end <= end,
  );
  editor.replace(node.start, node.name.end, "constructor");
  rewriteFunction(context, node, {
    converts,
    returns: "",
    prologue: () => [...staticsFirst(context, info), ...toBase()],
    instanceFrom: isMoved || !base ? undefined : superStatement?.end,
  });
}

/** For a class that has no constructor in the source; nothing unless it needs one. */
export function missingConstructor(context: Context, info: ClassInfo): string {
  const toBase = implicitSuper(context, info).join("");
  if (isStaged(context, info))
    return `${stagedConstructor(context, info, undefined)} ${bodyName(info)}(): void { ${toBase} }`;
  const statics = staticsFirst(context, info);
  return statics.length > 0 ? `constructor() { ${statics} ${toBase} }` : "";
}
