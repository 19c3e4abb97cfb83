const TOKENS =
  /\\Q.*?(?:\\E|$)|\\x\{\w+\}|\\.|\[\^?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\(\?#[^)]*\)|\(\?P=\w+\)|\(\?P?<\w+>|\(\?[imsx-]*[:)]|\(\?>|(?:[*+?]|\{\d+,?\d*\})\+|./sy;
const LINE_END = /[\r\n]|$/g;

const START = "(?<![^])";
const END = "(?![^])";
const END_OR_LAST_BREAK = `(?=(?:\\r\\n?|\\n)?${END})`;

const RENAMED: Readonly<Record<string, string | undefined>> = {
  "\\A": START,
  "\\z": END,
  "\\Z": END_OR_LAST_BREAK,
  "\\R": "(?:\\r\\n?|\\n)",
  "\\h": "[ \\t]",
  // JavaScript cannot refuse to backtrack, which in practice only saves time.
  "(?>": "(?:",
};

const NAMED_SETS: Readonly<Record<string, string | undefined>> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  ascii: "\\0-\\x7f",
  blank: " \\t",
  cntrl: "\\0-\\x1f\\x7f",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-/:-@[-`{-~",
  space: "\\s",
  upper: "A-Z",
  word: "\\w",
  xdigit: "0-9a-fA-F",
};

/** The flags after `(?i)`, `(?s-x:` or the like. */
function changed(flags: string, token: string): string {
  const [on, off = ""] = token.slice(2, -1).split("-");
  return [...(flags + on)].filter((flag) => !off.includes(flag)).join("");
}

/** A letter or a set that matches in either case, for where only a part of a pattern ignores case. */
function inBothCases(token: string): string {
  const letters = token.length === 1 || token[0] === "[" ? token.replace(/\\./gs, "").match(/\p{L}(-\p{L})?/gu) : null;
  if (!letters) return token;
  const added = letters.join("").toLowerCase() + letters.join("").toUpperCase();
  return token.length === 1 ? `[${added}]` : token.replace(/^\[\^?-?/, `$&${added}`);
}

/** `flags` hold at the token, and `outer` are those that JavaScript will have. */
function translateToken(token: string, flags: string, outer: string): string {
  const [multiline, natively] = [flags.includes("m"), outer.includes("m")];
  if (token === ".")
    return flags.includes("s") === outer.includes("s") ? "." : flags.includes("s") ? "[^]" : "[^\\r\\n]";
  if (token === "^") return multiline === natively ? "^" : multiline ? "(?<![^\\r\\n])" : START;
  if (token === "$") return multiline ? (natively ? "$" : "(?![^\\r\\n])") : END_OR_LAST_BREAK;
  if (token.startsWith("(?#")) return "";
  if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith("(?P<")) return token.replace("P", "");
  if (token.startsWith("\\Q")) return token.replace(/^\\Q|\\E$/g, "").replace(/\W/g, "\\$&");
  if (/^[*+?{].*\+$/.test(token)) return token.slice(0, -1);
  return (RENAMED[token] ?? token)
    .replace(/(?<!^)\[:(\w+):\]/g, (set, name) => NAMED_SETS[name] ?? set)
    .replace(/\\x\{(\w+)\}/g, (_, digits) => `\\u${digits.padStart(4, "0")}`);
}

/** A pattern and its flags as JavaScript wants them. Flash's patterns are PCRE's, with any kind of line break. */
export function translatePattern(pattern: string, flags: string): [pattern: string, flags: string] {
  const ignoresCaseInPart = /\(\?[msx-]*i[msx-]*[:)]/.test(pattern);
  const outer = [..."gims"].filter((flag) => flags.includes(flag) && !(flag === "i" && ignoresCaseInPart)).join("");
  const enclosing: string[] = [];
  let current = flags;
  let translated = "";
  TOKENS.lastIndex = 0;
  for (let token = TOKENS.exec(pattern)?.[0]; token; token = TOKENS.exec(pattern)?.[0]) {
    if (token === ")") current = enclosing.pop() ?? flags;
    else if (token[0] === "(" && !token.endsWith(")")) enclosing.push(current);

    if (/^\(\?[imsx-]*[:)]$/.test(token)) {
      current = changed(current, token);
      if (token.endsWith(":")) translated += "(?:";
    } else if (current.includes("x") && token === "#") {
      LINE_END.lastIndex = TOKENS.lastIndex;
      TOKENS.lastIndex = LINE_END.exec(pattern)?.index ?? 0;
    } else if (!(current.includes("x") && /^[ \t-\r]$/.test(token))) {
      const text = translateToken(token, current, outer);
      translated += ignoresCaseInPart && current.includes("i") ? inBothCases(text) : text;
    }
  }
  return [translated, outer];
}
