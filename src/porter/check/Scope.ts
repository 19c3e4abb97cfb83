import type { Problem } from "../diagnostics.ts";
import type { ClassInfo, Sight } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import type { Binding, Variable } from "../model/symbols.ts";
import type { Expression, Span } from "../syntax/ast.ts";
import type { Findings, Subject } from "./Findings.ts";
import type { Routine } from "./Routine.ts";

/** The place in the code that is being checked. */
export class Scope {
  readonly findings: Findings;
  readonly routine: Routine;
  readonly module: Module;
  readonly program: Program;
  readonly owner: ClassInfo | undefined;
  readonly outer: Scope | undefined;
  /** The `catch` variables and the subjects around this place, innermost last. They alone are scoped to a block. */
  readonly blocks: (Variable | Subject)[] = [];
  /** The namespaces that `use namespace` has opened, by URI. */
  readonly open: Map<string, Binding>;
  /** How deep in an expression the checker is. */
  depth: number;
  /** Inside a `try` that has a `catch`. */
  isGuarded: boolean = false;

  constructor(findings: Findings, routine: Routine, outer?: Scope) {
    this.findings = findings;
    this.routine = routine;
    this.module = findings.module;
    this.program = findings.module.program;
    this.owner = routine.owner;
    this.outer = outer;
    this.open = new Map(outer?.open);
    this.depth = outer?.depth ?? 0;
  }

  /** Whether a name with no namespace can mean a member here. */
  readonly sees: Sight = ({ namespace, owner }) => {
    switch (namespace) {
      case "public":
        return true;
      case "private":
        return owner === this.owner;
      case "protected":
        return this.owner?.isA(owner) === true;
      case "internal":
        return owner.module === this.module || this.module.packages.some(({ name }) => name === owner.packageName);
      default:
        return this.open.has(namespace);
    }
  };

  report(at: Span, problem: Problem | string): void {
    this.findings.problems.add(at, problem);
  }

  /** Makes a variable one of the routine's. */
  declare(variable: Variable): Variable {
    this.routine.variables.set(variable.name, variable);
    return this.track(variable);
  }

  track(variable: Variable): Variable {
    this.findings.usages.set(variable, { routine: this.routine, declarations: [], references: [], escapes: false });
    return variable;
  }

  use(target: Binding, at: Span, onThis: boolean): void {
    this.routine.outermost.uses.push({ target, at: at.start, onThis, asListener: false, givenThis: false });
  }

  search(object: Expression, name?: string): void {
    const holder = this.findings.bindingOf(object);
    const isParameter = holder?.kind === "variable" && holder.role === "parameter";
    const on = object.kind === "This" || object.kind === "Super" ? "this" : isParameter ? "parameter" : "other";
    this.routine.outermost.searches.push({ name, on });
  }

  withoutSharingThis<T>(check: () => T): T {
    const { outermost } = this.routine;
    const { sharesThis } = outermost;
    const result = check();
    outermost.sharesThis = sharesThis;
    return result;
  }

  needThis({ start }: Span): void {
    this.routine.outermost.thisAt.push(start);
  }
}
