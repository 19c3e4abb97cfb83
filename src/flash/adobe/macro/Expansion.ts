import { MAX_SOURCE_LENGTH } from "../../../../agal/text/syntax.ts";
import { Aliases } from "./Aliases.ts";
import { lowerAssignment } from "./arithmetic.ts";
import { Preprocessor } from "./Preprocessor.ts";
import { ExpansionError, isNumber, renameIn, type Statement, shapeOf } from "./statements.ts";

interface Macro {
  readonly parameters: readonly string[];
  readonly body: readonly Statement[];
}

/** What outlives one call of `assemble`. */
export interface Definitions {
  /** By name and number of parameters: `mix-3`. */
  readonly macros: Map<string, Macro>;
  readonly values: Map<string, number>;
}

const MAX_DEPTH = 64;

/** Turns the statements of one program into plain AGAL. */
export class Expansion {
  readonly aliases: Aliases = new Aliases();
  readonly lines: string[] = [];
  readonly #macros: Map<string, Macro>;
  readonly #preprocessor: Preprocessor;
  /** The statement at hand, after the calls that led to it. */
  readonly #trail: Statement[] = [];
  /** How many more characters substitution may make. A few nested macros could otherwise make billions. */
  #budget: number = 2 * MAX_SOURCE_LENGTH;

  constructor({ macros, values }: Definitions) {
    this.#macros = macros;
    this.#preprocessor = new Preprocessor(values);
  }

  /** Throws an Error that names the line, and for a fault inside a macro the line of the call too. */
  run(statements: readonly Statement[]): void {
    try {
      this.#block(statements);
      this.#preprocessor.finish();
    } catch (error) {
      if (!(error instanceof ExpansionError)) throw error;
      const places = [...new Set([this.#trail.at(-1), this.#trail[0]])].map((statement) =>
        statement ? `\n  at line ${statement.line}: ${statement.tokens.join(" ").slice(0, 160)}` : "",
      );
      throw new Error(error.message + places.join(""));
    }
  }

  #block(statements: readonly Statement[]): void {
    for (let at = 0; at < statements.length; at++) {
      const { tokens } = statements[at];
      this.#trail.push(statements[at]);
      if (tokens[0] === "/*") throw new ExpansionError("Comment end not found.");
      if (tokens[0][0] === "#") this.#preprocessor.run(tokens);
      else if (this.#preprocessor.isActive) {
        if (tokens[0] === "macro") at = this.#define(statements, at);
        else this.#statement(tokens);
      }
      this.#trail.pop();
    }
  }

  /** Records the macro whose heading is at `start`, and gives the place of its closing brace. */
  #define(statements: readonly Statement[], start: number): number {
    const { tokens } = statements[start];
    let end = start + 1;
    while (end < statements.length && statements[end].tokens[0] !== "}") end++;
    if (!/^__\((_(,_)*)?\)$/.test(shapeOf(tokens)) || statements[start + 1]?.tokens[0] !== "{" || !statements[end]) {
      throw new ExpansionError("A macro is written `macro name(a, b) { out = a + b }`.");
    }
    const parameters = tokens.slice(3, -1).filter((token) => token !== ",");
    this.#macros.set(`${tokens[1]}-${parameters.length}`, { parameters, body: statements.slice(start + 2, end) });
    return end;
  }

  #statement(tokens: readonly string[]): void {
    const shape = shapeOf(tokens);
    if (tokens[0] === "alias") this.aliases.declare(tokens);
    else if (/^_=_\((_(,_)*)?\)$/.test(shape)) this.#call(tokens);
    else if (tokens[2] === "tex" && /^_=_<[^>]*>\(_,_\)$/.test(shape)) {
      const [destination, coordinate, sampler] = this.#resolve([tokens[0], ...tokens.slice(-4, -1).toSpliced(1, 1)]);
      this.lines.push(`tex ${destination}, ${coordinate}, ${sampler} ${joinTokens(tokens.slice(3, -5))}`);
    } else if (shape.includes("=")) this.lines.push(...lowerAssignment(this.#resolve(tokens)));
    else {
      // A number among the flags is a bias, not a constant.
      const flagsStart = tokens.includes("<") ? tokens.indexOf("<") : tokens.length;
      const operands = this.#resolve(tokens.slice(1, flagsStart));
      this.lines.push(`${tokens[0]} ${joinTokens([...operands, ...tokens.slice(flagsStart)])}`.trimEnd());
    }
  }

  #call([destination, , name, , ...rest]: readonly string[]): void {
    const values = rest.slice(0, -1).filter((token) => token !== ",");
    const key = `${name}-${values.length}`;
    const macro = this.#macros.get(key);
    if (!macro)
      throw new ExpansionError(
        `Macro '${key}' not found. Define ${name} with ${values.length} parameters before this line.`,
      );
    if (this.#trail.length > MAX_DEPTH)
      throw new ExpansionError(`Macros nest at most ${MAX_DEPTH} deep, and cannot call themselves.`);
    const bindings = new Map(macro.parameters.map((parameter, index) => [parameter, values[index]])).set(
      "out",
      destination,
    );
    const bind = (token: string): string =>
      renameIn(this.#spend(token), (word) => this.#spend(bindings.get(word) ?? word));
    this.#block(macro.body.map(({ tokens, line }) => ({ tokens: tokens.map(bind), line })));
  }

  #resolve(tokens: readonly string[]): string[] {
    const target = (name: string): string => this.#spend(this.aliases.byName[name]?.target ?? name);
    return tokens.map((token) =>
      isNumber(token) ? this.#spend(this.aliases.constantFor(token)) : renameIn(token, target),
    );
  }

  #spend(text: string): string {
    this.#budget -= text.length;
    if (this.#budget < 0) throw new ExpansionError("The expansion is too long: no AGAL program comes near it.");
    return text;
  }
}

/** Keeps words apart, and a sign with its number. */
function joinTokens(tokens: readonly string[]): string {
  return tokens.join(" ").replace(/ (?=[,>])|(?<=[<-]) /g, "");
}
