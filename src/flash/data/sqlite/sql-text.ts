/** A comment, a string or a quoted name, a parameter, a word or number, or one other character. */
const TOKEN = /--.*|\/\*[\s\S]*?(?:\*\/|$)|(["'`])(?:(?!\1)[\s\S])*\1|\[[^\]]*\]|\?\d*|[:@$]?[\w$\u0080-\uffff]+|\S/g;

/** SQLite refuses more. */
const MOST_PARAMETERS = 32766;

const isComment = (token: string): boolean => token.startsWith("--") || token.startsWith("/*");
const isParameter = (token: string): boolean => /^\?|^[:@$]./.test(token);
const tokensOf = (sql: string): string[] => (sql.match(TOKEN) ?? []).filter((token) => !isComment(token));

/** A statement's first word, in upper case. */
export function verbOf(sql: string): string {
  for (const [token] of sql.matchAll(TOKEN)) if (!isComment(token)) return token.toUpperCase();
  return "";
}

/** The keys in `SQLStatement.parameters` of the values to bind, in SQLite's order: a name, or a position from 0. */
export function parameterKeys(sql: string): string[] {
  const keys = new Set<string>();
  for (const token of tokensOf(sql).filter(isParameter)) {
    const count = token[0] === "?" ? Math.min(Number(token.slice(1)) || keys.size + 1, MOST_PARAMETERS) : 0;
    while (keys.size < count) keys.add(String(keys.size));
    if (count === 0) keys.add(token);
  }
  return [...keys];
}

export function withoutParameters(sql: string): string {
  return sql.replace(TOKEN, (token) => (isParameter(token) ? " NULL " : token));
}

/** A column of type String holds text in AIR. SQLite would take it for a numeric one, and store "007" as 7. */
export function withTextColumns(sql: string): string {
  const tokens = tokensOf(sql).map((token) => token.toUpperCase());
  if (!tokens.slice(1, 3).includes("TABLE")) return sql;
  let index = -1;
  return sql.replace(TOKEN, (token) => {
    if (isComment(token) || tokens[++index] !== "STRING") return token;
    const isType = /^([(,]|ADD|COLUMN)$/.test(tokens[index - 2]) && /^(?!COLUMN$)[^(,.]/.test(tokens[index - 1]);
    return isType ? "TEXT" : token;
  });
}
