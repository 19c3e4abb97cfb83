import type { ByteArray } from "molehill";
import { noise, range } from "./geometry.ts";
import type { Calculation } from "./types.ts";

const COUNT = 20_000;

type Write = (bytes: ByteArray, index: number) => void;

/** Fills a new ByteArray, so that growing it is part of the cost. */
function writing(write: Write, operations: number = COUNT): Calculation {
  return {
    operations,
    compute(flash) {
      let bytes = new flash.ByteArray();
      return {
        step() {
          bytes = new flash.ByteArray();
          bytes.endian = "littleEndian";
          for (let i = 0; i < operations; i++) write(bytes, i);
        },
        result() {
          const written = bytes.position;
          bytes.position = 0;
          return [written, ...range(16).map(() => bytes.readUnsignedByte())];
        },
      };
    },
  };
}

function reading(write: Write, read: (bytes: ByteArray) => number): Calculation {
  return {
    operations: COUNT,
    compute(flash) {
      const bytes = new flash.ByteArray();
      bytes.endian = "littleEndian";
      for (let i = 0; i < COUNT; i++) write(bytes, i);
      const total = new Float64Array(1);
      return {
        step() {
          bytes.position = total[0] = 0;
          for (let i = 0; i < COUNT; i++) total[0] += read(bytes);
        },
        result: () => total,
      };
    },
  };
}

/** Compresses and uncompresses 256 kB. */
const zlibRoundTrip: Calculation = {
  operations: 1,
  compute(flash) {
    const bytes = new flash.ByteArray();
    for (let i = 0; i < 2 ** 18; i++) bytes.writeByte(noise(i >> 2, 0) * 16);
    return {
      step() {
        bytes.compress();
        bytes.uncompress();
      },
      result: () => [bytes.length, ...range(16).map(() => bytes.readUnsignedByte())],
    };
  },
};

const writeByte: Write = (bytes, index) => bytes.writeByte(index & 127);
const writeInt: Write = (bytes, index) => bytes.writeInt(index);
const writeFloat: Write = (bytes, index) => bytes.writeFloat(index + 0.5);
const writeText: Write = (bytes) => bytes.writeUTFBytes("v 0.25 0.5 0.75\n");

export const byteOperations: Record<string, Calculation> = {
  writeByte: writing(writeByte),
  writeInt: writing(writeInt),
  writeFloat: writing(writeFloat),
  writeUTFBytes: writing(writeText, 2000),
  readUnsignedByte: reading(writeByte, (bytes) => bytes.readUnsignedByte()),
  readInt: reading(writeInt, (bytes) => bytes.readInt()),
  readFloat: reading(writeFloat, (bytes) => bytes.readFloat()),
  readUTFBytes: reading(writeText, (bytes) => bytes.readUTFBytes(16).length),
  zlib: zlibRoundTrip,
};
