import type { ClassInfo } from "../model/ClassInfo.ts";
import { type Binding, isMember, type Receiver, type Signature } from "../model/symbols.ts";
import { ANY, STRING, type Type, VOID } from "../model/types.ts";
import type { Call, New } from "../syntax/ast.ts";
import { checkExpression, checkInto, noteHidden, storedName } from "./expressions.ts";
import { bindingOf } from "./names.ts";
import type { Scope } from "./Scope.ts";

const NO_PARAMETERS: Signature = { parameters: [], required: 0, returns: VOID };

export function checkCall(scope: Scope, node: Call): Type {
  const { callee, args } = node;
  if (callee.kind === "Super") return checkSuperCall(scope, node);
  const type = checkExpression(scope, callee, "call");
  if (isCreatedByCall(type)) return checkCreation(scope, node, type);
  if (type.kind === "static" || callee.kind === "VectorType") return checkCast(scope, node, type);

  const binding = bindingOf(callee);
  const signature = binding?.kind === "class" ? undefined : binding?.signature;
  if (node.isStatement && args.length === 0 && signature?.required && receiverOfCall(binding) === "flash") {
    // Demos are published in the middle of an edit. The rest of one is still worth seeing.
    node.isUnfinished = true;
    scope.module.problems.add(
      node.start,
      `${binding?.name} needs arguments, so this call is left out. Finish or remove it.`,
      "warning",
    );
    return VOID;
  }
  const { uses } = scope.routine.outermost;
  const ownUse = uses.at(-1)?.target === binding ? uses.at(-1) : undefined;
  checkArguments(scope, node, binding?.name ?? "", signature, receiverOfCall(binding));
  if (ownUse) ownUse.givenThis = args.some(({ kind }) => kind === "This");
  noteCall(scope, node, binding);
  if (/^(add|remove)EventListener$/.test(binding?.name ?? "") && args.length > 1) {
    for (let i = uses.length - 1; i >= 0 && uses[i].at >= args[1].start; i--) uses[i].asListener = true;
  }
  return signature?.returns ?? ANY;
}

function noteCall(scope: Scope, { callee, args }: Call, binding: Binding | undefined): void {
  const { calls, untypedCalls } = scope.program.facts;
  const name = storedName(callee);
  if (binding) {
    calls.push({ callee: binding, args });
  } else if (name !== undefined) {
    const known = untypedCalls.get(name) ?? [];
    known.push(args);
    untypedCalls.set(name, known);
  }
  if (isMember(binding) && binding.owner.isBuiltIn("Array") && /^(push|unshift|splice|insertAt)$/.test(binding.name)) {
    for (const { type } of args) noteHidden(scope, type);
  }
}

function receiverOfCall(callee: Binding | undefined): Receiver {
  // A plain array does not convert what is pushed, as a Vector did.
  if (isMember(callee))
    return callee.owner.isBuiltIn("Vector") && !/indexOf$/i.test(callee.name) ? "program" : callee.owner.receiver;
  return callee?.kind === "variable" && callee.role === "library" ? "built-in" : "program";
}

/** `Error("…")`, `RegExp("…")` and `Array(1, 2)` need no `new`. */
export function isCreatedByCall(callee: Type): boolean {
  return (
    callee.kind === "static" && callee.of.receiver === "built-in" && /^(Array|RegExp)$|Error$/.test(callee.of.name)
  );
}

export function checkNew(scope: Scope, node: New): Type {
  return checkCreation(scope, node, checkExpression(scope, node.callee, "call"));
}

function checkCreation(scope: Scope, node: Call | New, type: Type): Type {
  const { callee, args } = node;
  const info = callee.kind === "VectorType" ? scope.program.library.classOf(type) : undefined;
  const created = type.kind === "static" ? type.of : info;
  const ownUse = type.kind === "static" ? scope.routine.outermost.uses.at(-1) : undefined;
  if (callee.kind === "FunctionExpression") callee.routine.isClassic = true;
  if (!created) {
    checkArguments(scope, node, "", undefined, "program");
    return ANY;
  }
  if (created.isInterface || created.entry?.kind === "constants") {
    scope.report(callee, `${created.name} cannot be created with new.`);
  }
  checkConstructorArguments(scope, node, created);
  if (ownUse) ownUse.givenThis = args.some(({ kind }) => kind === "This");
  return info ? type : created.instanceType;
}

function checkConstructorArguments(scope: Scope, node: Call | New, info: ClassInfo): void {
  const { facts } = scope.program;
  facts.calls.push({ callee: info, args: node.args });
  if (info.isBuiltIn("Array") && node.args.length === 1) facts.makesHoles = true;
  checkArguments(scope, node, `new ${info.name}`, info.signature ?? NO_PARAMETERS, info.receiver);
}

function checkSuperCall(scope: Scope, node: Call): Type {
  const { routine, owner } = scope;
  if (!owner || routine.node !== owner.contents.constructorNode || routine.superCall) {
    scope.report(node, "super() belongs in a constructor, once.");
  }
  routine.superCall = node;
  node.callee.type = ANY;
  if (owner?.base) checkConstructorArguments(scope, node, owner.base);
  else checkArguments(scope, node, "super", owner?.heritage.incomplete ? undefined : NO_PARAMETERS, "program");
  return VOID;
}

/** `int(x)`, `Sprite(x)` and `Vector.<T>(x)`. */
function checkCast(scope: Scope, node: Call, calleeType: Type): Type {
  const type = calleeType.kind === "static" ? calleeType.of.instanceType : calleeType;
  const [value] = node.args;
  if (type.kind === "Vector" && value?.kind === "ArrayLiteral" && node.args.length === 1) {
    for (const element of value.elements) checkInto(scope, element, type.element);
    value.type = type;
    return type;
  }
  const isBuiltIn = calleeType.kind === "static" && calleeType.of.receiver === "built-in";
  if (node.args.length !== 1 && !isBuiltIn) scope.report(node, "A cast takes one value. Is a new missing?");
  for (const argument of node.args) {
    if (type.kind === "Object") checkInto(scope, argument, ANY);
    else checkExpression(scope, argument);
  }
  if (calleeType.kind === "static" && calleeType.of.isBuiltIn("Date") && node.args.length !== 1) {
    if (value) scope.report(node, "Without new, Date ignores its arguments. Is a new missing?");
    return STRING;
  }
  return type;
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
    checkInto(scope, argument, signature?.parameters[i] ?? signature?.rest ?? ANY, by);
  }
  if (!signature) return;
  const { required, parameters, rest } = signature;
  if (args.length < required || (args.length > parameters.length && !rest)) {
    const most = rest ? " or more" : required < parameters.length ? ` to ${parameters.length}` : "";
    scope.report(node, `${name} takes ${required}${most} arguments, not ${args.length}.`);
  }
}
