import { RUNTIME } from "../model/builtins.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Facts } from "../model/Program.ts";
import type { Routine } from "../model/symbols.ts";
import type { Construction } from "../plan/construction.ts";
import type { CountersPlan } from "../plan/counters.ts";
import { freeName } from "../plan/names.ts";
import type { StaticsPlan } from "../plan/statics.ts";
import type { UntypedStoresPlan } from "../plan/untyped-stores.ts";
import type { Span, With } from "../syntax/ast.ts";
import { Editor } from "./Editor.ts";
import type { Embeds } from "./Embeds.ts";
import { Imports } from "./Imports.ts";

export interface Plan extends CountersPlan, StaticsPlan, UntypedStoresPlan {
  construction: Map<ClassInfo, Construction>;
}

/** One file while it is being rewritten. */
export class Context {
  readonly module: Module;
  readonly facts: Facts;
  readonly plan: Plan;
  readonly embeds: Embeds;
  readonly editor: Editor;
  readonly imports: Imports;
  /** The code that is being rewritten. */
  routine: Routine;
  /** Declarations for the top of the function that is being rewritten, or of the file. */
  declarations: string[] = [];
  /** Methods whose nested functions need the instance under another name. */
  readonly aliased: Set<Routine> = new Set();
  /** Function expressions that refer to themselves as `arguments.callee`. */
  readonly selfReferring: Set<Routine> = new Set();
  /** How many loops are around this place. */
  loopDepth: number = 0;
  /** There is a `<` before this place, which TypeScript may take for the start of type arguments. */
  followsLessThan: boolean = false;
  /** Names whose value TypeScript believes it knows here. */
  readonly fixedNames: string[] = [];
  readonly #subjects: Map<With, string> = new Map();
  #temporaries: number = 0;

  constructor(module: Module, plan: Plan, embeds: Embeds) {
    this.module = module;
    this.facts = module.program.facts;
    this.plan = plan;
    this.embeds = embeds;
    this.editor = new Editor(module);
    this.imports = new Imports(module);
    this.routine = module.script;
  }

  /** Imports a function or a value of `molehill/as3`, and gives its name here. */
  helper(name: string): string {
    return this.imports.use({ from: RUNTIME, name }, "value");
  }

  helperType(name: string): string {
    return this.imports.use({ from: RUNTIME, name }, "type");
  }

  /** A name for a variable of our own that hides nothing. */
  spareName(name: string): string {
    return freeName(name, (candidate) => this.imports.isInUse(candidate));
  }

  newTemporary(): string {
    const name = this.spareName(`temp${++this.#temporaries}`);
    this.declarations.push(`let ${name}: ${this.helperType("Untyped")};`);
    return name;
  }

  /** How the object of a bare member name is written here. In a nested function it is still the method's instance. */
  self(at: Span & { within?: With }): string {
    if (at.within) return this.subjectName(at.within);
    let hidden = false;
    for (let level = this.routine; level.isNested; level = level.parent as Routine) hidden ||= level.isClassic;
    if (!hidden) return "this";
    const { outermost } = this.routine;
    if (!outermost.node)
      this.module.report(at, 'A function here cannot use both "this" and a member. Make it a method.');
    this.aliased.add(outermost);
    return this.spareName("self");
  }

  /** The constant that holds a `with` statement's object. */
  subjectName(statement: With): string {
    const name = this.#subjects.get(statement) ?? this.spareName(`subject${this.#subjects.size || ""}`);
    this.#subjects.set(statement, name);
    return name;
  }

  within<T>(routine: Routine, rewrite: () => T): T {
    const outer = this.routine;
    this.routine = routine;
    const result = rewrite();
    this.routine = outer;
    return result;
  }
}
