import { CodeReader, type Instruction } from "../../swf/abc/instructions.ts";
import type { Body, Handler } from "../../swf/abc/types.ts";
import { unreadable } from "../../swf/SwfError.ts";
import { reversePostorder } from "./graph.ts";

/** Instructions that always run together. */
export interface Run {
  address: number;
  instructions: Instruction[];
  /** The targets of its last instruction, then the run that it falls into. */
  next: Run[];
  handlers: Handler[];
  /** Where its handlers start. */
  rescuers: Run[];
}

const MAX_HANDLERS = 1000;

const NEVER_FALL: ReadonlySet<string> = new Set(["jump", "lookupswitch", "throw", "returnvoid", "returnvalue"]);

/** Splits the code that can be reached into runs, in reverse postorder. The first is empty, and nothing leads to it. */
export function splitIntoRuns({ code, handlers }: Body): Run[] {
  if (handlers.length > MAX_HANDLERS) unreadable(`it has more than ${MAX_HANDLERS} catch clauses`);
  const reader = new CodeReader(code);
  const instructions = new Array<Instruction | undefined>(code.length);
  const starts = new Set([0, ...handlers.map(({ target }) => target)]);
  for (const start of starts) {
    let address = start;
    for (; !instructions[address]; ) {
      const instruction = reader.instructionAt(address);
      instructions[address] = instruction;
      for (const target of instruction.targets ?? []) starts.add(target);
      if (NEVER_FALL.has(instruction.operation)) {
        address = start;
        break;
      }
      address = instruction.end;
      if (instruction.targets) starts.add(address);
    }
    starts.add(address);
  }
  for (const { from, to } of handlers) starts.add(from).add(to);

  const runs = new Map<number, Run>();
  const runAt = (address: number): Run => {
    const run = runs.get(address) ?? { address, instructions: [], next: [], handlers: [], rescuers: [] };
    runs.set(address, run);
    return run;
  };
  const entry: Run = { address: -1, instructions: [], next: [runAt(0)], handlers: [], rescuers: [] };
  for (const run of runs.values()) {
    let last: Instruction;
    let address = run.address;
    do {
      last = instructions[address] as Instruction;
      run.instructions.push(last);
      address = last.end;
    } while (!starts.has(address) && !NEVER_FALL.has(last.operation));
    run.next = (last.targets ?? []).map(runAt);
    if (!NEVER_FALL.has(last.operation)) run.next.push(runAt(address));
    run.handlers = handlers.filter(({ from, to }) => from <= run.address && run.address < to);
    run.rescuers = run.handlers.map(({ target }) => runAt(target));
  }
  return reversePostorder(entry, ({ next, rescuers }) => [...next, ...rescuers]);
}
