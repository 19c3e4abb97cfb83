import { nameClass } from "../../as3/declarations.ts";

/** A kind of file that `FileReference.browse` offers. */
export class FileFilter {
  description: string;
  /** Such as `*.jpg;*.png`. */
  extension: string;
  macType: string;

  constructor(description: string, extension: string, macType: string | null = null) {
    this.description = description;
    this.extension = extension;
    this.macType = macType as string;
  }
}

nameClass(FileFilter, "flash.net::FileFilter");
