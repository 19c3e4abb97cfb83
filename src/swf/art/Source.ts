import type { ArtSymbol, Id } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import type { Typeface } from "./fonts.ts";

export type Kind = ArtSymbol["kind"];

/** What the reader of one symbol can ask of the rest of the SWF, and where it leaves what is not plain data. */
export interface Source {
  readonly id: Id;
  /** Notes that the symbol needs another, given by number or class name. Undefined if there is none of those kinds. */
  use(other: number | string, ...kinds: Kind[]): Id | undefined;
  /** Adds a symbol that has no number in the SWF, unless it is there already. */
  addPart(id: Id, make: () => ArtSymbol): Id;
  /** Gives the file's name. */
  addFile(suffix: string, bytes: Uint8Array): string;
  /** The rest of the tag with that code that starts with the symbol's number. */
  about(code: number): Reader | undefined;
  typeface(font: number | string): Typeface | undefined;
  readonly jpegTables: Uint8Array | undefined;
  /** Counts bytes that are about to be unpacked against the limit for the whole file. */
  spend(bytes: number): void;
  warn(problem: string): void;
}

export const DISPLAYED: readonly Kind[] = ["shape", "morph", "text", "field", "button", "clip", "bitmap", "video"];
