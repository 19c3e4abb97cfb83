import { Bitmap } from "../flash/display/Bitmap.ts";
import { decodeImageFile } from "../flash/display/bitmap/image-file.ts";
import { Sound } from "../flash/media/Sound.ts";
import { decodeSound } from "../flash/media/sound/Clip.ts";
import { type Font, fontStyleOf } from "../flash/text/Font.ts";
import { recordHeights } from "../flash/text/rich/font-heights.ts";
import { type FontFacts, fontClassOf, installFont } from "../flash/text/rich/fonts.ts";
import { ByteArray } from "../flash/utils/ByteArray.ts";
import { preload } from "./preload.ts";

/** ActionScript's `[Embed]` of an image: a class whose instances are Bitmaps, each with pixels of its own. */
export function embedImage(url: string | URL): new () => Bitmap {
  const original = preload(url, "an image", (bytes) => decodeImageFile(new Blob([bytes])));
  return class EmbeddedImage extends Bitmap {
    constructor() {
      super(original().clone());
    }
  };
}

/** ActionScript's `[Embed]` of any file: a class whose instances are ByteArrays at position 0. */
export function embedBytes(url: string | URL): new () => ByteArray {
  const contents = preload(url, "bytes", (bytes) => bytes);
  return class EmbeddedBytes extends ByteArray {
    constructor() {
      super();
      this.writeBytes(contents());
      this.position = 0;
    }
  };
}

/** ActionScript's `[Embed]` of an MP3: a class whose instances are Sounds, ready to play. */
export function embedSound(url: string | URL): new () => Sound {
  const clip = preload(url, "a sound", (bytes) => decodeSound(new Uint8Array(bytes)));
  return class EmbeddedSound extends Sound {
    constructor() {
      super();
      this.$take(clip());
    }
  };
}

/** ActionScript's `[Embed]` of a font. The page keeps the font, and any TextFormat can then name it. */
export function embedFont(url: string | URL, name: string, style: Omit<FontFacts, "name"> = {}): new () => Font {
  const facts = { ...style, name };
  const installed = preload(url, "a font", (bytes) => {
    recordHeights(bytes, name, fontStyleOf(style.bold, style.italic));
    const installing = installFont(bytes, facts);
    // Text names a font without making one, so nothing else would tell of a bad file.
    installing.catch((error) => console.warn(`The embedded font "${name}" cannot be read: ${error}`));
    return installing;
  });
  return fontClassOf(installed);
}
