// How a member is described, to the porter and to running code: `var T`, `const T`, `get T`, `set T`, `get T set T`, or
// a signature such as `(int,String=,...*)void`. A type is written as in ActionScript, except that `T[]` is a Vector.
// ` as name` follows where the member has another name in JavaScript.

export interface SignatureNotes {
  parameters: string[];
  required: number;
  rest?: string;
  returns: string;
}

export interface MemberNotes {
  kind: "var" | "const" | "accessor" | "method";
  /** The types that it gives and takes, where it does. */
  reads?: string;
  writes?: string;
  signature?: SignatureNotes;
  alias?: string;
}

export function readSignature(text: string): SignatureNotes {
  const [list, returns] = text.slice(1).split(")");
  const items = list.split(",").filter(Boolean);
  const rest = items.at(-1)?.startsWith("...") ? items.pop()?.slice(3) : undefined;
  const required = items.filter((item) => !item.endsWith("=")).length;
  return { parameters: items.map((item) => item.replace("=", "")), required, rest, returns: returns || "*" };
}

export function readMember(notes: string): MemberNotes {
  const [text, alias] = notes.split(" as ");
  if (text.startsWith("(")) return { kind: "method", reads: "Function", signature: readSignature(text), alias };
  const [keyword, first, , second] = text.split(" ");
  return {
    kind: keyword === "var" || keyword === "const" ? keyword : "accessor",
    reads: keyword === "set" ? undefined : first,
    writes: keyword === "var" || keyword === "set" ? first : second,
    alias,
  };
}
