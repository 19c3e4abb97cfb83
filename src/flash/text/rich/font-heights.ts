import { fontStyleOf } from "../Font.ts";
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
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const tableAt = (tag: string, size: number): number | null => {
    for (let i = 0, at = 12; at + 16 <= bytes.length && i < file.getUint16(4); i++, at += 16) {
      const start = file.getUint32(at + 8);
      if (String.fromCharCode(...bytes.subarray(at, at + 4)) === tag && start + size <= bytes.length) return start;
    }
    return null;
  };
  const [head, os2] = [tableAt("head", 20), tableAt("OS/2", 78)];
  if (head === null || os2 === null) return;
  const ems = (offset: number): number => Math.abs(file.getInt16(os2 + offset)) / file.getUint16(head + 18);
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
