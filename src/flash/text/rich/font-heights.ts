import { fontStyleOf } from "../Font.ts";
import { tableOf } from "./font-tables.ts";
import type { Face } from "./style.ts";

export interface Heights {
  readonly ascent: number;
  readonly descent: number;
}

/** In ems: those that a TextField goes by, and those of the text engine. Browsers tell neither. */
type FontHeights = Readonly<Record<"line" | "em", Heights>>;

const recorded: Map<string, FontHeights> = /* @__PURE__ */ new Map();

/** Notes the heights in the OS/2 table of a TrueType or OpenType file, if it has one. */
export function recordHeights(bytes: Uint8Array, name: string, style: string): void {
  const [head, os2] = [tableOf(bytes, "head", 20), tableOf(bytes, "OS/2", 78)];
  if (!head || !os2) return;
  const ems = (offset: number): number => Math.abs(os2.getInt16(offset)) / head.getUint16(18);
  if (!(ems(68) > 0 && ems(74) > 0)) return;
  recorded.set(`${style} ${name}`, {
    em: { ascent: ems(68), descent: ems(70) },
    line: { ascent: ems(74), descent: ems(76) },
  });
}

export function recordedHeights({ font, bold, italic, size }: Face, kind: keyof FontHeights): Heights | undefined {
  const ems = recorded.get(`${fontStyleOf(bold, italic)} ${font}`)?.[kind];
  return ems && { ascent: ems.ascent * size, descent: ems.descent * size };
}
