import { type Codecs, codecs } from "../atf/codecs.ts";
import { fetchAtOnce } from "../flash/filesystem/files/fetch-at-once.ts";
import { awaitBeforeMount } from "./preload.ts";

/**
 * A built site's stand-in for `import "molehill/atf"`. The script at `url` sets a variable `molehillDecoders`. Flash's
 * uploads are synchronous, so the page stops to fetch and run it when it is first needed. Where the page's
 * Content-Security-Policy forbids running code that way, it is loaded before the movie starts.
 */
export function fetchDecodersFrom(url: string): void {
  const load = mayEvaluate() ? () => evaluate(url) : awaitBeforeMount("Cannot load the decoders", () => addScript(url));
  let decoders: Codecs | undefined;
  const loaded = (): Codecs => (decoders ??= load());
  codecs.unpackLevel = (...args) => loaded().unpackLevel(...args);
  codecs.lzma = {
    compress: (bytes) => loaded().lzma.compress(bytes),
    decompress: (...args) => loaded().lzma.decompress(...args),
  };
}

function mayEvaluate(): boolean {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}

function evaluate(url: string): Codecs {
  const script = fetchAtOnce(url, undefined);
  if (!script) throw new Error(`the decoders could not be fetched from ${url}`);
  return new Function(`${new TextDecoder().decode(script)}\nreturn molehillDecoders;`)();
}

function addScript(src: string): Promise<Codecs> {
  return new Promise((resolve, reject) => {
    const onload = (): void => resolve(Reflect.get(globalThis, "molehillDecoders"));
    const onerror = (): void => reject(`${src} could not be fetched`);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
