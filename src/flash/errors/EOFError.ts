import { IOError } from "./IOError.ts";

/** A read went past the end of the data. */
export class EOFError extends IOError {}
