import {
  dateFrom,
  dateText,
  exec,
  hasFlag,
  match,
  parseDate,
  patternSource,
  patternText,
  regExp,
  replace,
  search,
  split,
  toExponential,
  toPrecision,
  toRadix,
} from "molehill/as3";
import { describe, expect, test, vi } from "vitest";

describe("patterns", () => {
  test.each([
    ["a comment", "\\d+(?#wide)x", "", "256x1", "256x"],
    ["layout and comments under x", "a b # c [\r\n [ ]\\ d", "x", "ab  d", "ab  d"],
    ["a dot stops at any line break", ".+", "", "ab\r\n", "ab"],
    ["$ allows a last line break", "b$", "", "ab\r\n", "b"],
    ["$ under m is before any line break", "\\d$", "m", "789\r\nc", "9"],
    ["\\A ignores m", "\\Ab", "m", "a\nb", undefined],
    ["\\Z ignores m", "\\w\\Z", "m", "a\nb\n", "b"],
    ["\\z allows no line break", "b\\z", "", "b\n", undefined],
    ["(?i) holds to the end of its group", "((?i)a[b-c])d", "", "ABD ACd", "ACd"],
    ["(?-i:) turns a flag off", "a(?-i:b)", "i", "AB Ab", "Ab"],
    ["(?s) and (?m)", "(?sm)^b.c$", "", "a\nb\nc\nd", "b\nc"],
    ["a named group and its reference", "(?P<q>['\"]).*?(?P=q)", "", `'a"b'`, `'a"b'`],
    ["a named set", "[[:upper:][:digit:]]+", "", "aB1c", "B1"],
    ["quoted text", "\\Q1+1\\E", "", "11 1+1", "1+1"],
    ["a code in braces", "[\\x{41}-\\x{42}]+", "", "xAB", "AB"],
    ["possessive and atomic forms", "a++(?>b)", "", "aab", "aab"],
    ["an escaped plus that repeats", "\\++", "", "++", "++"],
  ])("%s", (_, source, flags, text, found) => expect(exec(regExp(source, flags), text)?.[0]).toBe(found));

  test("a bad pattern matches nothing, with a warning", () => {
    const warn = vi.spyOn(console, "warn").mockImplementationOnce(() => {});
    expect(regExp("(").test("(")).toBe(false);
    expect(warn.mock.calls[0][0]).toContain("/(/ will match nothing");
  });

  test("a pattern, and a copy of it, tell what was written", () => {
    const copy = regExp(regExp("a b$", "xg"));
    expect([patternSource(copy), patternText(copy), hasFlag(copy, "x")]).toEqual(["a b$", "/a b$/gx", true]);
  });

  test.each([
    [
      "an unmatched group is undefined, but empty by name",
      () => {
        const found = exec(regExp("(?P<a>x)?y"), "y");
        return [found[1], found.a];
      },
      [undefined, ""],
    ],
    ["a global match ends at an empty one", () => match("ab,c", /\w*/g), ["ab"]],
    ["search takes a String as a pattern", () => search("a.b", "\\.(?#dot)"), 1],
    [
      "a callback gets an unmatched group as empty",
      () => replace("$a $b.x", /\$(\w)(\.\w)?/g, (_, name, lanes) => name + lanes),
      "a b.x",
    ],
    ["$ forms count with a RegExp", () => replace("ab", /(a)/, "$1$$$&"), "a$ab"],
    ["$ forms do not count with a String", () => replace("a", "a", "$$$&"), "$$$&"],
    ["split stops at an empty match", () => split("knee", /\s*/), ["knee"]],
    ["split keeps groups, up to the limit", () => split("a1b2c", /(\d)/, 4), ["a", "1", "b", "2"]],
    ["an empty String splits into itself", () => split("", ""), [""]],
  ])("%s", (_, compute, result) => expect(compute()).toEqual(result));
});

describe("dates", () => {
  const evening = new Date(2013, 2, 7, 20, 9, 5);

  test.each([
    ["toDateString", "Thu Mar 7 2013"],
    ["toLocaleString", "Thu Mar 7 2013 08:09:05 PM"],
    ["toLocaleTimeString", "08:09:05 PM"],
  ])("%s", (method, text) => expect(dateText(evening, method)).toBe(text));

  test("toUTCString", () => expect(dateText(new Date(0), "toUTCString")).toBe("Thu Jan 1 00:00:00 1970 UTC"));

  test.each(["toString", "toUTCString", "toLocaleString"])("the text of %s reads back", (method) => {
    expect(dateFrom(dateText(evening, method))).toEqual(evening);
  });

  test.each([
    ["Wed Apr 12 15:30:17 2006 GMT-0700", Date.UTC(2006, 3, 12, 22, 30, 17)],
    ["2006/04/12 15:30 UTC", Date.UTC(2006, 3, 12, 15, 30)],
    ["15:30:17    Apr/03/1988   ", +new Date(1988, 3, 3, 15, 30, 17)],
    ["Sat Apr 30 77", +new Date(1977, 3, 30)],
    ["Sat Jan 30", Number.NaN],
    ["Sat Jan 30 random 77", Number.NaN],
    ["Sat Jan 30 77 GMT-0700 GMT-0800", Number.NaN],
    ["2006-04-12", Number.NaN],
  ])("Date.parse of %s", (text, time) => expect(parseDate(text)).toBe(time));
});

test.each([
  ["a radix drops the fraction", toRadix(127.5, 16), "7f"],
  ["radix 10 keeps it", toRadix(127.5, 10), "127.5"],
  ["toPrecision writes a small number out", toPrecision(1.2315e-8, 3), "0.0000000123"],
  ["toExponential has no digits by default", toExponential(123.15), "1e+2"],
  ["toExponential cuts digits off", toExponential(1.2315e-8, 5), "1.23149e-8"],
])("%s", (_, text, expected) => expect(text).toBe(expected));
