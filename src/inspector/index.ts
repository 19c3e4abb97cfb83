import { Context3D } from "../flash/display3D/Context3D.ts";
import type { Movie } from "../player/Movie.ts";
import { Panel } from "./Panel.ts";

/** The options of `inspect`. */
export interface InspectOptions {
  /** Where to put the panel. Without it, the panel floats, and the page makes room for it. */
  container?: Element;
}

/** An open frame inspector. */
export interface Inspector {
  /** The panel. Its contents are in its shadow root. */
  readonly element: HTMLElement;
  /** Records the next frame, as the Capture button does. A paused movie plays one frame for it. */
  capture(): void;
  /** Removes the panel and stops watching. Disposing of the movie does this too. */
  close(): void;
}

const opened: WeakMap<Movie | Context3D, Inspector> = new WeakMap();

/**
 * Opens a panel that captures the next frame of a movie or a context, and explains each of its clears and draws.
 * If one is already open, it captures a new frame and is returned.
 *
 * @example const { inspect } = await import("molehill/inspector"); inspect(movie);
 */
export function inspect(subject: Movie | Context3D, options: InspectOptions = {}): Inspector {
  const signal = subject instanceof Context3D ? undefined : subject?.signal;
  if (!signal && !(subject instanceof Context3D)) {
    throw new TypeError("inspect takes a Context3D, or the movie that `await mount(…)` gives.");
  }
  if (signal?.aborted) throw new Error("This movie has been disposed, so there is nothing to inspect.");
  const inspector = opened.get(subject) ?? open(subject, options, signal, false);
  inspector.capture();
  return inspector;
}

/**
 * For `mount`: opens the panel before the movie's first frame, which may be the only one that draws. The page has no
 * other way to open it, so closing it leaves a button.
 *
 * @internal
 */
export function $inspectFromStart(movie: Movie): void {
  open(movie, {}, movie.signal, true);
}

function open(
  subject: Movie | Context3D,
  { container }: InspectOptions,
  signal: AbortSignal | undefined,
  folds: boolean,
): Inspector {
  const isOpen = (): boolean => opened.get(subject) === inspector;
  const close = (): void => {
    if (!isOpen()) return;
    opened.delete(subject);
    signal?.removeEventListener("abort", close);
    panel.dispose();
  };
  const panel: Panel = new Panel(subject, folds ? (): void => panel.fold() : close);
  const inspector: Inspector = { element: panel.element, capture: () => isOpen() && panel.capture(), close };
  opened.set(subject, inspector);
  signal?.addEventListener("abort", close);
  panel.element.toggleAttribute("data-docked", Boolean(container));
  (container ?? document.body).append(panel.element);
  panel.watch();
  return inspector;
}
