import type { ArtSymbol } from "../../art/format.ts";
import { readTags } from "../container.ts";
import type { Reader } from "../Reader.ts";
import { readJpeg, readLossless } from "./bitmaps.ts";
import { readButton } from "./buttons.ts";
import { readClip } from "./clips.ts";
import { fontOf } from "./fonts.ts";
import type { Kind, Source } from "./Source.ts";
import { readMorph, readShape } from "./shapes.ts";
import { readSound } from "./sounds.ts";
import { TAG } from "./tags.ts";
import { readField, readStaticText } from "./text.ts";

/** Reads a tag from just after the symbol's number. */
type Read = (reader: Reader, source: Source) => ArtSymbol;

function readSprite(reader: Reader, source: Source): ArtSymbol {
  reader.skip(2);
  return readClip(readTags(reader), source);
}

function readBinary(reader: Reader, source: Source): ArtSymbol {
  reader.skip(4);
  return { kind: "binary", file: source.addFile(".bin", reader.bytes()) };
}

function readVideo(reader: Reader, source: Source): ArtSymbol {
  if (source.about(TAG.VideoFrame)) source.warn("is a video in one of Flash's own codecs, which stays blank");
  reader.skip(2);
  return { kind: "video", width: reader.u16(), height: reader.u16() };
}

const readFont: Read = (_, source) => fontOf(source);

/** The tags that define a symbol. */
export const DEFINITIONS: Readonly<Record<number, [Kind, Read]>> = {
  [TAG.DefineShape]: ["shape", (reader, source) => readShape(reader, source, 1)],
  [TAG.DefineShape2]: ["shape", (reader, source) => readShape(reader, source, 2)],
  [TAG.DefineShape3]: ["shape", (reader, source) => readShape(reader, source, 3)],
  [TAG.DefineShape4]: ["shape", (reader, source) => readShape(reader, source, 4)],
  [TAG.DefineMorphShape]: ["morph", (reader, source) => readMorph(reader, source, 1)],
  [TAG.DefineMorphShape2]: ["morph", (reader, source) => readMorph(reader, source, 2)],
  [TAG.DefineBits]: ["bitmap", (reader, source) => readJpeg(reader, source, 1)],
  [TAG.DefineBitsJPEG2]: ["bitmap", (reader, source) => readJpeg(reader, source, 2)],
  [TAG.DefineBitsJPEG3]: ["bitmap", (reader, source) => readJpeg(reader, source, 3)],
  [TAG.DefineBitsJPEG4]: ["bitmap", (reader, source) => readJpeg(reader, source, 4)],
  [TAG.DefineBitsLossless]: ["bitmap", (reader, source) => readLossless(reader, source, false)],
  [TAG.DefineBitsLossless2]: ["bitmap", (reader, source) => readLossless(reader, source, true)],
  [TAG.DefineText]: ["text", (reader, source) => readStaticText(reader, source, false)],
  [TAG.DefineText2]: ["text", (reader, source) => readStaticText(reader, source, true)],
  [TAG.DefineEditText]: ["field", readField],
  [TAG.DefineFont]: ["font", readFont],
  [TAG.DefineFont2]: ["font", readFont],
  [TAG.DefineFont3]: ["font", readFont],
  [TAG.DefineFont4]: ["font", readFont],
  [TAG.DefineButton]: ["button", (reader, source) => readButton(reader, source, 1)],
  [TAG.DefineButton2]: ["button", (reader, source) => readButton(reader, source, 2)],
  [TAG.DefineSprite]: ["clip", readSprite],
  [TAG.DefineSound]: ["sound", readSound],
  [TAG.DefineBinaryData]: ["binary", readBinary],
  [TAG.DefineVideoStream]: ["video", readVideo],
};
