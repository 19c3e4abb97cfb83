/**
 * A class, interface or function that the porter knows without source.
 *
 * Members are in the notation of src/as3/notation.ts, with two more types: `index` fits both int and uint, and `?` is
 * anything, but not `any` to TypeScript.
 */
export interface LibraryEntry {
  kind: "class" | "interface" | "constants" | "function" | "namespace" | "uint";
  packageName: string;
  /** The module that exports it; none for a JavaScript global. */
  from?: string;
  base?: string;
  interfaces?: string[];
  /** Whether its instances take new properties. Our classes say so with an index signature. */
  isDynamic?: boolean;
  /** Of the function, or of the constructor. */
  signature?: string;
  /** The URI of the namespace that all its members are in, or that it is. */
  uri?: string;
  members?: Readonly<Record<string, string>>;
  statics?: Readonly<Record<string, string>>;
  /** By method, the class of constants of each parameter for which TypeScript refuses any other literal. */
  choices?: Readonly<Record<string, readonly (string | null)[]>>;
  /** Of a class of constants. */
  values?: readonly unknown[];
}

export type LibraryTable = Readonly<Record<string, LibraryEntry>>;
