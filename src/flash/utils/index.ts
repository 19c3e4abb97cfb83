export { Dictionary } from "../../as3/Dictionary.ts";
export { getDefinitionByName, getQualifiedClassName, getQualifiedSuperclassName } from "../../as3/definitions.ts";
export { ByteArray } from "./ByteArray.ts";
export { CompressionAlgorithm } from "./CompressionAlgorithm.ts";
export { Endian } from "./Endian.ts";
export { getTimer } from "./getTimer.ts";
export { Timer } from "./Timer.ts";
export { clearInterval, clearTimeout, setInterval, setTimeout } from "./timeouts.ts";
