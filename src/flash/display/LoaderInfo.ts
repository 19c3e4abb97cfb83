import { nameClass } from "../../as3/declarations.ts";
import type { int, uint } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { UncaughtErrorEvents } from "../events/UncaughtErrorEvents.ts";
import { ApplicationDomain } from "../system/ApplicationDomain.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import type { Loader } from "./Loader.ts";

/** @internal */
export const SWF_TYPE = "application/x-shockwave-flash";

/** @internal */
export interface LoadFacts {
  url?: string;
  content?: DisplayObject;
  width?: int;
  height?: int;
  frameRate?: number;
  bytesLoaded?: uint;
  bytesTotal?: uint;
  parameters?: Record<string, string>;
  bytes?: ByteArray;
  contentType?: string;
  /** A movie's, by names such as `a.b.C`. */
  classes?: Readonly<Record<string, object>>;
  domain?: ApplicationDomain;
}

/** Describes a movie or a Loader's file, and sends the events of its loading: INIT and then COMPLETE at the end. */
export class LoaderInfo extends EventDispatcher {
  readonly #loader: Loader | null;
  readonly #uncaughtErrorEvents: UncaughtErrorEvents = new UncaughtErrorEvents();
  /** For a loaded movie and its host to talk through. */
  readonly sharedEvents: EventDispatcher = new EventDispatcher();
  /** These three are always true: CORS decides what a page may load, and it may use all that it has loaded. */
  readonly sameDomain: boolean = true;
  readonly childAllowsParent: boolean = true;
  readonly parentAllowsChild: boolean = true;
  /** @internal */
  $facts: LoadFacts = {};

  /** @internal */
  constructor(loader: Loader | null) {
    super();
    this.#loader = loader;
  }

  /** Null for the movie itself. */
  get loader(): Loader {
    return this.#loader as Loader;
  }

  /** The root, or the loaded Bitmap; null until INIT. */
  get content(): DisplayObject {
    return (this.$facts.content ?? null) as DisplayObject;
  }

  /** The file's address or, for the movie, the page's. */
  get url(): string {
    return (this.$facts.url ?? null) as string;
  }

  get loaderURL(): string {
    return location.href;
  }

  /** The `parameters` given to `mount`, which were Flash's FlashVars, or the query of a loaded SWF's URL. */
  get parameters(): Record<string, string> {
    return { ...this.$facts.parameters };
  }

  /** The loaded file. Null until INIT, and for the movie itself. */
  get bytes(): ByteArray {
    return (this.$facts.bytes ?? null) as ByteArray;
  }

  /** Null until INIT. */
  get contentType(): string {
    return (this.#loader ? (this.$facts.contentType ?? null) : SWF_TYPE) as string;
  }

  get width(): int {
    return this.$facts.width ?? 0;
  }

  get height(): int {
    return this.$facts.height ?? 0;
  }

  get frameRate(): number {
    return this.$facts.frameRate ?? 0;
  }

  get bytesLoaded(): uint {
    return this.$facts.bytesLoaded ?? 0;
  }

  /** A movie has no file of its own, and counts as one byte, loaded. */
  get bytesTotal(): uint {
    return this.$facts.bytesTotal ?? 0;
  }

  get applicationDomain(): ApplicationDomain {
    const { $facts: facts } = this;
    if (!facts.classes) return ApplicationDomain.currentDomain;
    facts.domain ??= Object.assign(new ApplicationDomain(ApplicationDomain.currentDomain), { $classes: facts.classes });
    return facts.domain;
  }

  get uncaughtErrorEvents(): UncaughtErrorEvents {
    return this.#uncaughtErrorEvents;
  }
}

nameClass(LoaderInfo, "flash.display::LoaderInfo");
