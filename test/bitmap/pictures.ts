import { BitmapData } from "molehill";

/** A bitmap from rows of 0xAARRGGBB. */
export function picture(rows, transparent = true) {
  const bitmap = new BitmapData(rows[0].length, rows.length, transparent);
  bitmap.setVector(bitmap.rect, rows.flat());
  return bitmap;
}

/** An opaque bitmap from rows of digits, each a level of blue. */
export const digits = (...rows) =>
  picture(
    rows.map((row) => [...row].map(Number)),
    false,
  );

export function digitsOf(bitmap) {
  return Array.from({ length: bitmap.height }, (_, y) =>
    Array.from({ length: bitmap.width }, (_, x) => bitmap.getPixel(x, y)).join(""),
  );
}

export const hexOf = (bitmap) => bitmap.getVector(bitmap.rect).map((color) => color.toString(16));
