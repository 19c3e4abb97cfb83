import type { Condition, Facts } from "./Facts.ts";
import type { Module } from "./Script.ts";
import type { Node } from "./syntax.ts";

/** The nodes to take out of a module unless they prove to be needed, each with what takes its place. */
export class Edits {
  readonly #facts: Facts;
  readonly #module: Module;
  readonly #cuts: Map<Node, string> = new Map();

  constructor(facts: Facts, module: Module) {
    this.#facts = facts;
    this.#module = module;
  }

  /** A node that is offered more than once stays if any of the conditions holds. */
  keepIf(condition: Condition, nodes: Node[], then?: () => void): void {
    // The semicolon keeps a comment such as `@__NO_SIDE_EFFECTS__` from passing to the next statement.
    for (const node of nodes) this.#cuts.set(node, node.type === "Property" || node.type === "Literal" ? "" : ";");
    this.#facts.when(condition, () => {
      for (const node of nodes) this.#cuts.delete(node);
      then?.();
    });
  }

  replaceIfCut(node: Node, text: string): void {
    if (this.#cuts.has(node)) this.#cuts.set(node, text);
  }

  apply(): string {
    const { code } = this.#module;
    let [result, at] = ["", 0];
    for (const [{ start, end }, text] of [...this.#cuts].sort(([a], [b]) => a.start - b.start)) {
      if (start < at) continue;
      result += code.slice(at, start) + text;
      at = code[end] === "," ? end + 1 : end;
    }
    return result + code.slice(at);
  }
}
