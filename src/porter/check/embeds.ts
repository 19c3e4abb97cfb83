import type { Embedding } from "../art/Embeddings.ts";
import type { Module } from "../model/Module.ts";
import { moduleOf } from "../model/symbols.ts";
import type { Definition, Metadata } from "../syntax/ast.ts";
import type { Scope } from "./Scope.ts";

/** What an `[Embed]` tag stands for. `needs` has the classes of the symbols that its timeline makes. */
export type Embed = Embedding & { needs: Module[] };

export function embedTag({ metadata }: Definition): Metadata | undefined {
  return metadata?.findLast(({ name }) => name === "Embed");
}

/** Finds the file of a field's or a class's `[Embed]` tag, if it has one. */
export function checkEmbed(scope: Scope, definition: Definition): void {
  const tag = embedTag(definition);
  if (!tag) return;
  const { program } = scope;
  const from = scope.module.origins.stretchAt(tag.start).source;
  const entries = new Map(tag.entries.map(({ key, value }) => [key || "source", value]));
  const { embedding, classes = [], error, warning, group } = program.embeddings.resolve(from, entries);
  if (warning) scope.report(tag, { severity: "warning", message: warning, group });
  if (error) scope.report(tag, error);
  const needs = classes.map((path) => program.findPath(path)).flatMap((found) => (found && moduleOf(found)) ?? []);
  if (embedding) scope.findings.embeds.set(definition, { ...embedding, needs });
}
