// How the run time gets from a name in a string to a member or a class. A way that is not listed here keeps everything.
import type { ESTree } from "rolldown/utils";
import { ANY_ACCESSOR, ANY_CLASS, ANY_CONSTRUCTOR, ANY_DELETION, ANY_MEMBER, ANY_NAME, type Reach } from "./Facts.ts";
import type { Module, Variable } from "./Script.ts";
import { localsOf, type Node, some, textOf, variablesOf } from "./syntax.ts";

export interface LookUp {
  /** Which arguments these are. */
  readonly object: number;
  readonly key: number;
  readonly reach: Reach;
  readonly isRead?: boolean;
}

export const LOOK_UPS: ReadonlyMap<string | undefined, LookUp> = new Map([
  ["getProperty", { object: 0, key: 1, reach: ANY_MEMBER, isRead: true }],
  ["callProperty", { object: 0, key: 1, reach: ANY_MEMBER }],
  ["setProperty", { object: 0, key: 1, reach: ANY_ACCESSOR }],
  ["getSuper", { object: 0, key: 1, reach: ANY_MEMBER, isRead: true }],
  ["callSuper", { object: 0, key: 1, reach: ANY_MEMBER }],
  ["setSuper", { object: 0, key: 1, reach: ANY_ACCESSOR }],
  ["deleteProperty", { object: 0, key: 1, reach: ANY_DELETION }],
  ["hasOwn", { object: 0, key: 1, reach: ANY_NAME }],
  ["isEnumerable", { object: 0, key: 1, reach: ANY_NAME }],
  ["setPropertyIsEnumerable", { object: 0, key: 1, reach: ANY_NAME }],
  ["isIn", { object: 1, key: 0, reach: ANY_NAME }],
  ["scopeFor", { object: -1, key: 0, reach: ANY_NAME }],
  ["scopeOf", { object: -1, key: 0, reach: ANY_NAME }],
]);

/** Each takes a class's name first. */
export const CLASS_LOOK_UPS: ReadonlySet<string | undefined> = new Set([
  "getDefinitionByName",
  "hasDefinition",
  "declaredAs",
]);

/** The functions, and the types of a cast, that never give back a function. */
export const CONVERSIONS: ReadonlySet<string> = new Set(
  "int uint Number Boolean String Array castToVector stringOf stringOrNull isType equals typeOf add addText".split(" "),
);

const at = (position: number, ...names: string[]) =>
  names.map((name) => [name, (i: number) => i === position] as const);

/** The functions that take a class without making an instance of it or handing it on, and as which arguments. */
export const TYPE_ARGUMENTS: ReadonlyMap<string | undefined, (position: number) => boolean> = new Map([
  ...at(0, "vectorType", "newVector", "toVector", "vectorOf"),
  ...at(1, "isType", "asType", "cast", "castToVector", "coerce", "keysOf", "valuesOf"),
  ...at(2, "getProperty", "deleteProperty"),
  ...at(3, "setProperty", "callProperty"),
  ["deferStatics", () => true],
]);

/** These find members by name. */
const FINDERS = /^src\/as3\/(properties|own-properties|super|traits)$/;
/** These carry out the other look-ups above, or only tell what is declared from what is not. */
const GO_BETWEENS = /^src\/as3\/(declarations|definitions|scopes|enumeration|calls|casts|interfaces)$/;
/** These read or write the value of a member that their data names, and never call it. */
const DATA_DRIVEN = /^src\/(as3\/(json|sort-on)|flash\/(display\/art|utils\/amf)\/.*)$/;

export const isMachinery = ({ own = "" }: Module): boolean =>
  FINDERS.test(own) || GO_BETWEENS.test(own) || DATA_DRIVEN.test(own);

/** What follows when a module uses one of Molehill's variables, other than in a call that is understood. */
export function consequenceOf({ own, module }: Variable, user: Module): string | undefined {
  if (own === "create") return ANY_CONSTRUCTOR;
  if (DATA_DRIVEN.test(module.own ?? "")) return ANY_ACCESSOR;
  if (!isMachinery(module) || isMachinery(user)) return undefined;
  if (CLASS_LOOK_UPS.has(own)) return ANY_CLASS;
  return LOOK_UPS.get(own)?.reach ?? (FINDERS.test(module.own ?? "") ? ANY_MEMBER : undefined);
}

/** Whether a key can be a given name, as far as the fixed text at its ends tells. Nothing if it has no such text. */
export function patternOf(key: Node): ((name: string) => boolean) | undefined {
  const [start, end] = [fixedEnd(key, "left"), fixedEnd(key, "right")];
  return start || end ? (name) => name.startsWith(start) && name.endsWith(end) : undefined;
}

function fixedEnd(node: Node, side: "left" | "right"): string {
  if (node.type === "BinaryExpression" && node.operator === "+") return fixedEnd(node[side], side);
  if (node.type === "TemplateLiteral") return node.quasis.at(side === "left" ? 0 : -1)?.value.cooked ?? "";
  return textOf(node) ?? "";
}

export function isNumeric(key: Node): boolean {
  if (key.type === "BinaryExpression") return /^([-*/%&|^]|<<|>>>?)$/.test(key.operator);
  return key.type === "UpdateExpression" || (key.type === "Literal" && typeof key.value === "number");
}

/** Whether this is `object[key]` in `for (key in object)`, with both variables as the loop has them. */
export function isLoopKey({ left, right, body }: ESTree.ForOfStatement, object: Node, key: Node): boolean {
  if (object.type !== "Identifier" || key.type !== "Identifier") return false;
  const [listed] = (right as ESTree.CallExpression).arguments;
  if (variablesOf(listed)[0] !== object.name || variablesOf(left)[0] !== key.name) return false;
  return !some(body, (part) => {
    const isStore = part.type === "AssignmentExpression" || part.type === "ForOfStatement";
    return (
      [...localsOf(part), ...variablesOf(isStore ? part.left : null)].some(
        (name) => name === object.name || name === key.name,
      ) || undefined
    );
  });
}
