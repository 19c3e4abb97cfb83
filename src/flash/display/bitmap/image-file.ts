import { BitmapData } from "../BitmapData.ts";

/** Decodes a JPEG, PNG or GIF. As in Flash, a JPEG gives an opaque bitmap. */
export async function decodeImageFile(file: Blob): Promise<BitmapData> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return BitmapData.decode(file, first !== 0xff || second !== 0xd8);
}
