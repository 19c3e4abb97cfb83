import { Problems } from "../diagnostics.ts";
import type { SourceFile } from "../project/types.ts";
import type { Block, Import, Package, Span, Statement } from "../syntax/ast.ts";
import { ParseFailure } from "../syntax/build.ts";
import { normalizeLineEnds, parseActionScript } from "../syntax/parse.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Program } from "./Program.ts";
import { Routine, type Variable } from "./symbols.ts";

/** One source file. */
export class Module {
  readonly program: Program;
  readonly source: SourceFile;
  readonly text: string;
  readonly problems: Problems = new Problems();
  readonly body: Statement[] = [];
  readonly comments: Span[] = [];
  /** The bare names that anything in the file assigns to. */
  readonly assignedNames: Set<string> = new Set();
  readonly oddSpaces: Set<number> = new Set();
  readonly package: Package | undefined;
  readonly imports: Import[] = [];
  readonly classes: Map<string, ClassInfo> = new Map();
  /** The code outside classes. Its variables are the file's own and the package's. */
  readonly script: Routine = new Routine(this);
  /** What the package block defines. */
  readonly exports: Map<string, ClassInfo | Variable> = new Map();
  /** Every local and parameter, whose names imports must keep clear of. */
  readonly variables: Variable[] = [];
  /** The modules whose definitions this one names. */
  readonly dependencies: Set<Module> = new Set();
  /** It could not be read to the end, which has been reported. */
  isBroken: boolean = false;

  constructor(program: Program, source: SourceFile) {
    this.program = program;
    this.source = source;
    this.text = normalizeLineEnds(source.text);
    this.attempt(() => Object.assign(this, parseActionScript(this.text)));
    this.package = this.body.find((statement) => statement.kind === "Package");
  }

  get packageName(): string {
    return this.package?.name ?? "";
  }

  /** The statements outside classes, with those of the package block in its place. */
  get topLevel(): Statement[] {
    return this.body.flatMap((statement) => this.groupingBlock(statement)?.body ?? [statement]);
  }

  /** The braces of the package, or those that some files put around their private classes. Neither is a scope. */
  groupingBlock(statement: Statement): Block | undefined {
    if (statement === this.package) return statement.block;
    return statement.kind === "Block" && statement.body.some(({ kind }) => kind === "Class") ? statement : undefined;
  }

  isInPackage({ start }: Span): boolean {
    return this.package !== undefined && start >= this.package.start && start < this.package.end;
  }

  report({ start }: Pick<Span, "start">, message: string): void {
    this.problems.add(start, message);
  }

  /** Runs a step that may find the file beyond reading. */
  attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof ParseFailure)) throw error;
      this.problems.add(error.offset, error.message);
      this.isBroken = true;
    }
  }
}
