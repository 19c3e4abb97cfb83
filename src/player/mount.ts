import { DisplayObject } from "../flash/display/DisplayObject.ts";
import type { Movie } from "./Movie.ts";
import type { MountOptions, RootClass } from "./options.ts";
import { Player } from "./Player.ts";
import { areEmbedsLoading, embedsLoaded } from "./preload.ts";

/**
 * Plays a Flash document class in `element`. The movie fills an element that has a height of its own, and is scaled
 * as `stage.scaleMode` says. In any other element it takes its own size, shrunk if it would not fit.
 *
 * Waits for embedded files, and resolves after the first frame: the root is constructed, and a context that its
 * constructor asked for has arrived. Rejects, leaving nothing behind, if the constructor throws.
 */
export async function mount<Root extends DisplayObject>(
  rootClass: RootClass<Root>,
  element: HTMLElement,
  options: MountOptions = {},
): Promise<Movie<Root>> {
  if (!(rootClass?.prototype instanceof DisplayObject)) {
    const actual = typeof rootClass === "function" ? rootClass.name : rootClass && "an instance";
    throw new TypeError(`The first argument of mount must be a class that extends Sprite, not ${actual}.`);
  }
  if (!element?.ownerDocument) throw new TypeError(`The second argument of mount must be an element, not ${element}.`);
  if (element.localName === "canvas") {
    throw new TypeError(
      "mount makes its own canvases: give it a div. To draw on a canvas of yours, use createContext3D.",
    );
  }
  if (areEmbedsLoading()) await embedsLoaded();
  const inspector = options.inspector ? await import("../inspector/index.ts") : null;
  const movie = new Player(rootClass, element, options, inspector?.$inspectFromStart);
  // A paused movie plays a frame for the inspector.
  if (!movie.playing && !movie.signal.aborted) inspector?.inspect(movie);
  return movie;
}
