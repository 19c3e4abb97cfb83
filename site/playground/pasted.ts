// Old posts print their shaders as ActionScript: in quotes, joined by + or +=, and often inside a call.
import type { Stage } from "molehill/agal";

const REGISTER = String.raw`\b(?:op|oc|[vf][acts]?\d+)\b`;
const HAS_REGISTER = new RegExp(REGISTER);
const INSTRUCTION = String.raw`[ \t]*(?:(?!var|let|new)[a-z]\w{2,}[ \t]+(?:${REGISTER}|[vf]o\b|fd\b)|els\b|eif\b)`;
const STARTS_LINE = new RegExp(`^(?:${INSTRUCTION}|[ \\t]*//)`);

/** Blogs curl their quotes. */
const QUOTES = ['"“”″', "'‘’′"];
const quoted = (marks: string): string => String.raw`[${marks}]((?:\\[^]|[^${marks}\\\n])*)[${marks}]?`;

const TOKEN = new RegExp(
  [
    String.raw`^(?<bare>${INSTRUCTION}[^${QUOTES.join("")}\`/\n]*)(?=//|$)`,
    String.raw`(?<comment>//.*)|/\*[^]*?(?:\*/|(?![^]))`,
    ...QUOTES.map(quoted),
    "`([^`]*)`?",
  ].join("|"),
  "gm",
);

/** A selection that began just inside the first quote: an instruction, and then a quote or an escaped line break. */
const LACKS_FIRST_QUOTE = new RegExp(`^(?=${INSTRUCTION}[^/\\n]*(?:[${QUOTES[0]}]|\\\\n))`);

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "", t: " ", "\n": "" };

function unquote(literal: string): string {
  return (
    literal
      .replace(/\\(.)/gs, (_, letter) => ESCAPES[letter] ?? letter)
      .replaceAll("&lt;", "<")
      .replaceAll("&gt;", ">")
      // Some blogs drop the backslash of \n, or turn it round.
      .replace(/(?:\/n|(?<=[\d>xyzw] ?)n)$/, "\n")
  );
}

/** The AGAL in the strings of some ActionScript or JavaScript, if there is any. Comments are kept. */
export function extractAgal(pasted: string): string | undefined {
  const unfenced = pasted.replace(/^```\w*[ \t\r]*$/gm, "");
  const source = unfenced.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").trim().replace(LACKS_FIRST_QUOTE, '"');
  const lines: { code: string; comment?: string }[] = [];
  /** The line that the latest string left unfinished. */
  let open: (typeof lines)[number] | undefined;
  let hasQuotedCode = false;
  let isJoined = false;
  let end = 0;

  const passOver = (gap: string): void => {
    // A variable's value is not in the text. Its name stays, to be marked as an error.
    const variable = /^\s*\+\s*([\w$.]+)/.exec(gap)?.[1];
    if (open && variable) open.code += `{${variable}}`;
    isJoined ||= gap.includes("+");
  };

  for (const { 0: token, 3: double, 4: single, 5: template, index, groups = {} } of source.matchAll(TOKEN)) {
    const gap = source.slice(end, index);
    end = index + token.length;
    passOver(gap);
    const literal = double ?? single ?? template;
    if (groups.comment) {
      const last = lines.at(-1);
      if (last && !last.comment && !gap.includes("\n")) last.comment = groups.comment;
      else lines.push({ code: "", comment: groups.comment });
    } else if (groups.bare) {
      lines.push({ code: groups.bare });
      hasQuotedCode ||= unfenced !== pasted;
      open = undefined;
    } else if (literal !== undefined) {
      for (const [at, code] of unquote(literal).split("\n").entries()) {
        const startsLine = STARTS_LINE.test(code);
        if (open && isJoined && at === 0 && !startsLine) open.code += code;
        else if (startsLine || (/[\s,]/.test(code) && HAS_REGISTER.test(code))) {
          open = { code };
          lines.push(open);
          hasQuotedCode = true;
        } else open = undefined;
      }
      isJoined = false;
    }
  }
  passOver(source.slice(end));
  if (!hasQuotedCode) return undefined;
  return lines.map(({ code, comment = "" }) => `${code.trim()} ${comment}`.trim()).join("\n");
}

/** The stage of an instruction's first register. */
function stageOf(line: string): Stage | undefined {
  const register = /^\w+\s+(\w+)/.exec(line)?.[1];
  if (register) return /^(?:v|op)/.test(register) ? "vertex" : "fragment";
}

/** The two shaders of a text that writes both outputs. */
export function splitPair(agal: string): Record<Stage, string> | undefined {
  if (!/^\w+\s+(?:op|vo)\b/m.test(agal) || !/^\w+\s+(?:oc|fo)0?\b/m.test(agal)) return undefined;
  const shaders: Record<Stage, string[]> = { vertex: [], fragment: [] };
  let stage: Stage = "vertex";
  // A comment goes with the instruction after it.
  const waiting: string[] = [];
  for (const line of agal.split("\n")) {
    waiting.push(line);
    if (line.startsWith("//")) continue;
    // A branch or a kil may begin with a varying, which both stages have.
    stage = (/^(?:if.|kil)\s+v\d/.test(line) ? "fragment" : stageOf(line)) ?? stage;
    for (const each of waiting.splice(0)) shaders[stage].push(each);
  }
  return { vertex: shaders.vertex.join("\n"), fragment: shaders.fragment.join("\n") };
}
