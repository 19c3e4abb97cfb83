import type { Traits } from "../../swf/abc/types.ts";
import { bodiesOf, type Code, type Setting, type Statement, type Variable, walkAll } from "../code/tree.ts";
import { isIdentifier, UniqueNames } from "../names.ts";
import { cached } from "../TypeSystem.ts";
import { ANY, ARRAY, BOOLEAN, CLASS, declaredType, FUNCTION, INT, NUMBER, STRING, type Type, UINT } from "../types.ts";
import { INTRINSICS } from "./helpers.ts";

/** Words that the text may use for something else. */
const SPOKEN_FOR = new UniqueNames([
  ...INTRINSICS,
  ..."undefined NaN Infinity arguments int uint Number String Boolean Object Vector each namespace include".split(" "),
]);

const STEMS: ReadonlyMap<Type, string> = new Map([
  [ANY, "value"],
  [ARRAY, "array"],
  [BOOLEAN, "flag"],
  [CLASS, "type"],
  [FUNCTION, "callback"],
  [INT, "i"],
  [UINT, "u"],
  [NUMBER, "n"],
  [STRING, "text"],
]);

function stemOf(type: Type): string {
  if (type.element)
    return type.element === NUMBER ? "numbers" : `${type.element.name.name?.replace("*", "value").toLowerCase()}s`;
  const name = (type.name.name ?? "").replace(/^I(?=[A-Z][a-z])/, "");
  const stem = name.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (capitals) => capitals.toLowerCase());
  return STEMS.get(type) ?? (isIdentifier(stem) ? stem : "object");
}

const definitionNames = new WeakMap<Traits, UniqueNames>();

/** A script's variables become the file's, beside its definitions, of which compiled C has thousands. */
function spokenFor({ method }: Code, { library, script }: Setting): UniqueNames {
  if (method !== script.initializer) return SPOKEN_FOR;
  const names = (): string[] => script.traits.map(({ name }) => library.identifier(name));
  return cached(definitionNames, script, () => new UniqueNames(names(), SPOKEN_FOR));
}

export interface Naming {
  names: Map<Variable, string>;
  taken: UniqueNames;
  /** The function's own, but for its parameters and those of its catch clauses. One for each name. */
  undeclared: Map<string, Variable>;
}

/** Names a function's variables so that none hides anything that it, or a function in it, refers to. */
export function nameVariables(code: Code, setting: Setting, outer: Naming | undefined): Naming {
  const { library } = setting;
  const own = new Set<Variable>();
  const used = new Set<string>();
  const use = ({ name, element }: Type): void => {
    used.add(library.identifier(name.name ?? ""));
    if (element) use(element);
  };
  const note = (variable: Variable | undefined): void => {
    if (!variable || own.has(variable)) return;
    if (variable.method === code.method) own.add(variable);
    use(variable.type);
  };
  const caught = new Set<Variable>();
  const noteDeclared = (statements: readonly Statement[]): void => {
    for (const statement of statements) {
      if (statement.kind === "loop") note(statement.variable);
      if (statement.kind === "try") for (const { variable } of statement.catches) caught.add(variable);
      for (const body of bodiesOf(statement)) noteDeclared(body);
    }
  };
  const given = [...code.parameters, code.extra, code.self].filter((variable) => variable !== undefined);
  given.forEach(note);
  let hasWith = false;
  walkAll(code.body, (node) => {
    hasWith ||= "withs" in node && node.withs.length > 0;
    if ("variable" in node && node.variable) note(node.variable);
    else if (node.kind === "name" && !node.name.isAttribute) use({ name: node.name });
    else if (node.kind === "coerce" || node.kind === "vector") use(node.type);
  });
  noteDeclared(code.body);
  caught.forEach(note);

  const naming: Naming = {
    names: outer?.names ?? new Map(),
    taken: new UniqueNames(used, outer?.taken ?? spokenFor(code, setting)),
    undeclared: new Map(),
  };
  const shared = new Map<number, Variable[]>();
  // Those with names of their own go first, and slots before all, as a `with` finds them by name.
  const rank = ({ name, kind }: Variable): number => (name === undefined ? 2 : kind === "slot" ? 0 : 1);
  for (const variable of [...own].sort((a, b) => rank(a) - rank(b))) {
    const type = declaredType(variable.type);
    const isArguments = variable === code.extra && code.method.extra === "arguments";
    const mates = shared.get(variable.register) ?? [];
    const mate = mates.find((other) => declaredType(other.type) === type && other.name === variable.name);
    const stem = variable === code.extra ? "rest" : stemOf(type);
    // In a `with`, an everyday name might be that of one of the object's properties.
    const wanted = variable.name && isIdentifier(variable.name) ? variable.name : stem + (hasWith ? "$" : "");
    const name = isArguments ? "arguments" : mate ? (naming.names.get(mate) as string) : naming.taken.take(wanted);
    naming.names.set(variable, name);
    if (variable.register >= 0 && !isArguments) shared.set(variable.register, [...mates, ...(mate ? [] : [variable])]);
    if (!mate && !caught.has(variable) && !given.includes(variable)) naming.undeclared.set(name, variable);
  }
  return naming;
}
