import type { Routine } from "../../check/Routine.ts";
import { movedArguments, stepsOf } from "../../check/super-calls.ts";
import type { ClassInfo } from "../../model/ClassInfo.ts";
import { className } from "../../plan/names.ts";
import type { Call, FunctionDeclaration } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { takesErrorID } from "../expressions/creation.ts";
import { rewriteAll } from "../expressions/expressions.ts";
import { localFor } from "../expressions/names.ts";
import { PRIMARY, SEQUENCE } from "../expressions/precedence.ts";
import { defaultValue, typeText } from "../types/types.ts";
import { fromMolehill } from "./embeds.ts";
import { rewriteFunction } from "./functions.ts";

const isStaged = ({ plan }: Context, info: ClassInfo | undefined): boolean =>
  !!info && plan.constructions.byClass.get(info) === "staged";

const passesOn = ({ plan }: Context, info: ClassInfo): boolean => plan.constructions.passesOn.has(info);

const hasBase = ({ base, heritage }: ClassInfo): boolean => base !== undefined || heritage.lackingBase !== undefined;

/** The method that holds the body of a staged constructor. Classes in one lineage may share a name. */
function bodyName(info: ClassInfo): string {
  const namesakes = info.lineage.filter(({ name, module }) => module && name === info.name).length;
  return `construct${info.name}${namesakes > 1 ? namesakes : ""}`;
}

/** Whether the call of the base's constructor leaves its place in the source. */
function isSuperMoved(context: Context, info: ClassInfo): boolean {
  return context.plan.constructions.byClass.has(info) && !(isStaged(context, info) && isStaged(context, info.base));
}

/** What follows `super()` in a symbol's class, since in Flash that call made the children. */
function childrenCall(context: Context, info: ClassInfo): string[] {
  return context.plan.constructions.buildsChildren.has(info)
    ? [`${fromMolehill(context, "constructChildren")}(this)`]
    : [];
}

export function rewriteSuperCall(context: Context, node: Call): number {
  const { editor } = context;
  const info = context.routine.owner as ClassInfo;
  const { base } = info;
  const next = stepsOf(context.routine).includes(node) ? ";" : ",";
  if (context.of(node).passesDefault) editor.overwrite(node.args[0], "");
  else rewriteAll(context, node.args);
  for (const argument of node.args) {
    const { isUnset, isCalledLater, type } = context.findings.expressions.get(argument) ?? {};
    if (isCalledLater) editor.wrap(argument, `(...given: ${context.helperType("Untyped")}[]) => `, "(...given)");
    const isUntypedInFlash = context.bindingOf(argument)?.name === "message";
    if (isUnset && type) editor.overwrite(argument, isUntypedInFlash ? "undefined" : defaultValue(type));
  }
  if (!hasBase(info)) {
    leaveOut(context, node, "super()");
  } else if (base && isStaged(context, info) && isStaged(context, base)) {
    if (!passesOn(context, info)) editor.replace(node.start, node.callee.end, `this.${bodyName(base)}`);
  } else if (base && takesErrorID(base.instanceType, node) && !isSuperMoved(context, info)) {
    editor.replace(node.args[0].end, node.args[1].start, `)${next} ${context.helper("withErrorID")}(this, `);
  } else if (!isSuperMoved(context, info)) {
    for (const call of childrenCall(context, info)) editor.after(node, `${next} ${call}`);
  }
  return next === ";" ? PRIMARY : SEQUENCE;
}

/** Only a statement of the constructor's own body can be nothing but a comment. */
function leaveOut({ editor, routine }: Context, call: Call, note: string, code: Routine = routine): void {
  const isAlone = stepsOf(code).includes(call);
  editor.overwrite(call, `/* ${note} */${isAlone ? "" : " undefined"}`);
}

/** The rewritten arguments of `super(…)`. A staged constructor has its parameters only as a list. */
function argumentTexts(context: Context, info: ClassInfo, code: Routine): string[] {
  const { editor, findings } = context;
  const args = movedArguments(findings, code).map((argument) => editor.current(argument));
  if (!passesOn(context, info) || !code.node) return args;
  const parameters = `${editor.current({ start: code.node.open, end: code.node.close - 1 })})`;
  const list = `[${args.join(", ")}]`;
  const pick = code.isClassic ? `function ${parameters} { return ${list}; }` : `${parameters} => ${list}`;
  return [`...${context.helper("passOn")}(args, ${pick})`];
}

/** The call by which a staged class has its staged base set up its fields. */
function fieldsOnlyCall(context: Context, info: ClassInfo, code: Routine | undefined): string {
  const passed = code && passesOn(context, info) ? argumentTexts(context, info, code) : [];
  if (code && passed.length > 0)
    context.editor.overwrite(code.superCalls[0], `${context.helper("constructBase")}(this)`);
  return `super(${[context.helper("FIELDS_ONLY"), ...passed].join(", ")});`;
}

/** Takes the rewritten `super(…)` out of the body, and gives it as a statement for the top of the constructor. */
function takeSuperCall(context: Context, info: ClassInfo, code: Routine | undefined): string {
  const { base } = info;
  const [call] = code?.superCalls ?? [];
  if (!code || !call) return "super();";
  const args = base ? argumentTexts(context, info, code) : [];
  const [children] = childrenCall(context, info);
  for (const each of code.superCalls) {
    if (children) context.editor.overwrite(each, children);
    else leaveOut(context, each, "super() has run already.", code);
  }
  if (!base || !takesErrorID(base.instanceType, call)) return `super(${args.join(", ")});`;
  const withID = (message: string, id: string): string =>
    `super(${message}); ${context.helper("withErrorID")}(this, ${id});`;
  return args.length > 1 ? withID(args[0], args[1]) : `const [message, id] = [${args}]; ${withID("message", "id")}`;
}

function staticsFirst(context: Context, info: ClassInfo): string[] {
  return context.statics.isDeferred ? [`${context.helper("initializeStatics")}(${className(info)});`] : [];
}

/** The real constructor of a staged class, which sets up the fields and then runs the body. */
function stagedConstructor(context: Context, info: ClassInfo, code: Routine | undefined): string {
  const name = bodyName(info);
  const toBase = isStaged(context, info.base)
    ? fieldsOnlyCall(context, info, code)
    : hasBase(info) && takeSuperCall(context, info, code);
  const run = `${context.helper("construct")}(this, this.${name}, args);`;
  const body = [...staticsFirst(context, info), toBase, run].filter(Boolean).join(" ");
  return `constructor(...args: ${context.helperType("ArgumentsOf")}<${className(info)}["${name}"]>) { ${body} }`;
}

function implicitSuper(context: Context, info: ClassInfo): string[] {
  const { base } = info;
  const children = childrenCall(context, info).map((call) => `${call};`);
  if (!isStaged(context, info)) return hasBase(info) ? ["super();", ...children] : [];
  return base && isStaged(context, base) ? [`this.${bodyName(base)}();`] : children;
}

export function rewriteConstructor(context: Context, info: ClassInfo, node: FunctionDeclaration): void {
  const { editor } = context;
  const routine = context.findings.routineOf(node);
  const [superCall] = routine.superCalls;
  if (isStaged(context, info)) {
    rewriteFunction(context, node, {
      returns: ": void",
      prologue: () => (superCall ? [] : implicitSuper(context, info)),
    });
    const nextLine = `\n${editor.indentation.of(node.start)}`;
    editor.replace(node.start, node.name.end, stagedConstructor(context, info, routine) + nextLine + bodyName(info));
    return;
  }
  const isMoved = isSuperMoved(context, info);
  const toBase = (): string[] =>
    !superCall ? implicitSuper(context, info) : isMoved ? [takeSuperCall(context, info, routine)] : [];
  const superStatement = node.body?.body.find(
    ({ start, end }) => superCall && start <= superCall.start && superCall.end <= end,
  );
  const kept = context.plan.constructions.keptInLocals.get(info) ?? [];
  editor.replace(node.start, node.name.end, "constructor");
  rewriteFunction(context, node, {
    returns: "",
    prologue: () => [
      ...staticsFirst(context, info),
      ...kept.map(
        (field) => `let ${localFor(context, field)}: ${typeText(context, field.type)} = ${defaultValue(field.type)};`,
      ),
      ...toBase(),
    ],
    instanceFrom: isMoved || !hasBase(info) ? undefined : superStatement?.end,
  });
  const stores = kept.map((field) => `this.${context.memberName(field)} = ${localFor(context, field)};`);
  if (superStatement) editor.addAfter(superStatement.end, stores);
}

/** For a class that has no constructor in the source; nothing unless it needs one. */
export function missingConstructor(context: Context, info: ClassInfo): string[] {
  const toBase = implicitSuper(context, info).join(" ");
  if (isStaged(context, info)) {
    return [stagedConstructor(context, info, undefined), `${bodyName(info)}(): void { ${toBase} }`];
  }
  const statics = staticsFirst(context, info);
  const isNeeded = statics.length > 0 || context.plan.constructions.buildsChildren.has(info);
  return isNeeded ? [`constructor() { ${[...statics, toBase].join(" ")} }`] : [];
}
