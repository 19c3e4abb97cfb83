/** A stretch of an image file, and whether it tells a browser to change the picture's colours or to turn it. */
type Part = { end: number; isMetadata: boolean } | null;

const PNG_METADATA = ["gAMA", "cHRM", "iCCP", "sRGB", "cICP", "mDCV", "cLLI", "eXIf"];

const EXIF = 0xe1;
const ICC_PROFILE = 0xe2;
const START_OF_SCAN = 0xda;

function pngChunk(file: DataView, at: number): Part {
  const type = String.fromCharCode(...new Uint8Array(file.buffer, at + 4, 4));
  return { end: at + 12 + file.getUint32(at), isMetadata: PNG_METADATA.includes(type) };
}

function jpegSegment(file: DataView, at: number): Part {
  const marker = file.getUint8(at + 1);
  // Decoders pass over padding and stray bytes between segments.
  if (file.getUint8(at) !== 0xff || marker === 0xff || marker === 0) return { end: at + 1, isMetadata: false };
  if (marker === START_OF_SCAN) return null;
  const hasLength = marker < 0xd0 || marker > 0xd9;
  const end = at + 2 + (hasLength ? file.getUint16(at + 2) : 0);
  return { end, isMetadata: marker === EXIF || marker === ICC_PROFILE };
}

/**
 * A PNG or JPEG less its colour profile, gamma and EXIF rotation, all of which Flash ignored. No option of
 * `createImageBitmap` turns the rotation off, and WebKit does not heed the one for colours.
 */
export async function withoutMetadata(image: Blob): Promise<Blob> {
  const file = new DataView(await image.arrayBuffer());
  const signature = file.byteLength > 1 ? file.getUint16(0) : 0;
  if (signature !== 0x8950 && signature !== 0xffd8) return image;
  const [readPart, start] = signature === 0x8950 ? [pngChunk, 8] : [jpegSegment, 2];
  const bytes = new Uint8Array(file.buffer);
  let [at, kept] = [start, start];
  while (at + 8 <= bytes.length) {
    const part = readPart(file, at);
    if (!part || part.end > bytes.length) break;
    if (!part.isMetadata) {
      bytes.copyWithin(kept, at, part.end);
      kept += part.end - at;
    }
    at = part.end;
  }
  return new Blob([bytes.subarray(0, kept), bytes.subarray(at)]);
}
