import type { Finding, Findings, Subject } from "../check/Findings.ts";
import type { Routine } from "../check/Routine.ts";
import { E4X, RUNTIME } from "../model/builtins.ts";
import type { Module } from "../model/Module.ts";
import type { Binding, Member, Variable } from "../model/symbols.ts";
import type { Type } from "../model/types.ts";
import { planLists } from "../plan/lists.ts";
import { planHoisting } from "../plan/locals.ts";
import { freeName, planVariableNames } from "../plan/names.ts";
import type { Plan } from "../plan/Plan.ts";
import type { Statics } from "../plan/statics.ts";
import type { Expression } from "../syntax/ast.ts";
import { Editor } from "./Editor.ts";
import { Imports } from "./imports/Imports.ts";

/** One file while it is being rewritten. */
export class Context {
  readonly module: Module;
  readonly findings: Findings;
  readonly of: (node: Expression) => Finding;
  readonly typeOf: (node: Expression) => Type;
  readonly bindingOf: (node: Expression) => Binding | undefined;
  readonly plan: Plan;
  readonly statics: Statics;
  /** The variables that are declared once, at the top of their function or file. */
  readonly hoisted: Set<Variable>;
  /** The Arrays whose annotation can name the type of their elements. */
  readonly lists: Map<Binding, Type>;
  readonly editor: Editor;
  readonly imports: Imports;
  /** The code that is being rewritten. */
  routine: Routine;
  /** Declarations for the top of the file, and for that of the function that is being rewritten. */
  readonly fileDeclarations: string[] = [];
  declarations: string[] = this.fileDeclarations;
  /** Statements for the end of the file, which link its classes to what they embed. */
  readonly links: string[] = [];
  /** Methods whose nested functions need the instance under another name. */
  readonly aliased: Set<Routine> = new Set();
  /** Function expressions that refer to themselves as `arguments.callee`. */
  readonly selfReferring: Set<Routine> = new Set();
  /** Increments and the like that cannot wrap where they stand. */
  readonly boundedSteps: Set<Expression> = new Set();
  /** There is a `<` before this place, which TypeScript may take for the start of type arguments. */
  followsLessThan: boolean = false;
  /** Names whose value TypeScript believes it knows here. */
  readonly fixedNames: string[] = [];
  readonly #variableNames: Map<Variable, string>;
  readonly #subjects: Map<Subject, string> = new Map();
  #temporaries: number = 0;

  constructor(findings: Findings, plan: Plan) {
    this.module = findings.module;
    this.findings = findings;
    this.of = findings.of;
    this.typeOf = findings.typeOf;
    this.bindingOf = findings.bindingOf;
    this.plan = plan;
    this.statics = plan.staticsOf(this.module);
    this.hoisted = planHoisting(findings, this.statics);
    this.lists = planLists(findings);
    this.#variableNames = planVariableNames(findings);
    this.editor = new Editor(this.module);
    this.imports = new Imports(this.module, this.#variableNames.values());
    this.routine = findings.script;
  }

  /** Imports a function or a value of `molehill/as3`, and gives its name here. */
  helper(name: string): string {
    return this.imports.use({ from: RUNTIME, name }, "value");
  }

  helperType(name: string): string {
    return this.imports.use({ from: RUNTIME, name }, "type");
  }

  xmlHelper(name: string): string {
    return this.imports.use({ from: E4X, name }, "value");
  }

  /** What a variable is called here. */
  nameOf(variable: Variable): string {
    return this.#variableNames.get(variable) ?? this.imports.useVariable(variable);
  }

  memberName(member: Member): string {
    return this.plan.memberNames.of(member);
  }

  /** The name by which running code knows a property, in a look-up or in a string. */
  runTimeName(name: string): string {
    return this.module.source.originalNames?.get(name) ?? name;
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

  /** How the instance is written here. In a nested function, a bare member is still one of the method's instance. */
  self(): string {
    let hidden = false;
    for (let level = this.routine; level.isNested; level = level.parent as Routine) hidden ||= level.isClassic;
    if (!hidden) return "this";
    this.aliased.add(this.routine.outermost);
    return this.spareName("self");
  }

  /** The constant that holds the object of a `with`, or the parameter that holds the node of a filter. */
  subjectName(subject: Subject): string {
    const stem = subject.kind === "With" ? "subject" : "node";
    const name = this.#subjects.get(subject) ?? this.spareName(`${stem}${this.#subjects.size || ""}`);
    this.#subjects.set(subject, name);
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
