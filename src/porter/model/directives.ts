import type { Project } from "../project/types.ts";
import type { Directive, Expression, Name, Span, Statement } from "../syntax/ast.ts";
import { ParseFailure } from "../syntax/build.ts";
import { type Constant, evaluate } from "../syntax/evaluate.ts";
import { parseActionScript, type Syntax } from "../syntax/parse.ts";
import type { Edit, SourceText } from "./SourceText.ts";

/** How deep includes, and constants that are defined by others, may nest. */
const MAX_DEPTH = 20;

/** What directives take from outside their file. */
export type Surroundings = Pick<Project, "defines" | "resolveInclude">;

const nameOf = ({ qualifier, name }: Name): string => `${qualifier?.name}::${name}`;

/** Compilers take `CONFIG` for a namespace of constants even if none is defined in it. */
function isConstant({ defines }: Surroundings, { qualifier }: Name): boolean {
  return qualifier?.name === "CONFIG" || [...defines.keys()].some((key) => key.startsWith(`${qualifier?.name}::`));
}

function parseValue(text: string): Expression | undefined {
  try {
    const [statement, ...more] = parseActionScript(`(${text}\n)`).body;
    return statement.kind === "ExpressionStatement" && more.length === 0 ? statement.expression : undefined;
  } catch (error) {
    if (error instanceof ParseFailure) return undefined;
    throw error;
  }
}

function definedValue(project: Surroundings, name: string, at: Span, depth: number = 0): Constant {
  const text = project.defines.get(name);
  if (text === undefined) {
    throw new ParseFailure(`${name} is not defined. Give it a value, as in --define ${name}=false.`, at.start);
  }
  const expression = depth < MAX_DEPTH ? parseValue(text) : undefined;
  const lookUp = (node: Expression): Constant | undefined =>
    node.kind === "Name" && node.qualifier ? definedValue(project, nameOf(node), at, depth + 1) : undefined;
  const value = expression && evaluate(expression, lookUp);
  if (value !== undefined) return value;
  throw new ParseFailure(`${name} is defined as ${text}, which is no constant. Put a String in quotes.`, at.start);
}

function replaced(text: string, { start, end }: Span, replacement: string): Edit {
  return { start, end, replacement: replacement + text.slice(start, end).replace(/[^\n]/g, "") };
}

function editsFor(project: Surroundings, source: SourceText, directive: Directive): Edit[] {
  const { text } = source;
  const { start, end } = directive;
  if (directive.kind === "Include") {
    const { source: from, includers } = source.stretchAt(start);
    if (includers.length >= MAX_DEPTH) throw new ParseFailure(`Includes nest more than ${MAX_DEPTH} deep here.`, start);
    const found = project.resolveInclude(from, directive.path);
    if ("problem" in found) throw new ParseFailure(`Cannot include this file: ${found.problem}.`, start);
    if ([...includers, from].some(({ path }) => path === found.file.path)) {
      throw new ParseFailure(`${directive.path} includes itself.`, start);
    }
    return [{ start, end, replacement: found.file }];
  }
  const constant = directive.kind === "Name" ? directive : directive.constant;
  if (directive.kind === "Name" && !isConstant(project, constant)) return [];
  const value = definedValue(project, nameOf(constant), constant);
  const note = `/* ${nameOf(constant)} */`;
  if (directive.kind === "Name") {
    const literal = typeof value === "string" ? JSON.stringify(value) : String(value);
    return [replaced(text, directive, `${note} ${literal.startsWith("-") ? `(${literal})` : literal}`)];
  }
  const comment = `/* ${text.slice(start, end).replaceAll("*/", "* /")} */`;
  if (!value) return [{ start, end, replacement: directive.kind === "Item" ? comment : `${comment};` }];
  if (directive.kind === "Item") return [replaced(text, constant, note)];

  // Around definitions, the braces only say how far the condition reaches. After an `if` or a loop they are needed.
  const { body } = directive;
  const isWholeBody = /^[^/]*(\)|\belse)$/.test(text.slice(0, start).trimEnd().slice(-200).split("\n").at(-1) ?? "");
  const isDefinition = (inner: Statement): boolean =>
    inner.kind === "Import" || ("attributes" in inner && !(isWholeBody && inner.attributes.length === 0));
  const holdsDefinitions = body.kind === "Block" && body.body.some(isDefinition);
  const braces = holdsDefinitions ? [body.start, body.end - 1] : [];
  return [replaced(text, constant, note), ...braces.map((at) => ({ start: at, end: at + 1, replacement: " " }))];
}

/** The text after one round of `include` and conditional compilation, or nothing if there is none left to do. */
export function applyDirectives(
  project: Surroundings,
  source: SourceText,
  { directives }: Syntax,
): SourceText | undefined {
  const edits: Edit[] = [];
  let doneTo = 0;
  for (const directive of [...directives.values()].sort((a, b) => a.start - b.start)) {
    if (directive.start < doneTo) continue;
    const own = editsFor(project, source, directive);
    edits.push(...own);
    doneTo = own[0]?.end ?? doneTo;
  }
  return edits.length > 0 ? source.edited(edits.sort((a, b) => a.start - b.start)) : undefined;
}
