import type { DisplayObject } from "../flash/display/DisplayObject.ts";
import { describeError, ErrorBanner } from "./ErrorBanner.ts";
import type { Movie } from "./Movie.ts";
import { mount } from "./mount.ts";
import type { MountOptions, MovieSettings, RootClass } from "./options.ts";
import { embedsLoaded } from "./preload.ts";

/**
 * `mount` for a page that holds nothing but the movie. A movie with no size, or with `fillsWindow`, fills the window.
 * If it cannot start, the page says why, and the promise rejects.
 *
 * Under `lenient`, a root that throws a TypeError on the stage gets a second try `offStage`: a class that was only ever
 * added by another may be broken in its `if (stage)` branch. The page is reloaded for that, as nothing else undoes
 * what the first try did to statics.
 */
export async function mountPage<Root extends DisplayObject>(
  rootClass: RootClass<Root>,
  element: HTMLElement,
  options: MountOptions = {},
): Promise<Movie<Root>> {
  const firstFailure: Error | undefined = history.state?.failedOnStage;
  if (firstFailure) {
    Object.assign(firstFailure, history.state.details);
    history.replaceState(null, "");
  }
  try {
    // Reading a static runs the class's initialisers, which may use its embedded files.
    await embedsLoaded();
    if (fillsWindow(options, rootClass.SWF)) coverWindow(element);
    const movie = await mount(rootClass, element, firstFailure ? { ...options, offStage: true } : options);
    if (firstFailure) {
      const warning = `${rootClass.name} was made off the stage and then added, as it fails as a document class.`;
      console.warn(warning, firstFailure);
    }
    return movie;
  } catch (error) {
    if (!firstFailure && options.lenient && error instanceof TypeError) {
      // The history keeps only an error's standard properties.
      history.replaceState({ failedOnStage: error, details: "hint" in error && { hint: error.hint } }, "");
      location.reload();
      return new Promise(() => {});
    }
    coverWindow(element);
    new ErrorBanner(element, "top").show(describeError(firstFailure ?? error));
    throw firstFailure ?? error;
  }
}

function fillsWindow(options: MovieSettings, swf: MovieSettings = {}): boolean {
  const hasSize = (options.width ?? options.height ?? swf.width ?? swf.height) !== undefined;
  return options.fillsWindow ?? swf.fillsWindow ?? !hasSize;
}

/** An element that the page has given a height stays as it is. */
function coverWindow(element: HTMLElement): void {
  const inset = "0 var(--inspector-width, 0) var(--inspector-height, 0) 0";
  if (element.clientHeight === 0) Object.assign(element.style, { position: "fixed", inset });
}
