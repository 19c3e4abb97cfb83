import type { Instruction, Operation } from "../../swf/abc/instructions.ts";
import { unreadable } from "../../swf/SwfError.ts";
import { qualifiedName } from "../Library.ts";
import type { Helper } from "../print/helpers.ts";
import { ANY, ARRAY, BOOLEAN, FUNCTION, INT, NUMBER, OBJECT, STRING, type Type, UINT, VOID } from "../types.ts";
import { asPlace, type Frame, GLOBAL, scopeValue } from "./Frame.ts";
import { coerce, type Expression, literal, type Of, operation, read, type Scope, set, Variable } from "./tree.ts";

type Effect = (frame: Frame, instruction: Instruction) => void;

/** The instructions that end a block. */
export type Exit = Extract<Operation, `if${string}` | "jump" | "lookupswitch" | "throw" | `return${string}`>;

const THIS_BASE: Expression = { kind: "super", operands: [], type: ANY };
const BARRIER: Expression = { kind: "barrier", operands: [], type: VOID };

const nothing: Effect = () => {};

const push =
  (value: (frame: Frame, operand: number) => Expression): Effect =>
  (frame, { a }) =>
    frame.stack.push(value(frame, a));

const compute =
  (count: number, value: (...operands: Expression[]) => Expression): Effect =>
  (frame) =>
    frame.compute(value(...frame.take(count)));

const binary = (operator: string, type: Type): Effect =>
  compute(2, (a, b) => operation("binary", operator, [a, b], type));
const unary = (operator: string, type: Type): Effect => compute(1, (a) => operation("unary", operator, [a], type));
const convert = (type: Type): Effect => compute(1, (value) => coerce(type, value));

const callHelper = (helper: Helper, type: Type, operands: Expression[]): Expression => ({
  kind: "helper",
  operands,
  type,
  helper,
});

const helper = (name: Helper, count: number, type: Type): Effect =>
  compute(count, (...operands) => callHelper(name, type, operands));

const inIntegers = (operator: string, a: Expression, b: Expression): Expression =>
  coerce(INT, operation("binary", operator, [coerce(INT, a), coerce(INT, b)], NUMBER));

function step(operator: string, type: Type, value: Expression): Expression {
  if (type === INT) return inIntegers(operator, value, literal(1));
  return operation("binary", operator, [coerce(NUMBER, value), literal(1)], NUMBER);
}

const stepLocal =
  (operator: string, type: Type): Effect =>
  (frame, { a }) => {
    frame.preserve(a);
    frame.emit(set(frame.local(a), step(operator, type, read(frame.local(a)))));
  };

const invoke =
  (kind: "call" | "new", keepsResult: boolean, object?: Expression): Effect =>
  (frame, { a, b }) => {
    const values = frame.take(b);
    const call: Expression = { kind, operands: [asPlace(frame.property(a, object)), ...values], type: ANY };
    if (keepsResult) frame.compute(call);
    else frame.emit(call);
  };

const store =
  (object?: Expression): Effect =>
  (frame, { a }) => {
    const value = frame.pop();
    frame.store(frame.property(a, object), value);
  };

const find: Effect = (frame, { a }) => {
  const name = frame.from(frame.abc.multinames, a);
  frame.nameParts(name);
  frame.stack.push(scopeValue({ kind: "lookup", name }));
};

const typeTest =
  (operator: string, type: Type): Effect =>
  (frame, { a }) => {
    const named = frame.inScope({ kind: "global" }, frame.from(frame.abc.multinames, a));
    frame.compute(operation("binary", operator, [frame.pop(), named], type));
  };

function disposable(value: Expression): Expression {
  if (value.kind === "variable") value.variable.isDisposable = true;
  return value;
}

function valueOfScope(scope: Scope | undefined = unreadable("it uses a scope that is not there")): Expression {
  if (scope.kind === "global") return GLOBAL;
  return scope.kind === "object" ? scope.value : scope.kind === "with" ? read(scope.variable) : scopeValue(scope);
}

/** What each instruction does to the frame. */
export const EFFECTS: Record<Exclude<Operation, Exit>, Effect> = {
  bkpt: nothing,
  bkptline: nothing,
  debug: nothing,
  debugfile: nothing,
  debugline: nothing,
  label: nothing,
  nop: nothing,
  timestamp: nothing,
  coerce_a: nothing,
  convert_o: nothing,
  checkfilter: helper("checkFilter", 1, ANY),

  pushnull: push(() => literal(null)),
  pushundefined: push(() => literal(undefined)),
  pushtrue: push(() => literal(true)),
  pushfalse: push(() => literal(false)),
  pushnan: push(() => literal(Number.NaN)),
  pushbyte: push((_, value) => literal(value)),
  pushshort: push((_, value) => literal((value << 16) >> 16)),
  pushint: push((frame, index) => literal(frame.from(frame.abc.ints, index))),
  pushuint: push((frame, index) => literal(frame.from(frame.abc.uints, index))),
  pushdouble: push((frame, index) => literal(frame.from(frame.abc.doubles, index))),
  pushstring: push((frame, index) => literal(frame.from(frame.abc.strings, index))),
  pushnamespace: push((frame, index) => literal(frame.from(frame.abc.namespaces, index))),
  pop(frame) {
    const value = frame.pop();
    // `SomeClass;` is how a program has a class linked that it will ask for by name.
    if (value.kind === "name" && frame.previous?.operation.startsWith("get")) frame.emit(value);
  },
  dup(frame) {
    const value = frame.pop();
    frame.stack.push(value, value);
  },
  swap: (frame) => frame.stack.push(frame.pop(), frame.pop()),

  getlocal: (frame, { a }) => frame.getLocal(a),
  setlocal: (frame, instruction) => frame.setLocal(instruction.a, frame.registers.storedBy(instruction), frame.pop()),
  kill: (frame, instruction) =>
    frame.setLocal(instruction.a, frame.registers.storedBy(instruction), literal(undefined)),
  inclocal: stepLocal("+", NUMBER),
  declocal: stepLocal("-", NUMBER),
  inclocal_i: stepLocal("+", INT),
  declocal_i: stepLocal("-", INT),

  pushscope(frame) {
    const value = disposable(frame.pop());
    frame.scopes.push(value.kind === "scope" ? value.scope : { kind: "object", value });
  },
  pushwith(frame, instruction) {
    const value = frame.pop();
    const ownName = frame.ownNameScope(instruction);
    if (ownName) {
      disposable(value);
      frame.scopes.push(ownName);
      return;
    }
    frame.withVariables[frame.scopes.length] ??= new Variable("slot", frame.method);
    const variable = frame.withVariables[frame.scopes.length];
    frame.emit(set(variable, value));
    frame.scopes.push({ kind: "with", variable });
  },
  popscope(frame) {
    if (frame.scopes.pop()?.kind === "with") frame.emit(BARRIER);
  },
  getglobalscope: push(() => GLOBAL),
  getscopeobject: (frame, { a }) => {
    const value = valueOfScope(frame.scopes[a]);
    if (frame.scopes[a].kind === "with") frame.compute(value);
    else frame.stack.push(value);
  },
  getouterscope: push((_, index) => (index === 0 ? GLOBAL : scopeValue({ kind: "lookup" }))),
  newactivation: push((frame) => frame.activation),
  newcatch: push((frame, index) => {
    const { type, variable } = frame.from(frame.method.body?.handlers ?? [], index);
    const slot = new Variable(
      "slot",
      frame.method,
      frame.setting.types.of(type),
      variable === "*" ? undefined : variable,
    );
    return scopeValue({ kind: "slots", slots: new Map([[1, slot]]) });
  }),

  findproperty: find,
  findpropstrict: find,
  finddef: find,
  getlex: (frame, { a }) => frame.load(frame.inScope({ kind: "lookup" }, frame.from(frame.abc.multinames, a))),
  getproperty: (frame, { a }) => frame.load(frame.property(a)),
  getsuper: (frame, { a }) => frame.load(frame.property(a, THIS_BASE)),
  getdescendants: (frame, { a }) => frame.compute({ ...(frame.property(a) as Of<"member">), isDescendant: true }),
  setproperty: store(),
  initproperty: store(),
  setsuper: store(THIS_BASE),
  deleteproperty: (frame, { a }) => frame.compute(operation("unary", "delete", [asPlace(frame.property(a))], BOOLEAN)),
  getslot: (frame, { a }) => frame.load(frame.slot(frame.pop(), a)),
  getglobalslot: (frame, { a }) => frame.load(frame.slot(GLOBAL, a)),
  setslot(frame, { a }) {
    const [object, value] = frame.take(2);
    frame.store(frame.slot(object, a), value);
  },
  setglobalslot: (frame, { a }) => frame.store(frame.slot(GLOBAL, a), frame.pop()),

  callproperty: invoke("call", true),
  callproplex: invoke("call", true),
  callpropvoid: invoke("call", false),
  callsuper: invoke("call", true, THIS_BASE),
  callsupervoid: invoke("call", false, THIS_BASE),
  constructprop: invoke("new", true),
  call(frame, { a }) {
    const [callee, receiver, ...values] = frame.take(a + 2);
    const hasNone = receiver.kind === "scope" || (receiver.kind === "literal" && receiver.value == null);
    if (hasNone) frame.compute({ kind: "call", operands: [callee, ...values], type: ANY });
    else frame.compute(callHelper("callOn", ANY, [callee, receiver, ...values]));
  },
  construct: (frame, { a }) => frame.compute({ kind: "new", operands: frame.take(a + 1), type: ANY }),
  constructsuper(frame, { a }) {
    frame.emit({ kind: "call", operands: [THIS_BASE, ...frame.take(a + 1).slice(1)], type: VOID });
  },
  callmethod: () => unreadable("it calls a method by its number"),
  callstatic: () => unreadable("it calls a method by its number"),

  newarray: (frame, { a }) => frame.compute({ kind: "array", operands: frame.take(a), type: ARRAY }),
  newobject(frame, { a }) {
    const operands = frame.take(a * 2);
    const isPlain = operands.every((key, at) => at % 2 === 1 || key.kind === "literal");
    frame.compute(isPlain ? { kind: "object", operands, type: OBJECT } : callHelper("objectOf", OBJECT, operands));
  },
  newfunction(frame, { a }) {
    const method = frame.from(frame.abc.methods, a);
    const scopes = [...frame.setting.scopes, ...frame.scopes];
    const node: Of<"function"> = { kind: "function", operands: [], type: FUNCTION, method, scopes, withs: frame.withs };
    frame.functions.push(node);
    frame.compute(node);
  },
  newclass(frame, { a }) {
    disposable(frame.pop());
    const definition = frame.from(frame.abc.classes, a);
    if (!frame.setting.library.find(qualifiedName(definition))) unreadable("it makes a class that no script declares");
    const name = frame.inScope({ kind: "global" }, qualifiedName(definition));
    frame.newClasses.add(name);
    frame.stack.push(name);
  },
  applytype(frame, { a }) {
    if (a !== 1) unreadable("it gives a Vector more than one type");
    const [vector, element] = frame.take(2);
    disposable(vector);
    frame.compute({ kind: "vectorType", operands: [element], type: ANY });
  },

  coerce: (frame, { a }) => {
    const type = frame.setting.types.of(frame.from(frame.abc.multinames, a));
    frame.compute(coerce(type, frame.pop()));
  },
  coerce_b: convert(BOOLEAN),
  coerce_d: convert(NUMBER),
  coerce_i: convert(INT),
  coerce_o: convert(OBJECT),
  coerce_s: convert(STRING),
  coerce_u: convert(UINT),
  convert_b: convert(BOOLEAN),
  convert_d: convert(NUMBER),
  convert_i: convert(INT),
  convert_u: convert(UINT),
  convert_s(frame) {
    const value = frame.pop();
    if (value.kind === "literal" && typeof value.value !== "object") frame.stack.push(literal(String(value.value)));
    else frame.compute(callHelper("String", STRING, [value]));
  },
  astype: typeTest("as", ANY),
  istype: typeTest("is", BOOLEAN),
  astypelate: binary("as", ANY),
  istypelate: binary("is", BOOLEAN),
  instanceof: binary("instanceof", BOOLEAN),
  in: binary("in", BOOLEAN),
  typeof: unary("typeof", STRING),

  not: unary("!", BOOLEAN),
  bitnot: unary("~", INT),
  negate: unary("-", NUMBER),
  add: binary("+", ANY),
  subtract: binary("-", NUMBER),
  multiply: binary("*", NUMBER),
  divide: binary("/", NUMBER),
  modulo: binary("%", NUMBER),
  lshift: binary("<<", INT),
  rshift: binary(">>", INT),
  urshift: binary(">>>", UINT),
  bitand: binary("&", INT),
  bitor: binary("|", INT),
  bitxor: binary("^", INT),
  equals: binary("==", BOOLEAN),
  strictequals: binary("===", BOOLEAN),
  lessthan: binary("<", BOOLEAN),
  lessequals: binary("<=", BOOLEAN),
  greaterthan: binary(">", BOOLEAN),
  greaterequals: binary(">=", BOOLEAN),
  increment: compute(1, (value) => step("+", NUMBER, value)),
  decrement: compute(1, (value) => step("-", NUMBER, value)),
  increment_i: compute(1, (value) => step("+", INT, value)),
  decrement_i: compute(1, (value) => step("-", INT, value)),
  negate_i: compute(1, (value) => coerce(INT, operation("unary", "-", [coerce(INT, value)], NUMBER))),
  add_i: compute(2, (a, b) => inIntegers("+", a, b)),
  subtract_i: compute(2, (a, b) => inIntegers("-", a, b)),
  multiply_i: compute(2, (a, b) => {
    // A Number holds the product exactly only if one factor is small.
    const isSmall = (value: Expression): boolean => value.kind === "literal" && Math.abs(Number(value.value)) < 2 ** 22;
    return isSmall(a) || isSmall(b) ? inIntegers("*", a, b) : callHelper("multiplyInts", INT, [a, b]);
  }),

  hasnext: helper("nextIndex", 2, INT),
  hasnext2(frame, { a, b }) {
    frame.preserve(b);
    const advance = set(frame.local(b), callHelper("nextIndex", INT, [read(frame.local(a)), read(frame.local(b))]));
    frame.compute(operation("binary", ">", [advance, literal(0)], BOOLEAN));
  },
  nextname: element("keyAt"),
  nextvalue: element("valueAt"),

  esc_xattr: helper("escapeAttribute", 1, STRING),
  esc_xelem: helper("escapeElement", 1, STRING),
  dxns(frame, { a }) {
    frame.emit({ kind: "defaultNamespace", operands: [literal(frame.from(frame.abc.strings, a))], type: VOID });
  },
  dxnslate: (frame) => frame.emit({ kind: "defaultNamespace", operands: [frame.pop()], type: VOID }),

  li8: helper("li8", 1, INT),
  li16: helper("li16", 1, INT),
  li32: helper("li32", 1, INT),
  lf32: helper("lf32", 1, NUMBER),
  lf64: helper("lf64", 1, NUMBER),
  si8: storeInMemory("si8"),
  si16: storeInMemory("si16"),
  si32: storeInMemory("si32"),
  sf32: storeInMemory("sf32"),
  sf64: storeInMemory("sf64"),
  sxi1: helper("sxi1", 1, INT),
  sxi8: helper("sxi8", 1, INT),
  sxi16: helper("sxi16", 1, INT),
};

/** It keeps a statement of its own, by which a loop is known to be a `for in` or a `for each`. */
function element(name: Helper): Effect {
  return (frame) => {
    const value = frame.temporary(callHelper(name, ANY, frame.take(2)));
    value.variable.isPinned = true;
    frame.stack.push(value);
  };
}

function storeInMemory(name: Helper): Effect {
  return (frame) => frame.emit(callHelper(name, VOID, frame.take(2)));
}
