import {
  BitmapData,
  ElementFormat,
  FontDescription,
  GroupElement,
  Matrix,
  SpaceJustifier,
  TabStop,
  TextBlock,
  TextElement,
  TextField,
  TextFormat,
} from "molehill";
import { expect, test } from "vitest";

// A typewriter's letters are three fifths of its size: 12 pixels here.
const format = (color = 0, size = 20) => new ElementFormat(new FontDescription("_typewriter"), size, color);
const field = (properties) =>
  Object.assign(new TextField(), { defaultTextFormat: new TextFormat("_typewriter", 20) }, properties);
const rounded = ({ x, width }) => [Math.round(x), Math.round(width)];

function linesOf(block, width) {
  const lines = [];
  for (let line = block.createTextLine(null, width); line; line = block.createTextLine(line, width)) lines.push(line);
  return lines;
}

test.each([
  ["after spaces, which may overhang", "abc de   fgh", ["abc ", "de   ", "fgh"]],
  ["after a hyphen", "ab-cdef", ["ab-", "cdef"]],
  ["within a word that is too long", "abcdefg", ["abcde", "fg"]],
  ["at each kind of line end, with no line after the last", "a\r\n\nb\u2028", ["a\r\n", "\n", "b\u2028"]],
])("a text block breaks %s", (_, text, expected) => {
  const block = new TextBlock(new TextElement(text, format()));
  expect(linesOf(block, 62).map((line) => text.substr(line.textBlockBeginIndex, line.rawTextLength))).toEqual(expected);
  expect(block.textLineCreationResult).toBe("complete");
});

test("a line stands on its baseline, and knows where its atoms are", () => {
  const line = new TextBlock(new TextElement("a\u0301bc \u0003", format())).createTextLine();
  line.x = 100;
  expect([
    line.atomCount,
    line.getAtomIndexAtCharIndex(2),
    line.getAtomIndexAtPoint(130, -5),
    line.getAtomIndexAtPoint(99, -5),
  ]).toEqual([5, 1, 2, -1]);
  expect([rounded(line.getAtomBounds(1)), Math.round(line.width), Math.round(line.height)]).toEqual([[12, 12], 48, 20]);
  expect(line.getBounds(line).top).toBeCloseTo(-line.ascent, 1);
});

test("nothing is made where not one letter fits, unless fitSomething is set", () => {
  const block = new TextBlock(new TextElement("ab", format()));
  expect([block.createTextLine(null, 5), block.textLineCreationResult]).toEqual([null, "insufficientWidth"]);
  expect(block.createTextLine(null, 5, 0, true).rawTextLength).toBe(1);
});

test("a line is made anew in place from changed text", () => {
  const element = new TextElement("abcd", format());
  const block = new TextBlock(element);
  const line = Object.assign(block.createTextLine(), { x: 7 });
  element.text = "ab";
  expect(line.validity).toBe("invalid");
  expect(block.recreateTextLine(line)).toBe(line);
  expect([line.validity, rounded(line)]).toEqual(["valid", [0, 24]]);
});

test("tabs go to their stops, and all lines but the last are justified", () => {
  const tabbed = new TextBlock(new TextElement("a\tbc", format()), [new TabStop("end", 100)]).createTextLine();
  const block = new TextBlock(new TextElement("a b cde f", format()), null, new SpaceJustifier("en", "allButLast"));
  expect([tabbed, ...linesOf(block, 70)].map((line) => Math.round(line.textWidth))).toEqual([100, 70, 60]);
});

test("each element of a group is drawn in its own format", () => {
  const group = new GroupElement([new TextElement("█", format(0xff0000)), new TextElement("█", format(0xff, 40))]);
  const bitmap = new BitmapData(50, 50, false);
  bitmap.draw(new TextBlock(group).createTextLine(), new Matrix(1, 0, 0, 1, 0, 40));
  expect([bitmap.getPixel(6, 35), bitmap.getPixel(24, 15), bitmap.getPixel(6, 15)]).toEqual([0xff0000, 0xff, 0xffffff]);
});

test("a field tells each character's line, box and paragraph", () => {
  const label = field({ wordWrap: true, width: 66, text: "ab cde\nf" });
  expect([0, 1, 2].map((line) => [label.getLineOffset(line), label.getLineLength(line)])).toEqual([
    [0, 3],
    [3, 4],
    [7, 1],
  ]);
  expect([2, 6, 7, 8].map((index) => label.getLineIndexOfChar(index))).toEqual([0, 1, 2, -1]);
  const box = label.getCharBoundaries(4);
  expect([rounded(box), box.y, label.getCharBoundaries(6)]).toEqual([[14, 12], 2 + box.height, null]);
  expect([label.getCharIndexAtPoint(20, box.y + 1), label.getCharIndexAtPoint(60, 5)]).toEqual([4, -1]);
  expect([label.getFirstCharInParagraph(7), label.getParagraphLength(4)]).toEqual([7, 7]);
});

test("a field scrolls sideways as far as its text overflows", () => {
  const label = field({ width: 64, text: "abcdefghij", scrollH: 999 });
  expect([label.scrollH, field({ width: 64, text: "abcdefghij", type: "input" }).maxScrollH]).toEqual([60, 75]);
});

test("an input field keeps a line for its caret, and a label does not", () => {
  const line = field({ text: "a" }).textHeight;
  const heights = (type) => ["", "a\n"].map((text) => field({ type, text }).textHeight / line);
  expect([heights("input"), heights("dynamic")]).toEqual([
    [1, 2],
    [0, 1],
  ]);
});

test("selected text is replaced, and the selection stays within the text", () => {
  const label = field({ text: "abcdef" });
  label.setSelection(4, 1);
  label.replaceSelectedText("X");
  expect([label.text, label.selectionBeginIndex, label.selectionEndIndex]).toEqual(["aXef", 2, 2]);
  label.text = "z";
  expect(label.caretIndex).toBe(1);
});
