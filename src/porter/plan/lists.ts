import type { Findings } from "../check/Findings.ts";
import type { Binding } from "../model/symbols.ts";
import { isNumeric, isPrimitive, isUntyped, NUMBER, STRING, type Type } from "../model/types.ts";
import type { Expression } from "../syntax/ast.ts";
import { withoutParentheses } from "../syntax/tree.ts";

/** Each takes elements, if anything. */
const METHODS_OF_ELEMENTS = /^(push|unshift|indexOf|lastIndexOf)$/;

/**
 * The Arrays that start as a list of numbers or of strings, and that their file uses as nothing else, with the type of
 * their elements. It changes only the annotation: `number[]` in place of `Untyped[]`.
 */
export function planLists(findings: Findings): Map<Binding, Type> {
  const { typeOf, bindingOf, of } = findings;
  const lists = findCandidates(findings);
  if (lists.size === 0) return lists;

  const listOf = (node: Expression): Binding | undefined => {
    const binding = bindingOf(node);
    return binding && lists.has(binding) ? binding : undefined;
  };
  const listHolding = (node: Expression): Binding | undefined => {
    const inner = withoutParentheses(node);
    return inner.kind === "Index" ? listOf(inner.object) : undefined;
  };
  const keepIf = (list: Binding | undefined, test: (element: Type) => boolean): void => {
    if (list && !test(lists.get(list) as Type)) lists.delete(list);
  };
  const fits = (node: Expression) => (element: Type) => scalarOf(typeOf(node)) === element;

  for (const [node, { access, conversion }] of findings.expressions) {
    keepIf(listOf(node), () => access !== "write");
    const isPlainValue = !conversion || isPrimitive(conversion.to) || isUntyped(conversion.to);
    keepIf(listHolding(node), () => isPlainValue && access !== "object" && access !== "call" && access !== "type");
    // The library's functions are given an untyped value as it is, and so are the operators.
    const wanted = access === "number" ? NUMBER : conversion && conversion.by !== "program" && scalarOf(conversion.to);
    keepIf(listHolding(node), (element) => !wanted || element === wanted);
    if (node.kind === "Index") {
      keepIf(listOf(node.object), () => isNumeric(typeOf(node.key)));
      keepIf(listHolding(node.key), (element) => element === NUMBER || typeOf(node.object).kind !== "Vector");
    } else if (node.kind === "Assignment") keepIf(listHolding(node.target), fits(node.value));
    else if (node.kind === "Update" || node.kind === "Unary")
      keepIf(listHolding(node.operand), (type) => type === NUMBER);
    else if (node.kind === "Member") {
      const { name } = node.name;
      keepIf(
        listOf(node.object),
        () => /^(length|join)$/.test(name) || (METHODS_OF_ELEMENTS.test(name) && access === "call"),
      );
    } else if (
      node.kind === "Call" &&
      node.callee.kind === "Member" &&
      METHODS_OF_ELEMENTS.test(node.callee.name.name)
    ) {
      keepIf(listOf(node.callee.object), (element) => node.args.every((argument) => fits(argument)(element)));
    } else if (node.kind === "Binary") {
      for (const [one, other] of [
        [node.left, node.right],
        [node.right, node.left],
      ]) {
        const isText = node.operator === "+" || /^[=!]/.test(node.operator);
        keepIf(
          listHolding(one),
          (element) =>
            (element === NUMBER || isText) &&
            (fits(other)(element) || isUntyped(of(other).type) || node.operator === "+"),
        );
      }
    }
  }
  return lists;
}

/** Locals, private fields and constants: no other file can put another Array in their place. */
function findCandidates({ variables, usages, module, typeOf }: Findings): Map<Binding, Type> {
  const lists = new Map<Binding, Type>();
  const consider = (binding: Binding, type: Type, value: Expression | null): void => {
    if (type.kind !== "Array" || value?.kind !== "ArrayLiteral") return;
    const [element, ...others] = new Set(value.elements.map((one) => scalarOf(typeOf(one))));
    if (element && others.length === 0) lists.set(binding, element);
  };
  for (const variable of variables.values()) {
    const [only, other] = usages.get(variable)?.declarations ?? [];
    if (only && !other && !variable.home) consider(variable, variable.type, only.declarator.value);
  }
  for (const info of module.classes.values()) {
    for (const member of [...info.ownMembers(false), ...info.ownMembers(true)]) {
      // TypeScript wants a field to fit the one of its name in a base class.
      const isAlone = info.findMembers(member.name, member.isStatic, () => true).length === 1;
      const isFixed = member.isConstant || member.namespace === "private";
      if (member.field && isAlone && isFixed) consider(member, member.type, member.field.declarator.value);
    }
  }
  return lists;
}

function scalarOf(type: Type): Type | undefined {
  if (isNumeric(type)) return NUMBER;
  return type.kind === "String" ? STRING : undefined;
}
