import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import type { Member } from "../model/symbols.ts";

/** Names that ActionScript allows for a variable, and which JavaScript reserves or ported code needs for itself. */
const TAKEN = new Set(
  `arguments await debugger enum eval export let static undefined yield
  Array Boolean Error Function Math NaN Number Object Parameters String`.split(/\s+/),
);

/** `name`, or `name_`, `name__`… if that is in use. */
export function freeName(name: string, isInUse: (candidate: string) => boolean): string {
  let candidate = name;
  while (isInUse(candidate)) candidate += "_";
  return candidate;
}

export function planVariableNames(module: Module): void {
  const names = new Set(module.variables.map(({ name }) => name));
  for (const variable of module.variables) {
    const { name, role, references, declarations, routine } = variable;
    const isUnused = (role === "parameter" || role === "caught") && references.length + declarations.length === 0;
    if (isUnused && routine?.node?.body && !name.startsWith("_")) {
      variable.outputName = freeName(`_${name}`, (candidate) => names.has(candidate) || module.classes.has(candidate));
    } else if (TAKEN.has(name) || module.classes.has(name)) {
      variable.outputName = freeName(`${name}_`, (candidate) => names.has(candidate));
    }
  }
}

/** Renames members that ActionScript keeps apart and JavaScript would merge. */
export function planMemberNames(program: Program): void {
  const byDepth = program.classes.sort((a, b) => a.lineage.length - b.lineage.length);
  for (const info of byDepth) {
    for (const member of info.contents.members.values()) separateInstanceMember(member, info.lineage.slice(1));
    for (const member of info.contents.statics.values()) separateStatic(member, info.lineage.slice(1));
  }
}

function separateInstanceMember(member: Member, ancestors: ClassInfo[]): void {
  for (const { contents } of ancestors) {
    const rival = contents.members.get(`${member.namespace}::${member.name}`) ?? contents.members.get(member.name);
    if (!rival) continue;
    const isOverride = member.functions.some(({ attributes }) => attributes.some(({ name }) => name === "override"));
    if (rival.visibility === "private") rival.outputName = `#${rival.name}`;
    else if (member.visibility === "private") member.outputName = `#${member.name}`;
    else if (isOverride || (member.kind === "accessor" && member.namespace === rival.namespace)) {
      member.outputName = rival.outputName;
      return;
    } else if (rival.owner.receiver !== "built-in") member.outputName = `${member.name}_${member.owner.name}`;
  }
}

/** Statics are not inherited in ActionScript, but TypeScript wants a subclass's to fit those of its base. */
function separateStatic(member: Member, ancestors: ClassInfo[]): void {
  const isLike = (rival: Member): boolean =>
    rival.kind === "field" &&
    member.kind === "field" &&
    rival.type === member.type &&
    rival.visibility === member.visibility &&
    rival.visibility !== "private";
  const rivals = ancestors.flatMap(({ contents }) => contents.statics.get(member.name) ?? []);
  if (!rivals.every(isLike) || member.name === "prototype" || member.name === "SWF") {
    member.outputName = `${member.name}_${member.owner.name}`;
  }
}
