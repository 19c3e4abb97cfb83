import "molehill/amf";
import fc from "fast-check";
import { ByteArray, Dictionary, Endian, getClassByAlias, ObjectUtil, Point, registerClassAlias } from "molehill";
import { int, isFixed, nameClass, uint, vectorOf } from "molehill/as3";
import { XML } from "molehill/e4x";
import { expect, onTestFinished, test, vi } from "vitest";

const toBytes = (parts) => parts.flatMap((part) => (typeof part === "string" ? [...Buffer.from(part)] : part));

function write(value, objectEncoding = 3) {
  const bytes = Object.assign(new ByteArray(), { objectEncoding });
  bytes.writeObject(value);
  return [...bytes.toUint8Array()];
}

const read = (bytes, objectEncoding = 3) =>
  Object.assign(ByteArray.from(Uint8Array.from(bytes)), { objectEncoding }).readObject();

const shared = {};
const ONE = [63, 240, 0, 0, 0, 0, 0, 0];

// The bytes are from Adobe's specifications, and from recordings of Flash.
test.each([
  [3, "undefined", undefined, [0]],
  [3, "the largest one-byte int", 127, [4, 127]],
  [3, "a two-byte int", 128, [4, 129, 0]],
  [3, "a three-byte int", 2 ** 21 - 1, [4, 255, 255, 127]],
  [3, "a four-byte int", 2 ** 21, [4, 128, 192, 128, 0]],
  [3, "a negative int", -1, [4, 255, 255, 255, 255]],
  [3, "an int too large for 29 bits", 2 ** 28, [5, 65, 176, 0, 0, 0, 0, 0, 0]],
  [3, "minus zero", -0, [5, 128, 0, 0, 0, 0, 0, 0, 0]],
  [3, "a string with a NUL", "é\0a", [6, 9, "é\0a"]],
  [3, "repeated strings", ["", "a", "", "a"], [9, 9, 1, 6, 1, 6, 3, "a", 6, 1, 6, 0]],
  [3, "an object", { first: "Hello" }, [10, 11, 1, 11, "first", 6, 11, "Hello", 1]],
  [3, "a repeated object and class", [shared, {}, shared], [9, 7, 1, 10, 11, 1, 1, 10, 1, 1, 10, 2]],
  [
    3,
    "an array with a hole and a name",
    Object.assign([1], { 2: 3, a: 4 }),
    [9, 3, 3, "2", 4, 3, 3, "a", 4, 4, 1, 4, 1],
  ],
  [3, "a date", new Date(1), [8, 1, ONE]],
  [3, "a Vector of ints", vectorOf(int, [-100], true), [13, 3, 1, 255, 255, 255, 156]],
  [3, "a Vector of uints", vectorOf(uint, [2 ** 32 - 1]), [14, 3, 0, 255, 255, 255, 255]],
  [3, "a Vector of Numbers", vectorOf(Number, [1]), [15, 3, 0, ONE]],
  [3, "a Vector of Strings", vectorOf(String, ["One"]), [16, 3, 0, 1, 6, 7, "One"]],
  [0, "a number", 1, [0, ONE]],
  [0, "an object", { test: "hello" }, [3, 0, 4, "test", 2, 0, 5, "hello", 0, 0, 9]],
  [0, "an array that ends in a hole", Object.assign(Array(2), [null]), [8, 0, 0, 0, 2, 0, 1, "0", 5, 0, 0, 9]],
  [0, "a repeated object", { a: shared, b: shared }, [3, 0, 1, "a", 3, 0, 0, 9, 0, 1, "b", 7, 0, 1, 0, 0, 9]],
  [0, "a Vector", vectorOf(Number, [1]), [17, 15, 3, 0, ONE]],
])("AMF%d writes and reads %s", (version, _, value, parts) => {
  expect(write(value, version)).toEqual(toBytes(parts));
  expect(read(toBytes(parts), version)).toEqual(value);
});

test("bytes, a Dictionary, XML and a fixed Vector come back as what they were", () => {
  const dictionary = new Dictionary();
  dictionary.set(shared, dictionary);
  const values = [ByteArray.from(Uint8Array.of(7)), dictionary, shared, new XML("<a>b</a>"), vectorOf(int, [], true)];
  const [bytes, copy, key, xml, vector] = read(write(values));
  expect([bytes.readByte(), copy.get(key) === copy, xml.toXMLString(), isFixed(vector)]).toEqual([
    7,
    true,
    "<a>b</a>",
    true,
  ]);
});

test("a function is left out of an object, and ends the dense part of an array", () => {
  expect([write({ a() {} }), write([() => {}, 1])]).toEqual([[10, 11, 1, 1], toBytes([9, 1, 3, "1", 4, 1, 1])]);
});

test("AMF is big-endian in any array", () => {
  const bytes = Object.assign(new ByteArray(), { endian: Endian.LITTLE_ENDIAN });
  bytes.writeObject(new Date(1));
  expect([[...bytes.toUint8Array()], bytes.endian]).toEqual([[8, 1, ...ONE], Endian.LITTLE_ENDIAN]);
});

test.each([0, 3])("in AMF%d, only an alias keeps an object's class", (version) => {
  class Ship {
    speed = 1;
    secret = 1;
  }
  nameClass(Ship, "Ship", {
    description: { members: { public: { speed: "var int" }, private: { secret: "var int" } } },
  });
  const ship = Object.assign(new Ship(), { speed: 5, secret: 5 });
  expect(read(write(ship, version), version)).toStrictEqual({ speed: 5 });
  registerClassAlias("ship", Ship);
  expect(read(write(ship, version), version)).toStrictEqual(Object.assign(new Ship(), { speed: 5 }));
  expect(getClassByAlias("ship")).toBe(Ship);
});

test("a member that a class no longer has is traced, and the rest are read", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  registerClassAlias("p", Point);
  expect(read(toBytes([10, 35, 3, "p", 3, "z", 3, "x", 4, 1, 4, 2]))).toEqual(new Point(2, 0));
  expect(log.mock.calls).toEqual([[expect.stringContaining("#1056")]]);
});

test("an IExternalizable writes itself, and shares the strings round it", () => {
  class Tag {
    writeExternal(output) {
      output.writeShort(258);
      output.writeObject("tag");
    }
    readExternal(input) {
      this.read = [input.readShort(), input.readObject()];
    }
  }
  nameClass(Tag, "Tag", { description: {} });
  const bytes = toBytes([10, 7, 7, "tag", 1, 2, 6, 0]);
  expect(() => write(new Tag())).toThrow(/#2004/);
  expect(() => read(bytes)).toThrow(/#2173/);
  registerClassAlias("tag", Tag);
  expect([write(new Tag()), read(bytes).read]).toEqual([bytes, [258, "tag"]]);
});

test.each([
  ["an unknown marker", [99], 2006],
  ["a reference to nothing", [9, 2], 2006],
  ["an array that claims 2^28 items", [9, 255, 255, 255, 255, 1], 2030],
  ["a Vector that claims as many", [15, 255, 255, 255, 255, 0], 2030],
  ["bytes that claim as many", [12, 255, 255, 255, 255], 2030],
])("%s is refused", (_, bytes, errorID) => expect(() => read(bytes)).toThrow(expect.objectContaining({ errorID })));

test("a property called __proto__ changes no prototype", () => {
  const bytes = toBytes([10, 11, 1, 19, "__proto__", 10, 1, 3, "a", 3, 1, 1]);
  const object = read(bytes);
  expect([Object.getPrototypeOf(object), object.a, write(object)]).toEqual([Object.prototype, undefined, bytes]);
});

test.each([0, 3])("AMF%d brings back any JSON", (version) => {
  const key = fc.stringMatching(/^[a-z\d]{1,6}$/);
  const value = fc.anything({
    key,
    values: [fc.double(), fc.integer(), fc.string({ unit: "grapheme" }), fc.boolean()],
  });
  const property = fc.property(
    value,
    (original) => void expect(read(write(original, version), version)).toEqual(original),
  );
  fc.assert(property, { seed: 5 });
});

test.each([
  ["equal contents", { a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, 0],
  ["a deep difference", { a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, -1],
  ["a longer array", [1, 1], [2], 1],
  ["null and anything", null, 0, 1],
  ["a class's members", new Point(1, 2), new Point(1, 3), -1],
])("ObjectUtil.compare of %s", (_, a, b, expected) => expect(ObjectUtil.compare(a, b)).toBe(expected));

test("ObjectUtil copies, compares and shows a cycle", () => {
  const original = { name: "a", list: [1] };
  original.list.push(original);
  const copy = ObjectUtil.copy(original);
  expect([copy === original, copy.list[1] === copy, ObjectUtil.compare(copy, original)]).toEqual([false, true, 0]);
  expect(ObjectUtil.toString(copy)).toBe('(Object)#0\n  list = (Array)#1\n    [0] 1\n    [1] (Object)#0\n  name = "a"');
});
