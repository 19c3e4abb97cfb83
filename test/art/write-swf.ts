// Writes SWFs as Adobe's specification lays them out. It shares nothing with the reader. Lengths are in pixels.
import { deflateSync } from "node:zlib";

export const u16 = (value) => [value & 255, (value >> 8) & 255];
export const u32 = (value) => [...u16(value), ...u16(value >>> 16)];
export const text = (value) => [...Buffer.from(value), 0];
const bytesOf = (...parts) =>
  Buffer.concat(parts.flat(9).map((part) => Buffer.from(typeof part === "number" ? [part] : part)));
const twips = (pixels) => Math.round(pixels * 20);

/** Packs pairs of a width and a value. */
export function bits(...fields) {
  const digits = fields.map(([size, value]) => BigInt.asUintN(size, BigInt(value)).toString(2).padStart(size, "0"));
  return (digits.join("").match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

export function tag(code, ...parts) {
  const body = bytesOf(parts);
  return bytesOf(u16((code << 6) | 63), u32(body.length), body);
}

export const rect = (x, y, width, height) =>
  bits([5, 20], ...[x, x + width, y, y + height].map((side) => [20, twips(side)]));

export function matrix({ a = 1, b = 0, c = 0, d = 1, x = 0, y = 0 } = {}) {
  const pair = (first, second) => [[1, 1], [5, 26], ...[first, second].map((n) => [26, Math.round(n * 65536)])];
  return bits(...pair(a, d), ...pair(b, c), [5, 20], [20, twips(x)], [20, twips(y)]);
}

export function swf(tags, { width = 200, height = 100, frameRate = 50 } = {}) {
  const body = bytesOf(rect(0, 0, width, height), 0, frameRate, u16(1), tag(69, u32(8)), tags, u16(0));
  return bytesOf(Buffer.from("FWS"), 13, u32(body.length + 8), body);
}

/**
 * A SHAPE record. Each step is a change, `{ move: [x, y], left, right, line }`, or the end of an edge: `[x, y]`, or
 * `[controlX, controlY, x, y]`.
 */
export function edges(steps) {
  const fields = [[8, 0x44]];
  let pen = [0, 0];
  for (const step of steps) {
    if (Array.isArray(step)) {
      fields.push(...(step.length === 2 ? [[7, 0b1111111]] : [[6, 0b101111]]));
      step.forEach((value, i) => {
        fields.push([17, twips(value) - pen[i % 2]]);
        pen[i % 2] = twips(value);
      });
      continue;
    }
    const { move, left, right, line } = step;
    fields.push([2, 0], ...[line, right, left, move].map((value) => [1, Number(value !== undefined)]));
    if (move) pen = move.map(twips);
    if (move) fields.push([5, 20], [20, pen[0]], [20, pen[1]]);
    fields.push(...[left, right, line].filter((style) => style !== undefined).map((style) => [4, style]));
  }
  return bits(...fields, [6, 0]);
}

export const boxSteps = (x, y, width, height, style = { right: 1 }) => [
  { move: [x, y], ...style },
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

export const solid = (rgba) => [0, ...rgba];

export const shape = (id, bounds, fills, lines, steps) =>
  tag(32, u16(id), rect(...bounds), fills.length, fills, lines.length, lines, edges(steps));

export const box = (id, [red, green, blue, alpha = 255] = [0, 0, 0], width = 10, height = width) =>
  shape(id, [0, 0, width, height], [solid([red, green, blue, alpha])], [], boxSteps(0, 0, width, height));

/** From one box to another, each `[x, y, width, height]`, and from one colour to another. */
export function morph(id, from, to, startColor, endColor) {
  const start = [1, 0, startColor, endColor, 0, edges(boxSteps(...from))];
  return tag(46, u16(id), rect(...from), rect(...to), u32(bytesOf(start).length), start, edges(boxSteps(...to, {})));
}

/** Without a symbol it changes what is at the depth, as it does with `replaces`. `color` is eight terms. */
export function place(depth, symbol, { name, at, ratio, masksTo, color, filters, blendMode, replaces } = {}) {
  const given = (...values) => bits(...values.map((value) => [1, Number(value !== undefined)]));
  const isMove = symbol === undefined || replaces ? true : undefined;
  return tag(
    70,
    given(undefined, masksTo, name, ratio, color, at, symbol, isMove),
    given(...Array(6), blendMode, filters),
    u16(depth),
    symbol === undefined ? [] : u16(symbol),
    at ? matrix(at) : [],
    color ? bits([2, 3], [4, 12], ...color.map((term, i) => [12, i < 4 ? term * 256 : term])) : [],
    ratio === undefined ? [] : u16(ratio),
    name === undefined ? [] : text(name),
    masksTo ? u16(masksTo) : [],
    filters ? [filters.length, filters] : [],
    blendMode ?? [],
  );
}

export const change = (depth, look) => place(depth, undefined, look);
export const remove = (depth) => tag(28, u16(depth));
export const label = (name) => tag(43, text(name));
export const frames = (...each) => each.map((tags) => [tags, tag(1)]);
export const clip = (id, ...each) => tag(39, u16(id), u16(each.length), frames(...each), u16(0));

export const classes = (ids) =>
  tag(
    76,
    u16(Object.keys(ids).length),
    Object.entries(ids).map(([name, id]) => [u16(id), text(name)]),
  );

/** `rows` are bytes as the format has them, with their padding. */
export const lossless = (code, id, format, width, height, rows, colors = []) =>
  tag(
    code,
    u16(id),
    format,
    u16(width),
    u16(height),
    colors.length ? colors.length - 1 : [],
    deflateSync(bytesOf(colors, rows)),
  );

export const binary = (id, contents) => tag(87, u16(id), u32(0), Buffer.from(contents));

/** Each layer is `[states, symbol, matrix]`, the states being bits: up 1, over 2, down 4 and hit 8. */
export const button = (id, ...layers) =>
  tag(
    34,
    u16(id),
    0,
    u16(0),
    layers.map(([states, symbol, at], i) => [states, u16(symbol), u16(i + 1), matrix(at), 0]),
    0,
  );

/** Every character is a square that stands on the baseline, half as wide as the em, and advances by three quarters. */
export function font(id, name, characters) {
  const glyph = edges(boxSteps(0, -512, 512, 512));
  const all = [...characters];
  const offsets = [...all, ""].map((_, i) => u16(2 * (all.length + 1) + i * glyph.length));
  const codes = all.map((character) => u16(character.charCodeAt(0)));
  const layout = [
    u16(768 * 20),
    u16(256 * 20),
    u16(0),
    all.map(() => u16(768 * 20)),
    all.map(() => rect(0, 0, 0, 0)),
    u16(0),
  ];
  return tag(
    75,
    u16(id),
    0x84,
    0,
    name.length,
    Buffer.from(name),
    u16(all.length),
    offsets,
    all.map(() => glyph),
    codes,
    layout,
  );
}

export function staticText(id, fontId, size, rgb, glyphs) {
  const run = [0x8f, u16(fontId), rgb, u16(0), u16(twips(size)), u16(twips(size)), glyphs.length];
  const entries = bits(
    ...glyphs.flatMap((glyph) => [
      [8, glyph],
      [16, twips(size)],
    ]),
  );
  return tag(11, u16(id), rect(0, 0, size * glyphs.length, size), matrix(), 8, 16, run, entries, 0);
}

/** A field that uses an embedded font, with its box 2 pixels out from the origin, as the authoring tool makes them. */
export const field = (id, fontId, size, rgb, contents) =>
  tag(
    37,
    u16(id),
    rect(-2, -2, 104, 44),
    0x8d,
    0x01,
    u16(fontId),
    u16(twips(size)),
    rgb,
    255,
    text(""),
    text(contents),
  );

/** Bytecode for a class with no members, laid out as in the AVM2 Overview. */
export function emptyClass(packageName, name, [basePackage, base] = ["", "Object"]) {
  const strings = [packageName, name, basePackage, base].map((string) => [string.length, Buffer.from(string)]);
  const pool = [0, 0, 0, 5, strings, 3, 0x16, 1, 0x16, 3, 0, 3, 7, 1, 2, 7, 2, 4];
  const methods = [3, Array(12).fill(0)];
  const definitions = [1, 1, 2, 1, 0, 0, 0, 1, 0];
  const scripts = [1, 2, 1, 1, 4, 1, 0];
  const body = (method, ...code) => [method, 2, 1, 0, 1, code.length + 1, code, 0x47, 0, 0];
  const bodies = [3, body(0, 0xd0, 0x49, 0), body(1), body(2, 0xd0, 0x30, 0x65, 0, 0x60, 2, 0x58, 0, 0x68, 1)];
  return tag(82, u32(1), text(""), u16(16), u16(46), pool, methods, 0, definitions, scripts, bodies);
}
