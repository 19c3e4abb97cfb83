export { ByteArray } from "./ByteArray.ts";
export { CompressionAlgorithm } from "./CompressionAlgorithm.ts";
export { Endian } from "./Endian.ts";
