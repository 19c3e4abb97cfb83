export interface SourceFile {
  /** Absolute. */
  readonly path: string;
  /** `a/B.ts` for class `a.B`, relative to the output's `src`. */
  readonly outputPath: string;
  /** Without a byte order mark, and with the line ends as they were saved. */
  readonly text: string;
  /** The `.swc` or `.swf` that it was decompiled from. Its `path` then leads into that file, as into a folder. */
  readonly compiledFrom?: string;
  /** Definitions, as `a.b.C`, that are loaded with it although its text does not name them. */
  readonly linked?: readonly string[];
  /** What some of its identifiers are called while it runs, as compiled code may have names that cannot be written. */
  readonly originalNames?: ReadonlyMap<string, string>;
  /** Of the decompiler, worded for the user. */
  readonly warnings?: readonly string[];
}

export interface Asset {
  /** Absolute, with symbolic links resolved. */
  readonly path: string;
  /** Relative to the output's `src`. It has no character that needs escaping in a string or means something in a URL. */
  readonly outputPath: string;
  /** The contents of a file that was converted from `path`. Without them, it is a copy. */
  readonly bytes?: Uint8Array;
  /** Whether the file is a SWF, whatever its extension. */
  readonly isMovie?: boolean;
}

/**
 * `guess` says why the file may not be the one meant, and `remark` what is odd about its contents. They and `problem`
 * are sentences with no capital and no stop. `isAbsent` tells that there is no such file at all.
 */
export type EmbedResult = { asset: Asset; guess?: string; remark?: string } | { problem: string; isAbsent?: boolean };

/** `problem` is a sentence with no capital and no stop. */
export type IncludeResult = { file: SourceFile } | { problem: string };

/** The code in a `.swf` or `.swc`. Each definition is named as `a.b.C`. */
export interface CompiledCode {
  /** The `compiledFrom` of its files. */
  readonly path: string;
  readonly definitions: readonly string[];
  /** Whether its document class is the project's own root class. */
  readonly isOwnBuild: boolean;
  /** The class that a symbol's name stands for. */
  classOf(symbol: string): string | undefined;
}

/** All that the porter knows of a demo's files. Asking twice for one file gives the same object. */
export interface Project {
  readonly entry: SourceFile;
  /** Classes, as `a.b.C`, that belong to the movie although nothing may refer to them: a preloader asks by name. */
  readonly linked: readonly string[];
  /** Each compile-time constant, such as `CONFIG::debug`, with its value as an ActionScript expression. */
  readonly defines: ReadonlyMap<string, string>;
  /** Whether to refuse what is otherwise only warned of. */
  readonly strict: boolean;
  /**
   * The file that defines `name`, in that exact letter case. The top-level package is `""`. `within` is the
   * `compiledFrom` of the code that asks.
   */
  findDefinition(packageName: string, name: string, within?: string): SourceFile | undefined;
  /** The names that a package's files define, without reading the files. */
  listPackage(packageName: string): string[];
  resolveEmbed(from: SourceFile, source: string): EmbedResult;
  /**
   * Makes a SWF the last library, unless it is one already. One that `isApart` has an ApplicationDomain of its own.
   * Throws `InputError` if its code cannot be read.
   */
  openCode(asset: Asset, isApart?: boolean): CompiledCode;
  /** The SWFs that these files seem to load by URL. */
  findMovies?(sources: readonly SourceFile[], embedded: readonly Asset[]): Asset[];
  /** The file that `include "path"` names. `from` holds the directive, and may itself be included. */
  resolveInclude(from: SourceFile, path: string): IncludeResult;
  /** Where definitions are looked for, to follow "looked in". */
  describeSearch(): string;
}

export interface ProjectOptions {
  /** Folders that hold packages, besides the one that follows from the root class's package. */
  sourcePaths?: readonly string[];
  /** `.swc` files, and folders of them, besides those that the project has. */
  libraryPaths?: readonly string[];
  /** A folder that files may come from, besides the project's own. */
  root?: string;
  /** The encoding of source files that have no byte order mark, as `TextDecoder` names it. UTF-8 by default. */
  encoding?: string;
  /** Compile-time constants, such as `{ "CONFIG::debug": "true" }`. A value is an ActionScript expression. */
  defines?: Readonly<Record<string, string>>;
  /** Refuses what Molehill lacks of Flash, even in code that may never run. */
  strict?: boolean;
  /** Makes the class that `[Frame(factoryClass)]` names the entry, as it is in a compiled movie. */
  withPreloader?: boolean;
  /** A folder that is published whole. Its SWFs are ported, for a Loader to play. */
  public?: string;
  /** Called once for each source file, as it is read. */
  onRead?: (file: SourceFile) => void;
}

/** A fault in the user's files or options. Its message is complete, so it is shown without a stack. */
export class InputError extends Error {
  override name: string = "InputError";

  /** The message, for a file that can be done without. */
  asWarning(): string {
    return this.message.replace(": ", ": warning: ");
  }
}
