import zlib from "node:zlib";
import fc from "fast-check";
import { ByteArray, Endian, EOFError, IOError } from "molehill";
import { describe, expect, test } from "vitest";
import { thrown } from "../geom/assertions.ts";

const of = (...bytes) => ByteArray.from(Uint8Array.from(bytes));
const contents = (array) => [...array.toUint8Array()];
const seeded = { seed: 5, numRuns: 200 };

describe("numbers", () => {
  const KINDS = {
    Byte: ["Int8", 1, (n) => (n << 24) >> 24],
    Short: ["Int16", 2, (n) => (n << 16) >> 16],
    Int: ["Int32", 4, (n) => n | 0],
    UnsignedInt: ["UInt32", 4, (n) => n >>> 0],
    Float: ["Float", 4, Math.fround],
    Double: ["Double", 8, (n) => n],
  };

  test("any run of writes gives the bytes of Node's Buffer, and reads back", () => {
    const write = fc.tuple(fc.constantFrom(...Object.keys(KINDS)), fc.oneof(fc.double({ noNaN: true }), fc.integer()));
    fc.assert(
      fc.property(fc.array(write, { size: "medium" }), fc.boolean(), (writes, little) => {
        const array = new ByteArray();
        if (little) array.endian = Endian.LITTLE_ENDIAN;
        const expected = writes.flatMap(([kind, value]) => {
          const [name, size, coerce] = KINDS[kind];
          const buffer = Buffer.alloc(size);
          buffer[`write${name}${size === 1 ? "" : little ? "LE" : "BE"}`](coerce(value));
          array[`write${kind}`](value);
          return [...buffer];
        });
        expect(contents(array)).toEqual(expected);
        array.position = 0;
        expect(writes.map(([kind]) => array[`read${kind}`]())).toEqual(
          writes.map(([kind, value]) => KINDS[kind][2](value)),
        );
        expect(array.bytesAvailable).toBe(0);
      }),
      seeded,
    );
  });

  test("unsigned and Boolean reads", () => {
    const array = of(255, 255, 254, 2, 0);
    expect([array.readUnsignedByte(), array.readUnsignedShort(), array.readBoolean(), array.readBoolean()]).toEqual([
      255,
      65534,
      true,
      false,
    ]);
  });

  test.each([
    (b) => b.readInt(),
    (b) => b.readDouble(),
    (b) => b.readUTFBytes(4),
    (b) => b.readBytes(new ByteArray(), 0, 4),
  ])("%s past the end throws EOFError and stays put", (read) => {
    const array = of(1, 2, 3);
    const error = thrown(() => read(array));
    expect(error).toBeInstanceOf(EOFError);
    expect(error).toBeInstanceOf(IOError);
    expect([`${error}`, array.position]).toEqual(["Error: Error #2030: End of file was encountered.", 0]);
  });
});

describe("length and position", () => {
  test("bytes that were cut off come back as zeros", () => {
    const array = of(1, 2, 3, 4);
    array.position = 4;
    array.length = 1;
    expect(array.position).toBe(1);
    array.position = 3;
    expect(array.bytesAvailable).toBe(0);
    array.writeByte(9);
    expect(contents(array)).toEqual([1, 0, 0, 9]);
  });

  test("indexing grows the array and leaves the position", () => {
    const array = new ByteArray();
    array.setByte(2, 0x1ff);
    expect([contents(array), array.position, array.getByte(2), array.getByte(3), array.getByte(-1)]).toEqual([
      [0, 0, 255],
      0,
      255,
      undefined,
      undefined,
    ]);
  });

  test("clear empties it and keeps the byte order", () => {
    const array = Object.assign(of(1, 2), { endian: "littleEndian", position: 1 });
    array.clear();
    array.writeShort(1);
    expect(contents(array)).toEqual([1, 0]);
  });

  test("readBytes writes at an offset, and writeBytes at the position", () => {
    const [source, target] = [of(1, 2, 3, 4), of(9)];
    source.position = 1;
    source.readBytes(target, 2);
    expect([contents(target), target.position, source.position]).toEqual([[9, 0, 2, 3, 4], 0, 4]);
    target.writeBytes(source, 2, 1);
    expect([contents(target), target.position]).toEqual([[3, 0, 2, 3, 4], 1]);
  });

  test("an array can be written to itself while it grows", () => {
    const array = of(1, 2, 3);
    for (let i = 0; i < 8; i++) Object.assign(array, { position: array.length }).writeBytes(array);
    expect(contents(array)).toEqual(new Array(256).fill([1, 2, 3]).flat());
  });

  test("from and toUint8Array copy", () => {
    const bytes = Uint8Array.of(1, 2, 3);
    const [part, whole] = [ByteArray.from(bytes.subarray(1)), ByteArray.from(bytes.buffer)];
    bytes.fill(0);
    whole.toUint8Array().fill(0);
    expect([contents(part), contents(whole)]).toEqual([
      [2, 3],
      [1, 2, 3],
    ]);
  });

  test.each([
    [1000, (b) => Object.assign(b, { length: 0xffffffff })],
    [1000, (b) => b.setByte(-1, 0)],
    [2006, (b) => b.writeBytes(of(1), 0, 2)],
    [2006, (b) => b.writeUTF("x".repeat(65536))],
    [2007, (b) => b.writeUTFBytes(null)],
    [2007, (b) => b.readMultiByte(20, null)],
    [2007, (b) => b.compress(null)],
    [2008, (b) => Object.assign(b, { endian: "middle" })],
    [2058, (b) => b.compress("zip")],
  ])("#%i changes nothing: %s", (errorID, call) => {
    const array = of(7);
    expect(thrown(() => call(array)).errorID).toBe(errorID);
    expect([contents(array), array.position]).toEqual([[7], 0]);
  });
});

describe("text", () => {
  test("writeUTF counts bytes, not characters", () => {
    const array = new ByteArray();
    array.writeUTF("é中😀");
    expect(contents(array)).toEqual([0, 9, ...Buffer.from("é中😀")]);
    array.position = 0;
    expect(array.readUTF()).toBe("é中😀");
  });

  test("a read drops a byte order mark and stops at a NUL, but moves past it all", () => {
    const array = of(0xef, 0xbb, 0xbf, 65, 13, 10, 0, 66);
    expect([array.readUTFBytes(8), array.position, array.toString()]).toEqual(["A\r\n", 8, "A\r\n\0B"]);
  });

  test("a byte that is not UTF-8 reads as Latin-1, and spoils nothing around it", () => {
    expect(of(0x89, 0x50, 0x4e, 0x47).readUTFBytes(4)).toBe("\x89PNG");
    expect(of(0xef, 0xbb, 0xbf, 0xe9, 32, ...Buffer.from("中\ufeff"), 0xff).toString()).toBe("é 中\ufeffÿ");
  });

  test("toString follows a UTF-16 byte order mark", () => {
    expect([`${of(0xff, 0xfe, 65, 0)}`, `${of(0xfe, 0xff, 0, 65)}`]).toEqual(["A", "A"]);
  });

  test.each([
    ["gb2312", "a中", [97, 0xd6, 0xd0]],
    ["Shift_JIS", "あｱ", [0x82, 0xa0, 0xb1]],
    ["big5", "中", [0xa4, 0xa4]],
    ["windows-1251", "Я", [0xdf]],
    ["iso-8859-1", "é", [0xe9]],
    ["unicode", "A", [65, 0]],
    ["unicodeFFFE", "A", [0, 65]],
    ["no such charset", "é", [0xc3, 0xa9]],
  ])("%s is written and read", (charSet, text, bytes) => {
    const array = new ByteArray();
    array.writeMultiByte(text, charSet);
    expect(contents(array)).toEqual(bytes);
    expect(of(...bytes).readMultiByte(bytes.length, charSet)).toBe(text);
  });

  test("a character that the charset lacks is written as a question mark", () => {
    const array = new ByteArray();
    array.writeMultiByte("中😀", "iso-8859-1");
    expect(`${array}`).toBe("??");
  });
});

describe("compression", () => {
  const sample = Buffer.from(Array.from({ length: 60_000 }, (_, i) => (i * i) % 9973).join());

  test.each([
    ["zlib", zlib.deflateSync, zlib.inflateSync],
    ["deflate", zlib.deflateRawSync, zlib.inflateRawSync],
  ])("%s agrees with Node's zlib in both directions", (algorithm, pack, unpack) => {
    const ours = ByteArray.from(sample);
    ours.compress(algorithm);
    expect(ours.position).toBe(ours.length);
    expect(unpack(ours.toUint8Array()).equals(sample)).toBe(true);
    for (const level of [0, 9]) {
      const theirs = Object.assign(ByteArray.from(Buffer.concat([pack(sample, { level }), Buffer.alloc(40_000, 7)])), {
        position: 5,
      });
      theirs.uncompress(algorithm);
      expect([theirs.position, sample.equals(theirs.toUint8Array())]).toEqual([0, true]);
    }
  });

  test("zlib data starts as Flash's did, and an empty array stays empty", () => {
    const [array, empty] = [of(1), new ByteArray()];
    array.compress();
    empty.compress();
    empty.uncompress();
    expect([contents(array).slice(0, 2), empty.length]).toEqual([[0x78, 0xda], 0]);
  });

  test("cut-off or corrupted zlib data throws IOError and is left alone", () => {
    const packed = zlib.deflateSync(sample.subarray(0, 3000));
    fc.assert(
      fc.property(fc.integer({ min: 2, max: packed.length - 6 }), fc.boolean(), (at, cut) => {
        const bad = cut ? packed.subarray(0, at) : packed.with(at, packed[at] ^ 0x55);
        const array = ByteArray.from(bad);
        expect(thrown(() => array.uncompress())).toMatchObject({ constructor: IOError, errorID: 2058 });
        expect(contents(array)).toEqual([...bad]);
      }),
      seeded,
    );
  });

  test("data that inflates past the limit is refused", () => {
    const mebibyte = zlib.deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: zlib.constants.Z_FULL_FLUSH });
    const bomb = ByteArray.from(Buffer.concat(new Array(10_000).fill(mebibyte)));
    expect(thrown(() => bomb.inflate()).hint).toContain("limit of 256 MiB");
  });

  test("LZMA names the import that it needs, and works after it", async () => {
    const array = ByteArray.from(sample.subarray(0, 5000));
    expect(thrown(() => array.compress("lzma")).hint).toContain('import "molehill/atf"');
    await import("molehill/atf");
    array.compress("lzma");
    const cut = ByteArray.from(array.toUint8Array().subarray(0, 500));
    expect(thrown(() => cut.uncompress("lzma")).errorID).toBe(2058);
    array.uncompress("lzma");
    expect(`${array}`).toBe(`${sample.subarray(0, 5000)}`);
  });

  // Packed by liblzma, with the size written into the header.
  test.each([
    [
      "lc 3, lp 0 and pb 2",
      "XQAQAADMAAAAAAAAAAAYCArnehmbD1EUJzLQ2OkSLC3hCBZ0uEvTZ4A+v1JyPUgFDayGgOzjwI2YkZwqEx6c0i6k/X0hoWrAIdYw7ExoDJCfDQxi2+lv5jIPU1X/+GPcwA==",
    ],
    [
      "lc 0, lp 0 and pb 3",
      "hwAQAADMAAAAAAAAAAAYCEpLEjrpZFn1TH9IB4+J4nvwhpvzy8o2STM6kMHGIjC7YBvAZRY8gShxAakgRH4DgUf/13YhHmzLT2IHBucLUExNtoU+zJCchT5s6P//p5WEAA==",
    ],
    [
      "lc 0, lp 4 and pb 4",
      "2AAQAADMAAAAAAAAAAAYCApnE6mE5GUyCA0nMQDAXCAa0/rxHUiCNtqNIcFVeKxL4BbbG4BvuEH9qLInJch1m6Ke+4t2LZVRH9OJWEzfJ5RU/gPm5kOSxn7lw7FHyhJT///ZdjQA",
    ],
    [
      "lc 4, lp 0 and pb 4",
      "uAAQAADMAAAAAAAAAAAYCApnE8CBtGEBqHmiqtK0gkrcLZVKLnITpq1F4Flv70ZZHsX/BmrD+yey6Gt5kQKbHQiOhVsxiXDVx3+EgWOD4BYFbizsdupTi78mPgFE///xC/ig",
    ],
  ])("LZMA with %s is read, and never gives wrong bytes when cut off", async (_, base64) => {
    await import("molehill/atf");
    const packed = Buffer.from(base64, "base64");
    const squares = Array.from({ length: 12 }, (_, i) => `${i} squared is ${i * i}. `).join("");
    const read = (length) => {
      const array = ByteArray.from(packed.subarray(0, length));
      try {
        array.uncompress("lzma");
        return `${array}`;
      } catch (error) {
        return error.errorID;
      }
    };
    expect(read(packed.length)).toBe(squares);
    expect(new Set(Array.from(packed, (_, at) => read(at + 1)))).toEqual(new Set([2058, squares]));
  });

  test("what follows a zlib stream is not read, even if it holds the right checksum", () => {
    fc.assert(
      fc.property(fc.nat(70_000), fc.nat(9), (length, level) => {
        const packed = zlib.deflateSync(sample.subarray(0, length), { level });
        const followed = ByteArray.from(Buffer.concat([packed, sample.subarray(0, 20_000)]));
        followed.uncompress();
        expect(sample.subarray(0, length).equals(followed.toUint8Array())).toBe(true);
        const late = ByteArray.from(Buffer.concat([packed.subarray(0, -4), Buffer.alloc(4), packed.subarray(-4)]));
        expect(thrown(() => late.uncompress()).hint).toContain("checksum");
      }),
      { ...seeded, numRuns: 40 },
    );
  });
});

test("readBytes past 4 GiB is a RangeError", () => {
  expect(() => ByteArray.from(new Uint8Array(1)).readBytes(new ByteArray(), 0xffffffff, 1)).toThrow(RangeError);
});

test("small arrays that grow side by side start as zeros and keep their own bytes", () => {
  const arrays = Array.from({ length: 200 }, () => new ByteArray());
  for (const size of [3, 67, 301, 700]) {
    for (const [i, bytes] of arrays.entries()) {
      const { length } = bytes;
      bytes.length = size;
      expect(bytes.toUint8Array().every((byte, at) => byte === (at < length ? i : 0))).toBe(true);
      for (let at = 0; at < size; at++) bytes.setByte(at, i);
    }
  }
});
