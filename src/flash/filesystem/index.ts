export { File } from "./File.ts";
export { FileMode } from "./FileMode.ts";
export { FileStream } from "./FileStream.ts";
