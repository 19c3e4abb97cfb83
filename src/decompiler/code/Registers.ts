import type { Instruction } from "../../swf/abc/instructions.ts";
import type { Method } from "../../swf/abc/types.ts";
import { unreadable } from "../../swf/SwfError.ts";
import type { Run } from "./runs.ts";
import { type Expression, Variable } from "./tree.ts";

/** Stores to a register that a read may see belong together. Each such web becomes a variable with its own type. */
export interface Web {
  /** The web that this one has become part of. */
  parent: Web | undefined;
  stores: number;
  variable: Variable | undefined;
  /** The value itself, if it is stored once and needs no variable. */
  alias: Expression | undefined;
}

/** Summed over all the runs of a method. */
export const MAX_LIVE_VALUES = 2_000_000;

const newWeb = (stores: number): Web => ({ parent: undefined, stores, variable: undefined, alias: undefined });

function rootOf(web: Web): Web {
  let root = web;
  while (root.parent) root = root.parent;
  if (root !== web) web.parent = root;
  return root;
}

function unite(a: Web, b: Web): void {
  const [larger, smaller] = [rootOf(a), rootOf(b)].sort((x, y) => y.stores - x.stores);
  if (larger === smaller) return;
  smaller.parent = larger;
  larger.stores += smaller.stores;
}

/** Tells apart the variables that a compiler has put in the same register. */
export class Registers {
  readonly #method: Method;
  readonly #names: Map<number, string> = new Map();
  readonly #incoming: Map<Run, Map<number, Web>> = new Map();
  readonly #stored: Map<Instruction, Web> = new Map();
  /** For each run and register, its stores in order. */
  readonly #stores: Map<Run, Map<number, Web[]>> = new Map();
  readonly #untraced: [Run, number, Web][] = [];

  constructor(method: Method, runs: readonly Run[]) {
    this.#method = method;
    const sources = new Map(runs.map((run) => [run, [] as { run: Run; byError: boolean }[]]));
    for (const run of runs) {
      this.#incoming.set(run, new Map());
      this.#scan(run);
      for (const next of run.next) sources.get(next)?.push({ run, byError: false });
      for (const next of run.rescuers) sources.get(next)?.push({ run, byError: true });
    }
    for (const [reader, register, web] of this.#untraced) {
      for (const { run, byError } of sources.get(reader) ?? []) {
        const stores = this.#stores.get(run)?.get(register) ?? [];
        for (const store of byError ? stores : stores.slice(-1)) unite(web, store);
        if (byError || stores.length === 0) unite(web, this.#webInto(run, register));
      }
    }
  }

  /** The registers whose first values are read. */
  readAtStart(entry: Run): number[] {
    return [...(this.#incoming.get(entry)?.keys() ?? [])].sort((a, b) => a - b);
  }

  into(run: Run, register: number): Web {
    return rootOf(this.#webInto(run, register));
  }

  storedBy(instruction: Instruction): Web {
    return rootOf(this.#stored.get(instruction) as Web);
  }

  /** From debugging information. */
  nameOf(register: number): string | undefined {
    return this.#names.get(register);
  }

  variableOf(web: Web, register: number): Variable {
    web.variable ??= new Variable("local", this.#method, undefined, this.nameOf(register));
    web.variable.register = register;
    return web.variable;
  }

  #webInto(run: Run, register: number): Web {
    const webs = this.#incoming.get(run) as Map<number, Web>;
    let web = webs.get(register);
    if (!web) {
      web = newWeb(run.address < 0 ? 1 : 0);
      webs.set(register, web);
      if (this.#untraced.push([run, register, web]) > MAX_LIVE_VALUES)
        unreadable("it has too many variables for its length");
    }
    return web;
  }

  #scan(run: Run): void {
    const stores = new Map<number, Web[]>();
    const current = (register: number): Web => stores.get(register)?.at(-1) ?? this.#webInto(run, register);
    let lastRead = -1;
    let stepped = -1;
    for (const instruction of run.instructions) {
      const { operation, a, b } = instruction;
      if (operation === "getlocal") {
        current(a);
        lastRead = a;
      } else if (operation === "setlocal" || operation === "kill") {
        const web = newWeb(1);
        // `i++` stays one variable, even where its two values are never mixed.
        if (stepped === a) unite(web, current(a));
        this.#stored.set(instruction, web);
        if (!stores.get(a)?.push(web)) stores.set(a, [web]);
        stepped = -1;
      } else if (operation === "debug" && a !== 0 && !this.#names.has(b)) {
        const name = this.#method.body?.abc.strings[a];
        if (name) this.#names.set(b, name);
      } else if (operation === "hasnext2") for (const register of [a, b]) rootOf(current(register)).stores++;
      else if (operation.startsWith("crement", 2)) stepped = lastRead;
      else if (operation.startsWith("clocal", 2)) rootOf(current(a)).stores++;
    }
    this.#stores.set(run, stores);
  }
}
