/** Groups the nodes of a graph so that two share a group exactly when each leads to the other. Dependencies come first. */
export function findCycles<Node>(nodes: Iterable<Node>, edges: (node: Node) => Iterable<Node>): Node[][] {
  const groups: Node[][] = [];
  const open: Node[] = [];
  /** Each open node's place in `open`, and Infinity once it has a group. */
  const places = new Map<Node, number>();
  const path: { place: number; lowest: number; rest: Iterator<Node> }[] = [];
  const enter = (node: Node): void => {
    const place = open.push(node) - 1;
    places.set(node, place);
    path.push({ place, lowest: place, rest: edges(node)[Symbol.iterator]() });
  };

  for (const start of nodes) {
    if (!places.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.rest.next();
      if (!next.done) {
        const place = places.get(next.value);
        if (place === undefined) enter(next.value);
        else step.lowest = Math.min(step.lowest, place);
        continue;
      }
      path.pop();
      const caller = path.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, step.lowest);
      if (step.lowest < step.place) continue;
      const group = open.splice(step.place);
      for (const node of group) places.set(node, Number.POSITIVE_INFINITY);
      groups.push(group);
    }
  }
  return groups;
}
