import type { Findings } from "../check/Findings.ts";
import { constantOf } from "../model/constants.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import { parseFile } from "../model/parse-file.ts";
import { splitName } from "../project/outline.ts";
import type { Project, SourceFile } from "../project/types.ts";
import { dependsOn, differences, type Subject } from "./changes.ts";
import { declarationsOf } from "./declarations.ts";

/** How a project differs from the one that a program was read from. */
export interface Edits {
  readonly project: Project;
  /** The modules that may still be needed, each with its file as it is now. */
  readonly sources: Map<Module, SourceFile>;
  /** Those whose text has changed, or for which the project has another answer. */
  readonly edited: Module[];
  /** The entry, and those that are linked with it. */
  readonly roots: Module[];
}

/** Asks the project all that was asked of the last one, and changes nothing. No watcher has to be trusted. */
export function findEdits(program: Program, project: Project): Edits {
  const sources = new Map<Module, SourceFile>();
  const reach = (source: SourceFile | undefined): Module | SourceFile | undefined => {
    const module = source && program.modules.get(source.path);
    if (!module || module.source.outputPath !== source.outputPath) return source;
    sources.set(module, source);
    return module;
  };
  reach(project.entry);
  for (const path of project.linked) reach(program.sourceIn(project, ...splitName(path)));
  const roots = [...sources.keys()];

  const isSame = new Map<object, boolean>();
  const edited: Module[] = [];
  for (const [module, source] of sources) {
    let holds = parseFile(project, source) === module.parsed && module.answers.holdFor(project);
    for (const lookup of module.lookups.made) {
      if (!isSame.has(lookup)) {
        isSame.set(
          lookup,
          reach(program.sourceIn(project, lookup.packageName, lookup.name, lookup.within)) === lookup.module,
        );
      }
      holds &&= isSame.get(lookup) as boolean;
    }
    if (!holds) edited.push(module);
  }
  return { project, sources, edited, roots };
}

/**
 * Whether a new syntax error would undo more work than it takes to report it from a fresh start. It leaves unknown what
 * its file declares, and hides the files that only it leads to.
 */
export function breaksMuch({ project, sources, edited, roots }: Edits): boolean {
  const isBroken = (module: Module): unknown => parseFile(project, sources.get(module) as SourceFile).failure;
  const broken = new Set(edited.filter((module) => !module.isBroken && isBroken(module)));
  if (broken.size === 0) return false;
  const left = new Set(roots);
  let users = 0;
  for (const module of left) {
    if (broken.has(module)) continue;
    for (const other of module.lookups.modules) left.add(other);
    if ([...broken].some((other) => module.lookups.modules.has(other))) users++;
  }
  // Checking a file is about a third of porting it.
  return sources.size - left.size + users > left.size / 3;
}

/** Brings a program's declarations up to date, and takes out of `checked` the files that must be checked again. */
export function applyEdits(program: Program, checked: Map<Module, Findings>, edits: Edits): void {
  const { project, sources, edited } = edits;
  const constants = [...program.constants];
  program.turnTo(project, sources.keys());
  for (const module of checked.keys()) if (!sources.has(module)) checked.delete(module);

  // A class that has other supertypes changes the meaning of every declaration that names it.
  const reshaped = new Set<unknown>();
  const seen = new Set<Subject>();
  const renew = (modules: Module[]): Subject[] => {
    const before = new Map(modules.flatMap((module) => [...declarationsOf(module)]));
    for (const module of modules) checked.delete(module);
    program.renew(new Map(modules.map((module) => [module, sources.get(module) ?? module.source])));
    const after = new Map(modules.flatMap((module) => [...declarationsOf(module)]));
    const changed = differences(before, after);
    for (const [subject, facts] of after) {
      if (!seen.has(subject) && facts.some((fact) => reshaped.has(fact))) changed.push(subject);
    }
    for (const subject of changed) {
      seen.add(subject);
      if ("heritage" in subject) reshaped.add(subject);
    }
    return changed;
  };
  const spread = (first: Subject[]): void => {
    for (let changed = first; changed.length > 0 && !program.dependsOnOrder; ) {
      const isAffected = dependsOn(changed);
      changed = renew([...program.modules.values()].filter((module) => isAffected(module, checked.get(module))));
    }
  };
  spread(renew(edited));

  // A constant may be defined by one in another file, so its value can change while its declaration does not.
  const changedConstants = constants.filter(([member, value]) => {
    const { owner, name, isStatic } = member;
    const isThere = sources.has(owner.module as Module) && owner.module?.classes.get(owner.name) === owner;
    const isDeclared = isThere && owner.contents[isStatic ? "statics" : "members"].get(name)?.includes(member);
    return isDeclared && !Object.is(constantOf(member), value);
  });
  spread(changedConstants.map(([member]) => member));
}
