import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Binding, Signature, Variable } from "../model/symbols.ts";
import type { Call, FunctionParts } from "../syntax/ast.ts";

/** Something outside a routine that its code refers to. */
export interface Use {
  target: Binding;
  at: number;
  /** Through `this`, written or not. */
  onThis: boolean;
  /** Only handed to `addEventListener`, so not run now. */
  asListener: boolean;
  /** Called with `this` among the arguments. */
  givenThis: boolean;
}

/** A member that is looked for when the code runs. */
export interface Search {
  /** None if it is computed. */
  name?: string;
  on: "this" | "parameter" | "other";
}

/** A function, a field's initialiser, or the code outside functions in a class or a file. */
export class Routine {
  readonly parent: Routine | undefined;
  readonly owner: ClassInfo | undefined;
  readonly isStatic: boolean;
  readonly node: FunctionParts | undefined;
  readonly signature: Signature | undefined;
  /** A function inside other code, rather than a member of a class or a file. */
  readonly isNested: boolean;
  readonly variables: Map<string, Variable> = new Map();
  /** Kept on the outermost routine, for the functions nested in it too. */
  readonly uses: Use[] = [];
  readonly searches: Search[] = [];
  /** It stores or converts `this`, so any object that it uses may be the instance. On the outermost routine. */
  sharesThis: boolean = false;
  /** Where the instance is needed, on the outermost routine. A constructor's `return` needs it too. */
  readonly thisAt: number[] = [];
  readonly superCalls: Call[] = [];
  /** It must be a `function` rather than an arrow, having its own `this`, `arguments` or name. */
  isClassic: boolean = false;
  usesOwnThis: boolean = false;
  returnsValue: boolean = false;
  setsDefaultNamespace: boolean = false;

  constructor({ parent, owner, isStatic, node, signature, isNested }: Partial<Routine> = {}) {
    this.parent = parent;
    this.owner = owner ?? parent?.owner;
    this.isStatic = isStatic ?? parent?.isStatic ?? true;
    this.node = node;
    this.signature = signature;
    this.isNested = isNested ?? false;
  }

  /** The method or initialiser that this is, or is nested in. */
  get outermost(): Routine {
    return this.isNested && this.parent ? this.parent.outermost : this;
  }
}
