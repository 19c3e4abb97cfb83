import type { Findings } from "../check/Findings.ts";
import { BUILT_INS } from "../model/builtins.ts";
import { type ClassInfo, overridden } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Member, Variable } from "../model/symbols.ts";

/** Names that ActionScript allows for a variable, and which JavaScript reserves or ported code needs for itself. */
const TAKEN = new Set(
  `arguments async await debugger enum eval export let static undefined yield
  Array Boolean Date Error Function Math NaN Number Object String`.split(/\s+/),
);

/** What TypeScript reads as something else where a type stands. */
const TYPE_WORDS = new Set(
  `abstract any asserts bigint boolean infer keyof never number object readonly string symbol unique unknown`.split(
    " ",
  ),
);

/** `name`, or `name_`, `name__`… if that is in use. */
export function freeName(name: string, isInUse: (candidate: string) => boolean): string {
  let candidate = name;
  while (isInUse(candidate)) candidate += "_";
  return candidate;
}

/** The name under which a file exports one of its package's variables or functions. */
export function exportedName({ name, role }: Variable): string {
  return role !== "library" && TAKEN.has(name) ? `${name}_` : name;
}

/** What a class is called in TypeScript. Ported code needs JavaScript's own classes, which it cannot import. */
export function className({ name, module }: ClassInfo): string {
  const isGlobal = Object.hasOwn(BUILT_INS, name) && !BUILT_INS[name].from;
  if (!module || !(isGlobal || TAKEN.has(name) || TYPE_WORDS.has(name))) return name;
  return freeName(`${name}_`, (candidate) => module.classes.has(candidate));
}

export const classNames = ({ classes }: Module): string[] => [...classes.values()].map(className);

/** The names that a file's variables have in TypeScript. */
export function planVariableNames({ usages, module }: Findings): Map<Variable, string> {
  const names = new Set([...usages.keys()].map(({ name }) => name));
  const classes = new Set(classNames(module));
  const isInUse = (candidate: string): boolean => names.has(candidate) || classes.has(candidate);
  let shadowed = 0;
  const choose = (variable: Variable): string => {
    const { name, role } = variable;
    const { references, declarations, routine } = usages.get(variable) ?? {};
    if (variable.home) return exportedName(variable);
    if (role === "arguments") return freeName("args", isInUse);
    const isUnused = role === "parameter" && !references?.length && !declarations?.length;
    // Of two parameters with one name, the later one counts.
    if (isUnused && routine?.variables.get(name) !== variable) return `_${name}${++shadowed}`;
    if (isUnused && routine?.node?.body && !name.startsWith("_")) return freeName(`_${name}`, isInUse);
    // JavaScript lets no `let` in a catch clause have the name of what is caught.
    const isRedeclared = role === "caught" && routine?.variables.get(name)?.role === "local";
    return isRedeclared || TAKEN.has(name) || classes.has(name) ? freeName(`${name}_`, isInUse) : name;
  };
  return new Map([...usages.keys()].map((variable) => [variable, choose(variable)]));
}

/** The members that ActionScript keeps apart and JavaScript would merge, with the names that they have instead. */
export class MemberNames {
  readonly renamed: Map<Member, string> = new Map();
  readonly #firsts: Map<Member, Member> = new Map();

  constructor(classes: readonly ClassInfo[]) {
    const promised = new Set(classes.flatMap((info) => (info.isInterface ? [...info.contents.members.keys()] : [])));
    for (const lineage of classes.map(({ lineage }) => lineage).sort((a, b) => a.length - b.length)) {
      const [info, ...bases] = lineage;
      const isPlain = !info.isDynamic && !bases.some(({ name }) => name in EXTRA_MEMBERS);
      const inherited = bases.map(({ contents }) => contents.members);
      for (const [name, members] of info.contents.members) {
        const isAlone = members.length === 1 && name !== "constructor" && !inherited.some((level) => level.has(name));
        if (!isPlain || !isAlone) for (const member of members) this.#separate(member, promised);
      }
      for (const member of info.ownMembers(true)) this.#separateStatic(member);
    }
  }

  of(member: Member): string {
    const first = this.#first(member);
    // The one class of the library with a namespace of its own has it in its methods' names.
    if (!first.owner.module && first.namespace !== "public") return `flash_proxy_${first.name}`;
    return this.renamed.get(first) ?? first.name;
  }

  /** A public member keeps its name, by which interfaces and plain reads from untyped values know it. */
  #separate(member: Member, promised: ReadonlySet<string>): void {
    if (this.#first(member) !== member || member.owner.isInterface) return;
    // Code outside a dynamic class may give an instance a property with the name of one that it cannot see.
    const isInTheWay = member.owner.isDynamic && (member.namespace === "private" || member.namespace === "protected");
    const isTaken = isTakenByBase(member) && !promised.has(member.name);
    if (isInTheWay || isTaken || member.name === "constructor") this.#rename(member);
    for (const other of member.owner.findMembers(member.name, false, () => true)) {
      const rival = this.#first(other);
      if (rival === member || this.of(rival) !== this.of(member) || rival.owner.receiver === "built-in") continue;
      this.#rename(member.namespace === "public" && rival.namespace !== "public" ? rival : member);
    }
  }

  /** Statics are not inherited in ActionScript, but TypeScript wants a subclass's to fit those of its base. */
  #separateStatic(member: Member): void {
    const isLike = (rival: Member): boolean =>
      rival.owner !== member.owner &&
      rival.kind === "field" &&
      member.kind === "field" &&
      rival.type === member.type &&
      rival.namespace === member.namespace &&
      rival.namespace !== "private";
    const rivals = member.owner
      .findMembers(member.name, true, () => true)
      .filter((rival) => rival !== member && this.of(rival) === member.name)
      .filter((rival) => rival.owner !== member.owner || member.namespace !== "public");
    if (!rivals.every(isLike) || /^(constructor|prototype|SWF)$/.test(member.name)) this.#rename(member);
  }

  /** A member and those that override it are one slot. */
  #first(member: Member): Member {
    const first = this.#firsts.get(member) ?? overridden(member).at(-1) ?? member;
    this.#firsts.set(member, first);
    return first;
  }

  #rename(member: Member): void {
    const { name, owner, isStatic } = member;
    const taken = owner.findMembers(name, isStatic, () => true).map((other) => this.of(other));
    this.renamed.set(
      member,
      freeName(`${name}_${owner.name}`, (candidate) => taken.includes(candidate)),
    );
  }
}

/** What a class has here that it did not have in Flash. */
const EXTRA_MEMBERS: Readonly<Record<string, readonly string[] | undefined>> = {
  Array: Object.getOwnPropertyNames(Array.prototype),
  ByteArray: ["getByte", "setByte"],
  Dictionary: ["delete", "get", "has", "keys", "set"],
  Error: ["cause", "hint", "stack"],
};

function isTakenByBase({ name, owner }: Member): boolean {
  const takesIt = (level: ClassInfo): boolean =>
    !level.module && !!EXTRA_MEMBERS[level.name]?.includes(name) && !level.findMember(name, false);
  return !(name in Object.prototype) && owner.lineage.some(takesIt);
}
