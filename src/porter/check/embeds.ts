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
  const { program, module, findings } = scope;
  const from = module.origins.stretchAt(tag.start).source;
  const entries = new Map(tag.entries.map(({ key, value }) => [key || "source", value]));
  const outcome = findings.embedAnswers.ask(program.embeddings, `${tag.start}`, (all) => all.resolve(from, entries));
  const { embedding, classes = [], error, warning, group } = outcome;
  if (warning) scope.report(tag, { severity: "warning", message: warning, group });
  if (error) scope.report(tag, error);
  const needs = classes
    .map((path) => module.lookups.findPath(path))
    .flatMap((found) => (found && moduleOf(found)) ?? []);
  if (embedding) findings.embeds.set(definition, { ...embedding, needs });
}
