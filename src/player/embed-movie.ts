import { fingerprintOf } from "../art/format.ts";
import { Loader, portedMovies } from "../flash/display/Loader.ts";
import { MovieClip } from "../flash/display/MovieClip.ts";
import { Event } from "../flash/events/Event.ts";
import { embedBytes } from "./embed.ts";
import type { EmbeddedArt } from "./embed-art.ts";
import { embedsLoaded } from "./preload.ts";

const movies: Map<string, () => Promise<{ art: EmbeddedArt }>> = /* @__PURE__ */ new Map();

/** Says what a Loader is to play when it gets the bytes of a certain SWF: the module that the SWF was ported to. */
export function embedMovie(fingerprint: string, load: () => Promise<{ art: EmbeddedArt }>): void {
  movies.set(fingerprint, load);
  portedMovies.open = async (file) => {
    const module = await movies.get(fingerprintOf(new Uint8Array(await file.arrayBuffer())))?.();
    await embedsLoaded();
    return module?.art.$asMovie();
  };
}

/** ActionScript's `[Embed]` of a whole SWF: a clip that holds a Loader, and sends COMPLETE once that has the movie. */
export function embedSwf(url: string | URL): new () => MovieClip {
  const Bytes = embedBytes(url);
  return class EmbeddedSwf extends MovieClip {
    constructor() {
      super();
      const loader = this.addChild(new Loader());
      loader.contentLoaderInfo.addEventListener(Event.COMPLETE, (event) => this.dispatchEvent(event));
      loader.loadBytes(new Bytes());
    }
  };
}
