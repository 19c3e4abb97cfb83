import type { Instruction } from "../../swf/abc/instructions.ts";
import type { Abc, Method, Multiname } from "../../swf/abc/types.ts";
import { unreadable } from "../../swf/SwfError.ts";
import { qualifiedName } from "../Library.ts";
import { numberSlots } from "../TypeSystem.ts";
import { ANY, FUNCTION } from "../types.ts";
import type { Registers, Web } from "./Registers.ts";
import type { Run } from "./runs.ts";
import {
  type Block,
  type Expression,
  literal,
  type Of,
  read,
  type Scope,
  type Setting,
  set,
  Variable,
} from "./tree.ts";

export const scopeValue = (scope: Scope): Expression => ({ kind: "scope", operands: [], type: ANY, scope });

export const GLOBAL: Expression = scopeValue({ kind: "global" });

const NO_WITHS: readonly Variable[] = [];

/**
 * The player's stacks and registers, holding expressions in place of values. Whatever is computed goes into a temporary
 * at once, so the stack holds only what has no effect, and can be copied, swapped or dropped freely.
 */
export class Frame {
  readonly method: Method;
  readonly abc: Abc;
  readonly setting: Setting;
  readonly registers: Registers;
  readonly functions: Of<"function">[] = [];
  /** The name nodes that `newclass` made. */
  readonly newClasses: Set<Expression> = new Set();
  /** For a read of a register, the temporary that keeps its value in case the register changes before it is used. */
  readonly snapshots: Map<Expression, Variable> = new Map();
  stack: Expression[] = [];
  scopes: Scope[] = [];
  block!: Block;
  previous: Instruction | undefined;
  /** For each depth of the scope stack, so that all paths agree. */
  readonly withVariables: Variable[] = [];
  #run!: Run;
  #webs: Map<number, Web> = new Map();
  #activation: Expression | undefined;
  #ownName: Variable | undefined;

  constructor(method: Method, abc: Abc, setting: Setting, registers: Registers) {
    this.method = method;
    this.abc = abc;
    this.setting = setting;
    this.registers = registers;
  }

  enter(run: Run, block: Block, stack: Expression[], scopes: Scope[]): void {
    this.#run = run;
    this.#webs = new Map();
    this.block = block;
    this.stack = stack;
    this.scopes = scopes;
    this.previous = undefined;
  }

  from<T>(pool: readonly T[], index: number): T {
    return pool[index] ?? unreadable(`it refers to entry ${index} of a table of ${pool.length}`);
  }

  pop(): Expression {
    return this.stack.pop() ?? unreadable("it takes from an empty stack");
  }

  take(count: number): Expression[] {
    if (count > this.stack.length) unreadable("it takes from an empty stack");
    return this.stack.splice(this.stack.length - count, count);
  }

  emit(statement: Expression): void {
    this.block.statements.push(statement);
  }

  temporary(value: Expression): Of<"variable"> {
    const variable = new Variable("temporary", this.method);
    this.emit(set(variable, value));
    return read(variable);
  }

  compute(value: Expression): void {
    this.stack.push(this.temporary(value));
  }

  web(register: number): Web {
    return this.#webs.get(register) ?? this.registers.into(this.#run, register);
  }

  local(register: number): Variable {
    return this.registers.variableOf(this.web(register), register);
  }

  getLocal(register: number): void {
    const { alias } = this.web(register);
    if (alias) this.stack.push(alias);
    else {
      const value = read(this.local(register));
      this.snapshots.set(value, this.temporary(read(value.variable)).variable);
      this.stack.push(value);
    }
  }

  /** Makes the reads of a register that are still on the stack use their snapshots. */
  preserve(register: number): void {
    for (const value of this.stack) {
      if (value.kind === "variable" && value.variable.register === register) {
        value.variable = this.snapshots.get(value) as Variable;
      }
    }
  }

  setLocal(register: number, web: Web, value: Expression): void {
    this.#webs.set(register, web);
    const isKept = this.stack.at(-1) === value && value.kind === "variable" && value.variable.kind === "temporary";
    const isUnnamed = this.registers.nameOf(register) === undefined;
    const isFixed = value.kind === "scope" || value.kind === "name" || value.kind === "this";
    if (web.stores === 1 && (value.kind === "scope" || (isUnnamed && (isFixed || isKept)))) {
      web.alias = value;
      return;
    }
    this.preserve(register);
    // A catch scope seems to meet other values only on paths that are never taken.
    const store = set(
      this.local(register),
      value.kind === "scope" && value.scope.kind === "slots" ? literal(null) : value,
    );
    if (this.previous?.operation === "coerce_a") store.variable.type = ANY;
    this.emit(store);
    if (isKept && this.stack.length === 1) {
      store.isInner = true;
      this.stack.pop();
      this.getLocal(register);
    }
  }

  get activation(): Expression {
    if (!this.#activation) {
      const slots = new Map<number, Variable>();
      for (const [index, trait] of numberSlots(this.method.body?.traits ?? [])) {
        const type = "type" in trait ? this.setting.types.of(trait.type) : ANY;
        slots.set(index, new Variable("slot", this.method, type, trait.name));
      }
      this.#activation = scopeValue({ kind: "slots", slots });
    }
    return this.#activation;
  }

  get withs(): readonly Variable[] {
    if (this.withVariables.length === 0) return NO_WITHS;
    return this.scopes.flatMap((scope) => (scope.kind === "with" ? [scope.variable] : []));
  }

  /** Takes a name's object, and the parts of the name that are on the stack. */
  property(index: number, object?: Expression): Expression {
    const name = this.from(this.abc.multinames, index);
    const parts = this.nameParts(name);
    const taken = this.pop();
    if (taken.kind === "scope" && !object) return this.inScope(taken.scope, name, parts);
    return { kind: "member", operands: [object ?? taken, ...parts], type: ANY, name, isPlace: false };
  }

  nameParts({ name, namespaces }: Multiname): Expression[] {
    return this.take(Number(name === undefined) + Number(namespaces === undefined));
  }

  inScope(scope: Scope, name: Multiname, parts: Expression[] = []): Expression {
    const isLookup = scope.kind === "lookup";
    const chain = isLookup ? [...this.setting.scopes, ...this.scopes] : [scope];
    let isBehindWith = false;
    let variable: Variable | undefined;
    for (let at = chain.length - 1; at >= 0 && !variable; at--) {
      const link = chain[at];
      isBehindWith ||= link.kind === "with";
      if (link.kind !== "slots" || name.isAttribute || parts.length > 0) continue;
      // A name in a package, or a protected one, is never a variable's.
      if (
        !name.isOpen &&
        name.namespaces?.some(({ kind, uri }) => kind === "protected" || (kind === "package" && uri))
      ) {
        continue;
      }
      for (const slot of link.slots.values()) if (slot.name === name.name) variable = slot;
    }
    if (variable && !isBehindWith) return read(variable);
    if (!isLookup && name.name === undefined) {
      return { kind: "member", operands: [scopeValue(scope), ...parts], type: ANY, name, isPlace: false };
    }
    const { types, owner, isStatic } = this.setting;
    // Haxe puts no `this` on the scope stack, so its Std.parseInt can call Flash's parseInt.
    if (chain.length === 0 && owner && types.hidesGlobal(name, owner, isStatic)) {
      return { kind: "name", operands: parts, type: ANY, name, isPlace: false, withs: NO_WITHS, isHidden: true };
    }
    const member = variable ? undefined : types.lexical(name, owner, isStatic);
    // A `with` can supply any name, but it is not taken to hide a class.
    const type = member && (!isBehindWith || member.type.instance) ? member.type : ANY;
    const withs = isLookup && !type.instance ? this.withs : NO_WITHS;
    return { kind: "name", operands: parts, type, name, isPlace: false, withs, variable };
  }

  slot(object: Expression, index: number): Expression {
    if (object.kind !== "scope") {
      return { kind: "member", operands: [object], type: ANY, name: ANY.name, isPlace: false, slot: index };
    }
    const { scope } = object;
    if (scope.kind === "lookup" && scope.name) return this.inScope(scope, scope.name);
    const { types, script } = this.setting;
    const found = (scope.kind === "slots" ? scope.slots : types.slotsOf(script.traits)).get(index);
    if (!found || scope.kind === "lookup") unreadable(`it uses slot ${index}, which is not there`);
    return found instanceof Variable ? read(found) : this.inScope(scope, qualifiedName(found));
  }

  /** Pushes what a place holds. A class is always the same, so it needs no temporary. */
  load(place: Expression): void {
    if (place.kind === "name" && place.type.instance) this.stack.push(place);
    else this.compute(place);
  }

  store(place: Expression, value: Expression): void {
    if (this.newClasses.has(value)) return;
    if (place.kind !== "variable")
      this.emit({ kind: "assign", operands: [asPlace(place), value], type: ANY, operator: "" });
    else if (place.variable !== this.#ownName) this.emit(set(place.variable, value));
  }

  /** A function expression that has a name is made in a `with` of an empty object, and then stored in that by name. */
  ownNameScope(pushwith: Instruction): Scope | undefined {
    const { instructions } = this.#run;
    const at = instructions.indexOf(pushwith);
    const isNew = instructions
      .slice(Math.max(0, at - 2), at)
      .some(({ operation, a }) => operation === "newobject" && a === 0);
    const following = instructions.slice(at + 1, at + 8);
    const store = following.find(({ operation }) => operation === "setproperty");
    if (!isNew || following[0]?.operation !== "newfunction" || !store) return undefined;
    const { name } = this.from(this.abc.multinames, store.a);
    this.#ownName = new Variable("slot", this.from(this.abc.methods, following[0].a), FUNCTION, name);
    return { kind: "slots", slots: new Map([[0, this.#ownName]]) };
  }
}

/** Marks a name or member as one that is called or stored to, rather than read. */
export function asPlace(place: Expression): Expression {
  if (place.kind === "name" || place.kind === "member") place.isPlace = true;
  return place;
}
