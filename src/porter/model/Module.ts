import { createHash } from "node:crypto";
import { posix } from "node:path";
import { Problems } from "../diagnostics.ts";
import type { Project, SourceFile } from "../project/types.ts";
import type { Block, Import, NamespaceDefinition, Package, Span, Statement } from "../syntax/ast.ts";
import type { Syntax } from "../syntax/parse.ts";
import { Answers } from "./Answers.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import { Lookups } from "./Lookups.ts";
import type { Program } from "./Program.ts";
import { type ParsedFile, parseFile } from "./parse-file.ts";
import type { SourceText } from "./SourceText.ts";
import type { Variable } from "./symbols.ts";

/** One source file, with what it includes, and what it declares. */
export class Module {
  readonly program: Program;
  readonly source: SourceFile;
  readonly origins: SourceText;
  readonly syntax: Syntax;
  readonly parsed: ParsedFile;
  /** It could not be read to the end, which has been reported. */
  readonly isBroken: boolean;
  readonly lookups: Lookups;
  /** What else it has asked of the project, to word its problems. */
  readonly answers: Answers<Project> = new Answers();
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
    this.lookups = new Lookups(program, source.compiledFrom);
    this.parsed = parseFile(program.project, source);
    const { origins, syntax, failure } = this.parsed;
    this.origins = origins;
    this.syntax = syntax;
    this.isBroken = failure !== undefined;
    if (failure) this.problems.add({ start: failure.offset }, failure.message);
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

  listPackage(name: string): string[] {
    return this.answers.ask(this.program.project, `package ${name}`, (project) => project.listPackage(name));
  }

  describeSearch(): string {
    return this.answers.ask(this.program.project, "search", (project) => project.describeSearch());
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
