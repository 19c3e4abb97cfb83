/**
 * `import "molehill/atf"` once, anywhere, to read ATF textures that hold LZMA, JPEG XR or only ETC, and to use "lzma"
 * with ByteArray. Uploads stay as synchronous as in Flash.
 * @module
 */
import { codecs } from "./codecs.ts";
import { lzma, unpackLevel } from "./packed/index.ts";

codecs.lzma = lzma;
codecs.unpackLevel = unpackLevel;
