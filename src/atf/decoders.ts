/**
 * `import "molehill/atf"` once, anywhere, to read ATF textures that hold LZMA, JPEG XR or only ETC, and to use "lzma"
 * with ByteArray. Uploads stay as synchronous as in Flash.
 * @module
 */
import { codecs } from "./codecs.ts";
import { decodeJpegXr } from "./packed/jpeg-xr.ts";
import { lzma } from "./packed/lzma.ts";
import { LevelUnpacker } from "./packed/unpack.ts";

codecs.lzma = lzma;
codecs.unpackLevel = (format, records, size) => new LevelUnpacker(decodeJpegXr, records, size).unpack(format);
