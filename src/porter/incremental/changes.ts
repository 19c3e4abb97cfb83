import type { Findings } from "../check/Findings.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import { Module } from "../model/Module.ts";
import { type Binding, isMember, moduleOf } from "../model/symbols.ts";

/** Something that other files may depend on. */
export type Subject = Binding | Module;

/** What is known of each subject, as a list of values that are compared by identity. */
export type Facts = Map<Subject, unknown[]>;

export function isSameList(a: readonly unknown[], b: readonly unknown[] | undefined): boolean {
  return a.length === b?.length && a.every((value, i) => Object.is(value, b[i]));
}

/** The subjects that have come, gone, or have other facts. */
export function differences(before: Facts, after: Facts): Subject[] {
  const changed = [...before.keys()].filter((subject) => !after.has(subject));
  for (const [subject, facts] of after) if (!isSameList(facts, before.get(subject))) changed.push(subject);
  return changed;
}

/**
 * Gives a test for the files that may depend on any of `changed`. A file comes by a definition only by looking it up,
 * and by a member only by naming it on a value of its class. Without findings, any value may be one.
 */
export function dependsOn(changed: readonly Subject[]): (module: Module, findings?: Findings) => boolean {
  const homes = new Set<Module | undefined>();
  const ownersByName = new Map<string, Set<ClassInfo>>();
  for (const subject of changed) {
    if (subject instanceof Module) homes.add(subject);
    else if (!isMember(subject)) homes.add(moduleOf(subject));
    else ownersByName.set(subject.name, (ownersByName.get(subject.name) ?? new Set()).add(subject.owner));
  }
  return (module, findings) => {
    if (homes.has(module)) return true;
    for (const other of module.lookups.modules) if (homes.has(other)) return true;
    const owners = [...ownersByName].flatMap(([name, classes]) => (hasWord(module.text, name) ? [...classes] : []));
    return owners.length > 0 && (!findings || owners.some((owner) => classesMet(findings).has(owner)));
  };
}

function hasWord(text: string, word: string): boolean {
  const isLetter = (at: number): boolean => /[a-z_]/i.test(text[at] ?? "");
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!isLetter(at - 1) && !isLetter(at + word.length)) return true;
  }
  return false;
}

const met = new WeakMap<Findings, Set<ClassInfo>>();

/** The file's classes and those of its values, with their supertypes. A change in those has it checked again. */
function classesMet(findings: Findings): Set<ClassInfo> {
  let classes = met.get(findings);
  if (!classes) {
    const direct = new Set(findings.module.classes.values());
    for (const { type } of findings.expressions.values()) if ("of" in type) direct.add(type.of);
    classes = new Set([...direct].flatMap(({ supertypes }) => [...supertypes]));
    met.set(findings, classes);
  }
  return classes;
}
