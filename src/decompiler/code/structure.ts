import type { Graph } from "./graph.ts";
import {
  type Block,
  type Case,
  type Expression,
  Label,
  type Loop,
  MAX_NESTING,
  negate,
  type Statement,
  type Variable,
} from "./tree.ts";

/**
 * Turns a graph whose loops each have one way in into statements, after Ramsey's "Beyond Relooper". A block with one way
 * to it is written where that way is taken. Any other is written after a labelled block around its dominator's exit, so
 * that going to it is a `break`. Gives nothing if loops nest too deeply.
 */
export function structure(graph: Graph, returns: Label): Statement[] | undefined {
  return new Structurer(graph, returns).run();
}

export const newLoop = (again: Label, body: Statement[]): Loop => ({
  kind: "loop",
  form: "while",
  exit: new Label("break"),
  again,
  value: undefined,
  start: [],
  steps: [],
  body,
});

interface FoundLoop {
  members: Set<number>;
  again: Label;
  /** The block that its test leads to. */
  exit: number | undefined;
}

class Structurer {
  readonly #graph: Graph;
  readonly #returns: Label;
  /** By their first blocks. */
  readonly #loops: Map<number, FoundLoop> = new Map();
  /** For each block, those that are written after it, in order. */
  readonly #followers: number[][];
  /** For each block, the first blocks of the loops that it is in, outermost first. */
  readonly #loopsAround: number[][];
  readonly #unwritten: [number, Statement[]][] = [];
  readonly #parents: Map<number, number> = new Map();
  readonly #labels: Map<number, Label> = new Map();

  constructor(graph: Graph, returns: Label) {
    this.#graph = graph;
    this.#returns = returns;
    this.#followers = graph.blocks.map(() => []);
    this.#loopsAround = graph.blocks.map(() => []);
  }

  run(): Statement[] | undefined {
    const { blocks } = this.#graph;
    for (const at of blocks.keys()) {
      if (this.#loopsAround[at].length > MAX_NESTING) return undefined;
      this.#findLoop(at);
    }
    for (let at = 1; at < blocks.length; at++) this.#place(at);
    const statements = this.#write(0, []);
    for (const [at, into] of this.#unwritten) this.#writeNow(at, into);
    return statements;
  }

  /** A block is always the last of its list, so it can wait, and a long method needs no deep recursion. */
  #write(at: number, into: Statement[]): Statement[] {
    this.#unwritten.push([at, into]);
    return into;
  }

  #writeNow(at: number, into: Statement[]): Statement[] {
    const loop = this.#loops.get(at);
    const followers = this.#followers[at];
    if (!loop) return this.#writeOwn(at, followers, into);
    const inside = followers.filter((follower) => loop.members.has(follower));
    const outside = followers.filter((follower) => !loop.members.has(follower));
    const statements: Statement[] = [newLoop(loop.again, this.#writeOwn(at, inside, []))];
    // This jump is never reached as things stand, but it lets those in the loop to the same place become `break`.
    const label = loop.exit === undefined ? undefined : this.#labelOf(at, loop.exit);
    if (label && (this.#parents.get(loop.exit as number) ?? -1) < at) statements.push({ kind: "jump", label });
    return this.#withFollowers(statements, outside, into);
  }

  #findLoop(head: number): void {
    const { previous, blocks } = this.#graph;
    const ends = previous[head].filter((source) => source >= head);
    if (ends.length === 0) return;
    const members = new Set([head, ...ends]);
    for (const member of members) if (member !== head) for (const source of previous[member]) members.add(source);
    for (const member of members) this.#loopsAround[member].push(head);
    const exitsOf = (member: number): number[] =>
      blocks[member].next.map((next) => this.#graph.numberOf(next)).filter((next) => !members.has(next));
    const last = (exits: number[]): number | undefined =>
      exits.sort((a, b) => blocks[b].address - blocks[a].address)[0];
    const tests = blocks[head].statements.length === 0 ? [head, ...ends] : [...ends, head];
    const exit = tests.flatMap(exitsOf)[0] ?? last([...members].flatMap(exitsOf));
    this.#loops.set(head, { members, again: new Label("continue"), exit });
  }

  /** What comes after a `try` must be written outside it. What comes after a loop reads better there. */
  #place(at: number): void {
    const { blocks, dominator, previous } = this.#graph;
    const { within, caught } = blocks[at];
    const above = dominator[at];
    const isJoin = previous[at].filter((source) => source < at).length > 1;
    let parent = isJoin ? above : -1;
    if (caught || within === blocks[above]) return;
    for (let left = blocks[above].within; left && left !== within; left = left.within)
      parent = this.#graph.numberOf(left);
    for (const head of this.#loopsAround[above]) {
      if (parent >= 0 && head >= parent) break;
      const { members, exit } = this.#loops.get(head) as FoundLoop;
      if (!members.has(at) && (isJoin || exit === at) && isInside(blocks[head], within)) parent = head;
    }
    if (parent < 0) return;
    this.#followers[parent].push(at);
    this.#parents.set(at, parent);
    this.#labels.set(at, new Label("break"));
  }

  #withFollowers(first: Statement[], followers: readonly number[], into: Statement[]): Statement[] {
    let body = first;
    for (const [index, follower] of followers.entries()) {
      const block: Statement = { kind: "block", exit: this.#labels.get(follower) as Label, body };
      body = index === followers.length - 1 ? into : [];
      body.push(block);
      this.#write(follower, body);
    }
    if (followers.length === 0) for (const statement of first) into.push(statement);
    return into;
  }

  #writeOwn(at: number, followers: readonly number[], into: Statement[]): Statement[] {
    const block = this.#graph.blocks[at];
    for (const value of block.statements) into.push({ kind: "expression", value });
    if (block.exit === "switch") {
      const later = new Set(followers);
      const statement = this.#switch(at, later);
      return this.#withFollowers(
        [statement],
        [...later].sort((a, b) => a - b),
        into,
      );
    }
    if (followers.length === 0) return this.#writeExit(at, into);
    return this.#withFollowers(this.#writeExit(at, []), followers, into);
  }

  #writeExit(at: number, into: Statement[]): Statement[] {
    const { exit, operands, next } = this.#graph.blocks[at];
    const [value] = operands;
    if (exit === "jump") return this.#goTo(at, next[0], into);
    if (exit === "return" || exit === "throw")
      into.push(value ? { kind: exit, value } : { kind: "jump", label: this.#returns });
    else if (exit === "try") {
      const [body, ...clauses] = next.map((target) => this.#goTo(at, target, []));
      const catches = clauses.map((clause, index) => ({ variable: next[index + 1].caught as Variable, body: clause }));
      into.push({ kind: "try", body, catches });
    } else if (next[0] === next[1]) {
      into.push({ kind: "expression", value });
      this.#goTo(at, next[0], into);
    } else {
      const isInOrder = next[0].address <= next[1].address;
      const [first, second] = isInOrder ? next : next.toReversed();
      const body = this.#goTo(at, first, []);
      const isGuard = first.next.length === 0 && body.length === 0;
      const otherwise: Statement[] = [];
      into.push({ kind: "if", value: isInOrder ? value : negate(value), body, otherwise });
      this.#goTo(at, second, isGuard ? into : otherwise);
    }
    return into;
  }

  #labelOf(from: number, to: number): Label | undefined {
    return to <= from ? this.#loops.get(to)?.again : this.#labels.get(to);
  }

  #goTo(from: number, target: Block, into: Statement[]): Statement[] {
    const at = this.#graph.numberOf(target);
    const label = this.#labelOf(from, at);
    if (!label) return this.#write(at, into);
    into.push({ kind: "jump", label });
    return into;
  }

  /** Takes out of `followers` those that the case before them falls into. */
  #switch(at: number, followers: Set<number>): Statement {
    const graph = this.#graph;
    const { operands, cases: tests, next } = graph.blocks[at];
    const groups = groupCases(tests, next);
    const lastGroups = new Map(groups.map((group) => [group.target, group.tests]));
    const seen = new Set<Block>();
    const cases: Case[] = [];
    let before = -1;
    for (const { target, tests } of groups) {
      const number = graph.numberOf(target);
      const label = this.#labels.get(number);
      const isFallenInto =
        followers.has(number) &&
        before >= 0 &&
        !(tests.length === 1 && !tests[0] && target === groups.at(-1)?.target) &&
        graph.previous[number].every((source) => source === at || source >= number || graph.dominates(before, source));
      const isRepeated = lastGroups.get(target) !== tests || seen.has(target);
      seen.add(target);
      if (label && isFallenInto && !isRepeated) {
        followers.delete(number);
        const last = cases[cases.length - 1];
        last.body = [{ kind: "block", exit: label, body: last.body }];
        cases.push({ tests, body: this.#write(number, []) });
        before = number;
        continue;
      }
      if (isRepeated && !label && number > at) {
        this.#labels.set(number, new Label("break"));
        followers.add(number);
      }
      before = number > at && !this.#labels.has(number) ? number : -1;
      cases.push({ tests, body: this.#goTo(at, target, []) });
    }
    return { kind: "switch", value: operands[0], exit: new Label("break"), cases };
  }
}

/** Whether a block is inside a `try`, or there is none. */
function isInside(block: Block, start: Block | undefined): boolean {
  let around = block.within;
  while (around && around !== start) around = around.within;
  return around === start;
}

/** In the order of the source. Tests that are not constants keep theirs, as it decides which of them are evaluated. */
function groupCases(tests: readonly Expression[], next: readonly Block[]): { target: Block; tests: Case["tests"] }[] {
  const otherwise = next[tests.length];
  let entries = tests.map((test, at) => ({ target: next[at], test: test as Expression | undefined }));
  const values = new Set(tests.map((test) => (test.kind === "literal" ? test.value : tests)));
  if (values.size === tests.length && !values.has(tests)) {
    entries = entries.filter(({ target }) => target !== otherwise).sort((a, b) => a.target.address - b.target.address);
  }
  const later = entries.findIndex(({ target }) => target.address > otherwise.address);
  const shared = entries.findLastIndex(({ target }) => target === otherwise);
  entries.splice(shared >= 0 ? shared + 1 : later >= 0 ? later : entries.length, 0, {
    target: otherwise,
    test: undefined,
  });

  const groups: { target: Block; tests: Case["tests"] }[] = [];
  for (const { target, test } of entries) {
    const last = groups.at(-1);
    if (last?.target === target) last.tests.push(test);
    else groups.push({ target, tests: [test] });
  }
  return groups;
}
