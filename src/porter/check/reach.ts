import type { ClassInfo, Contents } from "../model/ClassInfo.ts";
import { type Binding, isMember, type Member, moduleOf } from "../model/symbols.ts";
import type { Declarator, FunctionParts } from "../syntax/ast.ts";
import type { Checked } from "./Findings.ts";
import type { Routine, Use } from "./Routine.ts";

export type Field = Member & Required<Pick<Member, "field">>;

const fieldLists = new WeakMap<Contents, Field[]>();

export function instanceFields(info: ClassInfo): Field[] {
  const fields = fieldLists.get(info.contents) ?? info.ownMembers(false).filter((one): one is Field => !!one.field);
  fieldLists.set(info.contents, fields);
  return fields;
}

/** The code that the nodes of a definition hold. */
function routinesOf(checked: Checked, definition: Binding, nodes: (FunctionParts | Declarator)[]): Routine[] {
  const module = moduleOf(definition);
  const findings = module && checked.get(module);
  return nodes.flatMap((node) => findings?.routines.get(node) ?? []);
}

export function initialisers(checked: Checked, fields: Field[]): Routine[] {
  return fields.flatMap((member) => routinesOf(checked, member, [member.field.declarator]));
}

const setUps = new WeakMap<Contents, { fields: Routine[]; all: Routine[] }>();

/** Only code that refers to something can lead anywhere. */
function setUpOf(checked: Checked, info: ClassInfo): { fields: Routine[]; all: Routine[] } {
  const { contents } = info;
  let setUp = setUps.get(contents);
  if (!setUp) {
    const fields = initialisers(checked, instanceFields(info)).filter(
      (code) => code.uses.length + code.searches.length > 0,
    );
    const body = routinesOf(checked, info, contents.constructorNode ? [contents.constructorNode] : []);
    setUp = { fields, all: [...fields, ...body] };
    setUps.set(contents, setUp);
  }
  return setUp;
}

export const fieldCode = (checked: Checked, info: ClassInfo): Routine[] => setUpOf(checked, info).fields;

/** The code that `new` runs at one level of a class's lineage. */
export const setUpCode = (checked: Checked, info: ClassInfo): Routine[] => setUpOf(checked, info).all;

/** Walks the code that may run while an instance of one class is set up. No code is walked twice. */
export class Reach {
  readonly #checked: Checked;
  readonly #self: ClassInfo;
  readonly #follow: (use: Use) => boolean;
  readonly #visited: Set<Routine> = new Set();
  readonly #visitedInFull: Set<Routine> = new Set();

  /** Only the uses that `follow` accepts count and lead on; below a call that is given the instance, all do. */
  constructor(checked: Checked, self: ClassInfo, follow: (use: Use) => boolean) {
    this.#checked = checked;
    this.#self = self;
    this.#follow = follow;
  }

  /** Everything that running `routines` may refer to. */
  *from(routines: Routine[]): Iterable<Binding> {
    const pending = routines.map((routine) => ({ routine, isBelow: false, givenThis: false }));
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { routine } = next;
      const isOwn = !routine.isStatic && !!routine.owner && this.#self.isA(routine.owner);
      const sharesThis = isOwn && routine.sharesThis;
      const inFull = next.isBelow || sharesThis;
      const mayBeSelf = { this: isOwn, parameter: sharesThis || next.givenThis, other: sharesThis };
      const searched = routine.searches.flatMap(({ name, on }) => {
        if (name === undefined) return mayBeSelf[on] ? instanceFields(this.#self) : [];
        return inFull || mayBeSelf[on] ? this.#self.findMembers(name, false, () => true) : [];
      });
      yield* searched;
      const visited = inFull ? this.#visitedInFull : this.#visited;
      if (visited.has(routine)) continue;
      visited.add(routine);
      const leadOn = (target: Binding, givenThis: boolean): void => {
        for (const code of this.#codeOf(target))
          pending.push({ routine: code, isBelow: inFull || givenThis, givenThis });
      };
      for (const target of searched) leadOn(target, false);
      const dispatches = routine.uses.some(({ target }) => target.name === "dispatchEvent");
      for (const use of routine.uses) {
        if ((use.asListener && !dispatches) || !(inFull || use.givenThis || this.#follow(use))) continue;
        for (const target of [use.target, ...overrides(use.target, this.#self)]) {
          yield target;
          leadOn(target, use.givenThis);
        }
      }
    }
  }

  finds(routines: Routine[], test: (target: Binding) => boolean): boolean {
    for (const target of this.from(routines)) if (test(target)) return true;
    return false;
  }

  #codeOf(target: Binding): Routine[] {
    if (target.kind === "class") return target.lineage.flatMap((level) => setUpCode(this.#checked, level));
    if (target.kind !== "variable") return routinesOf(this.#checked, target, target.functions);
    return routinesOf(this.#checked, target, target.node && "parameters" in target.node ? [target.node] : []);
  }
}

export const throughThis = ({ onThis }: Use): boolean => onThis;

function overrides(target: Binding, self: ClassInfo): Member[] {
  if (!isMember(target) || target.isStatic || target.namespace === "private" || !self.isA(target.owner)) return [];
  return self.findMembers(target.name, false, ({ namespace }) => namespace === target.namespace);
}
