import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventPhase } from "./EventPhase.ts";

/** The base class of everything that an EventDispatcher sends. */
export class Event {
  static readonly ACTIVATE: string = "activate";
  static readonly ADDED: string = "added";
  static readonly ADDED_TO_STAGE: string = "addedToStage";
  static readonly BROWSER_ZOOM_CHANGE: string = "browserZoomChange";
  static readonly CANCEL: string = "cancel";
  static readonly CHANGE: string = "change";
  static readonly CLEAR: string = "clear";
  static readonly CLOSE: string = "close";
  static readonly CLOSING: string = "closing";
  static readonly COMPLETE: string = "complete";
  static readonly CONNECT: string = "connect";
  static readonly CONTEXT3D_CREATE: string = "context3DCreate";
  static readonly COPY: string = "copy";
  static readonly CUT: string = "cut";
  static readonly DEACTIVATE: string = "deactivate";
  static readonly ENTER_FRAME: string = "enterFrame";
  static readonly EXITING: string = "exiting";
  static readonly EXIT_FRAME: string = "exitFrame";
  static readonly FRAME_CONSTRUCTED: string = "frameConstructed";
  static readonly FRAME_LABEL: string = "frameLabel";
  static readonly FULLSCREEN: string = "fullScreen";
  static readonly ID3: string = "id3";
  static readonly INIT: string = "init";
  static readonly MOUSE_LEAVE: string = "mouseLeave";
  static readonly NETWORK_CHANGE: string = "networkChange";
  static readonly OPEN: string = "open";
  static readonly PASTE: string = "paste";
  static readonly REMOVED: string = "removed";
  static readonly REMOVED_FROM_STAGE: string = "removedFromStage";
  static readonly RENDER: string = "render";
  static readonly RESIZE: string = "resize";
  static readonly SCROLL: string = "scroll";
  static readonly SELECT: string = "select";
  static readonly SELECT_ALL: string = "selectAll";
  static readonly SOUND_COMPLETE: string = "soundComplete";
  static readonly TAB_CHILDREN_CHANGE: string = "tabChildrenChange";
  static readonly TAB_ENABLED_CHANGE: string = "tabEnabledChange";
  static readonly TAB_INDEX_CHANGE: string = "tabIndexChange";
  static readonly TEXTURE_READY: string = "textureReady";
  static readonly UNLOAD: string = "unload";

  readonly #type: string;
  readonly #bubbles: boolean;
  readonly #cancelable: boolean;
  #defaultPrevented: boolean = false;
  /** @internal */
  $target: object | null = null;
  /** @internal */
  $currentTarget: object | null = null;
  /** @internal */
  $phase: EventPhase = EventPhase.AT_TARGET;
  /** @internal */
  $stopped: "no" | "afterThisObject" | "atOnce" = "no";

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false) {
    this.#type = type;
    this.#bubbles = bubbles;
    this.#cancelable = cancelable;
  }

  get type(): string {
    return this.#type;
  }

  get bubbles(): boolean {
    return this.#bubbles;
  }

  get cancelable(): boolean {
    return this.#cancelable;
  }

  get eventPhase(): uint {
    return this.$phase;
  }

  /** The object that the event was dispatched on; null before that. */
  get target(): Untyped {
    return this.$target;
  }

  /** The object whose listeners are running. */
  get currentTarget(): Untyped {
    return this.$currentTarget;
  }

  /** Dispatching an event a second time sends its clone, so a subclass overrides this. */
  clone(): Event {
    return new Event(this.type, this.bubbles, this.cancelable);
  }

  preventDefault(): void {
    this.#defaultPrevented = this.#cancelable;
  }

  isDefaultPrevented(): boolean {
    return this.#defaultPrevented;
  }

  /** Keeps the event from further objects; this object's other listeners still run. */
  stopPropagation(): void {
    if (this.$stopped === "no") this.$stopped = "afterThisObject";
  }

  stopImmediatePropagation(): void {
    this.$stopped = "atOnce";
  }

  /** Builds `[className name=value …]` from the named properties, for a subclass's `toString`. */
  formatToString(className: string, ...properties: string[]): string {
    const pairs = properties.map((name) => {
      const value: unknown = Reflect.get(this, name);
      return typeof value === "string" ? ` ${name}="${value}"` : ` ${name}=${value}`;
    });
    return `[${className}${pairs.join("")}]`;
  }

  toString(): string {
    return this.$describe("Event");
  }

  /** @internal */
  $describe(className: string, ...properties: string[]): string {
    return this.formatToString(className, "type", "bubbles", "cancelable", "eventPhase", ...properties);
  }
}

nameClass(Event, "flash.events::Event");
