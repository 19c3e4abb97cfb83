export { EOFError } from "./EOFError.ts";
export { IllegalOperationError } from "./IllegalOperationError.ts";
export { IOError } from "./IOError.ts";
export { MemoryError } from "./MemoryError.ts";
export { ScriptTimeoutError } from "./ScriptTimeoutError.ts";
export { SQLError } from "./SQLError.ts";
export { StackOverflowError } from "./StackOverflowError.ts";
