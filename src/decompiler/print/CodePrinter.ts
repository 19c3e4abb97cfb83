import { unreadable } from "../../swf/SwfError.ts";
import {
  type Code,
  type Expression,
  type Label,
  type Loop,
  MAX_NESTING,
  type Setting,
  type Statement,
  type Variable,
  walk,
} from "../code/tree.ts";
import { ANY, BOOLEAN } from "../types.ts";
import { ExpressionPrinter, indent, printConstant } from "./ExpressionPrinter.ts";
import type { References } from "./References.ts";
import { type Naming, nameVariables } from "./variables.ts";

export const braces = (lines: readonly string[]): string =>
  lines.length === 0 ? "{}" : `{\n${indent(lines.join("\n"))}\n}`;

/** Writes one function. */
export class CodePrinter extends ExpressionPrinter {
  readonly #code: Code;
  readonly #naming: Naming;
  readonly #labels: Map<Label, string> = new Map();
  #loop: Loop | undefined;
  #breakable: Label | undefined;
  #depth = 0;

  constructor(code: Code, setting: Setting, references: References, outer?: Naming) {
    super(setting, references);
    this.#code = code;
    this.#naming = nameVariables(code, setting, outer);
  }

  get hasVariables(): boolean {
    return this.#naming.undeclared.size > 0;
  }

  parameters(): string {
    const { parameters, extra, method } = this.#code;
    const texts = parameters.map((variable, at) => {
      const { optional } = method.parameters[at];
      return this.#typed(variable) + (optional ? ` = ${printConstant(optional.value, this.references)}` : "");
    });
    if (extra && method.extra === "rest") texts.push(`...${this.nameOf(extra)}`);
    return `(${texts.join(", ")})`;
  }

  signature(): string {
    return `${this.parameters()}:${this.references.type(this.setting.types.of(this.#code.method.returns))}`;
  }

  lines(): string[] {
    const lines = this.#statements(this.#code.body);
    return [...[...this.#naming.undeclared.values()].map((variable) => `var ${this.#typed(variable)};`), ...lines];
  }

  protected nameOf(variable: Variable): string {
    return this.#naming.names.get(variable) as string;
  }

  innerFunction(code: Code, name?: string): string {
    const printer = new CodePrinter(code, this.setting, this.references, this.#naming);
    printer.#depth = this.#depth + 1;
    const own = name ?? (code.self && this.nameOf(code.self));
    return `function${own ? ` ${own}` : ""}${printer.signature()} ${braces(printer.lines())}`;
  }

  #typed(variable: Variable): string {
    return `${this.nameOf(variable)}:${this.references.type(variable.type)}`;
  }

  /** A `var` counts for the whole function, so it can stand wherever the variable is first given a value. */
  #declare(variable: Variable): string | undefined {
    return this.#naming.undeclared.delete(this.nameOf(variable)) ? `var ${this.#typed(variable)}` : undefined;
  }

  #effect(node: Expression): string {
    const declaration = node.kind === "set" && this.#withsOf(node).length === 0 && this.#declare(node.variable);
    return declaration
      ? `${declaration} = ${this.expression(node.operands[0], node.variable.type)}`
      : this.effect(node);
  }

  #withsOf(value: Expression): readonly Variable[] {
    let withs: readonly Variable[] = [];
    if (!this.#code.hasWith) return withs;
    const visit = (node: Expression): void => {
      if ("withs" in node && node.withs.length > withs.length) withs = node.withs;
    };
    walk(value, visit);
    return withs;
  }

  #statements(statements: readonly Statement[]): string[] {
    if (++this.#depth > MAX_NESTING) unreadable("it nests too deeply");
    const groups: { withs: readonly Variable[]; lines: string[] }[] = [];
    for (const statement of statements) {
      const value =
        statement.kind === "expression" || statement.kind === "return" || statement.kind === "throw"
          ? statement.value
          : undefined;
      if (value?.kind === "barrier") continue;
      const withs = value ? this.#withsOf(value) : [];
      const last = groups.at(-1);
      const text = this.#statement(statement);
      if (last?.withs.length === withs.length) last.lines.push(text);
      else groups.push({ withs, lines: [text] });
    }
    this.#depth--;
    return groups.flatMap(({ withs, lines }) =>
      withs.reduceRight((inner, variable) => [`with (${this.nameOf(variable)}) ${braces(inner)}`], lines),
    );
  }

  #block(statements: readonly Statement[]): string {
    return braces(this.#statements(statements));
  }

  #statement(statement: Statement): string {
    switch (statement.kind) {
      case "expression": {
        const { value } = statement;
        const [inner] = value.operands;
        if (value.kind !== "set" || !value.isDeclaration || inner.kind !== "function") return `${this.#effect(value)};`;
        this.#declare(value.variable);
        return this.innerFunction(inner.code as Code, this.nameOf(value.variable));
      }
      case "return":
        return `return ${this.expression(statement.value, this.setting.types.of(this.#code.method.returns))};`;
      case "throw":
        return `throw ${this.expression(statement.value)};`;
      case "jump":
        return this.#jump(statement.label.final);
      case "if": {
        const { value, body, otherwise } = statement;
        const text = `if (${this.expression(value, BOOLEAN)}) ${this.#block(body)}`;
        if (otherwise.length === 0) return text;
        const isChain = otherwise.length === 1 && otherwise[0].kind === "if";
        return `${text} else ${isChain ? this.#statement(otherwise[0]) : this.#block(otherwise)}`;
      }
      case "block": {
        const [first] = statement.body;
        const isLoop = statement.body.length === 1 && first.kind === "loop";
        return this.#labelled(isLoop ? this.#statement(first) : this.#block(statement.body), statement.exit);
      }
      case "try": {
        const parts = [`try ${this.#block(statement.body)}`];
        for (const { variable, body } of statement.catches)
          parts.push(`catch (${this.#typed(variable)}) ${this.#block(body)}`);
        if (statement.finalizer) parts.push(`finally ${this.#block(statement.finalizer)}`);
        return parts.join(" ");
      }
      default: {
        const [loop, breakable] = [this.#loop, this.#breakable];
        this.#breakable = statement.exit;
        if (statement.kind === "loop") this.#loop = statement;
        const text = statement.kind === "loop" ? this.#loopText(statement) : this.#switchText(statement);
        [this.#loop, this.#breakable] = [loop, breakable];
        return this.#labelled(statement.kind === "loop" ? this.#labelled(text, statement.again) : text, statement.exit);
      }
    }
  }

  #jump(label: Label): string {
    if (label.kind === "return" || label === this.#breakable || label === this.#loop?.again) return `${label.kind};`;
    const name = this.#labels.get(label) ?? `${label.kind === "break" ? "block" : "loop"}${this.#labels.size + 1}`;
    this.#labels.set(label, name);
    return `${label.kind} ${name};`;
  }

  #labelled(text: string, label: Label): string {
    return this.#labels.has(label) ? `${this.#labels.get(label)}: ${text}` : text;
  }

  #switchText({ value, cases }: Statement & { kind: "switch" }): string {
    const subject = this.expression(value);
    const lines = cases.flatMap(({ tests, body }) => [
      ...tests.map((test) => (test ? `case ${this.expression(test)}:` : "default:")),
      ...this.#statements(body).map(indent),
    ]);
    return `switch (${subject}) ${braces(lines)}`;
  }

  #loopText({ form, value, variable, start, steps, body }: Loop): string {
    const test = value ? this.expression(value, variable ? ANY : BOOLEAN) : "true";
    if (variable) {
      const head = `${this.#declare(variable) ?? this.nameOf(variable)} in ${test}`;
      return `${form === "for each" ? form : "for"} (${head}) ${this.#block(body)}`;
    }
    if (form === "while") return `while (${test}) ${this.#block(body)}`;
    if (form === "do") return `do ${this.#block(body)} while (${test});`;
    const head = `${start.map((node) => this.#effect(node))}; ${test}; ${steps.map((node) => this.effect(node)).join(", ")}`;
    return `for (${head}) ${this.#block(body)}`;
  }
}
