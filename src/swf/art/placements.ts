import type { Placement } from "../../art/format.ts";
import { rgbOf } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import { readFilters } from "./filters.ts";
import { readBlendMode, readColor, readColorTransform, readFlags, readMatrix } from "./records.ts";
import { DISPLAYED, type Source } from "./Source.ts";

/** Reads a PlaceObject tag. One that places a symbol which the SWF lacks has `isNew` but no `symbol`. */
export function readPlacement(reader: Reader, source: Source, version: number): Placement {
  if (version === 1) {
    const symbol = source.use(reader.u16(), ...DISPLAYED);
    const placement = { depth: reader.u16(), isNew: true, symbol, matrix: readMatrix(reader) };
    return reader.remaining > 0 ? { ...placement, color: readColorTransform(reader, false) } : placement;
  }
  const [, isMask, hasName, hasRatio, hasColor, hasMatrix, hasSymbol, isMove] = readFlags(reader);
  const [, hasBackground, hasVisible, hasImage, hasClass, hasCache, hasBlendMode, hasFilters] =
    version > 2 ? readFlags(reader) : [];
  const placement: Placement = { depth: reader.u16() };
  if (!isMove) placement.isNew = true;
  if (hasClass || (hasImage && !hasSymbol)) {
    const name = reader.string();
    placement.symbol = source.use(name, ...DISPLAYED);
    if (!placement.symbol && !hasSymbol)
      source.warn(`shows ${JSON.stringify(name)} from another SWF, which is left out`);
  }
  if (hasSymbol) placement.symbol = source.use(reader.u16(), ...DISPLAYED);
  if (hasMatrix) placement.matrix = readMatrix(reader);
  if (hasColor) placement.color = readColorTransform(reader);
  if (hasRatio) placement.ratio = reader.u16();
  if (hasName) placement.name = reader.string();
  if (isMask) placement.masksTo = reader.u16();
  if (hasFilters) placement.filters = readFilters(reader);
  if (hasBlendMode) placement.blendMode = readBlendMode(reader);
  // Some tools set the flag and leave out its byte.
  if (hasCache) placement.cacheAsBitmap = reader.remaining === 0 || reader.u8() !== 0;
  if (hasVisible) placement.visible = reader.u8() !== 0;
  if (hasBackground) {
    const color = readColor(reader);
    placement.opaqueBackground = color[3] > 0 ? rgbOf(color) : null;
  }
  return placement;
}
