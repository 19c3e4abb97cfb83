import { AtfError, BAD_INPUT_SIZE, DECODING_FAILED } from "./AtfError.ts";

export interface AtfHeader {
  /** 0 for the old header, whose lengths have 24 bits. */
  version: number;
  format: number;
  cube: boolean;
  width: number;
  height: number;
  levelCount: number;
  /** Where the records start. */
  start: number;
  /** Where the file says that it ends. */
  end: number;
}

export function readBigEndian(bytes: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let i = 0; i < size; i++) value = value * 256 + bytes[at + i];
  return value;
}

/** Checks only what Flash checked before an asynchronous upload returned: the signature and the length. */
export function readAtfHeader(bytes: Uint8Array): AtfHeader {
  if (bytes.subarray(0, 3).some((byte, i) => byte !== "ATF".charCodeAt(i))) {
    throw new AtfError(DECODING_FAILED, 'The data does not start with "ATF". Check the file and byteArrayOffset.');
  }
  const versioned = bytes[6] === 0xff;
  const fields = versioned ? 12 : 6;
  const start = fields + 4;
  if (bytes.length < start) {
    throw new AtfError(BAD_INPUT_SIZE, `${bytes.length} bytes follow byteArrayOffset: too few for an ATF header.`);
  }
  const end = fields + (versioned ? readBigEndian(bytes, 8, 4) : readBigEndian(bytes, 3, 3));
  if (bytes.length < end)
    throw new AtfError(BAD_INPUT_SIZE, `The ATF file is cut off: ${bytes.length} of ${end} bytes.`);
  return {
    version: versioned ? bytes[7] : 0,
    format: bytes[fields] & 0x7f,
    cube: bytes[fields] > 0x7f,
    width: 2 ** bytes[fields + 1],
    height: 2 ** bytes[fields + 2],
    levelCount: bytes[fields + 3],
    start,
    end,
  };
}
