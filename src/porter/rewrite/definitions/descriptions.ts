// What untyped code and reflection need to know about a class, in the form of src/as3/declarations.ts.

import type { Description, Members, Tag } from "../../../as3/declarations.ts";
import type { SourceClass } from "../../model/declare-class.ts";
import type { Member, Signature } from "../../model/symbols.ts";
import { noteType } from "../../model/types.ts";
import { className } from "../../plan/names.ts";
import type { Definition } from "../../syntax/ast.ts";
import { hasAttribute } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";

const WIDTH = 120;

/** Orders to the compiler or to an editor, which a SWF did not keep. */
const NOT_KEPT = /^(Embed|SWF|Frame|Inline|Event|Style|Deprecated|Inspectable|ArrayElementType|Exclude(Class)?)$/;

function noteSignature({ parameters, required, rest, returns }: Signature): string {
  const listed = parameters.map((type, i) => noteType(type) + (i < required ? "" : "="));
  return `(${[...listed, ...(rest ? ["...*"] : [])]})${noteType(returns)}`;
}

function noteMember(context: Context, member: Member): string {
  const { kind, type, accepts, signature, canRead, isConstant, name } = member;
  const halves = [canRead && `get ${noteType(type)}`, accepts && `set ${noteType(accepts)}`];
  const notes = signature
    ? noteSignature(signature)
    : kind === "field"
      ? `${isConstant ? "const" : "var"} ${noteType(type)}`
      : halves.filter(Boolean).join(" ");
  const alias = context.memberName(member);
  return alias === context.runTimeName(name) ? notes : `${notes} as ${alias}`;
}

function describeMembers(context: Context, members: Member[]): Members | undefined {
  const groups = new Map<string, [string, string][]>();
  for (const member of members) {
    const group = groups.get(member.namespace) ?? [];
    group.push([context.runTimeName(member.name), noteMember(context, member)]);
    groups.set(member.namespace, group);
  }
  return members.length > 0
    ? Object.fromEntries([...groups].map(([namespace, group]) => [namespace, Object.fromEntries(group)]))
    : undefined;
}

function tagsOf(definitions: Definition[]): Tag[] {
  return definitions
    .flatMap(({ metadata = [] }) => metadata.filter(({ name }) => !NOT_KEPT.test(name)))
    .map(({ name, entries }): Tag => [name, ...entries.map(({ key, value }) => [key, value] as const)]);
}

function describeMetadata(context: Context, info: SourceClass): Description["metadata"] {
  const members = [...info.ownMembers(false), ...info.ownMembers(true)];
  const tagged = [
    ["", tagsOf([info.node])] as const,
    ...members.map(
      ({ name, field, functions }) =>
        [context.runTimeName(name), tagsOf(field ? [field.statement] : functions)] as const,
    ),
  ].filter(([, tags]) => tags.length > 0);
  return tagged.length > 0 ? Object.fromEntries(tagged) : undefined;
}

/** The private members that nothing finds by name or calls as a closure, of which the run time needs only the names. */
function findHidden({ findings }: Context, info: SourceClass): Set<Member> {
  const hidden = new Set(
    [...info.ownMembers(false), ...info.ownMembers(true)].filter(({ namespace }) => namespace === "private"),
  );
  for (const { binding, lookup, access } of findings.expressions.values()) {
    if (lookup?.namesAsker) return new Set();
    const target = binding ?? lookup?.declared;
    if (target?.kind === "method" && (access !== "call" || lookup)) hidden.delete(target);
  }
  return hidden;
}

/** The statement that follows a file's last line for each of its classes. */
export function describeClass(context: Context, info: SourceClass, waitsForBase: boolean): string {
  const { base, node, contents } = info;
  const name = className(info);
  const interfaces = [...info.supertypes].filter((other) => other !== info && other.isInterface && !base?.isA(other));
  const open = [...(context.findings.openNamespaces.get(info) ?? [])];
  const hidden = findHidden(context, info);
  const listed = (isStatic: boolean): Members | undefined =>
    describeMembers(
      context,
      info.ownMembers(isStatic).filter((member) => !hidden.has(member)),
    );
  const named = (isStatic: boolean): string[] | undefined => {
    const names = info
      .ownMembers(isStatic)
      .filter((member) => hidden.has(member))
      .map((member) => context.memberName(member));
    return names.length > 0 ? names : undefined;
  };
  const description: Description = {
    dynamic: info.isDynamic || undefined,
    final: hasAttribute(node, "final") || undefined,
    extends: waitsForBase ? base?.qualifiedName : undefined,
    implements: interfaces.length > 0 ? interfaces.map(({ qualifiedName }) => qualifiedName) : undefined,
    uses: open.length > 0 ? open : undefined,
    new:
      contents.signature &&
      (contents.signature.parameters.length > 0 ? noteSignature(contents.signature).replace(/[^)]*$/, "") : undefined),
    members: listed(false),
    statics: listed(true),
    hidden: named(false),
    hiddenStatics: named(true),
    metadata: describeMetadata(context, info),
  };
  const exported = context.module.exports.get(info.name) === info ? "export " : "";
  const start = info.isInterface
    ? `${exported}const ${name} = ${context.helper("declareInterface")}<${name}>(`
    : `${context.helper("declareClass")}(${name}, `;
  const head = `${start}${JSON.stringify(info.qualifiedName)}`;
  const text = literal(description, "", head.length + ", );".length);
  return text === "{}" ? `${head});` : `${head}, ${text});`;
}

/** A value as source, on one line if that fits after `used` columns, and otherwise with its items filled into lines. */
function literal(value: unknown, indent: string, used: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const items = Array.isArray(value)
    ? value.map((item) => literal(item, inner, inner.length))
    : Object.entries(value).flatMap(([key, item]) => {
        const label = `${/^(?!\d)[\w$]+$/.test(key) ? key : JSON.stringify(key)}: `;
        return item === undefined ? [] : label + literal(item, inner, inner.length + label.length + 1);
      });
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const space = open === "{" && items.length > 0 ? " " : "";
  const line = open + space + items.join(", ") + space + close;
  if (used + line.length <= WIDTH && !line.includes("\n")) return line;
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    const isSimple = (text: string): boolean => !/[{\n]/.test(text);
    if (last && isSimple(last) && isSimple(item) && last.length + item.length + 2 <= WIDTH)
      lines[lines.length - 1] += ` ${item},`;
    else lines.push(`${inner}${item},`);
  }
  return [open, ...lines, indent + close].join("\n");
}
