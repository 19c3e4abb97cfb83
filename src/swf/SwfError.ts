/** A fault in a `.swf` or `.swc`. The message has no capital and no stop, so that a caller can put the file's name first. */
export class SwfError extends Error {
  override name: string = "SwfError";
}

export function unreadable(problem: string): never {
  throw new SwfError(problem);
}
