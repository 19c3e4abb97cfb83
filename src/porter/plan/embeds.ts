import type { Module } from "../model/Module.ts";
import { isMember } from "../model/symbols.ts";
import type { Metadata, Span } from "../syntax/ast.ts";

export function embedTag({ metadata }: { metadata?: Metadata[] }): Metadata | undefined {
  return metadata?.findLast(({ name }) => name === "Embed");
}

/** Whether code outside classes, which runs as its module loads and so before `mount`, may use an embedded file. */
export function mayNeedEmbeds(module: Module, { start, end }: Span): boolean {
  const reached = new Set<Module>();
  for (const { target, at } of module.script.uses) {
    if (at < start || at >= end) continue;
    const home = target.kind === "variable" ? target.routine : isMember(target) ? target.owner : target;
    const isPlainVariable = target.kind === "variable" && !target.body;
    if (home?.module && !isPlainVariable) reached.add(home.module);
  }
  for (const { dependencies } of reached) for (const other of dependencies) reached.add(other);
  return [...reached].some(hasEmbeds);
}

function hasEmbeds({ classes }: Module): boolean {
  const definitions = [...classes.values()].flatMap(({ node }) => (node ? [node, ...node.block.body] : []));
  return definitions.some((definition) => "metadata" in definition && embedTag(definition));
}
