import { CodeReader } from "./CodeReader.ts";
import type { Edits } from "./Edits.ts";
import {
  ANY_ACCESSOR,
  ANY_CLASS,
  ANY_CONSTRUCTOR,
  ANY_DELETION,
  ANY_MEMBER,
  ANY_NAME,
  type Condition,
  type Facts,
  held,
  made,
  madeDynamic,
  spelt,
  used,
} from "./Facts.ts";
import type { ClassInfo, Script, Variable } from "./Script.ts";
import { entriesOf, type Node, textOf } from "./syntax.ts";

/** The run time's tables of what untyped code may ask for by name. A row is kept only if it could be asked for. */
export class Tables {
  readonly #script: Script;
  readonly #facts: Facts;
  /** Classes and interfaces, by their names in ActionScript. */
  readonly #declared: Map<string, Variable> = new Map();
  readonly #sealed: Set<ClassInfo> = new Set();
  #flashClasses: { table: Node | undefined; edits: Edits } | undefined;

  constructor(script: Script, facts: Facts) {
    this.#script = script;
    this.#facts = facts;
  }

  /** Takes on a statement that names and describes a class, and gives the class. */
  addDeclaration(statement: Node, edits: Edits): ClassInfo | undefined {
    const [helper, first, name, description] = this.#script.callAt(statement);
    const [type, qualified] = [this.#script.classAt(first), textOf(name)];
    if (!/^(name|declare)Class$/.test(helper?.own ?? "") || !type || !qualified) return undefined;
    this.#declare(qualified, type);
    if (helper?.own === "declareClass") this.#addDescription(description, type, edits);
    return type;
  }

  /** Takes on a variable's value if it is a table, and gives whether it is. */
  addTable(variable: Variable, value: Node | undefined, edits: Edits): boolean {
    const [helper, name, description] = this.#script.callAt(value);
    if (helper?.own === "declareInterface") {
      this.#declare(textOf(name) as string, variable);
      const members = entriesOf(description).filter(([key]) => key === "members");
      for (const [, , entry] of members) edits.keepIf([[ANY_MEMBER]], [entry]);
    } else if (variable.own === "FLASH_CLASSES") this.#flashClasses = { table: value, edits };
    else if (variable.module.own === "src/as3/methods" && variable.own?.endsWith("METHODS"))
      this.#addMethods(variable, value, edits);
    else return false;
    return true;
  }

  /** Once all classes are declared. */
  finish(): void {
    if (this.#flashClasses) this.#addFlashClasses(this.#flashClasses.table, this.#flashClasses.edits);
    for (const type of this.#script.classes.values()) {
      // A subclass of Array or Proxy has more than it declares, even if it is sealed.
      if (this.#sealed.has(type) && !type.lineage.at(-1)?.node.superClass) continue;
      for (const level of type.lineage) this.#facts.infer(madeDynamic(level), [[made(type)]]);
    }
  }

  #addFlashClasses(table: Node | undefined, edits: Edits): void {
    for (const [qualified, description, row] of entriesOf(table)) {
      const type = this.#script.classes.get(this.#declared.get(qualified)?.name ?? "");
      edits.keepIf([[type ? used(type) : spelt(qualified)]], [row]);
      if (type) this.#addDescription(description, type, edits);
    }
  }

  /** The methods of Array, String and the other built-ins. `in` must still find one that is left out. */
  #addMethods(table: Variable, value: Node | undefined, edits: Edits): void {
    const reader = new CodeReader(this.#script, this.#facts, table.module);
    for (const [name, routine, row] of entriesOf(value).flatMap(([, group]) => entriesOf(group))) {
      const isAskedFor = name === "toString" ? [] : [[spelt(name), ANY_MEMBER]];
      this.#script.memberNames.add(name);
      edits.keepIf([[used(table)], ...isAskedFor], [row], () => reader.read(routine));
      edits.replaceIfCut(row, `${name}() {},`);
    }
  }

  #declare(qualified: string, variable: Variable): void {
    this.#declared.set(qualified, variable);
    const spellings = [qualified, qualified.replace("::", "."), `::${qualified}`].map(spelt);
    this.#facts.infer(made(variable), [[...spellings, ANY_CLASS]]);
    this.#facts.infer(used(variable), [[made(variable)]]);
  }

  #addDescription(description: Node | undefined, type: ClassInfo, edits: Edits): void {
    const entries = entriesOf(description);
    if (!entries.some(([key]) => key === "dynamic")) this.#sealed.add(type);
    for (const [key, value, entry] of entries) {
      // `for in` and `delete` must pass over what a dynamic object declares, and every class is one.
      const isDynamic = /statics/i.test(key) ? made(type) : madeDynamic(type);
      const isDeletedFrom = `${ANY_DELETION} ${isDynamic}`;
      this.#facts.infer(isDeletedFrom, [[ANY_DELETION], [isDynamic]]);
      if (key === "new") this.#addRow([[made(type)], [ANY_CONSTRUCTOR, ANY_MEMBER]], value, [entry], edits);
      if (key === "metadata") edits.keepIf([[ANY_ACCESSOR]], [entry]);
      for (const [name, , item] of key.startsWith("hidden") ? entriesOf(value) : []) {
        this.#script.memberNames.add(name);
        edits.keepIf([[made(type)], [spelt(name), ANY_NAME, isDynamic]], [item, entry]);
      }
      for (const [, rows, group] of key === "members" || key === "statics" ? entriesOf(value) : []) {
        for (const [name, notes, row] of entriesOf(rows)) {
          const [text, property = name] = (textOf(notes) as string).split(" as ");
          const ways = [spelt(name), ANY_NAME, isDeletedFrom];
          if (text.startsWith("(")) ways.push(held(property));
          if (/^(var|const) /.test(text)) ways.push(isDynamic);
          if (property !== name) {
            ways.push(spelt(property));
            this.#facts.infer(spelt(property), [[spelt(name)]]);
          }
          this.#script.memberNames.add(name);
          this.#addRow([[made(type)], ways], notes, [row, group, entry], edits);
        }
      }
    }
  }

  /** A value is checked against a class that a row names only if the class is there. */
  #addRow(condition: Condition, notes: Node, nodes: Node[], edits: Edits): void {
    edits.keepIf(condition, nodes, () => {
      for (const qualified of (textOf(notes) as string).split(/[ (),=]/)) {
        const variable = this.#declared.get(qualified);
        if (variable) this.#facts.add(used(variable));
      }
    });
  }
}
