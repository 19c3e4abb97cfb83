import {
  ApplicationDomain,
  ByteArray,
  casi32,
  lf32,
  lf64,
  li8,
  li16,
  li32,
  sf32,
  sf64,
  si8,
  si16,
  si32,
  sxi1,
  sxi8,
  sxi16,
} from "molehill";
import { expect, onTestFinished, test } from "vitest";

const memoryFunctions = { li8, li16, li32, lf32, lf64, si8, si16, si32, sf32, sf64, sxi1, sxi8, sxi16 };

function selectMemory(length = 1024) {
  const memory = ByteArray.from(new Uint8Array(length));
  ApplicationDomain.currentDomain.domainMemory = memory;
  onTestFinished(() => Reflect.set(ApplicationDomain.currentDomain, "domainMemory", null));
  return memory;
}

test.each([
  ["i8", -2, 254, [254]],
  ["i16", -2, 65534, [254, 255]],
  ["i32", -2, -2, [254, 255, 255, 255]],
  ["f32", 1 + 2 ** -30, 1, [0, 0, 128, 63]],
  ["f64", -2, -2, [0, 0, 0, 0, 0, 0, 0, 192]],
])("%s is little-endian, and may end at the last byte but not past it", (type, stored, loaded, bytes) => {
  const memory = selectMemory();
  const [load, store, last] = [memoryFunctions[`l${type}`], memoryFunctions[`s${type}`], 1024 - bytes.length];
  store(stored, last);
  expect([load(last), [...memory.toUint8Array().subarray(last)]]).toEqual([loaded, bytes]);
  for (const address of [-1, last + 1]) {
    expect(() => load(address)).toThrow(/#1506/);
    expect(() => store(0, address)).toThrow(/#1506/);
  }
});

test.each([
  ["sxi1", 3, -1],
  ["sxi8", 0x180, -128],
  ["sxi16", 0x17fff, 32767],
])("%s of %d is %d", (name, value, expected) => expect(memoryFunctions[name](value)).toBe(expected));

test("casi32 stores only over the value that it expects, and gives the old one", () => {
  selectMemory();
  expect([casi32(4, 1, 7), li32(4), casi32(4, 0, -7), li32(4)]).toEqual([0, 0, 0, -7]);
});

test("the memory follows its ByteArray as that grows and shrinks", () => {
  const memory = selectMemory();
  si8(7, 5);
  memory.length = 100_000;
  si8(9, 99_999);
  expect([li32(5), memory.getByte(99_999)]).toEqual([7, 9]);
  memory.length = 2000;
  expect(() => li8(2000)).toThrow(/#1506/);
});

test("a memory of under 1,024 bytes is refused", () => expect(() => selectMemory(1023)).toThrow(/#1504/));
