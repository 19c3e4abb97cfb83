/** The tokens up to a line break or a `;`. A brace is a statement by itself. */
export interface Statement {
  readonly tokens: readonly string[];
  /** Counting from 1. */
  readonly line: number;
}

/** What is wrong with the statement at hand. The assembler adds its place. */
export class ExpansionError extends Error {}

const LINE_BREAK = /\r\n|[\n\r\f\v]/g;

const TOKEN_FORMS = [
  /\/\*[\s\S]*?(?:\*\/|$)/,
  /\/\/[^\n\r\f\v]*/,
  LINE_BREAK,
  // An operand is one token, with its index and its swizzle: `vc[bone.x + 4].xyz`.
  /[a-z_][\w.]*(?:\[[\w.+ \t]*\][\w.]*)?/,
  /[23]d\b/,
  /\d+\.?\d*|\.\d+/,
  /#[ \t]*[a-z]+/,
  /[=!<>+\-*/]=|&&|\|\||\S/,
];

const TOKEN = new RegExp(TOKEN_FORMS.map((form) => form.source).join("|"), "gi");

export function isName(token: string = ""): boolean {
  return /^[a-z_]/i.test(token);
}

export function isNumber(token: string = ""): boolean {
  return /^\.?\d[\d.]*$/.test(token);
}

/** Splits source into statements and drops its comments. A comment that never ends is kept, as the token `/*`. */
export function splitStatements(source: string): Statement[] {
  const statements: Statement[] = [];
  let tokens: string[] = [];
  let line = 1;
  const endStatement = (): void => {
    if (tokens.length > 0) statements.push({ tokens, line });
    tokens = [];
  };
  for (const [token] of source.matchAll(TOKEN)) {
    if (token.startsWith("/*") && !token.slice(2).endsWith("*/")) {
      endStatement();
      tokens.push("/*");
    } else if (/^(\/[/*]|\s)/.test(token)) {
      if (token[0] !== "/") endStatement();
      line += token.match(LINE_BREAK)?.length ?? 0;
    } else if (token === ";" || token === "{" || token === "}") {
      endStatement();
      if (token !== ";") statements.push({ tokens: [token], line });
    } else tokens.push(token.replace(/\s/g, ""));
  }
  endStatement();
  return statements;
}

/** A statement's form, to match with a pattern: each name or number becomes `_`, so `a = b * 2` is `_=_*_`. */
export function shapeOf(tokens: readonly string[]): string {
  return tokens.map((token) => (isName(token) || isNumber(token) ? "_" : token)).join("");
}

/** Replaces the names in a token: the one before its swizzle, and any in its index. */
export function renameIn(token: string, rename: (name: string) => string): string {
  return token.replace(/(?<![\w.])[a-z_]\w*/gi, rename);
}
