import { nameClass } from "../../as3/declarations.ts";
import type { int, uint } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { UncaughtErrorEvents } from "../events/UncaughtErrorEvents.ts";
import { ApplicationDomain } from "../system/ApplicationDomain.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import type { Loader } from "./Loader.ts";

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
}

/** Describes a movie or a Loader's image, and sends the events of its loading: INIT and then COMPLETE at the end. */
export class LoaderInfo extends EventDispatcher {
  readonly #loader: Loader | null;
  readonly #uncaughtErrorEvents: UncaughtErrorEvents = new UncaughtErrorEvents();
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

  /** The root or the loaded Bitmap; null until INIT. */
  get content(): DisplayObject {
    return (this.$facts.content ?? null) as DisplayObject;
  }

  /** The image's address or, for the movie, the page's. */
  get url(): string {
    return (this.$facts.url ?? null) as string;
  }

  get loaderURL(): string {
    return location.href;
  }

  /** The `parameters` given to `mount`: Flash's FlashVars. */
  get parameters(): Record<string, string> {
    return { ...this.$facts.parameters };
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
    return ApplicationDomain.currentDomain;
  }

  get uncaughtErrorEvents(): UncaughtErrorEvents {
    return this.#uncaughtErrorEvents;
  }
}

nameClass(LoaderInfo, "flash.display::LoaderInfo");
