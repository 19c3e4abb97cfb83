import type { Module } from "../model/Module.ts";
import { isMember, type Use } from "../model/symbols.ts";
import type { Statement } from "../syntax/ast.ts";
import { isStaticCode } from "./statics.ts";

/**
 * Flash defines all of a file's classes before it runs the code between them; a module goes from top to bottom. These
 * are the statements that must wait for the last class: the first that may need one below it, and those after that.
 */
export function waitingStatements(module: Module): Statement[] {
  const { topLevel, script } = module;
  const lastClass = topLevel.findLast(({ kind }) => kind === "Class")?.start ?? 0;
  const mayNeedLaterClass = ({ target, at }: Use): boolean => {
    if (target.kind === "variable") return target.body !== undefined;
    return (isMember(target) ? target.owner : target).module === module && at < lastClass;
  };
  const from = script.uses.find(mayNeedLaterClass)?.at ?? Infinity;
  const runs = (node: Statement): boolean =>
    node.kind === "Variables"
      ? node.declarators.some(({ value }) => value)
      : node.kind !== "Class" && isStaticCode(node.kind);
  return topLevel.filter(
    (node) => node.end > from && node.start < lastClass && !module.isInPackage(node) && runs(node),
  );
}
