import type { Filter } from "../../art/format.ts";
import { rgbOf } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import { readColor, repeat } from "./records.ts";

type Settings = Filter["settings"];

function tint(reader: Reader, colorKey: string = "color", alphaKey: string = "alpha"): Settings {
  const color = readColor(reader);
  return { [colorKey]: rgbOf(color), [alphaKey]: color[3] / 255 };
}

const blur = (reader: Reader): Settings => ({ blurX: reader.fixed16(), blurY: reader.fixed16() });

const offset = (reader: Reader): Settings => ({
  angle: (reader.fixed16() * 180) / Math.PI,
  distance: reader.fixed16(),
});

/** JSON has no NaN or Infinity. */
const finite = (reader: Reader): number => [reader.f32()].find(Number.isFinite) ?? 0;

function shadowEnd(reader: Reader, canHideObject: boolean): Settings {
  const settings = { strength: reader.fixed8(), inner: reader.flag(), knockout: reader.flag() };
  const hideObject = !reader.flag();
  return { ...settings, ...(canHideObject && { hideObject }), quality: reader.bits(5) };
}

function bevelEnd(reader: Reader): Settings {
  const settings = { ...blur(reader), ...offset(reader), strength: reader.fixed8() };
  const [isInner, knockout, , isOnTop] = repeat(4, () => reader.flag());
  return { ...settings, knockout, type: isOnTop ? "full" : isInner ? "inner" : "outer", quality: reader.bits(4) };
}

function gradient(reader: Reader): Settings {
  const colors = repeat(reader.u8(), () => readColor(reader));
  const ratios = colors.map(() => reader.u8());
  return { colors: colors.map(rgbOf), alphas: colors.map((color) => color[3] / 255), ratios, ...bevelEnd(reader) };
}

function convolution(reader: Reader): Settings {
  const size = { matrixX: reader.u8(), matrixY: reader.u8(), divisor: finite(reader), bias: finite(reader) };
  const settings = { ...size, matrix: repeat(size.matrixX * size.matrixY, () => finite(reader)), ...tint(reader) };
  const flags = reader.u8();
  return { ...settings, clamp: (flags & 2) !== 0, preserveAlpha: (flags & 1) !== 0 };
}

/** In the order of their numbers. A bevel's highlight comes first, though the specification says its shadow. */
const FILTERS: readonly [Filter["type"], (reader: Reader) => Settings][] = [
  ["DropShadow", (reader) => ({ ...tint(reader), ...blur(reader), ...offset(reader), ...shadowEnd(reader, true) })],
  ["Blur", (reader) => ({ ...blur(reader), quality: reader.u8() >> 3 })],
  ["Glow", (reader) => ({ ...tint(reader), ...blur(reader), ...shadowEnd(reader, false) })],
  [
    "Bevel",
    (reader) => ({
      ...tint(reader, "highlightColor", "highlightAlpha"),
      ...tint(reader, "shadowColor", "shadowAlpha"),
      ...bevelEnd(reader),
    }),
  ],
  ["GradientGlow", gradient],
  ["Convolution", convolution],
  ["ColorMatrix", (reader) => ({ matrix: repeat(20, () => finite(reader)) })],
  ["GradientBevel", gradient],
];

export function readFilters(reader: Reader): Filter[] {
  return repeat(reader.u8(), () => {
    const number = reader.u8();
    const [type, read] = FILTERS[number] ?? reader.fail(`there is no filter number ${number}`);
    return { type, settings: read(reader) };
  });
}
