import type { Project, SourceFile } from "../project/types.ts";
import { ParseFailure } from "../syntax/build.ts";
import { parseActionScript, type Syntax } from "../syntax/parse.ts";
import { Answers } from "./Answers.ts";
import { applyDirectives, type Surroundings } from "./directives.ts";
import { SourceText } from "./SourceText.ts";

/** A file's text and tree, once `include` and `CONFIG::` have been carried out. */
export interface ParsedFile {
  readonly origins: SourceText;
  readonly syntax: Syntax;
  /** With one, the tree is empty. */
  readonly failure?: { offset: number; message: string };
}

const parsedFiles = new WeakMap<SourceFile, { parsed: ParsedFile; answers: Answers<Project> }>();

const definesOf = ({ defines }: Project): Project["defines"] => defines;
const included = (from: SourceFile, path: string) => (project: Project) => project.resolveInclude(from, path);

/** Gives the same object again for as long as the file, what it includes and the constants stay the same. */
export function parseFile(project: Project, source: SourceFile): ParsedFile {
  const known = parsedFiles.get(source);
  if (known?.answers.holdFor(project)) return known.parsed;
  const answers = new Answers<Project>();
  const parsed = parseIn(source, {
    get defines() {
      return answers.ask(project, "", definesOf);
    },
    resolveInclude: (from, path) => answers.ask(project, `${from.path}\n${path}`, included(from, path)),
  });
  parsedFiles.set(source, { parsed, answers });
  return parsed;
}

function parseIn(source: SourceFile, surroundings: Surroundings): ParsedFile {
  let origins = SourceText.of(source);
  try {
    for (;;) {
      const syntax = parseActionScript(origins.text);
      const next = applyDirectives(surroundings, origins, syntax);
      if (!next) return { origins, syntax };
      origins = next;
    }
  } catch (error) {
    if (!(error instanceof ParseFailure)) throw error;
    return { origins, syntax: parseActionScript(""), failure: { offset: error.offset, message: error.message } };
  }
}
