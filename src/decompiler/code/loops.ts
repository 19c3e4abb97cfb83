import type { Method } from "../../swf/abc/types.ts";
import { INT } from "../types.ts";
import { reversePostorder } from "./graph.ts";
import { Block, literal, MAX_NESTING, read, set, Variable } from "./tree.ts";

function findSources(blocks: readonly Block[]): Map<Block, Set<Block>> {
  const sources = new Map(blocks.map((block) => [block, new Set<Block>()]));
  for (const block of blocks) for (const next of block.next) sources.get(next)?.add(block);
  return sources;
}

/**
 * Gives each loop that has several ways in a single one: a `switch` on a variable that says which was meant. Gives up,
 * and returns false, if they nest too deeply.
 */
export function addDispatchers(entry: Block, method: Method): boolean {
  const all = reversePostorder(entry, ({ next }) => next);
  const sources = findSources(all);
  const sourcesOf = (block: Block): Block[] => [...(sources.get(block) ?? [])];

  const regions = [{ blocks: all, depth: 0 }];
  for (const { blocks, depth } of regions) {
    if (depth > MAX_NESTING / 4) return false;
    for (const cycle of findCycles(blocks, sourcesOf)) {
      const entrances = [...cycle].filter((block) => sourcesOf(block).some((source) => !cycle.has(source)));
      if (entrances.length > 1) dispatch(entrances, sources, method);
      else cycle.delete(entrances[0]);
      regions.push({ blocks: [...cycle], depth: depth + 1 });
    }
  }
  return true;
}

/** For code that would nest too deeply: makes every block a case of one `switch`, or of one for each `try`. */
export function flatten(entry: Block, method: Method): void {
  const all = reversePostorder(entry, ({ next }) => next);
  const sources = findSources(all);
  const groups = new Map<Block | undefined, Block[]>();
  for (const block of all) {
    if (block !== entry && !block.caught && !groups.get(block.within)?.push(block)) groups.set(block.within, [block]);
  }
  for (const blocks of groups.values()) dispatch(blocks, sources, method);
}

/** The strongly connected parts of some blocks, by Kosaraju's method. */
function findCycles(blocks: readonly Block[], sourcesOf: (block: Block) => Block[]): Set<Block>[] {
  const left = new Set(blocks);
  const order = reversePostorder<Block | null>(null, (block) => block?.next.filter((next) => left.has(next)) ?? blocks);
  const cycles: Set<Block>[] = [];
  for (const start of order) {
    if (!start || !left.delete(start)) continue;
    const cycle = new Set([start]);
    for (const block of cycle) for (const source of sourcesOf(block)) if (left.delete(source)) cycle.add(source);
    if (cycle.size > 1) cycles.push(cycle);
  }
  return cycles;
}

function dispatch(entrances: Block[], sources: Map<Block, Set<Block>>, method: Method): void {
  entrances.sort((a, b) => a.address - b.address);
  const state = new Variable("local", method, INT, "state");
  const dispatcher = new Block(entrances[0].address, []);
  dispatcher.exit = "switch";
  dispatcher.within = entrances[0].within;
  dispatcher.operands = [read(state)];
  dispatcher.cases = entrances.slice(1).map((_, at) => literal(at));
  dispatcher.next = entrances;
  for (const [at, entrance] of entrances.entries()) {
    for (const source of sources.get(entrance) ?? []) {
      const step = new Block(entrance.address, []);
      step.within = dispatcher.within;
      step.statements = [set(state, literal(at))];
      step.next = [dispatcher];
      source.next = source.next.map((next) => (next === entrance ? step : next));
    }
    sources.set(entrance, new Set([dispatcher]));
  }
}
