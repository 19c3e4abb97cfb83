import { StyleSheet, TextField, TextFormat, URLVariables } from "molehill";
import { expect, test } from "vitest";

const field = (properties) => Object.assign(new TextField(), properties);

test("a new field is 100 by 100, in black 12-pixel Times", () => {
  expect(field({})).toMatchObject({ width: 100, height: 100, text: "", autoSize: "none", textColor: 0 });
  expect(field({}).defaultTextFormat).toMatchObject({ font: "Times New Roman", size: 12, color: 0, align: "left" });
});

test("defaultTextFormat affects only text assigned afterwards, and textColor all of it", () => {
  const label = field({ text: "old", defaultTextFormat: new TextFormat("_sans", 20) });
  expect(label.getTextFormat().size).toBe(12);
  label.text = "new";
  label.textColor = 0xff0000;
  expect(label.getTextFormat()).toMatchObject({ font: "_sans", size: 20, color: 0xff0000 });
});

test("setTextFormat changes a range, and a mixed range reads back null", () => {
  const label = field({ text: "abcdef" });
  label.setTextFormat(new TextFormat(null, null, null, true), 2, 4);
  expect([1, 2, 3, 4].map((index) => label.getTextFormat(index).bold)).toEqual([false, true, true, false]);
  expect(label.getTextFormat()).toMatchObject({ bold: null, size: 12 });
  expect(() => label.setTextFormat(new TextFormat(), 2, 7)).toThrow("#2006");
});

test("any line end reads back as a carriage return, and null text is refused", () => {
  const label = field({ text: "a\nb\r\nc" });
  label.appendText("\nd");
  label.replaceText(0, 1, "xy");
  label.replaceText(3, 1, "backwards");
  expect([label.text, label.length]).toEqual(["xy\rb\rc\rd", 8]);
  expect(() => field({ text: null })).toThrow("#2007");
});

test("setting the size of a field does not scale it", () => {
  expect(field({ width: 300, height: 20 })).toMatchObject({ width: 300, height: 20, scaleX: 1, scaleY: 1 });
});

test("htmlText reads Flash's tags and entities in any case and quoting", () => {
  const label = field({ htmlText: `<B>a</b><font COLOR='#00FF00' size=+4>&lt;&#x42;&#67;</font>1 < 2 &nosuch;` });
  expect(label.text).toBe("a<BC1 < 2 &nosuch;");
  expect(label.getTextFormat(0).bold).toBe(true);
  expect(label.getTextFormat(1, 4)).toMatchObject({ bold: false, color: 0x00ff00, size: 16 });
});

test("paragraphs and breaks end lines only in a multiline field", () => {
  const htmlText = "<p>a</p><p>b<br/>c</p>";
  expect([field({ htmlText }).text, field({ multiline: true, htmlText }).text]).toEqual(["abc", "a\rb\rc\r"]);
});

test("htmlText reads back in Flash's form, so it can be added to", () => {
  const label = field({ multiline: true, htmlText: "<b>a&amp;</b>" });
  expect(label.htmlText).toBe(
    '<P ALIGN="LEFT"><FONT FACE="Times New Roman" SIZE="12" COLOR="#000000" LETTERSPACING="0" KERNING="0"><B>a&amp;</B></FONT></P>',
  );
  label.htmlText += "b";
  expect(label.text).toBe("a&\rb");
});

test.each([
  ["unclosed tags", "<b>".repeat(200_000), 0],
  ["unfinished tags", "<a ".repeat(100_000), 300_000],
  ["one endless tag name", `<${"a".repeat(500_000)}`, 500_001],
  ["one endless attribute", `<font ${"a".repeat(500_000)}>x`, 1],
  ["many runs", "<b>x</b>y".repeat(20_000), 40_000],
])("HTML of %s is read", (_name, htmlText, length) => {
  expect(field({ htmlText }).length).toBe(length);
});

test("a style sheet styles tags and classes, and its own tags are blocks", () => {
  const styleSheet = new StyleSheet();
  styleSheet.setStyle("fps", { color: "#ffff00", fontSize: "9px" });
  styleSheet.parseCSS("/* note */ .Warn, em { font-weight: bold; display: inline }");
  const label = field({ styleSheet, htmlText: '<fps>60</fps><span class="warn">a</span><em>b</em>c' });
  expect(label.text).toBe("60\rabc");
  expect(label.getTextFormat(0)).toMatchObject({ color: 0xffff00, size: 9 });
  expect([3, 4, 5].map((index) => label.getTextFormat(index).bold)).toEqual([true, true, false]);
});

test("a style of display none hides a tag and all within it", () => {
  const styleSheet = new StyleSheet();
  styleSheet.parseCSS("note { display: none }");
  expect(field({ styleSheet, htmlText: "a<note>b<b>c</b></note>d" }).text).toBe("ad");
});

test("URLVariables go to a query and back", () => {
  const variables = new URLVariables("a=1+2&b=%26&b=x&__proto__=p");
  expect([variables.a, variables.b, variables instanceof URLVariables]).toEqual(["1 2", ["&", "x"], true]);
  expect(String(variables)).toBe("a=1%202&b=%26&b=x&__proto__=p");
});
