import type { ESTree } from "rolldown/utils";
import {
  ANY_ACCESSOR,
  ANY_CLASS,
  ANY_MEMBER,
  accessed,
  BOTH,
  EVERY,
  type Facts,
  type Half,
  held,
  inheritedFrom,
  made,
  mixed,
  onClass,
  spelt,
  used,
  within,
} from "./Facts.ts";
import {
  CLASS_LOOK_UPS,
  CONVERSIONS,
  consequenceOf,
  isLoopKey,
  isMachinery,
  isNumeric,
  LOOK_UPS,
  type LookUp,
  patternOf,
  TYPE_ARGUMENTS,
} from "./look-ups.ts";
import { type ClassInfo, hasKnownBases, type Module, type Script, type Variable } from "./Script.ts";
import { fieldIn, forEachChild, isPlainObject, keyOf, localsOf, type Node, some, textOf } from "./syntax.ts";

/** What `this` is. */
interface Self {
  readonly type: ClassInfo;
  readonly isStatic: boolean;
}

/** Adds the facts that follow if a piece of code runs. */
export class CodeReader {
  readonly #script: Script;
  readonly #facts: Facts;
  readonly #module: Module;
  #self: Self | undefined;
  /** The local variables in scope. */
  readonly #locals: string[] = [];
  /** ActionScript's `for in` loops around the code. */
  readonly #loops: ESTree.ForOfStatement[] = [];

  constructor(script: Script, facts: Facts, module: Module, self?: Self) {
    this.#script = script;
    this.#facts = facts;
    this.#module = module;
    this.#self = self;
  }

  readMember(member: ESTree.ClassElement): void {
    const [, value] = fieldIn(member) ?? [];
    if ("computed" in member && member.computed) this.read(member.key);
    if (value) this.read(value);
    else if (value === undefined) this.#readScope(member.type === "MethodDefinition" ? member.value : member);
  }

  readonly read = (node: Node): void => {
    switch (node.type) {
      case "Identifier":
        this.#readVariable(node, true);
        break;
      case "Literal":
      case "TemplateLiteral": {
        const text = textOf(node);
        if (text !== undefined) this.#facts.add(spelt(text));
        else forEachChild(node, this.read);
        break;
      }
      case "ThisExpression":
      case "Super":
        if (this.#self?.isStatic) this.#readStaticThis(this.#self.type);
        break;
      case "MemberExpression":
        this.#facts.add(held(keyOf(node) ?? ""));
        this.#readAccess(node, ["get"]);
        break;
      case "PrivateIdentifier":
        this.#access(undefined, `#${node.name}`, BOTH);
        break;
      case "AssignmentExpression":
        this.#readTarget(node.left, node.operator === "=" ? ["set"] : BOTH, node.right);
        this.read(node.right);
        break;
      case "UpdateExpression":
        this.#readTarget(node.argument, BOTH);
        break;
      case "BinaryExpression":
        this.#readData(node.left);
        if (node.operator === "instanceof") this.#readType(node.right);
        else this.#readData(node.right);
        break;
      case "UnaryExpression":
        this.#readData(node.argument);
        break;
      case "IfStatement":
      case "ConditionalExpression":
        forEachChild(node, (child) => (child === node.test ? this.#readData(child) : this.read(child)));
        break;
      case "CallExpression":
        this.#readCall(node, false);
        break;
      case "Property":
      case "PropertyDefinition":
      case "MethodDefinition":
        // A pattern reads by its keys, and `Object.assign` stores by them.
        this.#access(undefined, keyOf(node) ?? "", BOTH);
        this.#facts.add(mixed(keyOf(node) ?? ""));
        if (node.computed) this.read(node.key);
        if (node.value) this.read(node.value);
        break;
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ClassDeclaration":
      case "ClassExpression": {
        const self = this.#self;
        this.#self = undefined;
        this.#readScope(node);
        this.#self = self;
        break;
      }
      case "ForOfStatement":
      case "ForInStatement": {
        const isOverKeys =
          node.right.type === "CallExpression" && this.#variableAt(node.right.callee)?.own === "keysOf";
        if (node.left.type !== "VariableDeclaration") this.#readTarget(node.left, BOTH);
        if (isOverKeys) this.#loops.push(node as ESTree.ForOfStatement);
        this.#readScope(node);
        if (isOverKeys) this.#loops.pop();
        break;
      }
      case "ArrowFunctionExpression":
      case "BlockStatement":
      case "CatchClause":
      case "ForStatement":
      case "SwitchStatement":
        this.#readScope(node);
        break;
      default:
        forEachChild(node, this.read);
    }
  };

  /** Reads a node that may declare variables of its own, with `this` as it is. */
  #readScope(node: Node): void {
    const { length } = this.#locals;
    this.#locals.push(...localsOf(node));
    forEachChild(node, this.read);
    this.#locals.length = length;
  }

  #variableAt(node: Node | undefined): Variable | undefined {
    const variable = node?.type === "Identifier" ? this.#script.variables.get(node.name) : undefined;
    return variable && !this.#locals.includes(variable.name) ? variable : undefined;
  }

  #classAt(node: Node | undefined): ClassInfo | undefined {
    if (node?.type === "ThisExpression" || node?.type === "Super") return this.#self?.type;
    return this.#script.classes.get(this.#variableAt(node)?.name ?? "");
  }

  #readVariable(node: Node, isValue: boolean): void {
    const variable = this.#variableAt(node);
    if (!variable) return;
    this.#facts.add(used(variable));
    if (isValue && this.#script.classes.has(variable.name)) this.#facts.add(made(variable));
    const consequence = variable.own && consequenceOf(variable, this.#module);
    if (consequence) this.#facts.add(consequence);
  }

  /** It may be any subclass. */
  #readStaticThis(type: ClassInfo): void {
    for (const other of this.#script.classes.values()) {
      if (other.lineage.includes(type)) this.#facts.infer(made(other), [[used(other)]]);
    }
  }

  #readType(node: Node): void {
    if (node.type === "Identifier") this.#readVariable(node, false);
    else this.read(node);
  }

  /** Reads a value that is only tested, converted or looked into, so that if it is a method, it is not called. */
  #readData(node: Node): void {
    if (node.type === "CallExpression") this.#readCall(node, true);
    else if (node.type === "LogicalExpression") forEachChild(node, (side) => this.#readData(side));
    else this.read(node);
  }

  /** Reads what is assigned to, which may be a pattern. */
  #readTarget(target: Node, halves: readonly Half[], value?: Node): void {
    if (target.type === "MemberExpression") {
      if (!value || !isPlainObject(value)) this.#facts.add(mixed(keyOf(target) ?? ""));
      this.#readAccess(target, halves);
      return;
    }
    this.read(target);
    some(target, (part) => {
      if (part.type === "MemberExpression") this.#readTarget(part, BOTH);
      return undefined;
    });
  }

  #readAccess(node: ESTree.MemberExpression, halves: readonly Half[]): void {
    const { object } = node;
    const name = keyOf(node);
    if (node.computed) this.read(node.property);
    if (name === undefined || name === "prototype") this.read(object);
    else this.#readType(object);
    if (name === undefined) return;
    this.#access(object, name, halves);
    if (object.type === "CallExpression" && this.#variableAt(object.callee)?.own === "prototypeOf") {
      this.#facts.add(spelt(name));
    }
  }

  #access(object: Node | undefined, name: string, halves: readonly Half[]): void {
    if (name !== EVERY && !this.#script.memberNames.has(name)) return;
    const type = name.startsWith("#") ? undefined : this.#classAt(object);
    let places = [""];
    if (type && hasKnownBases(type)) {
      if (object?.type === "Identifier") places = type.lineage.map(onClass);
      else if (!this.#self?.isStatic) places = [within(type), ...type.lineage.map(inheritedFrom)];
    }
    for (const half of halves) for (const place of places) this.#facts.add(accessed(half, name, place));
  }

  #readCall({ callee, arguments: args }: ESTree.CallExpression, isData: boolean): void {
    const variable = this.#variableAt(callee);
    const helper = isMachinery(this.#module) ? undefined : variable?.own;
    const lookUp = LOOK_UPS.get(helper);
    if (variable && (lookUp || CLASS_LOOK_UPS.has(helper))) this.#facts.add(used(variable));
    else if (callee.type === "MemberExpression") this.#readAccess(callee, ["get"]);
    else this.read(callee);
    if (lookUp) this.#readLookUp(args, lookUp, isData);
    // A Vector's name has another inside it.
    if (CLASS_LOOK_UPS.has(helper) && (textOf(args[0]) ?? "<").includes("<")) this.#facts.add(ANY_CLASS);
    if (args[0]?.type === "ThisExpression" && this.#module.code.startsWith("Reflect.", callee.start)) {
      this.#access(args[0], EVERY, BOTH);
    }
    const isLookedInto = lookUp && !/^(call|apply|undefined)$/.test(`${textOf(args[lookUp.key])}`);
    const converts = this.#converts(callee, args[1]);
    for (const [i, argument] of args.entries()) {
      if (TYPE_ARGUMENTS.get(variable?.own)?.(i)) this.#readType(argument);
      else if (converts || (isLookedInto && i === lookUp.object)) this.#readData(argument);
      else this.read(argument);
    }
  }

  #converts(callee: Node, type: Node | undefined): boolean {
    const nameOf = (node: Node | undefined): string => {
      if (node?.type === "CallExpression") return nameOf(node.callee) === "vectorType" ? "Array" : "";
      if (node?.type !== "Identifier" || this.#locals.includes(node.name)) return "";
      const variable = this.#variableAt(node);
      return variable ? (variable.own ?? "") : node.name;
    };
    const name = nameOf(callee);
    if (name !== "cast" && name !== "asType") return CONVERSIONS.has(name);
    return CONVERSIONS.has(nameOf(type)) || (type?.type === "Identifier" && !!this.#classAt(type));
  }

  #readLookUp(args: Node[], lookUp: LookUp, isData: boolean): void {
    const [object, key] = [args[lookUp.object], args[lookUp.key]];
    if (textOf(key) !== undefined || isNumeric(key)) return;
    const pattern = patternOf(key);
    if (pattern) {
      for (const name of this.#script.memberNames) if (pattern(name)) this.#facts.add(spelt(name));
      return;
    }
    const callsNothing = lookUp.isRead && (isData || this.#loops.some((loop) => isLoopKey(loop, object, key)));
    const reach = callsNothing ? ANY_ACCESSOR : lookUp.reach;
    // A store by any name could put anything into the field, so this spares no more than such a store would keep.
    const field = reach !== ANY_MEMBER && this.#fieldAt(object);
    this.#facts.infer(reach, field ? [[mixed(field), spelt(field)]] : []);
  }

  /** The name of a field that a known class declares. While it holds only object literals, it has no members. */
  #fieldAt(node: Node | undefined): string | undefined {
    if (node?.type !== "MemberExpression") return undefined;
    const name = keyOf(node);
    const isIt = (member: Node): boolean => member.type === "PropertyDefinition" && keyOf(member) === name;
    return this.#classAt(node.object)?.node.body.body.some(isIt) ? name : undefined;
  }
}
