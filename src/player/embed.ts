import { Bitmap } from "../flash/display/Bitmap.ts";
import { decodeImageFile } from "../flash/display/bitmap/image-file.ts";
import { decodeSound, Sound } from "../flash/media/Sound.ts";
import { shortened } from "../flash/net/address.ts";
import { embeddedFonts, Font } from "../flash/text/Font.ts";
import { ByteArray } from "../flash/utils/ByteArray.ts";

async function load<Result>(url: string | URL, kind: string, decode: (file: Blob) => Promise<Result>): Promise<Result> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await decode(await response.blob());
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`Cannot embed ${shortened(String(url))} as ${kind}: ${reason}`, { cause });
  }
}

/** ActionScript's `[Embed]` of an image: a class whose instances are Bitmaps, each with pixels of its own. */
export async function embedImage(url: string | URL): Promise<new () => Bitmap> {
  const original = await load(url, "an image", decodeImageFile);
  return class EmbeddedImage extends Bitmap {
    constructor() {
      super(original.clone());
    }
  };
}

/** ActionScript's `[Embed]` of any file: a class whose instances are ByteArrays at position 0. */
export async function embedBytes(url: string | URL): Promise<new () => ByteArray> {
  const bytes = await load(url, "bytes", (file) => file.arrayBuffer());
  return class EmbeddedBytes extends ByteArray {
    constructor() {
      super();
      this.writeBytes(bytes);
      this.position = 0;
    }
  };
}

/** ActionScript's `[Embed]` of an MP3: a class whose instances are Sounds, ready to play. */
export async function embedSound(url: string | URL): Promise<new () => Sound> {
  const buffer = await load(url, "a sound", decodeSound);
  return class EmbeddedSound extends Sound {
    constructor() {
      super();
      this.$buffer = buffer;
    }
  };
}

/** ActionScript's `[Embed]` of a font. The page keeps the font, and any TextFormat can then name it. */
export async function embedFont(
  url: string | URL,
  name: string,
  { bold = false, italic = false }: { bold?: boolean; italic?: boolean } = {},
): Promise<new () => Font> {
  const descriptors = { weight: bold ? "bold" : "normal", style: italic ? "italic" : "normal" };
  document.fonts.add(
    await load(url, "a font", async (file) => new FontFace(name, await file.arrayBuffer(), descriptors).load()),
  );
  class EmbeddedFont extends Font {
    override get fontName(): string {
      return name;
    }

    override get fontStyle(): string {
      return ["regular", "bold", "italic", "boldItalic"][Number(bold) + 2 * Number(italic)];
    }
  }
  embeddedFonts.push(EmbeddedFont);
  return EmbeddedFont;
}
