import type { Block } from "./tree.ts";

/** Every node comes before those that it leads to, but for loops. The first successor's nodes come first. */
export function reversePostorder<Node>(entry: Node, successors: (node: Node) => readonly Node[]): Node[] {
  const order: Node[] = [];
  const seen = new Set([entry]);
  const path = [{ node: entry, waiting: [...successors(entry)] }];
  while (path.length > 0) {
    const { node, waiting } = path[path.length - 1];
    const next = waiting.pop();
    if (next === undefined) {
      order.push(node);
      path.pop();
    } else if (!seen.has(next)) {
      seen.add(next);
      path.push({ node: next, waiting: [...successors(next)] });
    }
  }
  return order.reverse();
}

/** The blocks that can be reached, by an error too. */
export function reachableBlocks(entry: Block): Block[] {
  return reversePostorder(entry, ({ next, catches }) =>
    catches.length === 0 ? next : [...next, ...catches.map((clause) => clause.entry)],
  );
}

/** The blocks numbered in reverse postorder, with their dominators (after Cooper, Harvey and Kennedy). */
export class Graph {
  readonly blocks: Block[];
  readonly previous: number[][];
  readonly dominator: number[];
  readonly #numbers: Map<Block, number>;

  constructor(entry: Block) {
    // Where the flow leaves the order open, that of the bytecode is kept.
    this.blocks = reversePostorder(entry, ({ next }) => next.toSorted((a, b) => a.address - b.address));
    this.#numbers = new Map(this.blocks.map((block, at) => [block, at]));
    this.previous = this.blocks.map(() => []);
    for (const [at, { next }] of this.blocks.entries()) {
      for (const target of new Set(next)) this.previous[this.numberOf(target)].push(at);
    }
    this.dominator = this.blocks.map((_, at) => (at === 0 ? 0 : -1));
    for (let changed = true; changed; ) {
      changed = false;
      for (let at = 1; at < this.blocks.length; at++) {
        const known = this.previous[at].filter((from) => this.dominator[from] >= 0);
        const common = known.reduce((a, b) => this.#commonDominator(a, b));
        changed ||= common !== this.dominator[at];
        this.dominator[at] = common;
      }
    }
  }

  numberOf(block: Block): number {
    return this.#numbers.get(block) as number;
  }

  dominates(above: number, below: number): boolean {
    return this.#commonDominator(above, below) === above;
  }

  /** Whether every loop has one way in. */
  get isReducible(): boolean {
    return this.previous.every((sources, at) => sources.every((from) => from < at || this.dominates(at, from)));
  }

  #commonDominator(a: number, b: number): number {
    while (a !== b) {
      if (a > b) a = this.dominator[a];
      else b = this.dominator[b];
    }
    return a;
  }
}
