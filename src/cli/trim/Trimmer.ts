import type { ESTree } from "rolldown/utils";
import { CodeReader } from "./CodeReader.ts";
import { Edits } from "./Edits.ts";
import {
  ANY_ACCESSOR,
  ANY_MEMBER,
  accessed,
  BOTH,
  type Condition,
  EVERY,
  Facts,
  type Half,
  inheritedFrom,
  made,
  madeDynamic,
  mixed,
  onClass,
  REACHES,
  spelt,
  used,
  within,
} from "./Facts.ts";
import { type ClassInfo, hasKnownBases, type Module, type Script } from "./Script.ts";
import { definitionIn, fieldIn, isInert, isPlainObject, keyOf, type Node, variablesOf } from "./syntax.ts";
import { Tables } from "./Tables.ts";

/** JavaScript uses these without naming them. */
const IMPLIED = ["toString", "valueOf", "toJSON", "then", "next", "return", "throw", "handleEvent", "length"];
/** The browser's console has all of `movie`, of its root and of its stage, and can read a screenshot. */
const CONSOLE_CLASSES = ["Player", "Stage"];
const CONSOLE_MEMBERS = ["getPixel", "getPixel32", "getPixels", "getVector"];

/** Finds the statements and members that can run, starting from what the script does as it loads. */
export class Trimmer {
  readonly #script: Script;
  readonly #facts: Facts = new Facts();
  readonly #edits: Edits[] = [];
  readonly #tables: Tables;

  constructor(script: Script) {
    this.#script = script;
    this.#tables = new Tables(script, this.#facts);
  }

  trim(): string {
    const facts = this.#facts;
    for (const [i, reach] of REACHES.entries()) facts.infer(reach, [REACHES.slice(i)]);
    for (const name of [...IMPLIED, ...CONSOLE_MEMBERS]) facts.add(accessed("get", name));
    for (const type of this.#script.classes.values()) if (CONSOLE_CLASSES.includes(type.own ?? "")) this.#expose(type);
    for (const module of this.#script.modules) this.#addModule(module);
    this.#tables.finish();
    facts.settle();
    return this.#edits.map((edits) => edits.apply()).join("");
  }

  #expose({ lineage }: ClassInfo): void {
    for (const level of lineage) for (const half of BOTH) this.#facts.add(accessed(half, EVERY, inheritedFrom(level)));
  }

  #addModule(module: Module): void {
    const script = this.#script;
    const reader = new CodeReader(script, this.#facts, module);
    const edits = new Edits(this.#facts, module);
    this.#edits.push(edits);
    const isUsed = module.statements.flatMap(variablesOf).map((name) => used({ name }));
    let hasRun = false;
    for (const statement of module.statements) {
      const [name = "", value] = definitionIn(statement);
      const [variable, type] = [script.variables.get(name), script.classes.get(name)];
      const [helper] = script.callAt(value ?? statement);
      const keepIf = (condition: Condition, then: () => void): void => edits.keepIf(condition, [statement], then);
      const useHelper = (): void => helper && this.#facts.add(used(helper));
      const declared = this.#tables.addDeclaration(statement, edits);
      if (type && registersItself(type)) this.#facts.add(used(type));
      if (type) keepIf([[used(type)]], () => this.#addClass(type, edits));
      else if (declared) keepIf([[used(declared)]], useHelper);
      else if (variable && this.#tables.addTable(variable, value, edits)) keepIf([[used(variable)]], useHelper);
      else if (variable && isInert(value as Node, module.code))
        keepIf([[used(variable)]], () => reader.read(statement));
      else {
        // `deferStatics` takes over whatever its file has put off, so it is needed just if any of that is.
        hasRun ||= helper?.own !== "deferStatics";
        keepIf(hasRun ? [] : [isUsed], () => reader.read(statement));
        const root = /^mountPage\S*\(([^,]+)/.exec(module.code.slice(statement.start, statement.end))?.[1];
        if (root && script.classes.has(root)) this.#expose(script.classes.get(root) as ClassInfo);
      }
    }
  }

  #addClass(type: ClassInfo, edits: Edits): void {
    const { superClass, body } = type.node;
    const base = type.lineage[1];
    const [helper] = this.#script.callAt(superClass);
    if (base) {
      for (const variable of [base, helper ?? base]) this.#facts.add(used(variable));
      this.#facts.infer(made(base), [[made(type)]]);
    } else if (superClass) new CodeReader(this.#script, this.#facts, type.module).read(superClass);
    for (const member of body.body) this.#addMember(member, type, edits);
  }

  #addMember(member: ESTree.ClassElement, type: ClassInfo, edits: Edits): void {
    const [named = member, value] = fieldIn(member) ?? [];
    const name = keyOf(named);
    const isStatic = member.type === "StaticBlock" || ("static" in member && member.static);
    const isMethod = member.type === "MethodDefinition" && member.kind !== "constructor";
    const isConstant = isStatic && value !== undefined && (!value || isInert(value, type.module.code));
    const keepIf = (condition: Condition): void =>
      edits.keepIf(condition, [member], () => {
        new CodeReader(this.#script, this.#facts, type.module, { type, isStatic }).readMember(member);
        if (value && !isPlainObject(value)) this.#facts.add(mixed(name ?? ""));
      });
    const exists = isStatic ? used(type) : made(type);
    if (name?.startsWith("#")) {
      // Code does not even parse without the private members that it names.
      const isNamed = BOTH.map((half) => accessed(half, name));
      keepIf([isMethod || isConstant ? isNamed : [...isNamed, exists]]);
    } else if (name === undefined || !(isMethod || isConstant) || !hasKnownBases(type)) keepIf([[exists]]);
    else {
      const kind = member.type === "MethodDefinition" ? member.kind : "field";
      keepIf(this.#conditionFor(name, kind, isStatic, type));
      // To be read by a name that could be anything, and not called, a method need only be some function.
      const stub = `${isStatic ? "static " : ""}${JSON.stringify(name)}() {}`;
      if (kind === "method") this.#facts.when([[ANY_ACCESSOR], [made(type)]], () => edits.replaceIfCut(member, stub));
    }
  }

  #conditionFor(name: string, kind: string, isStatic: boolean, type: ClassInfo): Condition {
    const halves: readonly Half[] = kind === "field" ? BOTH : [kind === "set" ? kind : "get"];
    const at = (places: string[], names: string[]): string[] =>
      halves.flatMap((half) => places.flatMap((place) => names.map((one) => accessed(half, one, place))));
    const anywhere = [...at([""], [name]), spelt(name), kind === "method" ? ANY_MEMBER : ANY_ACCESSOR];
    if (isStatic) {
      const ways = at([onClass(type)], [name]);
      this.#facts.infer(ways[0], [[made(type)], anywhere]);
      return [ways];
    }
    const ways = at([inheritedFrom(type), ...type.lineage.map(within)], [name, EVERY]);
    // Only in a dynamic object of the program's can `for in` give the name of a method.
    if (!type.own) this.#facts.infer(ways[0], [[ANY_ACCESSOR], [madeDynamic(type)]]);
    return [[made(type)], [...anywhere, ...ways]];
  }
}

/** In one of our classes, a static block may do something for others. A ported class's waits until it is used. */
function registersItself({ own, node }: ClassInfo): boolean {
  return !!own && node.body.body.some((member) => member.type === "StaticBlock" && !fieldIn(member));
}
