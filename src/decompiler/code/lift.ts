import type { Instruction } from "../../swf/abc/instructions.ts";
import type { Body, Handler, Method } from "../../swf/abc/types.ts";
import { unreadable } from "../../swf/SwfError.ts";
import { qualifiedName } from "../Library.ts";
import { ANY, ARRAY, BOOLEAN, VOID } from "../types.ts";
import { EFFECTS, type Exit } from "./effects.ts";
import { Frame, GLOBAL } from "./Frame.ts";
import { MAX_LIVE_VALUES, Registers } from "./Registers.ts";
import { type Run, splitIntoRuns } from "./runs.ts";
import {
  Block,
  type Catch,
  type Expression,
  literal,
  type Of,
  operation,
  read,
  type Scope,
  type Setting,
  set,
  Variable,
} from "./tree.ts";

export interface Lifted {
  entry: Block;
  /** With the rest parameter or `arguments` last. */
  parameters: Variable[];
  functions: Of<"function">[];
  /** Innermost first. */
  catches: Catch[];
  hasWith: boolean;
}

/** The comparison of each conditional jump, and whether it jumps if that holds. */
const BRANCHES: Record<Extract<Exit, `if${string}`>, [operator: string | undefined, jumpsIf: boolean]> = {
  iftrue: [undefined, true],
  iffalse: [undefined, false],
  ifeq: ["==", true],
  ifne: ["==", false],
  ifstricteq: ["===", true],
  ifstrictne: ["===", false],
  iflt: ["<", true],
  ifnlt: ["<", false],
  ifle: ["<=", true],
  ifnle: ["<=", false],
  ifgt: [">", true],
  ifngt: [">", false],
  ifge: [">=", true],
  ifnge: [">=", false],
};

/** The ways into a run. */
interface Junction {
  block: Block;
  arrivals: { from: Block; stack: readonly Expression[] }[];
  scopes: Scope[];
  /** Once the run is lifted: for each place on the stack, the variable that brings it, if the arrivals differ. */
  carriers: (Variable | undefined)[] | undefined;
}

/** Turns stack code into blocks of statements that each do one thing. */
export function lift(method: Method, body: Body, setting: Setting): Lifted {
  const runs = splitIntoRuns(body);
  // Hardly any loop changes what lies on the stack as it starts, so the first try takes that for granted.
  for (const loopsChangeStack of [false, true]) {
    const lifted = new Lifter(method, body, setting, runs, loopsChangeStack).lift();
    if (lifted) return lifted;
  }
  return unreadable("its loops change the stack in a way that no compiler does");
}

class Lifter {
  readonly #frame: Frame;
  readonly #runs: readonly Run[];
  readonly #junctions: Map<Run, Junction> = new Map();
  readonly #catches: Map<Handler, Catch> = new Map();
  readonly #catchLists: Map<string, Catch[]> = new Map();
  /** How many ways lead to each run. Empty if those that come late are taken to bring nothing new. */
  readonly #ways: Map<Run, number> = new Map();
  #stackChangesInLoop = false;
  #liveValues = 0;

  constructor(method: Method, body: Body, setting: Setting, runs: readonly Run[], loopsChangeStack: boolean) {
    this.#frame = new Frame(method, body.abc, setting, new Registers(method, runs));
    this.#runs = runs;
    if (!loopsChangeStack) return;
    for (const { next, rescuers } of runs) {
      for (const target of [...new Set(next), ...rescuers]) this.#ways.set(target, (this.#ways.get(target) ?? 0) + 1);
    }
  }

  lift(): Lifted | undefined {
    const frame = this.#frame;
    const [start] = this.#runs;
    const entry = new Block(start.address, this.#catchesOf(start));
    frame.enter(start, entry, [], []);
    const parameters = this.#receiveArguments(start);
    this.#leave(start.next);
    for (let progress = true; progress && !this.#stackChangesInLoop; ) {
      progress = false;
      for (const run of this.#runs) {
        const junction = this.#junctions.get(run);
        if (!junction || junction.carriers) continue;
        this.#liftRun(run, junction);
        progress = true;
      }
    }
    if (this.#stackChangesInLoop) return undefined;
    const catches = frame.method.body?.handlers.flatMap((handler) => this.#catches.get(handler) ?? []) ?? [];
    return { entry, parameters, catches, functions: frame.functions, hasWith: frame.withVariables.length > 0 };
  }

  #receiveArguments(start: Run): Variable[] {
    const frame = this.#frame;
    const { method, registers, setting } = frame;
    const parameters = method.parameters.map(
      ({ name, type }, at) =>
        new Variable("parameter", method, setting.types.of(type), registers.nameOf(at + 1) ?? name),
    );
    if (method.extra)
      parameters.push(new Variable("parameter", method, ARRAY, registers.nameOf(parameters.length + 1)));
    for (const register of registers.readAtStart(start)) {
      const parameter = parameters[register - 1];
      const value = register === 0 ? this.#receiver() : parameter ? read(parameter) : literal(undefined);
      frame.setLocal(register, registers.into(start, register), value);
    }
    return parameters;
  }

  #receiver(): Expression {
    const { method, setting } = this.#frame;
    const { owner, isStatic, script, isInner, types } = setting;
    if (method === script.initializer) return GLOBAL;
    if (!owner || isInner) return { kind: "this", operands: [], type: ANY };
    const type = types.ofClass(owner);
    if (!isStatic) return { kind: "this", operands: [], type };
    return {
      kind: "name",
      operands: [],
      type: types.classOf(type),
      name: qualifiedName(owner),
      isPlace: false,
      withs: [],
    };
  }

  #catchesOf({ handlers, rescuers }: Run): readonly Catch[] {
    const { method, setting } = this.#frame;
    const key = handlers.map((handler) => method.body?.handlers.indexOf(handler)).join();
    const known = this.#catchLists.get(key);
    if (known) return known;
    const list: Catch[] = [];
    this.#catchLists.set(key, list);
    for (const [at, handler] of handlers.entries()) {
      let clause = this.#catches.get(handler);
      if (!clause) {
        const type = setting.types.of(handler.type);
        const error = new Variable("slot", method, type);
        clause = { from: handler.from, to: handler.to, type, entry: new Block(handler.target, []), error };
        this.#catches.set(handler, clause);
        clause.entry.next = [this.#arrive(rescuers[at], clause.entry, [read(error)], [])];
      }
      list.push(clause);
    }
    return list;
  }

  #arrive(run: Run, from: Block, stack: readonly Expression[], scopes: readonly Scope[]): Block {
    let junction = this.#junctions.get(run);
    if (!junction) {
      junction = { block: new Block(run.address, []), arrivals: [], scopes: [...scopes], carriers: undefined };
      this.#junctions.set(run, junction);
      junction.block.catches = this.#catchesOf(run);
    }
    const [first] = junction.arrivals;
    if (first && first.stack.length !== stack.length) unreadable("two paths meet with stacks of different depths");
    this.#liveValues += stack.length + scopes.length;
    if (this.#liveValues > MAX_LIVE_VALUES * 10) unreadable("its stack is too deep for its length");
    junction.arrivals.push({ from, stack });
    for (const [at, carrier] of junction.carriers?.entries() ?? []) {
      if (carrier) this.#carry(from, carrier, stack[at]);
      else this.#stackChangesInLoop ||= !isSame(stack[at], first.stack[at]);
    }
    return junction.block;
  }

  /** Stores as early as it can, so that what a branch tests stays next to the branch. */
  #carry({ statements }: Block, carrier: Variable, value: Expression): void {
    const source = this.#frame.snapshots.get(value) ?? (value.kind === "variable" ? value.variable : undefined);
    let at = statements.length;
    for (; at > 0; at--) {
      const earlier = statements[at - 1];
      if (earlier.kind !== "set" || earlier.variable.kind !== "temporary" || earlier.variable === source) break;
      if (earlier.operands[0].kind === "variable" && earlier.operands[0].variable === carrier) break;
    }
    statements.splice(at, 0, set(carrier, value));
  }

  #liftRun(run: Run, junction: Junction): void {
    const frame = this.#frame;
    const { arrivals, block } = junction;
    const mayLoop = arrivals.length < (this.#ways.get(run) ?? 0);
    junction.carriers = arrivals[0].stack.map((value, at) => {
      const differs = arrivals.some(({ stack }) => !isSame(stack[at], value));
      return differs || (mayLoop && value.kind !== "scope") ? new Variable("temporary", frame.method) : undefined;
    });
    frame.enter(run, block, [], [...junction.scopes]);
    for (const [at, carrier] of junction.carriers.entries()) {
      if (carrier) for (const { from, stack } of arrivals) this.#carry(from, carrier, stack[at]);
      if (carrier && mayLoop) frame.compute(read(carrier));
      else frame.stack.push(carrier ? read(carrier) : arrivals[0].stack[at]);
    }
    for (const instruction of run.instructions) {
      const effect = EFFECTS[instruction.operation as keyof typeof EFFECTS];
      if (!effect) {
        this.#exit(run, instruction);
        return;
      }
      effect(frame, instruction);
      if (instruction.operation !== "debugline") frame.previous = instruction;
    }
    this.#leave(run.next);
  }

  #exit({ next }: Run, instruction: Instruction): void {
    const frame = this.#frame;
    const { block } = frame;
    const exit = instruction.operation as Exit;
    if (exit === "jump") this.#leave(next);
    else if (exit === "throw" || exit === "returnvalue") {
      block.exit = exit === "throw" ? exit : "return";
      block.operands = [frame.pop()];
    } else if (exit === "returnvoid") {
      const returns = frame.setting.types.of(frame.method.returns);
      block.exit = "return";
      if (returns !== VOID && returns !== ANY) block.operands = [literal(undefined)];
    } else if (exit === "lookupswitch") {
      const number = frame.pop();
      block.cases = next.slice(1).map((_, at) => literal(at));
      if (number.kind === "literal") this.#leave([next[Number(number.value)] ?? next[next.length - 1]]);
      else this.#choose("switch", number, next);
    } else {
      const [operator, jumpsIf] = BRANCHES[exit];
      const test = operator ? operation("binary", operator, frame.take(2), BOOLEAN) : frame.pop();
      const ways = jumpsIf ? next : next.toReversed();
      if (test.kind === "literal") this.#leave([ways[test.value ? 0 : 1]]);
      else this.#choose("branch", test, ways);
    }
  }

  #choose(exit: "branch" | "switch", value: Expression, ways: readonly Run[]): void {
    const frame = this.#frame;
    frame.block.exit = exit;
    frame.block.operands = [value];
    this.#leave(ways);
  }

  #leave(ways: readonly Run[]): void {
    const { block, stack, scopes } = this.#frame;
    const targets = new Map<Run, Block>();
    for (const run of new Set(ways)) targets.set(run, this.#arrive(run, block, stack, scopes));
    block.next = ways.map((run) => targets.get(run) as Block);
  }
}

function isSame(a: Expression, b: Expression): boolean {
  if (a.kind !== "scope" || b.kind !== "scope") return a === b;
  return a.scope === b.scope || (a.scope.kind === "lookup" && b.scope.kind === "lookup");
}
