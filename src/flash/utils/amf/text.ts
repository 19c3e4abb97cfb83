import { ByteArray } from "../ByteArray.ts";
import { decodeShortAscii } from "../bytes/text.ts";

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

export function readRun(bytes: ByteArray, length: number): ByteArray {
  const run = new ByteArray();
  if (length > 0) bytes.readBytes(run, 0, length);
  return run;
}

/** Unlike `readUTFBytes`, it keeps a NUL and a byte order mark. */
export function readText(bytes: ByteArray, length: number): string {
  const { position } = bytes;
  const isThere = length <= bytes.bytesAvailable;
  const short = isThere ? decodeShortAscii(bytes.$bytes(), position, position + length) : undefined;
  if (short === undefined) return decoder.decode(readRun(bytes, length).$bytes());
  bytes.position += length;
  return short;
}
