/** A comment, a string or a quoted name, a parameter, a word or number, or one other character. */
const TOKEN = /--.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"]*"|'[^']*'|`[^`]*`|\[[^\]]*\]|\?\d*|[:@$]?[\w$\u0080-\uffff]+|\S/g;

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
  for (const token of tokensOf(sql).filter(isParameter)) addKey(keys, token);
  return [...keys];
}

function addKey(keys: Set<string>, token: string): string {
  const count = token[0] === "?" ? Math.min(Number(token.slice(1)) || keys.size + 1, MOST_PARAMETERS) : 0;
  while (keys.size < count) keys.add(String(keys.size));
  if (count === 0) keys.add(token);
  return count === 0 ? token : String(count - 1);
}

/** The table of an INSERT or UPDATE, and by key the column, as a name or a position, that gets a parameter as it is. */
export function destinationsOf(sql: string): { table: string; columns: Map<string, string | number> } {
  const tokens = tokensOf(sql);
  const words = tokens.map((token) => token.toUpperCase());
  const unquoted = (name: string = ""): string => name.replace(/^["'`[]|["'`\]]$/g, "");
  let at = words[0] === "UPDATE" ? (words[1] === "OR" ? 3 : 1) : words.indexOf("INTO") + 1;
  if (words[at + 1] === ".") at += 2;
  const names = words[at + 1] === "(" ? tokens.slice(at + 2, words.indexOf(")")).filter((name) => name !== ",") : [];
  const [keys, columns, values] = [new Set<string>(), new Map<string, string | number>(), words.indexOf("VALUES")];
  let [depth, position] = [0, 0];
  for (const [index, token] of tokens.entries()) {
    if (token === "(" && ++depth === 1) position = 0;
    if (token === ")") depth--;
    if (token === "," && depth === 1) position++;
    if (!isParameter(token)) continue;
    const key = addKey(keys, token);
    const around = tokens[index - 1] + tokens[index + 1];
    if (around[0] === "=") columns.set(key, unquoted(tokens[index - 2]));
    else if (values > 0 && depth === 1 && /^[(,][,)]$/.test(around))
      columns.set(key, unquoted(names[position]) || position);
  }
  return { table: unquoted(tokens[at]), columns };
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
