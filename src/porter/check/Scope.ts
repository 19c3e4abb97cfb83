import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import type { Binding, Member, Routine, Use, Variable } from "../model/symbols.ts";
import type { Name, Span, With } from "../syntax/ast.ts";

/** The place in the code that is being checked. */
export class Scope {
  readonly routine: Routine;
  readonly module: Module;
  readonly program: Program;
  readonly owner: ClassInfo | undefined;
  readonly outer: Scope | undefined;
  /** The `catch` variables and `with` objects around this place, innermost last. They alone are scoped to a block. */
  readonly blocks: (Variable | With)[] = [];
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

  /** The member that a bare name means inside a `with` block, if its object has one. */
  memberThrough(block: Variable | With, name: string): Member | undefined {
    const type = block.kind === "With" ? block.subject.type : undefined;
    return type && "of" in type ? type.of.findMember(name, type.kind === "static", this.owner) : undefined;
  }

  findLocal(node: Name): Binding | undefined {
    for (const block of this.blocks.toReversed()) {
      if (block.kind === "variable" && block.name === node.name) return block;
      const member = this.memberThrough(block, node.name);
      if (!member) continue;
      node.within = block as With;
      return member;
    }
    const variable = this.routine === this.module.script ? undefined : this.routine.variables.get(node.name);
    return variable ?? this.outer?.findLocal(node);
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
