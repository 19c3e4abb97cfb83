import { setFlagsFromString } from "node:v8";
import { newVector, toVector, uint } from "molehill/as3";
import { expect, test } from "vitest";

setFlagsFromString("--allow-natives-syntax");
const isBoxed = new Function("array", "return %HasObjectElements(array)");

test.each([
  ["new Vector.<Number>", Number, (element) => newVector(element, 4)],
  ["new Vector.<uint>", uint, (element) => newVector(element, 4)],
  ["Vector.<Number>(array)", Number, (element) => toVector(element, [1.5, 2])],
])("%s keeps its numbers unboxed after many Vectors of objects", (_, element, make) => {
  for (let count = 0; count < 1000; count++) make(String);
  expect([isBoxed(make(String)), isBoxed(make(element))]).toEqual([true, false]);
});
