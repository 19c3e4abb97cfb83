import { createHash } from "node:crypto";
import type { Project, SourceFile } from "../project/types.ts";
import type { Assignment, Expression } from "../syntax/ast.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import { declareModule } from "./declare-module.ts";
import { Library } from "./Library.ts";
import { Module } from "./Module.ts";
import { type Binding, newVariable, type Routine, type Variable } from "./symbols.ts";
import { ANY, type Type } from "./types.ts";

/**
 * The SHA-256, without comments and spaces, of the copies of PerspectiveMatrix3D.as that ours stands for: Adobe's, and
 * the same with `orthoRH` mended. A demo with any other text relies on its own repairs, so that is ported with it.
 */
const STOCK_PERSPECTIVE_MATRICES = [
  "f74b50e2d7da16accbe411053291ee6844d9b7c915c7f2279c2a7b3dd08ee792",
  "4d34d34190ddec91bb6590bd48ca9152c6c7af88c97b35d3c57107030f7458f0",
];

function fingerprint({ text }: SourceFile): string {
  return createHash("sha256")
    .update(text.replace(/\/\/[^\r\n]*|\/\*[\s\S]*?(\*\/|$)|\s+/g, ""))
    .digest("hex");
}

/** A value on its way into a variable, a field or one of their elements, or out of a function. */
export interface Store {
  target: Binding | Routine;
  /** The `+` of `+=`. */
  operator?: string;
  /** None for `--`. */
  value?: Expression;
}

/** What the checker learns about the program as a whole, and which decides where helpers are needed. */
export class Facts {
  /** A Dictionary or a ByteArray is stored somewhere untyped, so any untyped `a[b]` may be one of theirs. */
  hidesIndexables: boolean = false;
  /** The element types of the Vectors that are stored somewhere untyped, one of each kind. */
  readonly hiddenElements: Set<Type> = new Set();
  /** An Array is made with a length, or given one, or has an element deleted. */
  makesHoles: boolean = false;
  readonly stores: Store[] = [];
  readonly calls: { callee: Binding; args: Expression[] }[] = [];
  /** Something that is not an Error is thrown, which `catch (e:Error)` must let pass. */
  throwsAnything: boolean = false;
  /** Classes are looked up by name, or asked for theirs. */
  reflects: boolean = false;
  /** Members that are used on an untyped value. */
  readonly untypedNames: Set<string> = new Set();
  /** Assignments to a member of an untyped value, by its name. */
  readonly untypedStores: Map<string, Assignment[]> = new Map();
  /** The arguments of the calls to a method of an untyped value, by its name. */
  readonly untypedCalls: Map<string, Expression[][]> = new Map();
  /** An Array is given entries by name, which loops over any Array must then look for. */
  namesArrayEntries: boolean = false;
  /** The names of the program's members, and of those that are methods. */
  readonly memberNames: Set<string> = new Set();
  readonly methodNames: Set<string> = new Set();
  /** Classes that are passed around as values, and so may be given unconverted arguments. */
  readonly escapedClasses: Set<ClassInfo> = new Set();
  /** Interfaces that are needed at run time. */
  readonly testedInterfaces: Set<ClassInfo> = new Set();
  /** The library's classes that the program names, in code or in a string. */
  readonly libraryClasses: Set<ClassInfo> = new Set();
}

/** The files that can be reached from the root class. Each is read when one of its definitions is first named. */
export class Program {
  readonly project: Project;
  readonly library: Library = new Library();
  readonly facts: Facts = new Facts();
  /** In the order of reading. */
  readonly modules: Map<SourceFile, Module> = new Map();
  readonly #found: Map<string, ClassInfo | Variable | undefined> = new Map();

  constructor(project: Project) {
    this.project = project;
  }

  get classes(): ClassInfo[] {
    return [...this.modules.values()].flatMap((module) => [...module.classes.values()]);
  }

  load(source: SourceFile): Module {
    const known = this.modules.get(source);
    if (known) return known;
    const module = new Module(this, source);
    this.modules.set(source, module);
    declareModule(module);
    return module;
  }

  find(packageName: string, name: string): ClassInfo | Variable | undefined {
    const key = `${packageName}::${name}`;
    if (!this.#found.has(key)) this.#found.set(key, this.#search(packageName, name));
    return this.#found.get(key);
  }

  #search(packageName: string, name: string): ClassInfo | Variable | undefined {
    const ours = this.library.find(packageName, name);
    const mayBeRepaired = name === "PerspectiveMatrix3D";
    if (ours && !mayBeRepaired) return ours;
    const source = this.project.findDefinition(packageName, name);
    if (!source || (ours && STOCK_PERSPECTIVE_MATRICES.includes(fingerprint(source)))) return ours;
    const module = this.load(source);
    // What a broken file defines is unknown. Taking it as untyped keeps its one error from causing more.
    return module.isBroken ? newVariable("library", { name }, ANY) : module.exports.get(name);
  }
}
