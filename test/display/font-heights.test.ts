import { expect, test } from "vitest";
import { recordedHeights, recordHeights } from "../../src/flash/text/rich/font-heights.ts";

/** The two tables that matter of a font with 1000 units to the em, and Noto Sans's heights. */
function fontFile() {
  const bytes = new Uint8Array(200);
  const view = new DataView(bytes.buffer);
  const [os2, head] = [50, 150];
  view.setUint16(4, 2);
  bytes.set(new TextEncoder().encode("OS/2"), 12);
  view.setUint32(20, os2);
  view.setUint32(24, 78);
  bytes.set(new TextEncoder().encode("head"), 28);
  view.setUint32(36, head);
  view.setUint32(40, 50);
  view.setUint16(head + 18, 1000);
  for (const [at, units] of [
    [68, 1069],
    [70, -293],
    [74, 1124],
    [76, 395],
  ])
    view.setInt16(os2 + at, units);
  return bytes;
}

const face = (font) => ({ font, size: 1000, bold: false, italic: false, kerning: false, letterSpacing: 0 });

test("a text field goes by a font's Windows heights, and the text engine by its typographic ones", () => {
  recordHeights(fontFile(), "Whole", "regular");
  expect(recordedHeights(face("Whole"), "line")).toEqual({
    ascent: expect.closeTo(1124),
    descent: expect.closeTo(395),
  });
  expect(recordedHeights(face("Whole"), "em")).toEqual({ ascent: expect.closeTo(1069), descent: expect.closeTo(293) });
});

test.each([0, 5, 30, 100, 160])("a font cut off after %i bytes leaves the heights to the browser", (length) => {
  recordHeights(fontFile().slice(0, length), "Cut", "regular");
  expect(recordedHeights(face("Cut"), "line")).toBeUndefined();
});
