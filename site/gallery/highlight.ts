import { element } from "../dom.ts";

export type Language = "script" | "agal" | "glsl";

const words = (list: string): string => `\\b(?:${list.split(" ").join("|")})\\b`;

/** Each group's name is the class that its text gets. */
function tokens(keyword: string, name: string): RegExp {
  const comment = String.raw`//.*|/\*[^]*?\*/`;
  const string = String.raw`"(?:\\.|[^"\\\n])*"`;
  const number = String.raw`\b(?:0x[\da-f]+|\d+(?:\.\d+)?)\b`;
  const groups = Object.entries({ comment, string, keyword, name, number });
  return new RegExp(groups.map(([kind, pattern]) => `(?<${kind}>${pattern})`).join("|"), "gm");
}

const REGISTER = String.raw`\b(?:(?:v[act]?|f[cts]|oc)\d+|op|oc|vc|fc)\b`;

const TOKENS: Record<Language, RegExp> = {
  script: tokens(
    words(
      "abstract as await class const constructor else export extends false for from function if import interface let " +
        "new null of package private protected public readonly return static super this true type var void while",
    ),
    String.raw`\b[A-Z]\w*|${words("int uint number boolean string")}`,
  ),
  agal: tokens(String.raw`^\w+`, REGISTER),
  glsl: tokens(
    `^#\\w+|${words("bool const else flat float highp if in int invariant layout out precision return uniform void")}|` +
      String.raw`\b(?:[bi]?vec\d|sampler\w+)\b`,
    REGISTER,
  ),
};

/** The text as coloured lines. */
export function highlight(text: string, language: Language): HTMLElement[] {
  const lines = [element("span", { className: "line" })];
  const write = (run: string, kind?: string): void => {
    run.split("\n").forEach((piece, index) => {
      if (index > 0) {
        lines[lines.length - 1].append("\n");
        lines.push(element("span", { className: "line" }));
      }
      lines[lines.length - 1].append(kind ? element("span", { className: kind }, piece) : piece);
    });
  };

  let written = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKENS[language])) {
    write(text.slice(written, index));
    write(
      token,
      Object.keys(groups).find((kind) => groups[kind]),
    );
    written = index + token.length;
  }
  write(text.slice(written).trimEnd());
  return lines;
}
