import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import type { Binding, Routine, Use, Variable } from "../model/symbols.ts";
import type { Span } from "../syntax/ast.ts";

/** The place in the code that is being checked. */
export class Scope {
  readonly routine: Routine;
  readonly module: Module;
  readonly program: Program;
  readonly owner: ClassInfo | undefined;
  readonly outer: Scope | undefined;
  /** The names of the `catch` clauses around this place, innermost last. They alone are scoped to a block. */
  readonly caught: Variable[] = [];
  /** How deep in an expression the checker is. */
  depth: number;

  constructor(routine: Routine, outer?: Scope) {
    this.routine = routine;
    this.module = routine.module;
    this.program = routine.module.program;
    this.owner = routine.owner;
    this.outer = outer;
    this.depth = outer?.depth ?? 0;
  }

  findLocal(name: string): Variable | undefined {
    if (this.routine === this.module.script && !this.caught.length) return undefined;
    const variable = this.caught.findLast((caught) => caught.name === name) ?? this.routine.variables.get(name);
    return variable ?? this.outer?.findLocal(name);
  }

  report(at: Span, message: string): void {
    this.module.report(at, message);
  }

  use(target: Binding, at: Span, onThis: boolean): Use {
    const use = { target, at: at.start, onThis, asListener: false, givenThis: false };
    this.routine.outermost.uses.push(use);
    return use;
  }

  needThis({ start }: Span): void {
    this.routine.outermost.thisAt.push(start);
  }
}
