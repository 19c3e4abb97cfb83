import { decodeText } from "../../utils/bytes/text.ts";
import { ID3Info } from "../ID3Info.ts";

const HEADER = 10;

/** Flash's own names for some frames. */
const NAMES: Readonly<Record<string, string | undefined>> = {
  COMM: "comment",
  TALB: "album",
  TCON: "genre",
  TDRC: "year",
  TIT2: "songName",
  TPE1: "artist",
  TRCK: "track",
  TYER: "year",
};

const latin1 = (bytes: Uint8Array, start: number, end: number): string =>
  decodeText(bytes.subarray(start, end), "latin1");

/** Four bytes, of which each gives `bits`. */
function sizeAt(bytes: Uint8Array, start: number, bits: 7 | 8): number {
  return bytes.subarray(start, start + 4).reduce((size, byte) => size * 2 ** bits + byte, 0);
}

/** The bytes of the version 2 tag that a file starts with, or 0. */
export function id3Length(file: Uint8Array): number {
  return latin1(file, 0, 3) === "ID3" ? HEADER + sizeAt(file, 6, 7) : 0;
}

/** A frame's first byte names its encoding. A comment has a language and a title before its text. */
function textOf(frame: Uint8Array, isComment: boolean): string {
  const text = frame.subarray(isComment ? 4 : 1);
  const encoding = ["latin1", text[0] === 0xfe ? "utf-16be" : "utf-16le", "utf-16be"][frame[0]] ?? "utf-8";
  const parts = new TextDecoder(encoding).decode(text).replaceAll("\ufeff", "").split("\0");
  return parts[isComment ? 1 : 0] ?? "";
}

function readVersion2(file: Uint8Array, info: ID3Info): boolean {
  const [version, , flags] = file.subarray(3, 6);
  let tag = file.subarray(HEADER, id3Length(file));
  if (tag.length === 0 || version < 3) return false;
  // An "unsynchronised" tag has a zero put in after each 0xff.
  if (flags & 0x80 && version === 3) tag = tag.filter((byte, i, all) => byte !== 0 || all[i - 1] !== 0xff);
  const bits = version === 3 ? 8 : 7;
  const extension = flags & 0x40 ? sizeAt(tag, 0, bits) + (version === 3 ? 4 : 0) : 0;
  for (let at = extension; tag[at]; at += HEADER + sizeAt(tag, at + 4, bits)) {
    const id = latin1(tag, at, at + 4);
    if (!/^(T[A-Z\d]{3}|COMM)$/.test(id)) continue;
    info[id] = textOf(tag.subarray(at + HEADER, at + HEADER + sizeAt(tag, at + 4, bits)), id === "COMM");
    info[NAMES[id] ?? id] = info[id];
  }
  return true;
}

function readVersion1(file: Uint8Array, info: ID3Info): boolean {
  const tag = file.subarray(-128);
  if (latin1(tag, 0, 3) !== "TAG") return false;
  const field = (start: number, end: number): string => latin1(tag, start, end).trimEnd();
  Object.assign(info, { songName: field(3, 33), artist: field(33, 63), album: field(63, 93), year: field(93, 97) });
  Object.assign(info, { comment: field(97, 127), genre: String(tag[127]) });
  if (tag[125] === 0 && tag[126] !== 0) info.track = String(tag[126]);
  return true;
}

/** What an MP3 file's tags say, if it has any. As in Flash, version 1 is read only where there is no 2.3 or 2.4. */
export function readId3(file: Uint8Array): ID3Info | undefined {
  const info = new ID3Info();
  return readVersion2(file, info) || readVersion1(file, info) ? info : undefined;
}
