import type { Span } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";

// How tightly a rewritten expression holds together. The binary operators have 3 to 12.
export const SEQUENCE = 0;
export const ASSIGNMENT = 1;
/** Also `as` and `??`, which read best in brackets beside any other operator. */
export const CONDITIONAL = 2;
export const UNARY = 13;
export const PRIMARY = 14;

/** Text to put around an expression. */
export interface Wrapping {
  before: string;
  after: string;
  /** What the expression inside must hold together as, and what the result does. */
  inner: number;
  outer: number;
}

export const callOf = (callee: string, moreArguments: string = ""): Wrapping => ({
  before: `${callee}(`,
  after: `${moreArguments})`,
  inner: ASSIGNMENT,
  outer: PRIMARY,
});

export const suffix = (after: string, outer: number): Wrapping => ({ before: "", after, inner: UNARY, outer });

/** Brackets an expression that has come out looser than its place allows. */
export function fit(context: Context, span: Span, precedence: number, minimum: number): number {
  if (precedence >= minimum) return precedence;
  context.editor.wrap(span, "(", ")");
  return PRIMARY;
}

export function applyWrapping(
  context: Context,
  span: Span,
  precedence: number,
  wrapping: Wrapping | undefined,
): number {
  if (!wrapping) return precedence;
  fit(context, span, precedence, wrapping.inner);
  context.editor.wrap(span, wrapping.before, wrapping.after);
  return wrapping.outer;
}

/** Removes all of `outer` but `inner`. Brackets stay if there is a line break, which must not follow a `return`. */
export function unwrap({ editor }: Context, outer: Span, inner: Span, precedence: number): number {
  const keepsBrackets = editor.isBroken(outer.start, inner.start) || editor.isBroken(inner.end, outer.end);
  editor.replace(outer.start, inner.start, keepsBrackets ? "(" : editor.followsWord(outer.start) ? " " : "");
  editor.close(inner.end, outer.end, keepsBrackets ? ")" : "");
  return keepsBrackets ? PRIMARY : precedence;
}
