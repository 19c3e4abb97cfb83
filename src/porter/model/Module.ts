import { createHash } from "node:crypto";
import { posix } from "node:path";
import { Problems } from "../diagnostics.ts";
import type { SourceFile } from "../project/types.ts";
import type { Block, Import, NamespaceDefinition, Package, Span, Statement } from "../syntax/ast.ts";
import { ParseFailure } from "../syntax/build.ts";
import { parseActionScript, type Syntax } from "../syntax/parse.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import { applyDirectives } from "./directives.ts";
import type { Program } from "./Program.ts";
import { SourceText } from "./SourceText.ts";
import type { Variable } from "./symbols.ts";

/** One source file, with what it includes, and what it declares. */
export class Module {
  readonly program: Program;
  readonly source: SourceFile;
  readonly origins: SourceText;
  readonly syntax: Syntax = { body: [], comments: [], directives: new Map(), oddSpaces: new Set() };
  /** It could not be read to the end, which has been reported. */
  readonly isBroken: boolean = false;
  /** Those of its syntax and its declarations. */
  readonly problems: Problems = new Problems();
  readonly packages: Package[];
  /** The statements outside classes, with those of a package block in its place. */
  readonly topLevel: Statement[];
  readonly imports: Import[] = [];
  readonly classes: Map<string, ClassInfo> = new Map();
  /** Those that are defined outside classes. */
  readonly namespaces: Map<string, NamespaceDefinition> = new Map();
  /** What the package blocks define. */
  readonly exports: Map<string, ClassInfo | Variable> = new Map();
  /** By package block and name, as a file may have thousands of imports to search. */
  readonly definitionsFound: Map<string, ClassInfo | Variable> = new Map();

  constructor(program: Program, source: SourceFile) {
    this.program = program;
    this.source = source;
    this.origins = SourceText.of(source);
    try {
      for (let next: SourceText | undefined = this.origins; next; ) {
        this.origins = next;
        const syntax = parseActionScript(next.text);
        next = applyDirectives(program.project, next, syntax);
        if (!next) this.syntax = syntax;
      }
    } catch (error) {
      if (!(error instanceof ParseFailure)) throw error;
      this.problems.add({ start: error.offset }, error.message);
      this.isBroken = true;
    }
    const { body } = this.syntax;
    this.packages = body.filter((statement) => statement.kind === "Package");
    this.topLevel = body.flatMap((statement) => groupingBlock(statement)?.body ?? [statement]);
  }

  get text(): string {
    return this.origins.text;
  }

  /** What stands for the package of the code outside the blocks: `Main.as$12`, as in Flash. */
  get privatePackage(): string {
    const { outputPath } = this.source;
    return `${posix.basename(outputPath, ".ts")}.as$${createHash("sha256").update(outputPath).digest().readUInt16BE()}`;
  }

  packageAt({ start }: Span): Package | undefined {
    return this.packages.find((block) => start >= block.start && start < block.end);
  }

  /** The package whose names are open at a place. Code outside the blocks is let see the first one's. */
  packageNameAt(at: Span): string {
    return (this.packageAt(at) ?? this.packages[0])?.name ?? "";
  }
}

/** The braces of a package, or those that some files put around their private classes. Neither is a scope. */
export function groupingBlock(statement: Statement): Block | undefined {
  if (statement.kind === "Package") return statement.block;
  return statement.kind === "Block" && statement.body.some(({ kind }) => kind === "Class") ? statement : undefined;
}
