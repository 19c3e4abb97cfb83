/**
 * A class, interface or function that the porter knows without source.
 *
 * A type is written as in ActionScript, except that `T[]` is a Vector, `index`
 * fits both int and uint, and `?` is anything, but not `any` to TypeScript. A member is
 * `var T`, `const T`, `get T`, `set T`, `get T set T`, or a signature such as `(int,String=,...*)void`.
 */
export interface LibraryEntry {
  kind: "class" | "interface" | "constants" | "function";
  packageName: string;
  /** The module that exports it; none for a JavaScript global. */
  from?: string;
  base?: string;
  interfaces?: string[];
  /** Whether its instances take new properties. Our classes say so with an index signature. */
  isDynamic?: boolean;
  /** Of the function, or of the constructor. */
  signature?: string;
  members?: Readonly<Record<string, string>>;
  statics?: Readonly<Record<string, string>>;
}

export type LibraryTable = Readonly<Record<string, LibraryEntry>>;
