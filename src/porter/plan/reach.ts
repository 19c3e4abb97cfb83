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

/** Walks the code that may run while an instance of one class is set up. No code is walked twice. */
export class Reach {
  readonly #self: ClassInfo;
  readonly #follow: (use: Use) => boolean;
  readonly #visited: Set<Routine> = new Set();
  readonly #visitedInFull: Set<Routine> = new Set();

  /** Only the uses that `follow` accepts count and lead on; below a call that is given the instance, all do. */
  constructor(self: ClassInfo, follow: (use: Use) => boolean) {
    this.#self = self;
    this.#follow = follow;
  }

  /** Everything that running `routines` may refer to. */
  *from(routines: Routine[]): Iterable<Binding> {
    const pending = routines.map((routine) => ({ routine, inFull: false }));
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { routine, inFull } = next;
      const visited = inFull ? this.#visitedInFull : this.#visited;
      if (visited.has(routine)) continue;
      visited.add(routine);
      const dispatches = routine.uses.some(({ target }) => target.name === "dispatchEvent");
      for (const use of routine.uses) {
        if ((use.asListener && !dispatches) || !(inFull || use.givenThis || this.#follow(use))) continue;
        for (const target of [use.target, ...overrides(use.target, this.#self)]) {
          yield target;
          for (const code of codeOf(target)) pending.push({ routine: code, inFull: inFull || use.givenThis });
        }
      }
    }
  }

  finds(routines: Routine[], test: (target: Binding) => boolean): boolean {
    for (const target of this.from(routines)) if (test(target)) return true;
    return false;
  }
}

export const throughThis = ({ onThis }: Use): boolean => onThis;

function overrides(target: Binding, self: ClassInfo): Member[] {
  if (!isMember(target) || target.isStatic || target.visibility === "private" || !self.isA(target.owner)) return [];
  return self.lineage.flatMap(({ contents }) => contents.members.get(target.name) ?? []);
}

export function codeOf(target: Binding): Routine[] {
  if (target.kind === "class") return target.lineage.flatMap(setUpCode);
  if (target.kind === "variable") return target.body ? [target.body] : [];
  return target.field ? [] : target.routines;
}
