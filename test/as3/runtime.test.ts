import fc from "fast-check";
import { Dictionary } from "molehill";
import {
  bind,
  declareClass,
  getProperty,
  int,
  keysOf,
  newVector,
  regExp,
  SortOption,
  setProperty,
  sort,
  sortOn,
  stringOf,
  valuesOf,
} from "molehill/as3";
import { expect, test } from "vitest";

test("a numeric sort agrees with JavaScript's", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 20 }), { size: "medium" }), (numbers) => {
      expect(sort([...numbers], SortOption.NUMERIC)).toEqual(numbers.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test("sort can ignore case, refuse duplicates, and give indices without moving anything", () => {
  const letters = ["b", undefined, "C", "a"];
  expect(sort(letters, SortOption.RETURNINDEXEDARRAY)).toEqual([2, 3, 0, 1]);
  expect(letters).toEqual(["b", undefined, "C", "a"]);
  expect(sort(letters, SortOption.CASEINSENSITIVE)).toEqual(["a", "b", "C", undefined]);
  expect(sortOn([{ n: 1 }, { n: 1 }], "n", SortOption.UNIQUESORT)).toBe(0);
});

test("a bound method is one function for each object", () => {
  const [a, b] = [[1], [2]];
  expect(bind(a, a.pop)).toBe(bind(a, "pop"));
  expect(bind(a, a.pop)).not.toBe(bind(b, b.pop));
  expect(bind(b, b.pop)()).toBe(2);
});

test("an entry that is deleted during a loop is not visited", () => {
  const dictionary = new Dictionary();
  for (const key of ["a", "b", "c"]) dictionary.set(key, key);
  const seen = [];
  for (const value of valuesOf(dictionary)) {
    seen.push(value);
    dictionary.delete("b");
  }
  expect(seen).toEqual(["a", "c"]);
});

test("an Array's keys are its indices and then its other properties", () => {
  expect([...keysOf(Object.assign(["a"], { extra: 1 }))]).toEqual([0, "extra"]);
});

test("a Date is written in Flash's order", () => {
  expect(stringOf(new Date(2013, 4, 6, 9, 5))).toMatch(/^Mon May 6 09:05:00 GMT[-+]\d{4} 2013$/);
});

test("a loop over a sparse Array takes as long as it has elements", () => {
  const byId = ["a"];
  byId[4_000_000_000] = "b";
  expect([...valuesOf(byId)]).toEqual(["a", "b"]);
});

test.each([0, 1, 3, 1023, 1024, 1025, 5000])(
  "a new Vector of %i is blank, whatever was stored in the last",
  (length) => {
    for (const [element, blank] of [
      [Number, 0],
      [int, 0],
      [String, null],
      [null, undefined],
    ]) {
      newVector(element, length).fill(7);
      expect(newVector(element, length)).toEqual(Array(length).fill(blank));
    }
  },
);

test("a pattern that is made twice has two positions", () => {
  const [first, second] = [regExp("a$|b", "g"), regExp("a$|b", "g")];
  first.exec("bb");
  expect([first.lastIndex, second.lastIndex]).toEqual([1, 0]);
});

test("what one class or object has looked up does not answer for another", () => {
  class Base {
    secret = 1;
    set size(value) {
      this.secret = value;
    }
  }
  declareClass(Base, "Base", { members: { private: { secret: "var int" }, public: { size: "set int" } } });
  class Doubling extends Base {
    set size(value) {
      this.secret = 2 * value;
    }
  }
  const objects = [new Base(), new Base(), new Doubling(), { constructor: Base }];
  for (const object of objects) setProperty(object, "size", 2.5);
  expect(objects.map(({ secret, size }) => secret ?? size)).toEqual([2, 2, 4, 2.5]);
  expect(getProperty(objects[0], "secret", Base)).toBe(2);
  expect(() => getProperty(objects[0], "secret", Doubling)).toThrow("#1069");
  expect(getProperty(objects[0], "secret", Base)).toBe(2);
});
