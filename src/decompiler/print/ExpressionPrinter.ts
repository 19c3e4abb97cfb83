import type { Constant, Multiname } from "../../swf/abc/types.ts";
import { unreadable } from "../../swf/SwfError.ts";
import { stepOf } from "../code/idioms.ts";
import { type Code, type Expression, type Of, type Setting, type Variable, withoutCoercion } from "../code/tree.ts";
import { isNamespace } from "../Library.ts";
import { isIdentifier, quote } from "../names.ts";
import { ANY, BOOLEAN, INT, isNullable, NUMBER, OBJECT, type Type, UINT, VOID } from "../types.ts";
import type { References } from "./References.ts";

const ASSIGNMENT = 1;
const CONDITIONAL = 2;
const UNARY = 13;
const PRIMARY = 14;

const LEVELS: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "|", "^", "&", "== != === !==", "< <= > >= is as in instanceof", "<< >> >>>", "+ -", "* / %"].flatMap(
    (operators, at) => operators.split(" ").map((operator) => [operator, CONDITIONAL + 1 + at] as const),
  ),
);

const OPPOSITES: Readonly<Record<string, string>> = { "==": "!=", "===": "!==" };
const BITWISE: ReadonlySet<string> = new Set("& | ^ << >> >>>".split(" "));
const ARITHMETIC: ReadonlySet<string> = new Set("- * / %".split(" "));
const LINE_LENGTH = 90;

export const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

export function printConstant(value: Constant, references: References): string {
  if (isNamespace(value)) return references.namespace(value);
  return typeof value === "string" ? quote(value) : Object.is(value, -0) ? "-0" : String(value);
}

export abstract class ExpressionPrinter {
  protected readonly setting: Setting;
  protected readonly references: References;
  /** How tightly the text that `#text` last gave holds together. */
  #level = PRIMARY;

  constructor(setting: Setting, references: References) {
    this.setting = setting;
    this.references = references;
  }

  protected abstract nameOf(variable: Variable): string;
  protected abstract innerFunction(code: Code): string;

  /** `target` is a type that the value is about to be converted to. */
  expression(node: Expression, target: Type = ANY, level = ASSIGNMENT): string {
    const text = this.#text(withoutCoercion(node, target), target);
    return this.#level < level ? `(${text})` : text;
  }

  /** For an expression whose value is not used. */
  effect(node: Expression): string {
    if (node.kind === "set") return this.#store(node, true);
    if (node.kind === "update") return this.expression(node.operands[0], ANY, PRIMARY) + node.operator;
    if (node.kind === "assign") return this.#assignment(node, node.type);
    const text = this.expression(node);
    return /^(\{|\[|function\b)/.test(text) ? `(${text})` : text;
  }

  #at(level: number, text: string): string {
    this.#level = level;
    return text;
  }

  #text(node: Expression, target: Type): string {
    const { operands } = node;
    switch (node.kind) {
      case "literal": {
        const text = printConstant(node.value, this.references);
        return this.#at(typeof node.value === "number" ? UNARY : PRIMARY, text);
      }
      case "unary":
        return this.#unary(node.operator, operands[0]);
      case "binary":
        return this.#binary(node.operator, operands[0], operands[1]);
      case "logical": {
        const level = LEVELS.get(node.operator) as number;
        const left = this.expression(operands[0], target === BOOLEAN ? target : ANY, level);
        return this.#at(level, `${left} ${node.operator} ${this.expression(operands[1], target, level)}`);
      }
      case "conditional": {
        const test = this.expression(operands[0], BOOLEAN, CONDITIONAL + 1);
        const [yes, no] = [CONDITIONAL + 1, CONDITIONAL].map((level, at) =>
          this.expression(operands[at + 1], target, level),
        );
        return this.#at(CONDITIONAL, `${test} ? ${yes} : ${no}`);
      }
      case "coerce":
        return this.#conversion(operands[0], node.type);
      case "set":
        return this.#store(node, false);
      case "assign":
        return this.#at(ASSIGNMENT, this.#assignment(node, ANY));
      case "update": {
        const place = this.expression(operands[0], ANY, PRIMARY);
        return this.#at(UNARY, node.isPrefix ? node.operator + place : place + node.operator);
      }
      case "function":
        return this.#at(ASSIGNMENT, this.innerFunction(node.code as Code));
      default:
        return this.#at(PRIMARY, this.#primary(node));
    }
  }

  #primary(node: Expression): string {
    const { operands } = node;
    switch (node.kind) {
      case "variable":
        return this.nameOf(node.variable);
      case "this":
      case "super":
        return node.kind;
      case "scope":
        if (node.scope.kind === "slots") unreadable("it uses its own variables as an object");
        return `${this.references.helper("globalObject")}()`;
      case "name":
        if (node.variable) return this.nameOf(node.variable);
        if (node.isHidden) return this.references.hidden(node.name);
        if (operands.length === 0 && !node.name.isAttribute && node.name.name !== "*") {
          return this.references.lexical(node.name, this.setting.isStatic);
        }
        return this.#selector(node.name, operands).replace(/^\[/, "public::[");
      case "member": {
        const object = this.expression(operands[0], ANY, PRIMARY);
        const selector = this.#selector(node.name, operands.slice(1));
        if (!selector.startsWith("[")) return `${object}${node.isDescendant ? ".." : "."}${selector}`;
        return node.isDescendant ? `${object}.descendants(${selector.slice(1, -1)})` : object + selector;
      }
      case "call": {
        const [callee, ...values] = operands;
        const text = this.expression(callee, ANY, PRIMARY);
        const list = this.#list(values, node.parameters);
        return callee.kind === "member" && !callee.isPlace
          ? `${text}.call(null${list && ", "}${list})`
          : `${text}(${list})`;
      }
      case "new": {
        const [callee, ...values] = operands;
        const text = this.expression(callee, ANY, PRIMARY);
        return `new ${text.includes("(") ? `(${text})` : text}(${this.#list(values, node.parameters)})`;
      }
      case "helper":
        if (node.helper !== "callOn")
          return `${this.references.helper(node.helper)}(${this.#list(operands, /^[ls]i\d/.test(node.helper) ? [INT, INT] : [])})`;
        return `${this.expression(operands[0], ANY, PRIMARY)}.call(${this.#list(operands.slice(1))})`;
      case "array":
        return this.#items(
          "[",
          operands.map((item) => this.expression(item)),
          "]",
        );
      case "vector": {
        const element = node.type.element as Type;
        return this.#items(
          `new <${this.references.type(element)}>[`,
          operands.map((item) => this.expression(item, element)),
          "]",
        );
      }
      case "object":
        return this.#object(operands);
      case "vectorType": {
        const [element] = operands;
        if (node.type.instance) return this.references.type(node.type.instance);
        if (element.kind === "name" || element.kind === "vectorType") return `Vector.<${this.expression(element)}>`;
        return unreadable("it chooses a Vector's type as it runs");
      }
      case "filter":
        return `${this.expression(operands[0], ANY, PRIMARY)}.(${this.expression(operands[1], BOOLEAN)})`;
      case "defaultNamespace":
        return `default xml namespace = ${this.expression(operands[0])}`;
      default:
        return unreadable(`a ${node.kind} is out of place`);
    }
  }

  /** What follows the dot, or else an index in brackets. */
  #selector(name: Multiname, parts: readonly Expression[]): string {
    const { library } = this.setting;
    const known = name.name === undefined || name.name === "*" ? name.name : library.memberName(name.name);
    const key = known ?? `[${name.name === undefined ? this.expression(parts[parts.length - 1]) : quote(name.name)}]`;
    let qualifier = this.references.qualifier(name);
    if (!name.namespaces) {
      const namespace = this.expression(parts[0]);
      qualifier = isIdentifier(namespace) ? `${namespace}::` : unreadable("a namespace has no simple name");
    } else if (name.namespaces.length === 0) qualifier = "*::";
    return `${name.isAttribute ? "@" : ""}${qualifier}${key}`;
  }

  #list(values: readonly Expression[], types?: readonly Type[]): string {
    return values.map((value, at) => this.expression(value, types?.[at])).join(", ");
  }

  /** The items of a literal, in lines that are not too long. */
  #items(open: string, texts: readonly string[], close: string): string {
    const lines = [""];
    for (const text of texts) {
      const last = lines[lines.length - 1];
      if (last && last.length + text.length > LINE_LENGTH) lines.push(`${text},`);
      else lines[lines.length - 1] = `${last}${last && " "}${text},`;
    }
    const text = lines.join("\n").slice(0, -1);
    return lines.length > 1 ? `${open.trim()}\n${indent(text)}\n${close.trim()}` : open + text + close;
  }

  #object(operands: readonly Expression[]): string {
    const entries: string[] = [];
    for (let at = 0; at < operands.length; at += 2) {
      const key = String((operands[at] as Of<"literal">).value);
      entries.push(`${isIdentifier(key) ? key : quote(key)}: ${this.expression(operands[at + 1])}`);
    }
    return entries.length === 0 ? "{}" : this.#items("{ ", entries, " }");
  }

  #unary(operator: string, operand: Expression): string {
    if (operator === "!" && operand.kind === "binary" && OPPOSITES[operand.operator]) {
      return this.#binary(OPPOSITES[operand.operator], operand.operands[0], operand.operands[1]);
    }
    const text = this.expression(operand, operator === "!" ? BOOLEAN : ANY, UNARY);
    const gap = operator.length > 1 || text.startsWith(operator === "-" ? "-" : " ") ? " " : "";
    return this.#at(UNARY, operator + gap + text);
  }

  #binary(operator: string, left: Expression, right: Expression): string {
    const level = LEVELS.get(operator) as number;
    const text = `${this.#operand(operator, left, level)} ${operator} ${this.#operand(operator, right, level + 1)}`;
    return this.#at(level, text);
  }

  #operand(operator: string, node: Expression, level: number): string {
    if (!BITWISE.has(operator)) return this.expression(node, ARITHMETIC.has(operator) ? NUMBER : ANY, level);
    const isMask =
      operator.length === 1 && node.kind === "literal" && Number.isSafeInteger(node.value) && Number(node.value) > 9;
    if (isMask) return `0x${Number(node.value).toString(16)}`;
    // Few readers know how these operators rank among the others.
    return this.expression(node, INT, node.kind === "binary" && node.operator === operator ? level : UNARY);
  }

  #conversion(value: Expression, type: Type): string {
    if (type === VOID) return this.#unary("void", value);
    if (value.kind === "literal" && value.value === undefined && isNullable(type)) return this.#at(PRIMARY, "null");
    if (type === OBJECT) return this.#at(CONDITIONAL + 1, `${this.expression(value, ANY, UNARY)} as Object`);
    // The classes of the language itself do more than check when they are called.
    const isCastable = !isNullable(type) || !!type.definition || type.name.namespaces?.some(({ uri }) => uri !== "");
    const name = isCastable ? this.references.type(type) : this.references.converter(type);
    return this.#at(PRIMARY, `${name}(${this.expression(value, type === UINT ? INT : type)})`);
  }

  #assignment({ operands: [place, value], operator }: Of<"assign">, target: Type): string {
    return `${this.expression(place)} ${operator}= ${this.expression(value, operator ? ANY : target)}`;
  }

  #store({ variable, operands: [stored] }: Of<"set">, isStatement: boolean): string {
    const name = this.nameOf(variable);
    const isSelf = (node: Expression): boolean => node.kind === "variable" && this.nameOf(node.variable) === name;
    const step = stepOf(stored, variable.type);
    const isExact = variable.type !== UINT || isStatement;
    if (step && isExact && isSelf(withoutCoercion(step.operand, NUMBER))) {
      return this.#at(UNARY, isStatement ? name + step.operator : step.operator + name);
    }
    const value = isStatement ? withoutCoercion(stored, variable.type) : stored;
    if (
      value.kind === "binary" &&
      isSelf(value.operands[0]) &&
      (value.operator === "+" || ARITHMETIC.has(value.operator) || BITWISE.has(value.operator))
    ) {
      return this.#at(
        ASSIGNMENT,
        `${name} ${value.operator}= ${this.#operand(value.operator, value.operands[1], ASSIGNMENT)}`,
      );
    }
    return this.#at(ASSIGNMENT, `${name} = ${this.expression(stored, isStatement ? variable.type : ANY)}`);
  }
}
