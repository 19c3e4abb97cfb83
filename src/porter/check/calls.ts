import { doubt } from "../model/advice.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import { type Binding, isMember, type Member, type Receiver, type Signature } from "../model/symbols.ts";
import { ANY, isPrimitive, STRING, type Type, VOID } from "../model/types.ts";
import type { Call, Expression, New } from "../syntax/ast.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import { checkElements, checkExpression, checkInto, startFinding } from "./expressions.ts";
import { lookUpMember } from "./names.ts";
import type { Routine } from "./Routine.ts";
import type { Scope } from "./Scope.ts";

const NO_PARAMETERS: Signature = { parameters: [], required: 0, returns: VOID };
const RESIZING = /^(push|pop|shift|unshift|insertAt|removeAt)$/;

function fits({ args }: Call | New, { required, parameters, rest }: Signature): boolean {
  return args.length >= required && (args.length <= parameters.length || rest !== undefined);
}

export function checkCall(scope: Scope, node: Call): Type {
  const { findings, routine } = scope;
  const { callee, args } = node;
  if (callee.kind === "Super") return checkSuperCall(scope, node);
  checkExpression(scope, callee, "call");
  const named = findings.typeNamedBy(callee);
  if (named) return isCreatedByCall(named) ? checkCreation(scope, node) : checkCast(scope, node, named);

  const place = findings.of(withoutParentheses(callee));
  const { binding } = place;
  const signature = binding?.kind === "class" ? undefined : binding?.signature;
  const { uses } = routine.outermost;
  const ownUse = uses.at(-1)?.target === binding ? uses.at(-1) : undefined;
  const by = receiverOfCall(binding);
  const isOnSuper = callee.kind === "Member" && callee.object.kind === "Super";
  if (isMember(binding) && !isOnSuper && mayThrow(node, binding, by, place.isGuarded)) lookUpMember(place);
  findings.catchesCalls ||= place.isGuarded && !signature && (place.type.kind === "Function" || !!place.lookup);
  checkArguments(scope, node, binding?.name ?? "", signature, by);
  if (ownUse) ownUse.givenThis = args.some(({ kind }) => kind === "This");
  if (/^(add|remove)EventListener$/.test(binding?.name ?? "") && args.length > 1) {
    for (let i = uses.length - 1; i >= 0 && uses[i].at >= args[1].start; i--) uses[i].asListener = true;
  }
  return signature?.returns ?? ANY;
}

/** Whether a call of a member may throw an error of Flash's that JavaScript would not, and that matters here. */
function mayThrow(node: Call, { owner, name, signature }: Member, by: Receiver, isGuarded: boolean): boolean {
  if (!signature) return isGuarded && by === "program";
  const mayBeFixed = isGuarded && owner.isBuiltIn("Vector") && RESIZING.test(name);
  return mayBeFixed || (!fits(node, signature) && by !== "flash");
}

/** Demos are published in the middle of an edit. The rest of one is still worth seeing. */
export function leaveOutIfUnfinished(scope: Scope, node: Call): void {
  const finding = scope.findings.of(node);
  const callee = scope.findings.bindingOf(node.callee);
  if (!finding.misfit || node.args.length > 0 || receiverOfCall(callee) !== "flash") return;
  finding.misfit = "unfinished";
  const message = `${callee?.name} needs arguments, so this call is left out. Finish or remove it.`;
  scope.report(node, { severity: "warning", message });
}

function receiverOfCall(callee: Binding | undefined): Receiver {
  if (!isMember(callee)) {
    if (callee?.kind !== "variable" || callee.role !== "library") return "program";
    return callee.packageName ? "flash" : "built-in";
  }
  // A plain array does not convert what is pushed or sought, as a Vector did. Converting leaves an object as it is.
  const seeksObject = /indexOf$/i.test(callee.name) && !callee.signature?.parameters.every(isPrimitive);
  return callee.owner.isBuiltIn("Vector") && !seeksObject ? "program" : callee.owner.receiver;
}

/** `Error("…")` and `Array(1, 2)` need no `new`. */
export function isCreatedByCall(named: Type): boolean {
  return (
    named.kind === "Array" ||
    (named.kind === "instance" && named.of.receiver === "built-in" && /Error$/.test(named.of.name))
  );
}

export function checkNew(scope: Scope, node: New): Type {
  checkExpression(scope, node.callee, "type");
  return checkCreation(scope, node);
}

function checkCreation(scope: Scope, node: Call | New): Type {
  const { findings, program, routine } = scope;
  const { callee, args } = node;
  const type = findings.typeNamedBy(callee);
  const info = type && program.library.classOf(type);
  if (!type || !info) {
    checkArguments(scope, node, "", undefined, "program");
    return ANY;
  }
  const ownUse = type.kind === "instance" ? routine.outermost.uses.at(-1) : undefined;
  checkConstructorArguments(scope, node, info);
  if (
    info.isInterface ||
    info.entry?.kind === "constants" ||
    info.isBuiltIn("Math") ||
    info.isBuiltIn("Vector") !== (type.kind === "Vector")
  ) {
    scope.report(callee, doubt(scope.module, `${info.name} cannot be created with new.`));
    findings.of(node).misfit = "count";
  }
  if (ownUse) ownUse.givenThis = args.some(({ kind }) => kind === "This");
  return type;
}

function checkConstructorArguments(scope: Scope, node: Call | New, info: ClassInfo): void {
  checkArguments(scope, node, `new ${info.name}`, info.signature ?? NO_PARAMETERS, info.receiver);
}

function checkSuperCall(scope: Scope, node: Call): Type {
  const { routine, owner } = scope;
  if (!owner || routine.node !== owner.contents.constructorNode)
    scope.report(node, "super() belongs in a constructor.");
  routine.superCalls.push(node);
  startFinding(scope, node.callee, "call");
  const isDispatcher = owner?.base === scope.program.library.classNamed("EventDispatcher");
  if (isDispatcher && node.args.length === 1 && node.args[0].kind === "This") {
    scope.findings.of(node).passesDefault = true;
  } else if (owner?.base) checkConstructorArguments(scope, node, owner.base);
  else checkArguments(scope, node, "super", owner?.heritage.incomplete ? undefined : NO_PARAMETERS, "program");
  for (const argument of node.args) noteIfUnset(scope, argument);
  if (!owner?.base?.module) for (const argument of node.args) noteIfCallback(scope, argument);
  return VOID;
}

/**
 * Many events pass on `bubbles` and `cancelable` without having such parameters. In Flash they are still false.
 * An error may do the same with `message` and `errorID`.
 */
function noteIfUnset({ findings, program, routine }: Scope, argument: Expression): void {
  const binding = argument.kind === "Name" ? findings.bindingOf(argument) : undefined;
  if (!isMember(binding) || binding.kind === "method" || binding.isStatic) return;
  const isUntouched = !routine.uses.some(({ onThis, at }) => onThis && at < (routine.superCalls.at(-1)?.start ?? 0));
  const isOfError = binding.owner.isBuiltIn("Error") && binding.name !== "name" && isUntouched;
  if (!isOfError && binding.owner !== program.library.classNamed("Event")) return;
  findings.of(argument).isUnset = true;
  forgetThis(routine, argument);
}

/** A class of Flash's only keeps a method that it is given, so the instance is not needed until that is called. */
function noteIfCallback({ findings, routine }: Scope, argument: Expression): void {
  const isOwn = argument.kind === "Name" || (argument.kind === "Member" && argument.object.kind === "This");
  const binding = findings.bindingOf(argument);
  if (!isOwn || binding?.kind !== "method" || binding.isStatic) return;
  findings.of(argument).isCalledLater = true;
  forgetThis(routine, argument);
}

function forgetThis({ thisAt }: Routine, { start }: Expression): void {
  if (thisAt.includes(start)) thisAt.splice(thisAt.indexOf(start), 1);
}

/** `int(x)`, `Sprite(x)` and `Vector.<T>(x)`. */
function checkCast(scope: Scope, node: Call, type: Type): Type {
  const { args } = node;
  const [value] = args;
  if (type.kind === "Vector" && value?.kind === "ArrayLiteral" && args.length === 1) {
    checkElements(scope, value.elements, type.element);
    startFinding(scope, value, "read").type = type;
    return type;
  }
  const isBuiltIn = type.kind === "instance" ? type.of.receiver === "built-in" : type.kind !== "Vector";
  if (args.length !== 1 && !isBuiltIn) {
    scope.report(node, doubt(scope.module, "A cast takes one value. Is a new missing?"));
    scope.findings.of(node).misfit = "count";
  }
  const isDate = type.kind === "instance" && type.of.isBuiltIn("Date");
  if (isDate && args.length > 1)
    scope.report(node, doubt(scope.module, "Without new, Date ignores its arguments. Is a new missing?"));
  for (const argument of args) checkExpression(scope, argument, /^(u?int|Number)$/.test(type.kind) ? "number" : "read");
  return isDate ? STRING : type;
}

function checkArguments(
  scope: Scope,
  node: Call | New,
  name: string,
  signature: Signature | undefined,
  by: Receiver,
): void {
  const { args } = node;
  for (const [i, argument] of args.entries()) {
    const check = (): void => checkInto(scope, argument, signature?.parameters[i] ?? signature?.rest ?? ANY, by);
    // The call's own use tells that it is given the instance.
    if (argument.kind === "This") scope.withoutSharingThis(check);
    else check();
  }
  if (!signature || fits(node, signature)) return;
  scope.findings.of(node).misfit = "count";
  // Flash's built-ins but Math have defaults for nearly everything, and a call with none at all may be unfinished.
  if ((by === "built-in" && !(name in Math)) || (by === "flash" && args.length === 0 && node.kind === "Call")) return;
  const { required, parameters, rest } = signature;
  const most = rest ? " or more" : required < parameters.length ? ` to ${parameters.length}` : "";
  scope.report(node, doubt(scope.module, `${name} takes ${required}${most} arguments, not ${args.length}.`));
}
