import { type ESTree, parseSync } from "rolldown/utils";
import { definitionIn, fieldIn, keyOf, type Node, variablesOf } from "./syntax.ts";

export interface Source {
  /** What the bundler wrote for the module. */
  readonly code: string;
  /** Its path in Molehill without the extension, if that is where it is from. */
  readonly own?: string;
}

/** What the bundler wrote between two modules is one too. Its nodes have their places in its own code. */
export interface Module extends Source {
  readonly statements: Node[];
}

export interface Variable {
  readonly name: string;
  readonly module: Module;
  /** The name in Molehill's source, if it is Molehill's. A bundler numbers the names that clash. */
  readonly own: string | undefined;
}

export interface ClassInfo extends Variable {
  readonly node: ESTree.Class;
  /** The class, and then its bases as far as they are known. */
  readonly lineage: ClassInfo[];
}

const PARSING = { preserveParens: false };
const ONLY_COMMENTS = /^(\n|\/\/.*\n)*$/;

/** A bundled script, before it is minified: its modules, and the variables and classes at its top level. */
export class Script {
  /** Together they are the whole script. */
  readonly modules: Module[] = [];
  readonly variables: Map<string, Variable> = new Map();
  readonly classes: Map<string, ClassInfo> = new Map();
  readonly memberNames: Set<string> = new Set();
  /** Whether all of Molehill's modules were found in it, and every part could be parsed alone. */
  isUnderstood: boolean = true;

  /** `sources` are in the script's order. */
  constructor(code: string, sources: readonly Source[]) {
    let end = 0;
    for (const source of sources) {
      const start = code.indexOf(source.code, end);
      if (start < 0) {
        this.isUnderstood &&= !source.own;
        continue;
      }
      this.#addModule({ code: code.slice(end, start) });
      this.#addModule(source);
      end = start + source.code.length;
    }
    this.#addModule({ code: code.slice(end) });
    for (const type of this.classes.values()) {
      for (let level: ClassInfo | undefined = type; level; level = this.#baseOf(level)) type.lineage.push(level);
    }
  }

  /** The class that a node names. Only for nodes at the top level, where no local variable can hide one. */
  classAt(node: Node | null | undefined): ClassInfo | undefined {
    return node?.type === "Identifier" ? this.classes.get(node.name) : undefined;
  }

  /** If a node at the top level is a call of a variable: that variable and the arguments. */
  callAt(node: Node | null | undefined): [callee?: Variable, ...args: Node[]] {
    if (node?.type === "ExpressionStatement") return this.callAt(node.expression);
    if (node?.type !== "CallExpression" || node.callee.type !== "Identifier") return [];
    return [this.variables.get(node.callee.name), ...node.arguments];
  }

  /** The parser hands its tree over as JSON, which for the script as a whole would be tens of megabytes at once. */
  #addModule(source: Source): void {
    const parsed = ONLY_COMMENTS.test(source.code) ? undefined : parseSync("module.mjs", source.code, PARSING);
    if (parsed?.errors.length) this.isUnderstood = false;
    const statements = parsed?.program.body ?? [];
    const module = { ...source, statements };
    this.modules.push(module);
    for (const statement of statements) this.#add(statement, module);
  }

  #add(statement: Node, module: Module): void {
    for (const name of variablesOf(statement)) {
      this.variables.set(name, { name, module, own: module.own && name.replace(/\$\d+$/, "") });
    }
    const [name = "", node] = definitionIn(statement);
    if (node?.type !== "ClassExpression" && node?.type !== "ClassDeclaration") return;
    if (node.id && node.id.name !== name) return;
    this.classes.set(name, { ...(this.variables.get(name) as Variable), node, lineage: [] });
    for (const member of node.body.body) this.memberNames.add(keyOf(fieldIn(member)?.[0] ?? member) ?? "");
  }

  #baseOf({ node: { superClass } }: ClassInfo): ClassInfo | undefined {
    const [helper, getter] = this.callAt(superClass);
    return this.classAt(helper?.own === "baseInCycle" ? (getter as ESTree.ArrowFunctionExpression).body : superClass);
  }
}

/** Whether every class that can use a member through `this` is known. */
export function hasKnownBases({ lineage }: ClassInfo): boolean {
  const { node, own } = lineage.at(-1) as ClassInfo;
  return !node.superClass || own === "Interceptor";
}
