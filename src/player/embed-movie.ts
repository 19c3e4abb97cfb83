import { fingerprintOf, startsAs } from "../art/format.ts";
import { Loader, portedMovies } from "../flash/display/Loader.ts";
import { MovieClip } from "../flash/display/MovieClip.ts";
import type { Sprite } from "../flash/display/Sprite.ts";
import { Event } from "../flash/events/Event.ts";
import { type Class, link } from "../flash/system/link.ts";
import { embedBytes } from "./embed.ts";
import type { EmbeddedArt } from "./embed-art.ts";
import { embedsLoaded } from "./preload.ts";

interface PortedMovie {
  art: EmbeddedArt;
  /** By the names of their symbols, or else by their own. A class that the host also defines is the host's. */
  classes: Record<string, Class>;
}

const movies: Map<string, () => Promise<PortedMovie>> = /* @__PURE__ */ new Map();

/** Flash passed over whatever follows a SWF, so animation tools keep their own data there. */
function movieOf(file: Uint8Array): (() => Promise<PortedMovie>) | undefined {
  return movies.get(fingerprintOf(file)) ?? [...movies].find(([fingerprint]) => startsAs(file, fingerprint))?.[1];
}

/** Says what a Loader is to play when it gets the bytes of a certain SWF: the module that the SWF was ported to. */
export function embedMovie(fingerprint: string, load: () => Promise<PortedMovie>): void {
  movies.set(fingerprint, load);
  portedMovies.open = async (file) => {
    const module = await movieOf(file)?.();
    await embedsLoaded();
    return module?.art.$asMovie(module.classes);
  };
}

/** ActionScript's `[Embed]` of a whole SWF: a clip that holds a Loader, and sends COMPLETE once that has the movie. */
export function embedSwf(
  url: string | URL,
  linked: Class = class EmbeddedSwf extends MovieClip {},
): new () => MovieClip {
  const Bytes = embedBytes(url);
  return link(linked, (instance) => {
    const clip = instance as Sprite;
    const loader = clip.addChild(new Loader());
    loader.contentLoaderInfo.addEventListener(Event.COMPLETE, (event) => clip.dispatchEvent(event));
    loader.loadBytes(new Bytes());
  });
}
