/**
 * `import "molehill/atf"` once, anywhere, to read ATF textures that hold LZMA, JPEG XR or only ETC, and to use "lzma"
 * with ByteArray. The import waits for the JPEG XR decoder, so uploads after it are as synchronous as in Flash.
 * @module
 */
import { codecs } from "./codecs.ts";
import { loadJpegXr } from "./packed/jpeg-xr.ts";
import { lzma } from "./packed/lzma.ts";
import { LevelUnpacker } from "./packed/unpack.ts";

const decodeJpegXr = await loadJpegXr();

codecs.lzma = lzma;
codecs.unpackLevel = (format, records, size) => new LevelUnpacker(decodeJpegXr, records, size).unpack(format);
