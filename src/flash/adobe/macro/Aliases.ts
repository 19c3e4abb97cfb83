import { AGALVar } from "./AGALVar.ts";
import { ExpansionError, shapeOf } from "./statements.ts";

const LANES = ["x", "y", "z", "w"] as const;

/** The aliases of one program, and the constants that they declare. */
export class Aliases {
  readonly byName: Record<string, AGALVar> = Object.create(null);
  readonly #byValue = new Map<number, { alias: AGALVar; lane: string }>();

  /** Takes `alias vc4, K` or `alias vc4, K(0.5, 1)`. */
  declare(tokens: readonly string[]): void {
    const [, target, , name, , ...list] = tokens;
    const values = list.slice(0, -1).join("").split(",").map(Number);
    if (!/^__,_(\((-?_(,-?_){0,3})?\))?$/.test(shapeOf(tokens)) || values.some(Number.isNaN)) {
      throw new ExpansionError("An alias is written `alias va0, name`, or with values `alias vc0, name(0.5, 1)`.");
    }
    const alias = Object.assign(new AGALVar(), { name, target });
    this.byName[name] = alias;
    if (list.length === 0) return;
    for (const [index, lane] of LANES.entries()) {
      alias[lane] = values[index] ?? 0;
      if (!this.#constant(alias[lane])) this.#byValue.set(alias[lane], { alias, lane });
    }
  }

  /** The lane of a constant register that has been declared to hold a number. */
  constantFor(token: string): string {
    const constant = this.#constant(Number(token));
    if (constant) return constant;
    throw new ExpansionError(
      `Numeric constant used that is not declared in a constant register. Declare it, as in \`alias vc0, K(${token})\`.`,
    );
  }

  #constant(value: number): string | undefined {
    const found = this.#byValue.get(value);
    // An alias that has been declared anew is no longer among those that the caller uploads.
    return found && this.byName[found.alias.name] === found.alias ? `${found.alias.target}.${found.lane}` : undefined;
  }
}
