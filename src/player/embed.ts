import { Bitmap } from "../flash/display/Bitmap.ts";
import { decodeImageFile } from "../flash/display/bitmap/image-file.ts";
import { Sound } from "../flash/media/Sound.ts";
import { decodeSound } from "../flash/media/sound/Clip.ts";
import { type Class, link } from "../flash/system/link.ts";
import { Font, fontStyleOf } from "../flash/text/Font.ts";
import { recordHeights } from "../flash/text/rich/font-heights.ts";
import { type FontFacts, installFont } from "../flash/text/rich/fonts.ts";
import { ByteArray } from "../flash/utils/ByteArray.ts";
import { preload } from "./preload.ts";

// Each of these gives a new class or, as `[Embed]` on a class did, links the one that is its last argument.

/** ActionScript's `[Embed]` of an image: a class whose instances are Bitmaps, each with pixels of its own. */
export function embedImage(url: string | URL, linked: Class = class EmbeddedImage extends Bitmap {}): new () => Bitmap {
  const original = preload(url, "an image", (bytes) => decodeImageFile(new Blob([bytes])));
  return link(linked, (instance) => {
    if (instance instanceof Bitmap) instance.bitmapData = original().clone();
    return original();
  });
}

/** ActionScript's `[Embed]` of any file: a class whose instances are ByteArrays at position 0. */
export function embedBytes(
  url: string | URL,
  linked: Class = class EmbeddedBytes extends ByteArray {},
): new () => ByteArray {
  const contents = preload(url, "bytes", (bytes) => bytes);
  return link(linked, (instance) => fillBytes(instance as ByteArray, contents()));
}

/** @internal */
export function fillBytes(array: ByteArray, contents: Uint8Array): void {
  array.writeBytes(contents);
  array.position = 0;
}

/** ActionScript's `[Embed]` of an MP3: a class whose instances are Sounds, ready to play. */
export function embedSound(url: string | URL, linked: Class = class EmbeddedSound extends Sound {}): new () => Sound {
  const clip = preload(url, "a sound", (bytes) => decodeSound(new Uint8Array(bytes)));
  return link(linked, (instance) => (instance as Sound).$take(clip()));
}

/** ActionScript's `[Embed]` of a font. The page keeps the font, and any TextFormat can then name it. */
export function embedFont(
  url: string | URL,
  name: string,
  style: Omit<FontFacts, "name"> = {},
  linked: Class = class EmbeddedFont extends Font {},
): new () => Font {
  const facts = { ...style, name };
  const installed = preload(url, "a font", (bytes) => {
    recordHeights(bytes, name, fontStyleOf(style.bold, style.italic));
    const installing = installFont(bytes, facts);
    // Text names a font without making one, so nothing else would tell of a bad file.
    installing.catch((error) => console.warn(`The embedded font "${name}" cannot be read: ${error}`));
    return installing;
  });
  return link(linked, installed);
}

/** Stands for a file that was not there to embed, so that only the code which needs it fails. */
export function embedMissing(name: string, linked?: Class): new () => never {
  function refuse(): never {
    throw new Error(`The embedded file ${name} was not found when this movie was ported.`);
  }
  // An XML file's class is used through its `data`.
  return linked ? link(linked, refuse) : (Object.defineProperty(refuse, "data", { get: refuse }) as never);
}
