import type { ClassInfo } from "../model/ClassInfo.ts";
import { type Binding, isMember, type Member, type Routine, type Use } from "../model/symbols.ts";

export function instanceFields(info: ClassInfo): Member[] {
  return [...info.contents.members.values()].filter(({ field }) => field);
}

/** The code that `new` runs at one level of a class's lineage. */
export function setUpCode(info: ClassInfo): Routine[] {
  const body = info.contents.constructorNode?.routine;
  return [...instanceFields(info).flatMap(({ routines }) => routines), ...(body ? [body] : [])];
}

/**
 * Everything that running `routines` may refer to, if the instance is a `self`. Only the uses that `follow` accepts
 * count and lead on; below a call that is given the instance, all do.
 */
export function reach(routines: Routine[], self: ClassInfo, follow: (use: Use) => boolean): Set<Binding> {
  const found = new Set<Binding>();
  const visited = [new Set<Routine>(), new Set<Routine>()];
  const pending = routines.map((routine) => ({ routine, followsAll: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { routine, followsAll } = next;
    if (visited[Number(followsAll)].has(routine)) continue;
    visited[Number(followsAll)].add(routine);
    const dispatches = routine.uses.some(({ target }) => target.name === "dispatchEvent");
    for (const use of routine.uses) {
      if ((use.asListener && !dispatches) || !(followsAll || use.givenThis || follow(use))) continue;
      for (const target of [use.target, ...overrides(use.target, self)]) {
        found.add(target);
        for (const code of codeOf(target)) pending.push({ routine: code, followsAll: followsAll || use.givenThis });
      }
    }
  }
  return found;
}

function overrides(target: Binding, self: ClassInfo): Member[] {
  if (!isMember(target) || target.isStatic || target.visibility === "private" || !self.isA(target.owner)) return [];
  return self.lineage.flatMap(({ contents }) => contents.members.get(target.name) ?? []);
}

function codeOf(target: Binding): Routine[] {
  if (target.kind === "class") return target.lineage.flatMap(setUpCode);
  if (target.kind === "variable") return target.body ? [target.body] : [];
  return target.field ? [] : target.routines;
}
