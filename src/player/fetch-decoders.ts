import { type Codecs, codecs } from "../atf/codecs.ts";
import { fetchAtOnce } from "../flash/filesystem/files/fetch-at-once.ts";

/**
 * A built site's stand-in for `import "molehill/atf"`. The script at `url` sets a variable `decoders`, and is fetched
 * when they are first needed. The page waits for it, as Flash's uploads are synchronous.
 */
export function fetchDecodersFrom(url: string): void {
  let decoders: Codecs | undefined;
  const fetched = (): Codecs => {
    if (decoders) return decoders;
    const script = fetchAtOnce(url, undefined);
    if (!script) throw new Error(`the decoders could not be fetched from ${url}`);
    decoders = new Function(`${new TextDecoder().decode(script)}\nreturn decoders;`)() as Codecs;
    return decoders;
  };
  codecs.unpackLevel = (...args) => fetched().unpackLevel(...args);
  codecs.lzma = {
    compress: (bytes) => fetched().lzma.compress(bytes),
    decompress: (...args) => fetched().lzma.decompress(...args),
  };
}
