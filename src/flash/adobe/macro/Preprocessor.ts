import { evaluateExpression } from "./expression.ts";
import { ExpansionError, isName } from "./statements.ts";

interface Conditional {
  isActive: boolean;
  /** Whether no later branch can run: one has been taken, or the whole `#if` is being skipped. */
  isSettled: boolean;
}

/** Runs the `#` directives, and says which statements they leave in. */
export class Preprocessor {
  readonly #values: Map<string, number>;
  readonly #open: Conditional[] = [];

  constructor(values: Map<string, number>) {
    this.#values = values;
  }

  get isActive(): boolean {
    return this.#open.at(-1)?.isActive ?? true;
  }

  run([directive, ...rest]: readonly string[]): void {
    if (directive === "#define" || directive === "#undef") {
      if (this.isActive) this.#define(directive, rest);
      return;
    }
    if (directive === "#if") this.#open.push({ isActive: false, isSettled: !this.isActive });
    else if (!["#elif", "#else", "#endif"].includes(directive)) {
      throw new ExpansionError(`${directive} is not a directive: use #define, #undef, #if, #elif, #else or #endif.`);
    }
    const conditional = this.#open.at(-1);
    if (!conditional) throw new ExpansionError(`${directive} has no #if.`);
    if (directive === "#endif") {
      this.#open.pop();
      return;
    }
    conditional.isActive = !conditional.isSettled && (directive === "#else" || Boolean(this.#evaluate(rest)));
    conditional.isSettled ||= conditional.isActive;
  }

  finish(): void {
    if (this.#open.length > 0) throw new ExpansionError("An #if has no #endif.");
  }

  #define(directive: string, [name, ...rest]: readonly string[]): void {
    if (!isName(name)) throw new ExpansionError(`${directive} needs a name.`);
    // In Adobe's, a name that has been through #undef counts as 0, though one never defined is an error.
    if (directive === "#undef") this.#values.set(name, 0);
    else this.#values.set(name, rest.length > 0 ? this.#evaluate(rest[0] === "=" ? rest.slice(1) : rest) : Number.NaN);
  }

  #evaluate(tokens: readonly string[]): number {
    return evaluateExpression(tokens, (name) => {
      const value = this.#values.get(name) ?? Number.NaN;
      if (Number.isNaN(value)) throw new ExpansionError(`${name} has no value: give it one, as in #define ${name} 0.`);
      return value;
    });
  }
}
