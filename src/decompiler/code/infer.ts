import { unreadable } from "../../swf/SwfError.ts";
import { qualifiedName } from "../Library.ts";
import type { Member } from "../TypeSystem.ts";
import { ANY, CLASS, isNullable, isNumeric, NULL, NUMBER, STRING, type Type, UNSET, VOID } from "../types.ts";
import { type Block, type Expression, type Of, type Setting, typeOf } from "./tree.ts";

/**
 * Gives each variable the narrowest type that all of its values fit, as registers have none, and then drops the
 * conversions that change nothing.
 */
export function inferTypes(blocks: readonly Block[], setting: Setting): void {
  const inference = new Inference(setting);
  do {
    inference.changed = false;
    for (const { statements, operands } of blocks) {
      for (const statement of statements) inference.visit(statement);
      for (const operand of operands) inference.visit(operand);
    }
  } while (inference.changed);
  for (const { statements, operands } of blocks) {
    inference.dropConversions(statements);
    inference.dropConversions(operands);
  }
}

class Inference {
  changed = false;
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  visit(node: Expression): void {
    const { operands } = node;
    for (const operand of operands) this.visit(operand);
    const { types } = this.#setting;
    switch (node.kind) {
      case "set": {
        const { variable } = node;
        if (variable.kind === "slot" && variable.name !== undefined) break;
        const type = types.join(variable.type, typeOf(operands[0]));
        this.changed ||= type !== variable.type;
        variable.type = type;
        break;
      }
      case "member":
        node.type = isUnset(operands[0]) ? UNSET : (this.#memberAt(node)?.type ?? ANY);
        break;
      case "assign":
        node.type = this.#memberAt(operands[0])?.stores ?? ANY;
        break;
      case "helper": {
        const callee = node.helper === "callOn" ? typeOf(operands[0]) : undefined;
        // Calling a class converts to it, and a class has no `call`.
        if (!callee?.instance && callee !== CLASS) break;
        operands.splice(1, 1);
        this.visit(Object.assign(node, { kind: "call" as const }) as Expression);
        break;
      }
      case "call":
      case "new":
        node.type = this.#resultOf(node);
        break;
      case "vectorType": {
        const element = operands[0].kind === "literal" ? ANY : this.#classIn(operands[0]);
        node.type = element ? types.classOf(types.vectorOf(element)) : ANY;
        break;
      }
      case "binary":
        if (node.operator === "+") node.type = sumOf(typeOf(operands[0]), typeOf(operands[1]));
        else if (node.operator === "as") {
          const type = this.#classIn(operands[1]);
          node.type = type && isNullable(type) ? type : ANY;
        }
        break;
    }
  }

  dropConversions(nodes: Expression[]): void {
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at];
      this.dropConversions(node.operands);
      if (node.kind === "member" && node.slot !== undefined && node.name === ANY.name) {
        unreadable(`it uses slot ${node.slot} of an object whose class is not known`);
      }
      if (node.kind !== "coerce") continue;
      const [value] = node.operands;
      if (this.#setting.types.fits(typeOf(value), node.type)) nodes[at] = value;
    }
  }

  #memberAt(place: Expression): Member | undefined {
    const { types, owner, isStatic, scopes } = this.#setting;
    if (place.kind === "name") {
      const isCertain = !place.variable && place.withs.length === 0 && !scopes.some(({ kind }) => kind === "with");
      return isCertain ? types.lexical(place.name, owner, isStatic) : undefined;
    }
    if (place.kind !== "member" || place.isDescendant) return undefined;
    const [object, key] = place.operands;
    const type = object.kind === "super" && owner ? types.of(owner.base) : typeOf(object);
    const trait = place.slot === undefined ? undefined : types.slot(type, place.slot);
    if (trait) place.name = qualifiedName(trait);
    if (!type.element || place.name.name !== undefined) return types.member(type, place.name);
    if (isUnset(key)) return { type: UNSET };
    return isNumeric(typeOf(key)) ? { type: type.element, stores: type.element } : undefined;
  }

  /** The class that a value is. A name in a package that is used as a class is one, even from another library. */
  #classIn(value: Expression): Type | undefined {
    const { instance } = typeOf(value);
    if (instance || value.kind !== "name" || value.name.isOpen) return instance;
    const isForeign = value.name.namespaces?.some(({ kind, uri }) => kind === "package" && uri !== "");
    return isForeign && !this.#setting.library.find(value.name) ? this.#setting.types.of(value.name) : undefined;
  }

  #resultOf(call: Of<"call" | "new">): Type {
    const { types, owner } = this.#setting;
    const [callee, ...values] = call.operands;
    if (typeOf(callee) === UNSET) return UNSET;
    if (call.kind === "new" || callee.kind === "super") {
      const type = callee.kind === "super" ? owner && types.of(owner.base) : this.#classIn(callee);
      call.parameters = type?.definition?.instance.initializer.parameters.map((parameter) => types.of(parameter.type));
      return call.kind === "new" ? (type ?? ANY) : ANY;
    }
    const { instance } = typeOf(callee);
    if (instance) return values.length === 1 && instance.name.name !== "Date" ? instance : ANY;
    const member = this.#memberAt(callee);
    call.parameters = member?.parameters;
    return member?.returns && member.returns !== VOID ? member.returns : ANY;
  }
}

/** Reading a member of null gives no value either. */
const isUnset = (value: Expression): boolean => typeOf(value) === UNSET || typeOf(value) === NULL;

function sumOf(a: Type, b: Type): Type {
  if (a === UNSET || b === UNSET) return UNSET;
  return a === STRING || b === STRING ? STRING : isNumeric(a) && isNumeric(b) ? NUMBER : ANY;
}
