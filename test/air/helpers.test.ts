import fc from "fast-check";
import {
  Base64Decoder,
  Base64Encoder,
  ByteArray,
  DateTimeFormatter,
  LocaleID,
  NameUtil,
  Sprite,
  StringUtil,
  UIDUtil,
} from "molehill";
import { expect, test } from "vitest";

test.each([
  ["trim", [" \t a b\r\n"], "a b"],
  ["trim", [null], ""],
  ["trimArrayElements", [" a , b", ","], "a,b"],
  ["substitute", ["{1}{0}{1}{2}", "a", 2], "2a2{2}"],
  ["substitute", ["{0}{1}", ["a", null]], "anull"],
  ["repeat", ["ab", 2], "abab"],
])("StringUtil.%s of %j is %j", (name, args, expected) => expect(StringUtil[name](...args)).toBe(expected));

test("Base64 agrees with Node's, however it is fed", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), fc.nat(200), (bytes, cut) => {
    const [encoder, decoder] = [new Base64Encoder(), new Base64Decoder()];
    encoder.encodeBytes(ByteArray.from(bytes.subarray(0, cut)));
    encoder.encodeBytes(ByteArray.from(bytes), cut);
    const text = encoder.toString();
    expect(text.split("\n").filter(Boolean)).toEqual(
      Buffer.from(bytes)
        .toString("base64")
        .match(/.{1,76}/g) ?? [],
    );
    for (const part of [text.slice(0, cut), text.slice(cut)]) decoder.decode(part);
    expect(decoder.toByteArray().toUint8Array()).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
});

test("Base64 that is cut short is an error", () => {
  const decoder = new Base64Decoder();
  decoder.decode("QUJDRA");
  expect(() => decoder.toByteArray()).toThrow(/partial block \(2 of 4/);
});

test("a UID goes to bytes and back, and an object keeps the one it is given", () => {
  const [uid, item] = ["00112233-4455-6677-8899-AABBCCDDEEFF", {}];
  expect([UIDUtil.toByteArray(uid).getByte(15), UIDUtil.fromByteArray(UIDUtil.toByteArray(uid))]).toEqual([255, uid]);
  expect([UIDUtil.isUID(UIDUtil.getUID(item)), UIDUtil.getUID(item)]).toEqual([true, UIDUtil.getUID(item)]);
  expect(UIDUtil.createUID()).not.toBe(UIDUtil.createUID());
});

test("NameUtil numbers a class's name, and joins a display object's", () => {
  const [outer, inner] = ["a", "b"].map((name) => Object.assign(new Sprite(), { name }));
  expect(NameUtil.displayObjectToString(outer.addChild(inner))).toBe("a.b");
  expect(NameUtil.createUniqueName(outer)).toMatch(/^Sprite\d+$/);
});

const DATE = new Date(2012, 10, 4, 15, 7, 9, 50);

test.each([
  ["en-US", "short", "short", "M/d/yy, h:mm a", "11/4/12, 3:07 PM"],
  ["de_DE", "long", "none", "d. MMMM yyyy", "4. November 2012"],
  ["es", "long", "none", "d 'de' MMMM 'de' yyyy", "4 de noviembre de 2012"],
  ["ja", "none", "medium", "H:mm:ss", "15:07:09"],
])("a date in %s, %s and %s, has the pattern %s", (locale, dateStyle, timeStyle, pattern, text) => {
  const formatter = new DateTimeFormatter(locale, dateStyle, timeStyle);
  expect([formatter.getDateTimePattern(), formatter.format(DATE)]).toEqual([pattern, text]);
});

test("a pattern of one's own may have names, quotes and fractions", () => {
  const formatter = new DateTimeFormatter("en-US");
  formatter.setDateTimePattern("EEE MMM dd, h 'o''clock' ss.SS");
  expect([formatter.format(DATE), formatter.getDateStyle()]).toEqual(["Sun Nov 04, 3 o'clock 09.05", "custom"]);
});

test("names stand alone unless asked for as in a date, and weeks begin on Sunday", () => {
  const formatter = new DateTimeFormatter("ru");
  expect([formatter.getMonthNames()[0], formatter.getMonthNames("full", "format")[0]]).toEqual(["январь", "января"]);
  expect(new DateTimeFormatter("en").getWeekdayNames("longAbbreviation").join()).toBe("Sun,Mon,Tue,Wed,Thu,Fri,Sat");
  expect(new DateTimeFormatter(LocaleID.DEFAULT).getMonthNames()).toHaveLength(12);
});
