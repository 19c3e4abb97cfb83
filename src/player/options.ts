import type { int, uint } from "../as3/types.ts";
import type { DisplayObject } from "../flash/display/DisplayObject.ts";
import type { ContextOptions } from "../flash/display3D/index.ts";
import { MOVIE_LIMITS } from "../movie-limits.ts";

/** What ActionScript's `[SWF]` metadata says about a movie. */
export interface MovieSettings {
  /** 500 unless given. */
  width?: int;
  /** 375 unless given. */
  height?: int;
  /** For `mountPage`: what a size of `100%` meant. True for a movie with no size. */
  fillsWindow?: boolean;
  /** 24 unless given. */
  frameRate?: number;
  /** `0xRRGGBB` or `"#RRGGBB"`; white unless given. */
  backgroundColor?: uint | string;
}

/** A document class. Its static `SWF` supplies the settings that `mount` is not given. */
export type RootClass<Root extends DisplayObject = DisplayObject> = (new () => Root) & { SWF?: MovieSettings };

/** The options of `mount`. */
export interface MountOptions extends MovieSettings, ContextOptions {
  /** When false, the movie starts paused with its clock at 0, ready for `step`. */
  autoplay?: boolean;
  /** Makes the root off the stage and then adds it, as a launcher class would. A document class is born on it. */
  offStage?: boolean;
  /** What `loaderInfo.parameters` holds: Flash's FlashVars. */
  parameters?: Record<string, string>;
  /** The folder, ending in a slash, that relative URLs load from. Those that begin with `../` or `/` stay in it. */
  fileRoot?: string;
  /** The files under `fileRoot`, by path, with their sizes. AIR's File lists them, and a URL finds one in any case. */
  applicationFiles?: Readonly<Record<string, number>>;
  /** Keeps this movie's SharedObjects and written files apart from those of other movies at the same address. */
  storageName?: string;
  /** An AIR application has its device's screen to itself, so it is told that the player's size is the screen's. */
  air?: boolean;
  /** What `Capabilities.isDebugger` says. Engines make more checks when it is true. */
  isDebugger?: boolean;
  /** Loads the frame inspector and opens it beside the movie, before the first frame. */
  inspector?: boolean;
  /**
   * Takes each error that the movie's code does not catch. Without it, the error is shown over the movie and raised
   * as the page's own uncaught error. Either way the movie plays on.
   */
  onError?(error: unknown): void;
}

export interface Settings {
  readonly width: int;
  readonly height: int;
  readonly frameRate: number;
  readonly backgroundColor: uint;
}

export function resolveSettings(options: MovieSettings, swf: MovieSettings = {}): Settings {
  const number = (name: keyof typeof MOVIE_LIMITS, fallback: number): number => {
    const [low, high] = MOVIE_LIMITS[name];
    const given = options[name] ?? swf[name] ?? fallback;
    if (Number(given) >= low && Number(given) <= high) return Number(given);
    throw new RangeError(`The movie's ${name} is ${given}; it must be a number from ${low} to ${high}.`);
  };
  return {
    width: number("width", 500) | 0,
    height: number("height", 375) | 0,
    frameRate: number("frameRate", 24),
    backgroundColor: parseColor(options.backgroundColor ?? swf.backgroundColor ?? 0xffffff),
  };
}

function parseColor(color: uint | string): uint {
  const value =
    typeof color === "number" ? color : Number(/^\s*(?:#|0x)([\da-f]{6})\s*$/i.exec(color)?.[1].replace(/^/, "0x"));
  if (Number.isInteger(value)) return value & 0xffffff;
  throw new RangeError(`The movie's backgroundColor is ${color}; write it as 0xRRGGBB or "#RRGGBB".`);
}
