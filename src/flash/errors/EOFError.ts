import { nameClass } from "../../as3/declarations.ts";
import { IOError } from "./IOError.ts";

/** A read went past the end of the data. */
export class EOFError extends IOError {}

nameClass(EOFError, "flash.errors::EOFError");
